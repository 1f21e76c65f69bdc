"""The tour: its stops, the stars to be won at them, and how their cards are arranged."""
