"""The bots for the auction games."""
