"""`forty serve`: the club, and the doors onto it."""
