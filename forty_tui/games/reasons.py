"""Why a move is refused in any game. Each game adds reasons of its own."""

from forty_tui.errors import SetupError
from forty_tui.games.cards import Card
from forty_tui.games.frozen import Frozen


class Reason(Frozen):
    pass


class Unreadable(Reason):
    typed: object


class NotHeld(Reason):
    card: Card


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
