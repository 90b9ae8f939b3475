"""Forty (Cuarenta), the fishing game of Ecuador."""
