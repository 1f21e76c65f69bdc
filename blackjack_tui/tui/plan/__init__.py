"""Plan: what to bet, what it wins, and the risk."""
