"""A place at a table."""
