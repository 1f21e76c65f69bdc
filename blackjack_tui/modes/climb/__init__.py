"""The climb: eight rooms, a favour before each, and a meter with the exact chance of making it."""
