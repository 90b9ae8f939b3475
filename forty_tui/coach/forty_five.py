"""Why a card, a rob or a call is good."""

from collections.abc import Callable
from functools import partial

from forty_tui.coach.advice import Advice, Because
from forty_tui.games.cards import Card, Suit
from forty_tui.games.forty_five.race import TRICK
from forty_tui.games.forty_five.ranks import beats, is_trump, top_trumps
from forty_tui.games.forty_five.view import FortyFiveView

_CALLS = {
    "keep": Because.KEEP,
    "knock": Because.CUT_IS_LUCK,
    "cut": Because.CUT_IS_LUCK,
    "object": Because.OBJECT,
    "allow": Because.ALLOW,
    "pass": Because.PASS,
    "bid": Because.BID,
    "hold": Because.BID,
}


def why(view: FortyFiveView, move: str) -> Advice:
    match move.split():
        case ["rob", discard]:
            return Advice(move, Because.ROB, Card(discard))
        case ["trump", suit]:
            return Advice(
                move, Because.NAME_TRUMPS, None, _trumps_held(view, Suit(suit)), Suit(suit)
            )
        case ["discard", *cards]:
            kept = [card for card in view.hand if card not in cards and view.is_trump(card)]
            return Advice(move, Because.DRAW, count=len(kept))
        case [call, *_] if call in _CALLS:
            longest = max(Suit, key=partial(_trumps_held, view))
            return Advice(move, _CALLS[call], view.face_up, _trumps_held(view, longest), longest)
    assert view.trumps
    return (_follow if view.trick else _lead)(view, Card(move), view.trumps)


def _trumps_held(view: FortyFiveView, suit: Suit) -> int:
    return sum(is_trump(card, suit) for card in view.hand)


def _higher(view: FortyFiveView, card: Card, trumps: Suit) -> list[Card]:
    """The cards that could beat this one: the unseen, and any that another seat robbed."""
    plays = sum((trick.plays for trick in view.tricks), view.trick)
    gone = {play.card for play in plays}.union(view.hand)
    robbed = [rob.card for rob in view.robs if rob.seat != view.seat and rob.card not in gone]
    return [other for other in (*view.unseen, *robbed) if beats(other, card, trumps)]


def _on_the_brink(view: FortyFiveView, seat: int) -> bool:
    """Whether one trick takes this seat's side home, in a game that is scored as it goes."""
    return view.turned is not None and view.scores[view.side_of(seat)] == view.target - TRICK


def _lead(view: FortyFiveView, card: Card, trumps: Suit) -> Advice:
    higher = _higher(view, card, trumps)
    advice: Callable[..., Advice] = partial(Advice, str(card), card=card, count=len(higher))
    if not higher:
        return advice(Because.UNBEATABLE)
    if view.is_trump(card):
        sweeping = any(_on_the_brink(view, seat) for seat in range(view.sides))
        return advice(Because.SWEEP if sweeping else Because.DRAW_TRUMPS)
    if all(map(view.is_trump, higher)):
        return advice(Because.TOP_OF_SUIT)
    return advice(Because.SAVE_TRUMPS if any(map(view.is_trump, view.hand)) else Because.PLAIN_LEAD)


def _follow(view: FortyFiveView, card: Card, trumps: Suit) -> Advice:
    assert view.winning and view.turn is not None
    higher, holder = _higher(view, card, trumps), view.winning.seat
    advice: Callable[..., Advice] = partial(Advice, str(card), card=card, count=len(higher))
    ours = view.side_of(holder) == view.side_of(view.turn)
    waiting = view.still_to_play
    if view.would_lead(card):
        if not ours and _on_the_brink(view, holder):
            return advice(Because.STOP_HIGH_MAN)
        if not waiting:
            return advice(Because.LAST_WINS)
        if not higher:
            return advice(Because.UNBEATABLE)
        sticking = (view.turn + 2) % view.players == view.dealer and view.dealer in waiting
        rival = view.side_of(view.dealer) != view.side_of(view.turn)
        if sticking and rival:
            return advice(Because.STICK_DEALER)
        rivals = (seat for seat in waiting if view.side_of(seat) != view.side_of(view.turn))
        threatened = any(_on_the_brink(view, seat) for seat in rivals)
        return advice(Because.STOP_HIGH_MAN if threatened else Because.TAKES_LEAD)
    if ours:
        return advice(Because.PARTNER_HOLDS, card=view.winning.card)
    kept = [other for other in view.hand if other != card and view.is_trump(other)]
    exposed = [other for other in kept if other in top_trumps(trumps)[1:]]
    small = [other for other in kept if other not in top_trumps(trumps)]
    if exposed and len(small) == 1 and small[0] in view.legal_moves:
        return advice(Because.KEEP_COVER, card=exposed[0])
    winners = [Card(move) for move in view.legal_moves if view.would_lead(Card(move))]
    if winners:
        return advice(Because.HOLD_BACK, card=winners[-1])
    return advice(Because.CANNOT_WIN, card=view.winning.card)
