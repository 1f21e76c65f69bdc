"""Drawing in cells. Nothing here knows about Textual or changes any state."""
