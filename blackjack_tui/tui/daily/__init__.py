"""The daily twenty: its calendar and its result."""
