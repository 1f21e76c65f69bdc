"""The tour: its map, its table and its summary."""
