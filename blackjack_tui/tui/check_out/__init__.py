"""The check-out: whether a counter's skills hold together at the table."""
