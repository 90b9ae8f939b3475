"""What a host asks for when they open an event."""

from math import ceil
from typing import Any, Self, get_args

from forty_tui.club.tournaments.start_time import StartTime
from forty_tui.errors import SetupError, listed, quoted, translatable
from forty_tui.games.registry import find_rules
from forty_tui.storage.format import Level, Model
from forty_tui.storage.text import Language, plain
from forty_tui.tournaments.announcers import usual_title
from forty_tui.tournaments.bracket import FIELD, Bracket
from forty_tui.tournaments.draw import Draw, Kind, check_count
from forty_tui.tournaments.progressive import PLAYED_AT, SIDES, TABLES, Progressive
from forty_tui.words.translator import words_in

TEXT_LENGTH = 40
"""Of a title, or of a cause."""
FEES = range(1001)
CLOCKS = range(5, 601)


class Plan(Model):
    kind: Kind
    title: str = ""
    language: Language = "en"
    """Of the usual title, and of its games' titles."""
    start: StartTime | None = None
    """None leaves it to a host."""
    weekly: bool = False
    size: int | None = None
    """Tables or sides, which bots fill. With None, it is as large as its entries make it."""
    games: int = Progressive.games
    game: str = Progressive.game
    """These two are of a progressive."""
    players: int = Bracket.players
    """In a knockout's matches."""
    options: dict[str, Any] = {}
    level: Level = "regular"
    clock: int = 30
    fee: int = 5
    cause: str = ""

    def checked(self) -> Self:
        """With its texts cleaned. It raises SetupError if no event can follow it."""
        self.draw(0)
        check_count(
            self.fee, FEES, translatable("An entry is {least} to {most} euro, not {count}.")
        )
        message = translatable(
            "An event's clock gives {least} to {most} seconds a turn, not {count}."
        )
        check_count(self.clock, CLOCKS, message)
        if self.weekly and not self.start:
            raise SetupError(translatable("A weekly event needs a time to start."))
        if max(len(self.title), len(self.cause)) > TEXT_LENGTH:
            message = translatable("A title or a cause has {most} characters at most.")
            raise SetupError(message, most=TEXT_LENGTH)
        title = plain(self.title) or usual_title(words_in(self.language), self.kind)
        return self.model_copy(update={"title": title, "cause": plain(self.cause)})

    def draw(self, people: int) -> Draw:
        """The smallest that seats so many."""
        if self.kind == "progressive":
            tables = min(max(ceil(people / 2 / SIDES), TABLES[0]), TABLES[-1])
            return Progressive(
                tables if self.size is None else self.size,
                self.games,
                self.game,
                options=self.options,
            )
        sides = min(max(ceil(people / max(self.players // 2, 1)), FIELD[0]), FIELD[-1])
        return Bracket(sides if self.size is None else self.size, self.players, self.options)

    @property
    def room(self) -> int:
        """For so many people."""
        largest = self.draw(2 * SIDES * TABLES[-1])
        return largest.teams * largest.team_size

    @property
    def in_pairs(self) -> bool:
        return self.kind == "progressive" or self.players > 2


def kind_of(typed: str, game: str | None) -> tuple[Kind, str]:
    """The kind of event, and its game."""
    kinds: dict[Kind, tuple[str, ...]] = {"progressive": PLAYED_AT, "knockout": (Bracket.game,)}
    kind = next((each for each in kinds if each == typed.strip().lower()), None)
    if kind is None:
        message = translatable("There is no event {kind}. Choose from: {kinds}.")
        raise SetupError(message, kind=quoted(typed), kinds=listed(get_args(Kind)))
    if (name := kinds[kind][0] if game is None else find_rules(game).name) not in kinds[kind]:
        message = translatable("The game of a {kind} is {right}, not {game}.")
        raise SetupError(message, kind=kind, right=" / ".join(kinds[kind]), game=name)
    return kind, name
