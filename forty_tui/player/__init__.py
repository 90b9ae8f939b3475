"""All that one person may do. It is the only way from an interface to a game."""
