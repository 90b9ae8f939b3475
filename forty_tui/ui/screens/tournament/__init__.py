"""A tournament's hall."""
