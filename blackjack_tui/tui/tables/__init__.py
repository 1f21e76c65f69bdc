"""`m`: the tables that the player has saved."""
