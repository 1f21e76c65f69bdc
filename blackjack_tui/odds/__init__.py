"""Exact odds. Only `cells` may be imported at start-up: the other modules load NumPy."""
