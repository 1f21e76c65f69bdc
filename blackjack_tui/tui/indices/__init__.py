"""The index plays that the player is learning."""
