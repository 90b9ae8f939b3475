"""Tactics for Forty."""
