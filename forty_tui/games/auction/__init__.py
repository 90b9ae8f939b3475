"""The trick games with an auction, a kitty and a draw."""
