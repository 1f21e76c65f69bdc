"""`?`: how to play."""
