import pytest

from forty_tui.games.cards import cards
from forty_tui.games.forty.events import CannotTake, SeveralCaptures
from forty_tui.games.reasons import NotHeld, Refused, Unreadable
from tests.stacking import forty, forty_position, play


@pytest.mark.parametrize(
    ("table", "last", "move", "takes", "points"),
    [
        ("AC 4C 7C", "4C", "7H", "7C", 0),
        ("2C 3C 6C 7C JC KC", "KC", "5H", "2C 3C 6C 7C JC", 0),
        ("AC 7C JC QC", "QC", "JH", "JC QC", 0),
        ("4C QC", "QC", "QH", "QC", 2),
        ("6C", "6C", "6H", "6C", 4),
        ("5C 6C", "6C", "5H", "5C 6C", 2),
        ("AC 2C 4C", "AC", "7H", "AC 2C 4C", 2),
        ("AC 3C 4C", "3C", "4Hx4C", "4C", 0),
        ("AC 3C 4C", "3C", "4HxAC+3C", "AC 3C", 0),
        ("4C 5C", "5C", "3H", "", 0),
        pytest.param("AC 7C", None, "JH", "", 0, id="no sum makes a jack"),
        pytest.param("2C 7C", None, "QH", "", 0, id="no sum makes a queen"),
        pytest.param("AC KC", None, "KH", "KC", 0, id="a run does not turn the corner"),
        pytest.param("2C 3C KC", "3C", "5H", "2C 3C", 0, id="a sum is no fall"),
        pytest.param("2C 5C 6C", "5C", "5H", "5C 6C", 2, id="a fall takes its run"),
        pytest.param("3C 4C 5C", None, "4H", "4C 5C", 0, id="a run only goes up"),
        pytest.param("AC 3C 4C 5C", None, "4HxAC+3C", "AC 3C 5C", 0, id="a run after a sum"),
        pytest.param("", None, "4H", "", 0, id="an empty table is not cleared"),
    ],
)
def test_what_a_throw_takes_and_scores(table, last, move, takes, points):
    match = play(forty_position(table, move[:2], last=last), move)
    view, thrown = match.view(0), cards(move[:2])
    assert set(view.piles[0]) == set(cards(takes) + thrown if takes else ())
    assert set(view.table) == set(cards(table) + thrown) - set(view.piles[0])
    assert view.scores == (points, 0)


def test_every_capture_is_offered_and_none_can_be_declined():
    view = forty_position("AC 2C 3C 4C 5C 6C 7C", "7H KH").view(0)
    assert set(view.legal_moves) == {
        *("7Hx7C", "7HxAC+6C", "7Hx2C+5C", "7Hx3C+4C", "7HxAC+2C+4C"),
        "KH",
    }


@pytest.mark.parametrize("typed", ["5Hx2C+3D", "5hx3d+2c", " 5♥ x 2♣ + 3♦ ", "5H", "5♥\ufe0f"])
def test_a_throw_is_recorded_in_full_however_it_is_typed(typed):
    match = forty_position("2C 3D", "5H")
    match.play(typed)
    assert match.moves == ["5Hx2C+3D"]


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        ("4H", SeveralCaptures),
        ("4Hx4C+AC+3C", CannotTake),
        ("4Hx4C+5C", CannotTake),
        ("4Hx4C+4C", CannotTake),
        ("4Hx4D", CannotTake),
        ("KHx5C", CannotTake),
        ("4S", NotHeld),
        ("9H", NotHeld),
        ("4Hx", Unreadable),
        ("4Hx4C+", Unreadable),
        ("keep", Unreadable),
    ],
)
def test_a_refused_throw_has_its_reason(typed, reason):
    with pytest.raises(Refused) as refused:
        forty_position("AC 3C 4C 5C", "4H KH").play(typed)
    assert isinstance(refused.value.reason, reason)


def test_only_the_card_just_thrown_can_be_fallen_on():
    match = play(forty("KS KH 2S 3S 4S", "6H AH 2H 3H 4H"), "KS, 6H, KH")
    assert match.state.scores == (0, 0)


def test_a_capture_leaves_nothing_to_fall_on():
    match = play(forty("KS 2S 2C 3S 4S", "6H 2H KH 3H 4H"), "KS, 6H, 2S, KH, 2C")
    assert match.state.scores == (0, 0)


def test_the_last_card_of_the_deal_before_is_no_fall():
    match = forty(*("AS 3S 5S JS QS", "AH 3H 5H JH KH"), *("KC 2C 4C 6C 7C", "2D 4D 6D 7D JD"))
    play(match, "AS, AH, 3S, 3H, 5S, 5H, JS, JH, QS, KH")
    assert (match.view(0).deal, match.view(0).table) == (2, ("QS", "KH"))
    assert play(match, "KC").state.scores[0] == 0


def test_partners_share_a_pile_and_a_score():
    hands = "KS 2S 3S 4S 5S", "KH 2H 3H 4H 5H", "QC 2C 3C 4C 5C", "QD 2D 3D 4D 5D"
    view = play(forty(*hands, players=4), "KS, KH, QC, QD").view(0)
    assert view.scores == (0, 8)
    assert view.piles == ((), ("KH", "KS", "QD", "QC"))


def test_a_card_keeps_its_slot():
    match = play(forty("AS 2S 3S 4S 5S", "AH 2H 3H 4H 5H"), "3S")
    assert match.view(0).slots == ("AS", "2S", None, "4S", "5S")
