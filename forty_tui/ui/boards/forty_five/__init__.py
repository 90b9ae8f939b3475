"""The Forty Five board."""
