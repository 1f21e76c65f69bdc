"""The rules of the three games. Standard library only: no I/O, no clock, no global randomness."""
