"""Cards that a good player would not be seen to play without a reason."""

from forty_tui.games.cards import Card, Cards
from forty_tui.games.tricks.ranks import beats, power
from forty_tui.games.tricks.view import TrickView


def sensible_cards(view: TrickView) -> Cards:
    """The legal cards, less those that waste a trump, or take what partner has won."""
    cards = tuple(map(Card, view.legal_moves))
    plain, best = tuple(card for card in cards if not view.is_trump(card)), view.winning
    if best is None or view.trumps is None:
        return plain if plain and only_partner_can_follow(view) else cards
    trumps, takers = view.trumps, tuple(filter(view.would_win, cards))
    losers = tuple(card for card in cards if card not in takers)
    if losers and not set(losers) & set(plain):
        losers = (min(losers, key=lambda card: power(card, trumps)),)
    losers = tuple(card for card in losers if card in plain) or losers
    in_danger = not all(map(view.is_ours, view.still_to_play)) and any(
        beats(card, best.card, trumps) for card in view.out
    )
    if view.is_ours(best.seat) and not in_danger:
        return losers or plain or (min(cards, key=lambda card: power(card, trumps)),)
    return losers + takers


def only_partner_can_follow(view: TrickView) -> bool:
    """Whether every rival has failed to follow trumps, and partner has not."""
    failed = {
        play.seat
        for trick in view.tricks
        for play in trick.plays
        if view.is_trump(trick.plays[0].card) and not view.is_trump(play.card)
    }
    others = [seat for seat in view.still_in(view.dealer) if seat not in (view.turn, *failed)]
    return bool(others) and all(map(view.is_ours, others)) and any(map(view.is_trump, view.out))
