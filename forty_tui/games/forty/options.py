"""Forty's house rules."""

from typing import Annotated, Literal

from forty_tui.errors import translatable
from forty_tui.games.house_rules import CLASSIC, HouseRule, Preset
from forty_tui.games.rules import Options

TWO_CARD_SUMS = HouseRule(
    translatable("Two-card sums"),
    translatable("A sum takes exactly two cards."),
    ("throwing",),
    translatable("A sum may take two cards or more."),
)
FALL_AND_CLEARING = HouseRule(
    translatable("Fall and clearing"),
    translatable("A fall that also clears the table scores {value} in all."),
    ("points", "tactics"),
)
ROUND_POINTS = HouseRule(
    translatable("Round"), translatable("Being dealt three of a kind scores {value}."), ("points",)
)
FALL_ON_ROUND = HouseRule(
    translatable("Fall on a round"),
    translatable("Falling on a card of a rival's round scores {value} extra."),
    ("points",),
    translatable("Falling on a card of a rival's round scores nothing extra."),
)
THIRTY_LIMIT = HouseRule(
    translatable("Limit at 30"),
    translatable("From 30, a side scores only for plain falls and clearings."),
    ("points", "count"),
    translatable("Reaching 30 does not stop rounds or the count from scoring."),
)
THIRTY_EIGHT = HouseRule(
    translatable("38 que no juega"),
    translatable("On 38, only a fall scores, and just 2. Four of a kind still wins."),
    ("points", "count"),
    translatable("A side on 38 needs no fall to go out."),
)
TWO_FOR_DEALING = HouseRule(
    translatable("Dos por dar"),
    translatable("Level piles: just 2, to the next dealer. Both under 20: 2 to the larger."),
    ("count", "tactics"),
    translatable("Piles under 20 score nothing, and 20-20 scores 6 each."),
)
FALLA = HouseRule(
    translatable("Falla"),
    translatable("If your rival took no card in the pack, the count gives you 2 more."),
    ("count",),
    translatable("A rival's empty pile earns nothing at the count."),
)
ZAPATERIA = HouseRule(
    translatable("Zapatería"),
    translatable("A side that ends the first chica under 10 loses the whole mesa."),
    ("matches",),
    translatable("Being zapatero costs only pride."),
)
PICK_UP_BY_HAND = HouseRule(
    translatable("Pick up by hand"),
    translatable("No preview: mark what you take. The rivals get what you miss."),
    ("throwing",),
    translatable("A capture and its run are picked up for you."),
)


class FortyOptions(Options):
    two_card_sums: Annotated[bool, TWO_CARD_SUMS] = False
    fall_and_clearing: Annotated[Literal[2, 4], FALL_AND_CLEARING] = 4
    round_points: Annotated[Literal[2, 4], ROUND_POINTS] = 2
    fall_on_round: Annotated[Literal[0, 2, 10], FALL_ON_ROUND] = 0
    thirty_limit: Annotated[bool, THIRTY_LIMIT] = False
    thirty_eight: Annotated[bool, THIRTY_EIGHT] = False
    two_for_dealing: Annotated[bool, TWO_FOR_DEALING] = False
    falla: Annotated[bool, FALLA] = False
    zapateria: Annotated[bool, ZAPATERIA] = False
    pick_up_by_hand: Annotated[bool, PICK_UP_BY_HAND] = False


QUITO = {
    "two_card_sums": True,
    "fall_and_clearing": 2,
    "fall_on_round": 2,
    "thirty_limit": True,
    "thirty_eight": True,
    "two_for_dealing": True,
    "falla": True,
    "games_to_win": 2,
}
PRESETS = {
    "classic": CLASSIC,
    "quito": Preset(
        translatable("Quito"), translatable("Common practice in Quito, first to two chicas"), QUITO
    ),
}
