"""The drills, and the steps of the counting course."""
