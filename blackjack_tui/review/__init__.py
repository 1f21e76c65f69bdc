"""Looking back over the saved rounds: figures, records, and results in words."""
