"""The board for the auction games."""
