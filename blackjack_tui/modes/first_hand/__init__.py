"""A first hand: a two-minute lesson for someone who has never played."""
