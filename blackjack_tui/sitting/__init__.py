"""One player at one table: the engine, the odds, the training and the file, joined for the front ends."""
