"""A trick: who holds it, and what may be played to it."""

from dataclasses import dataclass
from typing import NamedTuple

from forty_tui.games.cards import Card, Cards, Suit
from forty_tui.games.reasons import Reason
from forty_tui.games.tricks.ranks import beats, is_trump, suit_of, top_trumps


class Play(NamedTuple):
    seat: int
    card: Card


Plays = tuple[Play, ...]


@dataclass(frozen=True)
class Trick:
    plays: Plays
    winner: Play


@dataclass(frozen=True)
class HandSeen:
    """What the whole table saw of a hand."""

    opening_scores: tuple[int, ...]
    trumps: Suit
    turned: Card | None
    """None in a game that turns no card up."""
    tricks: tuple[Trick, ...]


class MustFollow(Reason):
    suit: Suit


class MustTrump(Reason):
    led: Card
    forced: Cards
    """The trumps in the hand that may not be held back."""


def winning(plays: Plays, trumps: Suit) -> Play:
    best = plays[0]
    for play in plays[1:]:
        if beats(play.card, best.card, trumps):
            best = play
    return best


def duty(hand: Cards, led: Card, trumps: Suit) -> MustFollow | MustTrump | None:
    """What the lead asks of this hand, if anything."""
    suit = suit_of(led, trumps)
    following = tuple(card for card in hand if suit_of(card, trumps) == suit)
    if suit != trumps:
        return MustFollow(suit) if following else None
    forced = tuple(
        card for card in following if card not in top_trumps(trumps) or beats(led, card, trumps)
    )
    return MustTrump(led, forced) if forced else None


def playable(hand: Cards, led: Card | None, trumps: Suit) -> Cards:
    if led is None or duty(hand, led, trumps) is None:
        return hand
    suit = suit_of(led, trumps)
    return tuple(card for card in hand if is_trump(card, trumps) or card.suit == suit)
