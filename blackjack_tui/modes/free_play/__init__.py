"""Free play: the player's own table and bankroll, and the two simple games."""
