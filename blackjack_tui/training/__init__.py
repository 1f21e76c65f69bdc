"""Coaching, counting and drills. `coach` and `drills` load NumPy, so they are imported when first needed."""
