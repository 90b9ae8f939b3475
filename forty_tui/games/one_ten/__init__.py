"""110, the bidding game. Its ranks and its tricks are those of Forty Five."""
