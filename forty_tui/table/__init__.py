"""Live games: their seats, their bots' turns and their autosave."""
