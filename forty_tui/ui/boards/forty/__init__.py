"""The Forty board."""
