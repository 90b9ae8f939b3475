"""A player's puzzles and reviews. docs/programmers/save-format.md describes the file."""

from datetime import date, datetime, timedelta, timezone
from typing import Annotated, Final, Literal, Self

from pydantic import BaseModel, ConfigDict, Field

from forty_tui.storage.format import Date, GameName, Token
from forty_tui.storage.position import Position

FORMAT: Final = 2
MOST_REVIEWS, MOST_MISTAKES = 1000, 100
TOP_SKILL = 8
RIGHT, WRONG = 1, -2
"""The steps of skill. It settles where two puzzles in three are got right."""
DATES_APART = 2
"""The most by which two places' dates can differ."""


class Part(BaseModel):
    model_config = ConfigDict(extra="forbid", defer_build=True, allow_inf_nan=False)


class Reviewed(Part):
    played: Date
    accuracy: Annotated[float, Field(ge=0, le=1)]
    costs: dict[Token, Annotated[float, Field(ge=0, le=1000)]]
    """For each theme, the chance of winning that its slips gave up. In a match, for each game."""


class Mistake(Part):
    theme: Token
    move: str
    position: Position


class Daily(Part):
    tries: Annotated[int, Field(ge=0)] = 0
    outcome: Literal["open", "shown", "solved"] = "open"
    utc_offset: Annotated[int, Field(gt=-24 * 60, lt=24 * 60)] | None = None
    """In minutes, where the player was when it was solved or shown."""

    def note(self, right: bool, shown: bool, now: datetime) -> None:
        if self.outcome == "open":
            self.tries += not shown
            if right or shown:
                self.outcome = "solved" if right else "shown"
                self.utc_offset = (now.utcoffset() or timedelta()) // timedelta(minutes=1)


class Solving(Part):
    """One game's puzzles."""

    skill: Annotated[int, Field(ge=0, le=TOP_SKILL)] = 0
    tried: dict[int, bool] = {}
    """By number, the latest last: whether it was right at the first try."""
    days: dict[date, Daily] = {}

    def note(self, number: int, right: bool) -> None:
        self.tried.pop(number, None)
        self.tried[number] = right
        self.skill = min(max(self.skill + (RIGHT if right else WRONG), 0), TOP_SKILL)

    def today(self, now: datetime) -> date:
        """The player's own date, but a change of zone neither skips a day nor brings one early."""
        here = now.date()
        done = (day for day, daily in self.days.items() if daily.outcome != "open")
        if not (last := max((d for d in done if (d - here).days <= DATES_APART), default=None)):
            return here
        offset = self.days[last].utc_offset
        zone = None if offset is None else timezone(timedelta(minutes=offset))
        there = now.astimezone(zone).date()
        return here if (there - last).days > 1 else max(last, min(here, there))

    def streak(self, today: date) -> int:
        """It lasts through a day whose puzzle can still be solved."""
        day, days = today - timedelta(self.on(today).outcome == "open"), 0
        while self.on(day - timedelta(days)).outcome == "solved":
            days += 1
        return days

    def on(self, day: date) -> Daily:
        return self.days.get(day, Daily())


class Progress(Part):
    format: Literal[1, 2] = FORMAT
    puzzles: dict[GameName, Solving] = {}
    reviews: dict[Token, Reviewed] = {}
    """By the id of the save, the oldest game first."""
    mistakes: dict[str, Mistake] = {}
    """By the id of the save and the number of the move, in the order in which they come back."""

    def solving(self, game: str) -> Solving:
        return self.puzzles.setdefault(game, Solving())

    def add_reviews(self, reviews: dict[str, Reviewed], mistakes: dict[str, Mistake]) -> None:
        by_date = sorted((reviews | self.reviews).items(), key=lambda each: each[1].played)
        self.reviews = dict(by_date[-MOST_REVIEWS:])
        self.mistakes = dict([*(self.mistakes | mistakes).items()][-MOST_MISTAKES:])

    def forget_game(self, save_id: str) -> None:
        self.reviews.pop(save_id, None)
        self.mistakes = {
            key: each for key, each in self.mistakes.items() if key.partition("/")[0] != save_id
        }

    def join(self, other: Self) -> None:
        """Keep the better of each. Doing it twice changes nothing more."""
        self.add_reviews(other.reviews, other.mistakes)
        for game, theirs in other.puzzles.items():
            ours = self.solving(game)
            ours.skill = max(ours.skill, theirs.skill)
            for number, right in theirs.tried.items():
                ours.tried[number] = right or ours.tried.get(number, False)
            for day, daily in theirs.days.items():
                ours.days[day] = max(ours.on(day), daily, key=_standing)


def _standing(daily: Daily) -> tuple[bool, bool, int]:
    solved = daily.outcome == "solved"
    return solved, daily.outcome != "open", -daily.tries if solved else daily.tries
