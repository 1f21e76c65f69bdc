"""What people type, read into rules, cards, bets, ramps and dates, or refused with the cause."""
