"""Exact odds. Other packages import only `solver`, `decisions`, `side_bets` and `cells`, which load no NumPy."""
