"""The ways to play. Each folder has one's rules, its saving and its words."""
