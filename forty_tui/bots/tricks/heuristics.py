"""How the beginner and the regular play a card to a trick."""

from functools import cache

from forty_tui.bots.odds import all_best, chance_of_none
from forty_tui.bots.tricks.manners import sensible_cards
from forty_tui.games.cards import Card, Cards, Suit
from forty_tui.games.tricks.ranks import DECK, beats, power
from forty_tui.games.tricks.view import TrickView

LATER_WORTH = {2: 0.6, 3: 0.8, 4: 0.6, 5: 0.95, 6: 0.8}
"""By the number of players, how far a card's chance of a later trick counts against playing it."""
BEATEN_EXPONENT = {2: 1.0, 3: 1.0, 4: 0.6, 5: 0.8, 6: 0.6}
"""Below one, it allows for rivals who could beat a card and would rather keep their own."""
PLAIN_WORTH = 0.25
"""A plain card wins a later trick only when its suit is led."""
RESCUE_WORTH = 0.7
"""What a trick counts for if partner has to spend a card to win it."""


def beginner(view: TrickView) -> list[str]:
    """Lead the best card, leave partner's trick alone, and otherwise win as cheaply as may be."""
    cards = sensible_cards(view)
    if view.winning is None:
        return list(all_best(cards, lambda card: _strength(view, card)))
    takers = () if view.is_ours(view.winning.seat) else tuple(filter(view.would_win, cards))
    return list(worst(view, takers or cards))


def regular(view: TrickView) -> list[str]:
    """The chance that the side holds this trick, less what the card is worth later."""
    unseen, weight = view.unseen, LATER_WORTH[view.players]

    def worth(card: Card) -> float:
        return round(_holds(view, card, unseen) - weight * _later(view, card, unseen), 9)

    return list(worst(view, tuple(all_best(sensible_cards(view), worth))))


def _strength(view: TrickView, card: Card) -> int:
    if view.trumps:
        return power(card, view.trumps)
    # The dealer's discard for the joker comes before trumps are known: any suit may be.
    return sum(power(card, suit) for suit in Suit)


def worst(view: TrickView, cards: Cards) -> list[Card]:
    return all_best(cards, lambda card: -_strength(view, card))


def _holds(view: TrickView, card: Card, unseen: Cards) -> float:
    """The chance that the side's best card stands, or that partner can still save the trick."""
    best, ours = card, True
    if view.winning and not view.would_win(card):
        best, ours = view.winning.card, view.is_ours(view.winning.seat)
    waiting = view.still_to_play
    to_come = sum(view.hand_sizes[seat] for seat in waiting)
    partners = sum(view.hand_sizes[seat] for seat in waiting if view.is_ours(seat))
    stands: float = (
        _unbeaten(view, best, unseen, to_come - partners) ** BEATEN_EXPONENT[view.players]
    )
    rescued = (1 - _unbeaten(view, best, unseen, to_come)) * partners / max(to_come, 1)
    return ours * stands + (1 - ours * stands) * RESCUE_WORTH * rescued


def _later(view: TrickView, card: Card, unseen: Cards) -> float:
    """The chance that the card would win a later trick, against one card from each rival."""
    rivals = sum(not view.is_ours(seat) for seat in range(view.players))
    return _unbeaten(view, card, unseen, rivals) * (1 if view.is_trump(card) else PLAIN_WORTH)


def _unbeaten(view: TrickView, card: Card, unseen: Cards, against: int) -> float:
    trumps = view.trumps
    higher = len(_beaters(card, trumps).intersection(unseen)) if trumps else 0
    return chance_of_none(higher, len(unseen), against)


@cache
def _beaters(card: Card, trumps: Suit) -> frozenset[Card]:
    return frozenset(other for other in DECK if beats(other, card, trumps))
