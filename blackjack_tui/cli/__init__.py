"""The command line. Arguments are read before Textual, Rich or NumPy is imported."""
