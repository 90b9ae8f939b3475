"""What one seat knows in Forty Five."""

from dataclasses import dataclass, replace
from typing import Any, Self

from forty_tui.games.cards import Card, Cards, Suit
from forty_tui.games.events import Event
from forty_tui.games.forty_five.events import Conceded, MustRob, Offended, Robbed, RobOrKeep
from forty_tui.games.forty_five.moves import asked_of, legal_moves, offences
from forty_tui.games.forty_five.options import FortyFiveOptions
from forty_tui.games.forty_five.race import best_trump
from forty_tui.games.forty_five.ranks import beats, is_trump, suit_of, trump_order
from forty_tui.games.forty_five.state import FortyFiveState
from forty_tui.games.forty_five.tricks import HandSeen, Play, Plays, Trick, winning
from forty_tui.games.reasons import Reason
from forty_tui.games.rules import View


@dataclass(frozen=True, kw_only=True)
class FortyFiveView(View):
    deck: Cards
    target: int
    bonus: int
    """What the best trump is worth."""
    hand_number: int
    opening_scores: tuple[int, ...]
    """The scores before this hand."""
    trumps: Suit | None
    turned: Card | None
    """The card last turned up, whether or not it was taken."""
    face_up: Card | None
    """The turned card, while nobody has taken it."""
    robs: tuple[Robbed, ...]
    ace_holder: int | None
    """Who showed the ace of trumps, by robbing or by turning the card down."""
    trick: Plays
    tricks: tuple[Trick, ...]
    past_hands: tuple[HandSeen, ...]
    """The last few hands of this game, oldest first."""
    best_trump: Play | None
    bonus_scored: bool
    offended: tuple[Offended, ...]
    """The offences of this hand."""
    judging: bool
    thrown_in: tuple[int, ...]
    conceded: Conceded | None
    asked: Reason | None
    """What the rules ask of this seat on its turn."""

    @property
    def playing(self) -> bool:
        """Whether the move now is a card or a rob."""
        return any(self.hand_sizes) and not self.judging

    @property
    def calls(self) -> tuple[str, ...]:
        if self.playing:
            return ()
        # Any cut is as good as another, so a thin, an even and a deep one are choice enough.
        return self.legal_moves[:-1:13] if "knock" in self.legal_moves else self.legal_moves

    @property
    def suit_led(self) -> Suit | None:
        return suit_of(self.trick[0].card, self.trumps) if self.trick and self.trumps else None

    @property
    def winning(self) -> Play | None:
        return winning(self.trick, self.trumps) if self.trick and self.trumps else None

    @property
    def still_to_play(self) -> list[int]:
        """The seats that play to this trick after the one whose turn it is."""
        done = {self.turn, *self.thrown_in, *(play.seat for play in self.trick)}
        return [seat for seat in range(self.players) if seat not in done]

    @property
    def robbing(self) -> bool:
        return isinstance(self.asked, MustRob | RobOrKeep)

    @property
    def trump_order(self) -> Cards:
        order = trump_order(self.trumps) if self.trumps else ()
        return tuple(card for card in order if card in self.deck)

    @property
    def unseen(self) -> Cards:
        """The cards that this seat has never had sight of in this hand."""
        plays = sum((trick.plays for trick in self.tricks), self.trick)
        seen = {self.turned, *self.hand, *(play.card for play in plays)}
        seen.update(card for rob in self.robs for card in (rob.card, rob.discard))
        seen.update(offence.card for offence in self.offended)
        return tuple(card for card in self.deck if card not in seen)

    def is_trump(self, card: Card) -> bool:
        return is_trump(card, self.trumps)

    def would_lead(self, card: Card) -> bool:
        """Whether this card would be the best in the trick so far."""
        best = self.winning
        return best is None or self.trumps is None or beats(card, best.card, self.trumps)

    def moves_with(self, card: Card) -> tuple[str, ...]:
        return tuple(move for move in self.legal_moves if move in (card, f"rob {card}"))

    def refusal(self, card: Card) -> Reason | None:
        return self.asked if self.playing and not self.moves_with(card) else None

    def unprompted(self) -> Self:
        """The turn as a table with penalties puts it: any card, and no word of a rob."""
        penalties = isinstance(self.options, FortyFiveOptions) and self.options.penalties
        if not (penalties and self.legal_moves and self.playing) or isinstance(self.asked, MustRob):
            return self
        return replace(self, legal_moves=self.hand, asked=None)

    def claiming_rob(self) -> Self | None:
        """The turn of a player who says that they rob, with the ace or without it."""
        moves = (*self.legal_moves, *self.offences)
        robs = tuple(move for move in moves if move.startswith(("rob", "keep")))
        if not robs or self.face_up is None:
            return None
        return replace(self, legal_moves=robs, asked=RobOrKeep(self.face_up))


def view_of(state: FortyFiveState, seat: int | None) -> FortyFiveView:
    acting = seat if seat == state.turn else None
    return FortyFiveView(
        **trick_fields(state, seat),
        legal_moves=() if acting is None else legal_moves(state, acting),
        offences=() if acting is None else offences(state, acting),
        asked=None if acting is None else asked_of(state, acting),
    )


def trick_fields(state: FortyFiveState, seat: int | None) -> dict[str, Any]:
    """What a seat knows in any game of this family."""
    return {
        **state.public(),
        "seat": seat,
        "slots": state.slots(seat),
        "hand_sizes": state.hand_sizes,
        "deck": state.deck,
        "target": state.target,
        "bonus": state.bonus,
        "hand_number": state.hand_number,
        "opening_scores": state.opening_scores,
        "trumps": state.trumps,
        "turned": state.turned,
        "face_up": state.face_up,
        "robs": tuple(_rob_seen_by(rob, seat) for rob in state.robs),
        "ace_holder": state.ace_holder,
        "trick": state.trick,
        "tricks": state.tricks,
        "past_hands": state.past_hands,
        "best_trump": best_trump(state) if state.bonus else None,
        "bonus_scored": state.bonus_scored,
        "offended": state.offences,
        "judging": state.judging,
        "thrown_in": state.thrown_in,
        "conceded": state.conceded,
    }


def seen_by(event: Event, seat: int | None) -> Event:
    return _rob_seen_by(event, seat) if isinstance(event, Robbed) else event


def _rob_seen_by(rob: Robbed, seat: int | None) -> Robbed:
    return rob if rob.seat == seat else replace(rob, discard=None)
