"""The exact odds of a room, on NumPy. They are reached through `modes.climb.solver`, which loads them when needed."""
