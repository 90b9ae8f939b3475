"""What things are worth."""

TANTO = 2
DOG = 10
TARGET = 40
FALL = 2
CLEARING = 2
ROUND = 2
COUNTING_PILE = 20


def count_before_rounding(cards: int) -> int:
    return 6 + cards - COUNTING_PILE if cards >= COUNTING_PILE else 0


def count_points(cards: int) -> int:
    """A pile's worth. The score is kept in whole tantos, so an odd total rounds up."""
    points = count_before_rounding(cards)
    return points + points % TANTO
