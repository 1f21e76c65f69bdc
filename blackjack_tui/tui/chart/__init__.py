"""`b`: the strategy chart."""
