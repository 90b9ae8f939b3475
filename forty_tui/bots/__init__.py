"""The computer's players. Each sees its own seat's view and nothing more."""
