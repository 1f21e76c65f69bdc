"""Planning a trip: simulating a table, and what a ramp wins and risks there."""
