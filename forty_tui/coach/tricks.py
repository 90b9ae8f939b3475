"""Why a card is a good one to play to a trick."""

from collections.abc import Callable, Collection
from enum import Enum
from functools import partial

from forty_tui.coach.advice import Advice
from forty_tui.errors import later
from forty_tui.games.cards import Card, Cards, Suit
from forty_tui.games.tricks.ranks import beats, top_trumps
from forty_tui.games.tricks.view import TrickView


class Because(Enum):
    UNBEATABLE = later("No card still out can beat it.")
    SWEEP = later("With a side one trick from home, a trump lead sweeps the trumps.")
    DRAW_TRUMPS = later("It draws the others' trumps. Higher ones still out: {count}.")
    TOP_OF_SUIT = later("It is the best of its suit still out: only a trump beats it.")
    SAVE_TRUMPS = later("A plain lead saves your trumps for when you play later.")
    PLAIN_LEAD = later("You have no trump, and this lead wins most often.")
    STOP_HIGH_MAN = later("The high man would go out on this trick: stop them.")
    LAST_WINS = later("You play last, and it takes the trick.")
    STICK_DEALER = later("It sticks the dealer, whose trick will not come cheap.")
    TAKES_LEAD = later("It takes the lead. Higher cards still out: {count}.")
    PARTNER_HOLDS = later("Your partner holds the trick with {card}: save your cards.")
    KEEP_COVER = later("It keeps a small trump as a cover for {card}.")
    CANNOT_WIN = later("You cannot beat {card}. The others may serve you later.")
    HOLD_BACK = later("{card} would take the lead, but is worth more later.")


def why_card(
    view: TrickView,
    card: Card,
    out: Cards,
    nearly_home: Collection[int] = (),
    *,
    sticks: bool = True,
) -> Advice:
    """The other seats may hold the cards that are `out`. One trick wins for those `nearly_home`.

    `sticks` is whether the game has the custom of sticking the dealer.
    """
    assert view.trumps
    higher = [other for other in out if beats(other, card, view.trumps)]
    if view.trick:
        return _follow(view, card, view.trumps, higher, nearly_home, sticks)
    return _lead(view, card, higher, nearly_home)


def _lead(view: TrickView, card: Card, higher: list[Card], nearly_home: Collection[int]) -> Advice:
    advice: Callable[..., Advice] = partial(Advice, str(card), card=card, count=len(higher))
    if not higher:
        return advice(Because.UNBEATABLE)
    if view.is_trump(card):
        return advice(Because.SWEEP if nearly_home else Because.DRAW_TRUMPS)
    if all(map(view.is_trump, higher)):
        return advice(Because.TOP_OF_SUIT)
    return advice(Because.SAVE_TRUMPS if any(map(view.is_trump, view.hand)) else Because.PLAIN_LEAD)


def _follow(
    view: TrickView,
    card: Card,
    trumps: Suit,
    higher: list[Card],
    nearly_home: Collection[int],
    sticks: bool,
) -> Advice:
    assert view.winning and view.turn is not None
    advice: Callable[..., Advice] = partial(Advice, str(card), card=card, count=len(higher))
    ours, waiting = view.is_ours(view.winning.seat), view.still_to_play
    if view.would_win(card):
        if not ours and view.winning.seat in nearly_home:
            return advice(Because.STOP_HIGH_MAN)
        if not waiting:
            return advice(Because.LAST_WINS)
        if not higher:
            return advice(Because.UNBEATABLE)
        sticking = (view.turn + 2) % view.players == view.dealer and view.dealer in waiting
        if sticks and sticking and not view.is_ours(view.dealer):
            return advice(Because.STICK_DEALER)
        threatened = any(seat in nearly_home and not view.is_ours(seat) for seat in waiting)
        return advice(Because.STOP_HIGH_MAN if threatened else Because.TAKES_LEAD)
    if ours:
        return advice(Because.PARTNER_HOLDS, card=view.winning.card)
    kept = [other for other in view.hand if other != card and view.is_trump(other)]
    exposed = [other for other in kept if other in top_trumps(trumps)[1:]]
    small = [other for other in kept if other not in top_trumps(trumps)]
    if exposed and len(small) == 1 and small[0] in view.legal_moves:
        return advice(Because.KEEP_COVER, card=exposed[0])
    winners = [Card(move) for move in view.legal_moves if view.would_win(Card(move))]
    if winners:
        return advice(Because.HOLD_BACK, card=winners[-1])
    return advice(Because.CANNOT_WIN, card=view.winning.card)
