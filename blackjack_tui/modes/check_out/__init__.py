"""The check-out: a counter's bets, plays and counts, marked over several shoes."""
