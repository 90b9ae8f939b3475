"""A board for each family of games. Boards draw views, and know no rules."""
