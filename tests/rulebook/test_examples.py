"""Every worked example of the book, played through the engine."""

import pytest

from forty_tui.games.cards import cards
from forty_tui.games.tricks.events import TrickWon
from forty_tui.games.tricks.ranks import DECK, suit_of
from forty_tui.rulebook import forty, forty_five, tricks
from tests import stacking
from tests.stacking import happened, play


def each(examples, kind):
    chosen = {name: example for name, example in examples.items() if isinstance(example, kind)}
    assert chosen
    return pytest.mark.parametrize("example", chosen.values(), ids=chosen)


def small_trump(trumps):
    """A card to turn up that no example holds, and that the dealer does not take."""
    return "8" + trumps


@each(forty.EXAMPLES, forty.Throwing)
def test_a_throw_takes_and_scores_what_the_book_says(example):
    thrown = example.move.partition("x")[0]
    match = stacking.forty_position(example.table, thrown, last=example.last)
    view = play(match, example.move).view(0)
    assert set(view.piles[0]) - {thrown} == set(cards(example.takes))
    assert view.scores == (example.points, 0)


@each(forty_five.EXAMPLES, forty_five.Robbing)
def test_a_rob_changes_the_hand_as_the_book_says(example):
    hands = ("", example.hand) if example.by_dealer else (example.hand, "")
    match = stacking.forty_five(*hands, turned=example.turned)
    seat = hands.index(example.hand)
    assert match.turn == seat
    assert ("keep" in match.view(seat).legal_moves) != example.by_dealer
    hand = play(match, f"rob {example.discard}").view(seat).hand
    assert set(hand) == {*cards(example.hand), example.turned} - {example.discard}


@each(tricks.EXAMPLES, tricks.Following)
def test_a_lead_allows_what_the_book_says(example):
    """The hand is filled up with plain cards of another suit, which change nothing."""
    hand = cards(example.hand)
    suit = next(suit for suit in "SCD" if suit not in (example.trumps, example.led[-1]))
    filled = [*hand, *(rank + suit for rank in "467")][:5]
    match = stacking.forty_five(example.led, " ".join(filled), turned=small_trump(example.trumps))
    for move in ("keep", example.led, "keep"):
        if move in match.view(match.turn).legal_moves:
            match.play(move)
    assert match.view(1).trick == ((0, example.led),)
    assert set(match.view(1).legal_moves) & set(hand) == set(cards(example.may_play))


@each(tricks.EXAMPLES, tricks.Taking)
def test_a_trick_goes_to_the_card_that_the_book_says(example):
    """Nobody holds another trump, or another card of the suit led."""
    trick = cards(example.trick)
    suits = {example.trumps, trick[0].suit}
    spare = [c for c in DECK if c not in trick and suit_of(c, example.trumps) not in suits]
    hands = [" ".join([card, *spare[4 * n : 4 * n + 4]]) for n, card in enumerate(trick)]
    match = play(stacking.forty_five(*hands, turned=small_trump(example.trumps)), ",".join(trick))
    assert [won.trick.winner.card for won in happened(match, TrickWon)] == [example.winner]


@each(forty_five.EXAMPLES, forty_five.Racing)
def test_a_race_ends_when_and_how_the_book_says(example):
    turned = small_trump(example.trumps)
    match = stacking.forty_five(example.ours, example.theirs, turned=turned, scores=example.scores)
    hands = [iter(cards(example.ours)), iter(cards(example.theirs))]
    while match.turn is not None:
        robbing = "keep" in match.view(match.turn).legal_moves
        match.play("keep" if robbing else next(hands[match.turn]))
    assert tuple(won.trick.winner.seat for won in happened(match, TrickWon)) == example.takers
    assert match.state.winner == example.winner
