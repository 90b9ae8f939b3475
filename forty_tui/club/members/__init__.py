"""Who belongs to the club, how they get in, and what hosts do to them."""
