"""A board for each kind of game. Boards draw views, and know no rules."""
