"""A match is its set-up, its decks and its moves. All else follows from the rules."""

from collections.abc import Iterable, Sequence
from typing import Self

from forty_tui.errors import SetupError, quoted, translatable
from forty_tui.games.cards import Cards
from forty_tui.games.chance import random_for, shuffled
from forty_tui.games.events import Conceded, Event, Won
from forty_tui.games.frozen import replace
from forty_tui.games.reasons import GameOver, Refused, Unreadable
from forty_tui.games.rules import Frame, Public, State, View, put
from forty_tui.games.setup import Setup, whole_deck

LONGEST_MOVE = 100


class Match:
    def __init__(self, setup: Setup, decks: Iterable[Iterable[str]] = ()) -> None:
        """Deal the first hands. The given decks are used in turn, before any shuffle."""
        self.setup = setup
        self.rules = setup.rules
        self.decks: list[Cards] = [
            whole_deck(self.rules, number, deck) for number, deck in enumerate(decks, 1)
        ]
        self.decks_dealt = 0
        self.moves: list[str] = []
        self.move_starts: list[int] = []
        """For each move, the index of its first step."""
        self.state: State = self.rules.start(
            Public(
                options=setup.options,
                players=setup.players,
                dealer=setup.dealer,
                scores=setup.scores,
                games_won=(0,) * len(setup.scores),
            )
        )
        self.steps: list[tuple[Event, State]] = [(setup.cut, self.state)] if setup.cut else []
        self._deal()

    @classmethod
    def replayed(cls, setup: Setup, decks: Sequence[Iterable[str]], moves: Iterable[str]) -> Self:
        """A match as it was recorded. A missing deck is a fault, and is never shuffled anew."""
        match = cls(setup, decks)
        for number, move in enumerate(moves, 1):
            if match.decks_dealt > len(decks):
                break
            try:
                match.play(move)
            except Refused as refused:
                raise SetupError(
                    translatable("Move {number}, {move}, cannot be played. {reason}"),
                    number=number,
                    move=quoted(move),
                    reason=refused.reason,
                ) from None
        if match.decks_dealt > len(decks):
            raise SetupError(translatable("Deck {number} is missing."), number=len(decks) + 1)
        return match

    @property
    def turn(self) -> int | None:
        return self.state.turn

    @property
    def finished(self) -> bool:
        return self.state.winner is not None

    @property
    def tally(self) -> tuple[int, ...]:
        """The scores; or in a match of several games, the games won."""
        return self.state.games_won if self.setup.options.games_to_win > 1 else self.state.scores

    def play(self, typed: str) -> None:
        """Make the move and deal whatever follows, or raise Refused and change nothing."""
        seat = self.turn
        if seat is None:
            raise Refused(GameOver())
        if not isinstance(typed, str) or len(typed) > LONGEST_MOVE:
            raise Refused(Unreadable(typed))
        move = self.rules.read(self.state, seat, typed)
        self.moves.append(move)
        self.move_starts.append(len(self.steps))
        self._follow(self.rules.play(self.state, seat, move))
        self._deal()

    def last_choice(self, seat: int) -> int | None:
        """The index of this seat's latest move, not counting a forced last card."""
        for index in reversed(range(len(self.moves))):
            _, before = self.steps[self.move_starts[index] - 1]
            if before.turn == seat and not self.rules.view(before, seat).forced_last_card:
                return index
        return None

    @property
    def conceded(self) -> bool:
        return isinstance(self.steps[-1][0], Conceded)

    def concede_to(self, side: int) -> None:
        """End the whole match where it stands."""
        if self.finished:
            raise Refused(GameOver())
        won = put(self.state.games_won, side, self.setup.options.games_to_win)
        end = replace(self.state, turn=None, winner=side, games_won=won)
        self._follow([(Conceded(side, end.scores), end)])

    def view(self, seat: int | None) -> View:
        return self.rules.view(self.state, seat)

    def frame(self, seat: int | None, step: int) -> Frame:
        event, state = self.steps[step]
        return Frame(event.seen_by(seat), self.rules.view(state, seat))

    def frames(self, seat: int | None, start: int = 0) -> list[Frame]:
        return [self.frame(seat, step) for step in range(start, len(self.steps))]

    def events(self, seat: int | None, stop: int | None = None) -> list[Event]:
        return [event.seen_by(seat) for event, _ in self.steps[:stop]]

    def _follow(self, steps: Iterable[tuple[Event, State]]) -> None:
        self.steps.extend(steps)
        self.state = self.steps[-1][1]

    def _next_game(self) -> State:
        last = Public(**self.state.public())
        state: State = self.rules.start(
            replace(last, dealer=last.after(last.dealer), scores=(0,) * last.sides)
        )
        return state

    def _deal(self) -> None:
        while self.turn is None and not self.finished:
            if self.steps and isinstance(self.steps[-1][0], Won):
                self.state = self._next_game()
            index = self.decks_dealt
            if index == len(self.decks):
                self.decks.append(
                    shuffled(self.rules.deck, random_for(self.setup.seed, "deck", index))
                )
            self.decks_dealt += 1
            self._follow(self.rules.deal(self.state, self.decks[index]))
