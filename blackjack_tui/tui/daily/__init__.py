"""The daily twenty: its calendar, its goal at the table, and its result."""
