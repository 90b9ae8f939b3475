"""Lessons, puzzles and retries."""
