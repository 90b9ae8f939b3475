"""Forty Five, the trick game of Ireland."""
