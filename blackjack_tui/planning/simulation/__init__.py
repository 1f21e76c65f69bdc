"""Dealing many shoes side by side, with the luck taken out. Only `sums` can be imported without NumPy."""
