"""Grading, drills and the course. `grading` loads NumPy and `schedule` FSRS, so they are imported when needed."""
