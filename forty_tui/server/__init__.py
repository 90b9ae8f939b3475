"""`forty serve`: the club, and the ways to connect to it."""
