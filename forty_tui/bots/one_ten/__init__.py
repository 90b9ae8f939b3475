"""Tactics for 110."""
