"""The Python API."""

from collections.abc import Iterable, Mapping, Sequence
from os import PathLike
from pathlib import Path
from typing import Self

from forty_tui.bots.levels import make_bot
from forty_tui.errors import SaveError, SetupError, quoted, translatable
from forty_tui.games.match import Match
from forty_tui.games.reasons import Reason, Refused
from forty_tui.games.rules import View
from forty_tui.games.setup import set_up
from forty_tui.storage.files import remove_temp_files, write_atomically, writing
from forty_tui.storage.format import LOCAL, Occupant
from forty_tui.storage.record import Record, now
from forty_tui.table.seating import seat_bots
from forty_tui.words.reasons import explain, report
from forty_tui.words.translator import Words

__all__ = ["Game", "IllegalMove", "make_bot"]


class IllegalMove(ValueError):
    """A move that cannot be made. `reason` is the message's cause, for a program to read."""

    def __init__(self, message: str, reason: Reason | None = None) -> None:
        super().__init__(message)
        self.reason = reason


class Game:
    """A match from its first deal to its winner. docs/programmers/python-api.md describes it."""

    def __init__(
        self,
        name: str,
        *,
        players: int | None = None,
        preset: str | None = None,
        options: Mapping[str, object] | None = None,
        seed: int | None = None,
        dealer: int | None = None,
        decks: Iterable[Iterable[str]] | None = None,
        scores: Sequence[int] | None = None,
    ) -> None:
        setup = set_up(
            name,
            players=players,
            preset=preset,
            options=options,
            seed=seed,
            dealer=dealer,
            scores=scores,
        )
        if not isinstance(decks, Iterable | None):
            raise SetupError(translatable("Decks are given as a list of lists of cards."))
        seats = seat_bots(setup, {0: Occupant(person=LOCAL)}, "beginner")
        self._record = Record(Match(setup, decks or ()), seats, Words().game(setup.rules.name))

    @classmethod
    def load(cls, path: str | PathLike[str]) -> Self:
        game = cls.__new__(cls)
        try:
            game._record = Record.read(_file(path))
        except SaveError as error:
            raise SaveError("{told}", told=report(Words(), error)) from None
        return game

    def save(self, path: str | PathLike[str]) -> None:
        file = _file(path)
        with writing(file):
            write_atomically(file, self._record.as_json())
            remove_temp_files(file, locked=False)

    @property
    def turn(self) -> int | None:
        return self._match.turn

    @property
    def moves(self) -> list[str]:
        return list(self._match.moves)

    @property
    def scores(self) -> tuple[int, ...]:
        return self._match.state.scores

    @property
    def games_won(self) -> tuple[int, ...]:
        return self._match.state.games_won

    @property
    def winner(self) -> int | None:
        return self._match.state.winner

    def legal_moves(self) -> list[str]:
        return list(self._match.view(self.turn).legal_moves)

    def offences(self) -> list[str]:
        return list(self._match.view(self.turn).offences)

    def play(self, move: str) -> None:
        try:
            self._match.play(move)
        except Refused as refused:
            message = explain(Words(), refused.reason)
            if legal := self.legal_moves():
                message += f" Legal moves: {', '.join(legal[:24])}{'...' if legal[24:] else '.'}"
            raise IllegalMove(message, refused.reason) from None
        self._record.updated = now()

    def view(self, seat: int) -> View:
        players = self._match.setup.players
        if type(seat) is not int or not 0 <= seat < players:
            raise SetupError(
                translatable("A seat is from 0 to {last}, not {seat}."),
                last=players - 1,
                seat=quoted(seat),
            )
        return self._match.view(seat)

    @property
    def _match(self) -> Match:
        return self._record.match


def _file(path: str | PathLike[str]) -> Path:
    if not isinstance(path, str | PathLike):
        raise SaveError(translatable("A save is named by its path, not {path}."), path=quoted(path))
    return Path(path)
