"""The daily twenty: the same hands for everyone, with one try a day."""
