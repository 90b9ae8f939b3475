from dataclasses import replace

import pytest

from forty_tui import make_bot
from forty_tui.games.cards import Card
from forty_tui.games.forty.throws import Throw
from tests.stacking import forty_position

both_levels = pytest.mark.parametrize("level", ["beginner", "regular"])


def choices(level, match):
    return {make_bot(level, seed).choose(match.view(match.turn)) for seed in range(10)}


@both_levels
def test_a_fall_is_taken_before_a_plain_match(level):
    assert choices(level, forty_position("2C 6C QC", "2H QH", last="QC")) == {"QHxQC"}


@both_levels
def test_the_capture_with_more_cards_is_taken(level):
    assert choices(level, forty_position("AC 3C 4C JC KC", "4H")) == {"4HxAC+3C"}


def test_a_regular_throws_the_card_that_cannot_be_fallen_on():
    match = forty_position("2C", "QH KH", rival="AS 3S")
    gone = tuple(Throw(1, Card(card)) for card in ("KS", "KC", "KD"))
    match.state = replace(match.state, throws=gone)
    assert choices("regular", match) == {"KH"}
    assert choices("beginner", match) == {"QH", "KH"}


@both_levels
@pytest.mark.parametrize(("preset", "move"), [("classic", "5HxAC+4C"), ("quito", "6Hx6C")])
def test_on_38_in_quito_a_fall_is_better_than_a_clearing(level, preset, move):
    match = forty_position("AC 4C 6C", "5H 6H", last="6C", preset=preset, scores=(38, 0))
    assert {choice[: len(move)] for choice in choices(level, match)} == {move}
