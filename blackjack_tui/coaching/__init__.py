"""Advice on a play, its grade and its reasons, and when the coach speaks."""
