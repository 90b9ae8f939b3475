"""Forty Five's two yardsticks: win cheaply, or weigh this trick against the later ones."""

from forty_tui.bots.odds import all_best, chance_of_none
from forty_tui.games.cards import Card, Cards, Suit
from forty_tui.games.forty_five.ranks import beats, power
from forty_tui.games.forty_five.view import FortyFiveView

LATER_WORTH = 0.8
"""How much of a card's chance to win a later trick counts against playing it now."""


def greedy(view: FortyFiveView) -> list[str]:
    """Lead the best card, leave partner's trick alone, and otherwise win as cheaply as may be."""
    if not view.playing:
        return by_custom(view)
    if view.robbing:
        return _rob_for_worst(view)
    cards = tuple(map(Card, view.legal_moves))
    if view.winning is None:
        return list(all_best(cards, lambda card: _strength(view, card)))
    takers = () if _is_ours(view, view.winning.seat) else tuple(filter(view.would_lead, cards))
    return list(_worst(view, takers or cards))


def counter(view: FortyFiveView) -> list[str]:
    """The chance that the side holds this trick, less what the card is worth later."""
    if not view.playing:
        return by_custom(view)
    if view.robbing:
        return _rob_for_worst(view)
    unseen = view.unseen

    def worth(card: Card) -> float:
        return round(_holds(view, card, unseen) - LATER_WORTH * _later(view, card, unseen), 9)

    return list(_worst(view, tuple(all_best(map(Card, view.legal_moves), worth))))


def by_custom(view: FortyFiveView) -> list[str]:
    """Under pub rules: object to every offence, and knock or cut near the middle."""
    return ["object"] if view.judging else ["knock", f"cut {len(view.deck) // 2}"]


def _strength(view: FortyFiveView, card: Card) -> int:
    if view.trumps:
        return power(card, view.trumps)
    # The dealer's discard for the joker comes before trumps are known: any suit may be.
    return sum(power(card, suit) for suit in Suit)


def _worst(view: FortyFiveView, cards: Cards) -> list[Card]:
    return all_best(cards, lambda card: -_strength(view, card))


def _rob_for_worst(view: FortyFiveView) -> list[str]:
    return [f"rob {card}" for card in _worst(view, view.hand)]


def _is_ours(view: FortyFiveView, seat: int) -> bool:
    return view.turn is not None and view.side_of(seat) == view.side_of(view.turn)


def _holds(view: FortyFiveView, card: Card, unseen: Cards) -> float:
    """The chance that no rival still to play has a card to beat the side's best."""
    best = card
    if view.winning and not view.would_lead(card):
        if not _is_ours(view, view.winning.seat):
            return 0.0
        best = view.winning.card
    played = {play.seat for play in view.trick}
    rivals = [n for n in range(view.players) if n not in played and not _is_ours(view, n)]
    return _unbeaten(view, best, unseen, sum(view.hand_sizes[seat] for seat in rivals))


def _later(view: FortyFiveView, card: Card, unseen: Cards) -> float:
    """The chance that the card would win a later trick, against one card from each rival."""
    rivals = sum(not _is_ours(view, seat) for seat in range(view.players))
    chance = _unbeaten(view, card, unseen, rivals)
    # A plain card wins only when its suit is led.
    return chance if view.is_trump(card) else chance / 4


def _unbeaten(view: FortyFiveView, card: Card, unseen: Cards, against: int) -> float:
    trumps = view.trumps
    higher = sum(beats(other, card, trumps) for other in unseen) if trumps else 0
    return chance_of_none(higher, len(unseen), against)
