"""Shared games, from the waiting room to the result."""
