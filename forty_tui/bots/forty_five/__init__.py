"""The bots for Forty Five and Twenty Five."""
