"""A lesson for each main game, played on stacked decks, and a drill on the ranks."""
