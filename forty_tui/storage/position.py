"""A position, kept as the decks and the moves that lead to it."""

from collections.abc import Iterable
from string import ascii_letters
from typing import Self

from pydantic import BaseModel, ConfigDict

from forty_tui.games.cards import JOKER, Card, pack
from forty_tui.games.match import Match
from forty_tui.games.setup import set_up

_CARDS = dict(zip(ascii_letters + "*", (*pack(), JOKER), strict=True))
_LETTERS = {card: letter for letter, card in _CARDS.items()}


class Position(BaseModel):
    model_config = ConfigDict(frozen=True, defer_build=True)

    game: str
    players: int
    options: dict[str, bool | int | str]
    dealer: int
    scores: tuple[int, ...]
    decks: tuple[str, ...]
    """With a letter for each card."""
    moves: str
    """With commas between them."""

    @classmethod
    def before(cls, number: int, match: Match) -> Self:
        """As it stood before the move of this number, which counts from 1."""
        setup, moves = match.setup, match.moves[: number - 1]
        dealt = Match.replayed(setup, match.decks, moves).decks_dealt
        return cls(
            game=setup.rules.name,
            players=setup.players,
            options=setup.options.model_dump(exclude_defaults=True),
            dealer=setup.dealer,
            scores=setup.scores,
            decks=tuple(map(_in_letters, match.decks[:dealt])),
            moves=",".join(moves),
        )

    def match(self) -> Match:
        """Raises SetupError, if the rules do not lead there."""
        setup = set_up(
            self.game,
            players=self.players,
            options=self.options,
            dealer=self.dealer,
            scores=self.scores,
        )
        decks = [[_CARDS.get(letter, letter) for letter in deck] for deck in self.decks]
        return Match.replayed(setup, decks, filter(None, self.moves.split(",")))


def _in_letters(deck: Iterable[Card]) -> str:
    return "".join(_LETTERS[card] for card in deck)
