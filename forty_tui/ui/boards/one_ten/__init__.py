"""The board for 110: that of Forty Five, with an auction and a draw."""
