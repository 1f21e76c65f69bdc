"""The saved file. Its format is described in docs/saved-play.md."""
