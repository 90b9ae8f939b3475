"""The cards that a seat has not seen, grouped as a player counts them."""

from collections.abc import Sequence
from typing import NamedTuple

from forty_tui.games.cards import Cards, Suit
from forty_tui.games.forty.throws import LADDER
from forty_tui.games.rules import View
from forty_tui.games.tricks.ranks import arranged
from forty_tui.games.tricks.view import TrickView
from forty_tui.words.translator import Words, sentence


class Group(NamedTuple):
    name: str
    cards: Cards


def unseen_groups(words: Words, view: View) -> list[Group]:
    """By rank in Forty. In a trick game, the trumps and then each plain suit, best first."""
    if isinstance(view, TrickView):
        return _by_suit(words, view)
    unseen = view.unseen
    return [
        Group(sentence(words.ranks(rank)), tuple(card for card in unseen if card.rank == rank))
        for rank in LADDER
    ]


def unseen_title(words: Words, groups: Sequence[Group]) -> str:
    count = sum(len(group.cards) for group in groups)
    return words.plural("{count} card not seen", "{count} cards not seen", count)


def unseen_in_words(words: Words, groups: Sequence[Group]) -> list[str]:
    lines = [f"{unseen_title(words, groups)}."]
    for name, cards in groups:
        # Where they are all of one rank, only their number matters.
        by_rank = len(groups) == len(LADDER)
        lines.append(f"{name}: {len(cards) if by_rank else words.cards(cards) or 0}.")
    return lines


def _by_suit(words: Words, view: TrickView) -> list[Group]:
    unseen, trumps = arranged(view.unseen, view.trumps), view.trumps
    if trumps is None:
        # The joker is listed with the ace of hearts, the other card that is always a trump.
        suits = {s: tuple(c for c in unseen if (c.suit or Suit.HEARTS) == s) for s in Suit}
        return [Group(sentence(words.suit(suit)), cards) for suit, cards in suits.items()]
    groups = [Group(words.say("Trumps"), tuple(filter(view.is_trump, unseen)))]
    for suit in Suit:
        if suit != trumps:
            plain = tuple(card for card in unseen if card.suit == suit and not view.is_trump(card))
            groups.append(Group(sentence(words.suit(suit)), plain))
    return groups
