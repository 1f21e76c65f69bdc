"""`o`: the options."""
