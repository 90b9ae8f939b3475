"""Lessons in the main games, played on stacked decks, and a drill on the ranks."""
