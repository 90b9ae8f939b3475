"""Learning by playing: the lessons and the drill."""
