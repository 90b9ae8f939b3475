"""Picking up by hand, and zapatería."""

import json

import pytest

from forty_tui import Game
from forty_tui.games.cards import cards
from forty_tui.games.forty import events
from forty_tui.games.reasons import Refused
from forty_tui.games.setup import set_up
from forty_tui.words.forty import FortyNarrator
from forty_tui.words.tables import rules_in_force
from forty_tui.words.translator import Words
from tests.stacking import forty, forty_position, happened, play


def by_hand(table, hand, last=None, **options):
    return forty_position(table, hand, last=last, options={"pick_up_by_hand": True, **options})


@pytest.mark.parametrize(
    ("table", "last", "move", "own", "rivals", "left", "points"),
    [
        ("2C 3D 6S 7H JD KC", "KC", "5H:2C+3D+6S+7H+JD", "5H 2C 3D 6S 7H JD", "", "KC", 0),
        ("2C 3D 6S 7H JD KC", "KC", "5Hx2C+3D", "5H 2C 3D 6S 7H JD", "", "KC", 0),
        ("2C 3D 6S 7H JD KC", "KC", "5H:6S+3D+2C", "5H 2C 3D 6S", "7H JD", "KC", 0),
        ("2C 3D 6S 7H JD KC", "KC", "5H", "", "5H 2C 3D 6S 7H JD", "KC", 0),
        ("5C 6H", "5C", "5H:5C+6H", "5H 5C 6H", "", "", 4),
        ("5C 6H", "5C", "5H:5C", "5H 5C", "6H", "", 2),
        ("5C 6H", "6H", "5H:5C", "5H 5C", "6H", "", 0),
        ("5C", "5C", "5H", "", "5H 5C", "", 0),
        ("AS 4D 5C", "5C", "5H", "", "5H AS 4D", "5C", 0),
        ("AS 2C 3D 4D", None, "5H", "", "5H AS 4D", "2C 3D", 0),
        ("AS 2C 4D 6S", None, "7H", "", "7H AS 2C 4D", "6S", 0),
        ("4S 6D", "6D", "5H", "", "", "4S 5H 6D", 0),
    ],
)
def test_the_rivals_take_what_is_missed(table, last, move, own, rivals, left, points):
    state = play(by_hand(table, move[:2], last), move).state
    assert state.piles == (cards(own), cards(rivals))
    assert (state.table, state.scores) == (cards(left), (points, 0))
    assert state.last == (None if own or rivals else move)


def test_the_legal_moves_are_the_full_captures_and_the_rest_are_offences():
    table, hand = "2C 3D 5C 6S", "5H QS"
    match = by_hand(table, hand)
    classic = forty_position(table, hand).view(0)
    assert (match.view(0).legal_moves, classic.offences) == (classic.legal_moves, ())
    assert match.view(0).offences == ("5H", "5H:5C", "5H:2C+3D")
    assert play(match, "5h: 6s+5c").moves == ["5Hx5C"]


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        ("7H:JD", events.NotOneCapture("7H", (), False)),
        ("7H:AS+2C", events.NotOneCapture("7H", ("AS", "2C"), False)),
        ("7H:3D+4D+7C", events.NotOneCapture("7H", ("3D", "4D", "7C"), False)),
        ("7H:7C+QD", events.NotInRun("7H", "QD")),
        ("2H:2C+3D+4D+7C", events.NotInRun("2H", "7C")),
        ("7H:7S", events.NotOnTable("7S")),
    ],
)
def test_a_wrong_marking_is_refused_and_costs_nothing(move, reason):
    match = by_hand("AS 2C 3D 4D 7C JD QD", "7H 2H")
    before = match.state
    with pytest.raises(Refused) as refused:
        match.play(move)
    assert (refused.value.reason, match.state, match.moves) == (reason, before, [])


def test_a_sum_of_three_is_refused_as_such_in_quito():
    with pytest.raises(Refused) as refused:
        by_hand("AS 2C 4D", "7H", two_card_sums=True).play("7H:AS+2C+4D")
    assert refused.value.reason.too_many


def test_both_sides_are_told_what_was_left_behind():
    match = play(by_hand("5C 6H 7H", "5H"), "5H:5C+6H")

    def log(seat):
        narrator = FortyNarrator(Words(), ["A", "B"], 2, seat)
        return [line.text for event in match.events(seat) for line in narrator.log(event)][-2:]

    assert log(0) == ["5♥ takes 5♣ 6♥", "Left behind, for B: 7♥"]
    assert log(1)[1] == "Left behind, for your pile: 7♥"


def first_chica(scores, **options):
    options = {"games_to_win": 2, "zapateria": True, **options}
    match = forty("2S KS QS 7S 5S", "KH QH 6H 3H AH", scores=scores, options=options)
    return play(match, "2S, KH, KS")


def test_a_zapatero_in_the_first_chica_loses_the_mesa():
    match = first_chica((38, 8))
    assert (match.state.winner, match.state.games_won) == (0, (2, 0))
    assert happened(match, events.Zapateria) == [events.Zapateria(0, (40, 8))]


@pytest.mark.parametrize(("rivals", "rule"), [(10, True), (8, False)])
def test_with_ten_points_or_without_the_rule_the_mesa_goes_on(rivals, rule):
    state = first_chica((38, rivals), zapateria=rule).state
    assert (state.winner, state.games_won) == (None, (1, 0))


def test_a_zapatero_in_a_later_chica_loses_only_that():
    match = first_chica((38, 10), games_to_win=3)
    four_kings = cards("KS KH KD KC")
    deck = (*four_kings, *(card for card in match.rules.deck if card not in four_kings))
    *_, (_, end) = match.rules.deal(match._next_game(), deck)
    assert (end.winner, sum(end.games_won), end.scores) == (None, 2, (0, 0))


def test_a_quito_save_is_still_named_quito(tmp_path):
    Game("forty", preset="quito", seed=1).save(tmp_path / "game.json")
    options = json.loads((tmp_path / "game.json").read_text())["setup"]["options"]
    setup = set_up("forty", options=options)
    assert rules_in_force(Words(), setup.rules, setup.options) == ["Quito"]
