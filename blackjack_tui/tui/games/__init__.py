"""`g`: choosing a game."""
