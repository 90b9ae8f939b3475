"""Widgets that any screen or board may use."""
