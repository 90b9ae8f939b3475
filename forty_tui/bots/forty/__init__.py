"""The bots for Forty."""
