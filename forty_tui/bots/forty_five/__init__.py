"""Tactics for Forty Five."""
