"""Why a move is refused in any game. Each game adds reasons of its own."""

from dataclasses import dataclass

from forty_tui.errors import SetupError
from forty_tui.games.cards import Card


@dataclass(frozen=True)
class Reason:
    pass


@dataclass(frozen=True)
class Unreadable(Reason):
    typed: object


@dataclass(frozen=True)
class NotHeld(Reason):
    card: Card


@dataclass(frozen=True)
class GameOver(Reason):
    pass


class Refused(Exception):
    def __init__(self, reason: Reason) -> None:
        super().__init__(reason)
        self.reason = reason


def card_in(move: str, part: str) -> Card:
    """The card that this part of a move names."""
    try:
        return Card(part)
    except SetupError:
        raise Refused(Unreadable(move)) from None
