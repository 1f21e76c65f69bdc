"""What belongs to the player whatever they are playing: their file, their options and their saved tables."""
