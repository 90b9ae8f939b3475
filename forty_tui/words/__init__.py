"""Events and reasons put into sentences, in each player's own language."""
