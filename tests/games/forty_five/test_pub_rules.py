"""Cut or knock, and penalties. Spades are trumps, and seat 0 leads."""

import pytest

from forty_tui.games.cards import cards
from forty_tui.games.forty_five.events import (
    AllowOrObject,
    Conceded,
    CutOrKnock,
    Jinked,
    MustRob,
    Offended,
    ThrewIn,
)
from forty_tui.games.match import Match
from forty_tui.games.reasons import Refused
from forty_tui.games.setup import set_up
from forty_tui.games.tricks.events import HandEnded, NothingToRob, NotNow, Played
from tests.stacking import forty_five, happened, play, play_at_random

HANDS = ("KD QD 2H 3H 4H", "2D 3D 2C 3C 4C", "4D 6D 6C 7C 8C", "7D 8D 9C 10C 6H")
WITH_ACE = "AS KD QD 2H 3H"


def pub(*hands, turned="9S", **setup):
    return forty_five(*hands, turned=turned, options={"penalties": True}, **setup)


def refusal(match, move):
    with pytest.raises(Refused) as refused:
        match.play(move)
    return refused.value.reason


def cutting(game="forty-five"):
    return Match(set_up(game, players=4, dealer=0, seed=1, options={"offer_cut": True}))


@pytest.mark.parametrize(("move", "moved"), [("knock", 0), ("cut 1", 1), ("CUT 52", 52)])
def test_the_dealers_right_cuts_and_the_deck_is_kept_uncut(move, moved):
    match = cutting()
    (deck,) = match.decks
    assert (match.turn, match.view(3).hand) == (3, ())
    uncut = Match(set_up("45", players=4, dealer=0), [deck[moved:] + deck[:moved]])
    assert play(match, move).state.hands == uncut.state.hands
    assert (match.state.turned, match.decks) == (uncut.state.turned, [deck])


@pytest.mark.parametrize(("game", "most"), [("forty-five", 52), ("twenty-five", 51)])
def test_a_cut_leaves_cards_on_both_sides(game, most):
    for move in ("cut 0", f"cut {most + 1}", "AS", "keep"):
        assert refusal(cutting(game), move) == CutOrKnock(most)


def test_every_deal_is_offered_for_the_cut():
    match = play(cutting(), "knock")
    while not happened(match, HandEnded):
        play_at_random(match, moves=1)
    assert (match.state.dealer, match.turn, match.view(0).asked) == (1, 0, CutOrKnock(52))


def test_the_classic_table_has_no_cut_and_no_offences():
    match = forty_five(*HANDS, turned="9S")
    assert refusal(match, "knock") == NotNow("knock")
    assert refusal(match, "rob 2H") == NothingToRob()
    assert play(match, "KD").view(1).offences == ()


def test_offences_are_listed_apart_from_the_lawful_moves():
    view = play(pub(*HANDS), "KD").view(1)
    assert set(view.legal_moves) == {"2D", "3D"}
    assert set(view.offences) == {"2C", "3C", "4C", *(f"rob {c}" for c in cards(HANDS[1]))}


def test_a_wrong_card_is_void_and_its_player_is_skipped_while_the_partner_plays_on():
    match = play(pub(*HANDS), "KD, 2C")
    assert happened(match, Offended) == [Offended(1, "wrong card", "2C")]
    assert (match.view(1).hand, match.view(1).trick) == ((), ((0, "KD"),))
    play(match, "4D, 7D, QD, 6D, 8D")
    assert [played.seat for played in happened(match, Played)] == [0, 2, 3, 0, 2, 3]
    assert match.state.scores == (10, 0)


def test_a_throw_in_by_the_last_player_ends_the_trick():
    match = play(pub(*HANDS), "KD, 2D, 4D, 9C")
    assert (match.state.scores, match.turn) == ((5, 0), 0)


def test_a_wrong_renege_loses_the_trump_and_a_lawful_one_is_no_offence():
    hands = "JS KD QD 2H 3H", "5S 2D 3D 2C 3C", "JK 4D 6D 6C 7C"
    match = play(pub(*hands), "JS, 2D, 4D")
    assert happened(match, ThrewIn) == [ThrewIn(2)]


@pytest.mark.parametrize(("hand", "offence"), [(HANDS[0], "rob 2H"), (WITH_ACE, "KD")])
def test_after_an_objection_the_offender_throws_in(hand, offence):
    match = play(pub(hand, *HANDS[1:]), offence)
    assert (match.turn, match.view(1).legal_moves) == (1, ("allow", "object"))
    assert isinstance(refusal(match, "2D"), AllowOrObject) and not match.view(1).offences
    view = play(match, "object").view(0)
    assert (view.hand, view.trick, view.face_up, view.turn) == ((), (), "9S", 1)


def test_an_allowed_false_rob_is_undone_and_the_player_plays():
    match = play(pub(*HANDS), "rob 2H, allow")
    view = match.view(0)
    assert (set(view.legal_moves), view.face_up) == (set(cards(HANDS[0])), "9S")
    assert refusal(match, "rob 2H") == NothingToRob()


def test_an_allowed_forgotten_rob_is_lost_and_the_card_stands():
    view = play(pub(WITH_ACE, *HANDS[1:]), "KD, allow").view(0)
    assert (view.trick, view.face_up, view.ace_holder, view.turn) == (((0, "KD"),), "9S", 0, 1)


@pytest.mark.parametrize("move", ["rob 2H", "keep"])
def test_the_holder_of_the_ace_robs_or_turns_down_without_offence(move):
    assert not happened(play(pub(WITH_ACE, *HANDS[1:]), f"{move}, KD"), Offended)


def test_a_wrong_card_is_not_excused_by_a_forgotten_rob():
    match = play(pub(HANDS[0], "AS 2D 2C 3C 4C", HANDS[2]), "KD, 2C")
    assert (happened(match, ThrewIn), match.state.judging) == ([ThrewIn(1)], False)


def test_the_judge_is_the_next_opponent_who_still_holds_cards():
    match = play(pub(*HANDS), "rob 2H, object, 2D, 4D, rob 6H")
    assert match.turn == 2


def test_the_dealer_must_still_take_a_turned_ace():
    assert refusal(pub(*HANDS, turned="AS"), "7D") == MustRob("AS")


def test_the_last_side_with_cards_takes_the_rest_which_can_be_a_jink():
    match = play(pub(*HANDS[:2]), "KD, 2C")
    assert happened(match, Conceded) == [Conceded(0, 4, 20)]
    assert (happened(match, Jinked), match.state.winner) == ([Jinked(0)], 0)


def test_tricks_already_won_stand_with_their_bonus_and_thrown_in_cards_count_for_nothing():
    match = play(pub("2S 5S 2D 3H 4H", "KH 3C 4C 6C QH"), "2S, 3C, 3H, KH, QH, 2D")
    assert happened(match, HandEnded) == [HandEnded((10, 20), (10, 20))]
    assert match.state.winner is None


def test_conceded_tricks_count_in_the_race():
    match = play(pub("2D KH 4H 6H 7H", "KD 2H 4C 6C QH", scores=(30, 0)), "2D, KD, 2H, KH, 4H, 4C")
    assert (match.state.winner, match.state.scores) == (0, (50, 5))
