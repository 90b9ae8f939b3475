"""What things are worth. `score` is always the side's score just before."""

from dataclasses import dataclass
from typing import Literal

from forty_tui.games.forty.options import FortyOptions

TANTO = 2
DOG = 10
TARGET = 40
FALL = 2
CLEARING = 2
COUNTING_PILE = 20
ZAPATERO = 10
"""A side that loses with fewer points than this is called zapatero."""


def limit(options: FortyOptions, score: int) -> Literal[30, 38] | None:
    """The house rule, if any, by which this side scores nothing for rounds or at the count."""
    if options.thirty_eight and score == 38:
        return 38
    return 30 if options.thirty_limit and score >= 30 else None


def throw_points(options: FortyOptions, score: int, fall: bool, clearing: bool) -> int:
    if limit(options, score) == 38:
        return FALL * fall
    return options.fall_and_clearing if fall and clearing else FALL * fall + CLEARING * clearing


def round_points(options: FortyOptions, score: int) -> int:
    return 0 if limit(options, score) else options.round_points


def fall_on_round_points(options: FortyOptions, score: int) -> int:
    return 0 if limit(options, score) else options.fall_on_round


def count_before_rounding(cards: int) -> int:
    return 6 + cards - COUNTING_PILE if cards >= COUNTING_PILE else 0


def count_points(cards: int) -> int:
    """A pile's worth. The score is kept in whole tantos, so an odd total rounds up."""
    points = count_before_rounding(cards)
    return points + points % TANTO


@dataclass(frozen=True)
class PileCount:
    cards: int
    before_rounding: int
    points: int
    score: int
    """The side's score with these points added."""
    instead: Literal["dealing", "level", "larger"] | None = None
    """Under two for dealing, what took the place of the usual count."""
    falla: bool = False
    limit: Literal[30, 38] | None = None


def count_pile(
    options: FortyOptions, score: int, cards: int, rival_cards: int, deals_next: bool
) -> PileCount:
    points = count_points(cards)
    instead: Literal["dealing", "level", "larger"] | None = None
    if options.two_for_dealing and cards == rival_cards:
        instead, points = ("dealing", TANTO) if deals_next else ("level", 0)
    elif options.two_for_dealing and rival_cards < cards < COUNTING_PILE:
        instead, points = "larger", TANTO
    falla = options.falla and rival_cards == 0
    barred = limit(options, score)
    points = 0 if barred else points + TANTO * falla
    return PileCount(
        cards, count_before_rounding(cards), points, score + points, instead, falla, barred
    )
