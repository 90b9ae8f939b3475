import pytest

from forty_tui.games.forty_five.events import MustRob, Robbed, RobOrKeep, TurnedDown
from forty_tui.games.match import Match
from forty_tui.games.reasons import NotHeld, Refused, Unreadable
from forty_tui.games.setup import set_up
from forty_tui.games.tricks.events import NothingToRob
from forty_tui.games.tricks.trick import MustFollow, MustTrump
from tests.stacking import forty_five, happened, play

LEADER, DEALER = "2D 3D 4D 6D 7D", "2C 3C 4C 6C 7C"
ACE = "AS 2H 3H 4H 6H"


def refusal(match, move):
    with pytest.raises(Refused) as refused:
        match.play(move)
    return refused.value.reason


def robs(hand):
    return {f"rob {card}" for card in hand.split()}


def legal(match):
    return set(match.view(match.turn).legal_moves)


def test_three_and_then_two_from_the_dealers_left_and_the_next_card_is_trumps():
    match = Match(set_up("forty-five", dealer=2, seed=1))
    deck = match.decks[0]
    for n, seat in enumerate([3, 4, 5, 0, 1, 2]):
        assert set(match.view(seat).hand) == {*deck[3 * n :][:3], *deck[18 + 2 * n :][:2]}
    assert (match.view(0).turned, match.view(0).trumps) == (deck[30], deck[30].suit)


def test_the_dealer_must_take_a_turned_ace_before_the_lead():
    match = forty_five(LEADER, DEALER, turned="AS")
    assert (match.turn, match.view(0).trumps, legal(match)) == (1, "S", robs(DEALER))
    assert refusal(match, "keep") == refusal(match, "2C") == MustRob("AS")
    assert refusal(match, "rob AS") == NotHeld("AS")
    match.play("rob 2C")
    assert (match.turn, legal(match)) == (0, set(LEADER.split()))
    assert set(match.view(1).hand) == {"AS", "3C", "4C", "6C", "7C"}
    assert legal(play(match, "2D")) == set(match.view(1).hand)


def test_a_turned_ace_of_hearts_makes_hearts_trumps():
    match = forty_five(LEADER, DEALER, turned="AH")
    assert (match.turn, match.view(0).trumps) == (1, "H")


def test_the_dealer_takes_the_joker_before_trumps_are_known():
    match = forty_five(LEADER, DEALER, turned="JK 9S")
    assert (match.turn, match.view(1).trumps, legal(match)) == (1, None, robs(DEALER))
    view = play(match, "rob 2C").view(1)
    assert (view.turn, view.trumps, view.face_up, "JK" in view.hand) == (0, "S", "9S", True)


def test_the_joker_and_then_an_ace_are_both_the_dealers():
    match = play(forty_five(LEADER, DEALER, turned="JK AS"), "rob 2C")
    assert (match.turn, legal(match)) == (1, robs("JK 3C 4C 6C 7C"))
    match.play("rob 3C")
    assert (match.turn, set(match.view(1).hand)) == (0, {"JK", "AS", "4C", "6C", "7C"})


def test_the_card_turned_after_the_joker_can_be_robbed():
    match = play(forty_five(ACE, DEALER, turned="JK 9S"), "rob 2C, rob 2H")
    assert happened(match, Robbed) == [Robbed(1, "JK", None), Robbed(0, "9S", None)]


def test_an_ace_discarded_for_the_joker_robs_nothing():
    match = play(forty_five(LEADER, ACE, turned="JK 9S"), "rob AS, 2D")
    assert refusal(match, "rob 2H") == NothingToRob()


def test_the_ace_robs_on_its_holders_turn_and_before_playing():
    match = forty_five(LEADER, ACE, DEALER, turned="9S")
    assert (match.turn, match.view(0).ace_holder) == (0, None)
    assert refusal(match, "rob 2D") == refusal(match, "keep") == NothingToRob()
    match.play("2D")
    assert legal(match) == {*robs(ACE), "keep"}
    assert refusal(match, "2H") == RobOrKeep("9S")
    match.play("rob 2H")
    assert (match.turn, legal(match)) == (1, {"AS", "9S", "3H", "4H", "6H"})
    assert (match.view(2).ace_holder, match.view(2).face_up) == (1, None)


def test_turning_down_shows_the_ace_and_is_final():
    match = play(forty_five(ACE, DEALER, turned="9S"), "keep")
    assert happened(match, TurnedDown, seat=1) == [TurnedDown(0, "9S")]
    assert (match.view(1).ace_holder, match.view(1).face_up) == (0, "9S")
    assert legal(match) == set(ACE.split())


def test_only_its_owner_sees_a_discard():
    match = play(forty_five(ACE, LEADER, "", DEALER, turned="9S"), "rob 2H")
    for seat, discard in [(0, "2H"), (1, None), (2, None), (None, None)]:
        assert happened(match, Robbed, seat) == [Robbed(0, "9S", discard)]
        assert match.view(seat).robs == (Robbed(0, "9S", discard),)


@pytest.mark.parametrize(("turned", "robbing"), [("9H", True), ("9S", False)])
def test_the_ace_of_hearts_robs_only_hearts(turned, robbing):
    assert forty_five("AH 2H 3H 4H 6H", DEALER, turned=turned).view(0).robbing == robbing


def test_following_is_judged_on_the_hand_after_the_rob():
    match = play(forty_five(LEADER, "AS 8D 3H 4H 6H", turned="9S"), "2D, rob 8D")
    assert "3H" in legal(match)


def test_a_higher_trump_later_in_the_trick_forces_nothing():
    match = forty_five("2S 3D 4D 6D 7D", "5S 2H 3H 4H 6H", "JK 3C 4C 6C 7C", turned="9S")
    assert "3C" in legal(play(match, "2S, 5S"))


def test_a_card_that_does_not_follow_has_its_reason():
    hands = "JS 3D 4D 6D 7D", "JK 8D 3H 4H 6H"
    assert refusal(play(forty_five(*hands, turned="9S"), "3D"), "3H") == MustFollow("D")
    assert refusal(play(forty_five(*hands, turned="9S"), "JS"), "3H") == MustTrump("JS", ("JK",))


@pytest.mark.parametrize(
    ("typed", "move"),
    [("ROB 2h", "rob 2H"), (" rob  2♥", "rob 2H"), ("rob AS", "rob AS"), ("Keep\n", "keep")],
)
def test_robs_as_people_type_them(typed, move):
    match = forty_five(ACE, DEALER, turned="9S")
    match.play(typed)
    assert match.moves == [move]


@pytest.mark.parametrize("typed", ["rob", "rob 2H 3H", "keep 2H", "2Hx3H"])
def test_what_is_no_move(typed):
    assert refusal(forty_five(ACE, DEALER, turned="9S"), typed) == Unreadable(typed)
