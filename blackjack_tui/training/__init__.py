"""Drills and the counting course, with the player's progress in them."""
