from random import Random

import pytest

from forty_tui import make_bot
from forty_tui.coach.advice import Advice
from forty_tui.coach.hints import advise
from forty_tui.games.cards import Card, Suit
from forty_tui.games.match import Match
from forty_tui.games.registry import GAMES
from forty_tui.games.setup import set_up
from forty_tui.words.advice import reason
from forty_tui.words.translator import Words
from tests.coach.reasons import EVERY_REASON
from tests.stacking import forty, forty_five, forty_position, one_ten, play


def why(match, move):
    return reason(Words(), advise(match.view(match.turn), move))


def test_a_pair_makes_a_fall_less_likely():
    match = forty("7S 7C KS QS 2S", "7H 7D AH 3H JH")
    assert why(match, "7S") == "Unseen sevens: only 2. It is your safest from a fall."


def test_three_are_gone():
    match = play(forty("7S 7C KS 3S 2S", "7H 7D AH 4H JH"), "7S, 7H, 3S, 4H, KS, 7D")
    assert why(match, "7C") == "Three sevens are gone, so this one cannot be fallen on."


def test_a_fall_is_named_and_a_winning_one_more_so():
    assert why(forty_position("4S QD", "QH 2C", last=Card("QD")), "QHxQD").startswith("It falls")
    winning = forty_position("4S QD", "QH 2C", last=Card("QD"), scores=(38, 0))
    assert why(winning, "QHxQD") == "It takes you to forty."


def test_trick_reasons_come_from_the_position():
    hands = "2H 3H 4H 6H 7H", "KH 2C 3C 4C 6C", "9H 5S 2D 3D 4D", "QH 9S 8D 9D 10D"
    match = play(forty_five(*hands, turned="7S", scores=(0, 40)), "2H, KH")
    assert why(match, "5S") == "The high man would go out on this trick: stop them."
    assert why(match, "9H") == "5♠ would take the lead, but is worth more later."
    play(match, "9H")
    assert why(match, "QH") == "Your partner holds the trick with K♥: save your cards."


@pytest.mark.parametrize(
    ("scores", "said"), [((0, 0, 40), "stop them"), ((0, 40, 0), "It takes the lead")]
)
def test_a_high_man_still_to_play_is_the_reason_to_trump(scores, said):
    match = forty_five("3C", "4S 9D 2H 3H 4H", "", "", "", "", turned="9S", scores=scores)
    assert said in why(play(match, "3C"), "4S")


def test_a_card_that_a_rival_robbed_is_still_out():
    match = play(forty_five("KD JS 2H 3H 4H", "AS 2D 3C 4C 6C", turned="5S"), "KD, rob 6C, 2D")
    assert why(match, "JS") == "It draws the others' trumps. Higher ones still out: 1."


def test_a_bid_rests_on_the_strongest_suit_and_a_pass_counts_the_longest():
    match = one_ten("2S 8S 9S 5C JC", "")
    assert why(match, "bid 20") == "With clubs up your trumps number 2, before the kitty."
    assert why(match, "pass") == "Your trumps would number 3 at best, in spades: too weak to bid."


@pytest.mark.parametrize(
    ("calls", "said"), [("bid 20, pass", "Your partner has"), ("bid 20, bid 25", "too weak")]
)
def test_a_pass_that_leaves_the_bid_to_partner_is_not_put_down_to_weakness(calls, said):
    assert said in why(play(one_ten("", "", "5S JS 2H 3D 4C", ""), calls), "pass")


def test_the_dealer_is_stuck_only_where_that_is_the_custom():
    hands = "3C 2D 3D 4D 6D", "2H 3H 4H 6H 7H", "4S 8D 9D 10D QD", "", ""
    assert "sticks the dealer" in why(play(forty_five(*hands, turned="9S"), "3C, 2H"), "4S")
    kitty = "6C 7C 8C 9C 10C"
    match = play(one_ten(*hands, stock=kitty), "pass, " * 4 + "bid 15, trump S")
    play(match, "discard, " * 4 + f"discard {kitty}, 3C, 2H")
    assert why(match, "4S").startswith("It takes the lead.")


def test_every_reason_has_words():
    assert len(EVERY_REASON) > 30
    for because in EVERY_REASON:
        assert reason(Words(), Advice("", because, Card("4C"), 2, Suit.CLUBS)).endswith(".")


@pytest.mark.parametrize("game", GAMES)
def test_any_legal_move_can_be_explained(game):
    match, random, bot = Match(set_up(game, seed=2)), Random(2), make_bot("beginner", 2)
    while match.turn is not None and len(match.moves) < 120:
        view = match.view(match.turn)
        assert why(match, random.choice(view.legal_moves)).endswith(".")
        match.play(bot.choose(view))
