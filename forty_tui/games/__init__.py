"""The rules: pure functions from a state and a move to events and a new state."""
