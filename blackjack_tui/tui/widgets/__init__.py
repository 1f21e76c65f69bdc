"""The widget that shows a canvas, and the small models behind the controls."""
