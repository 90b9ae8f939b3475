"""Forty Five and Twenty Five, the trick games with a turned card and a rob."""
