"""What one seat knows in Forty Five."""

from dataclasses import dataclass
from typing import Self

from forty_tui.games.cards import Card, Cards
from forty_tui.games.forty_five.events import MustRob, Robbed, RobOrKeep
from forty_tui.games.forty_five.moves import asked_of, legal_moves, offences
from forty_tui.games.forty_five.state import FortyFivePublic, FortyFiveState
from forty_tui.games.frozen import replace
from forty_tui.games.rules import Family
from forty_tui.games.tricks.view import TrickView


@dataclass(frozen=True, kw_only=True)
class FortyFiveView(FortyFivePublic, TrickView):
    family = Family.FORTY_FIVE
    robs: tuple[Robbed, ...]

    @property
    def playing(self) -> bool:
        return any(self.hand_sizes) and not self.judging

    @property
    def calls(self) -> tuple[str, ...]:
        if self.playing:
            return ()
        # Any cut is as good as another, so only three depths are offered.
        return self.legal_moves[:-1:13] if "knock" in self.legal_moves else self.legal_moves

    @property
    def robbing(self) -> bool:
        return isinstance(self.asked, MustRob | RobOrKeep)

    @property
    def out(self) -> Cards:
        gone = {*self.hand, *(play.card for play in self.plays)}
        shown = [rob.card for rob in self.robs if rob.seat != self.seat]
        shown += [each.card for each in self.offended if each.card and each.seat != self.seat]
        ace = Card(f"A{self.trumps or 'S'}")
        if self.face_up and not self.tricks and self.ace_holder is None and ace in self.unseen:
            shown.append(self.face_up)
        return (*self.unseen, *(card for card in shown if card not in gone))

    def also_seen(self) -> set[Card | None]:
        robbed = (card for rob in self.robs for card in (rob.card, rob.discard))
        return {self.turned, *robbed, *(offence.card for offence in self.offended)}

    def moves_with(self, card: Card) -> tuple[str, ...]:
        return tuple(move for move in self.legal_moves if move in (card, f"rob {card}"))

    def unprompted(self) -> Self:
        """With penalties, a person is offered every card and is not reminded to rob."""
        may_offend = self.options.penalties and self.legal_moves and self.playing
        if not may_offend or isinstance(self.asked, MustRob):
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
        **state.seen_from(seat, FortyFivePublic),
        robs=tuple(rob.seen_by(seat) for rob in state.robs),
        legal_moves=() if acting is None else legal_moves(state, acting),
        offences=() if acting is None else offences(state, acting),
        asked=None if acting is None else asked_of(state, acting),
    )
