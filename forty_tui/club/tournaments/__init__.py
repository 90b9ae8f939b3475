"""A club's tournaments, which players know as events."""
