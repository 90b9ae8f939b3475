"""A player's puzzles and reviews. docs/save-format.md describes the file."""

from datetime import date, timedelta
from typing import Annotated, Literal, Self

from pydantic import BaseModel, ConfigDict, Field

from forty_tui.storage.format import Date, GameName, Token
from forty_tui.storage.position import Position

FORMAT = 1
MOST_REVIEWS, MOST_MISTAKES = 1000, 100
TOP_SKILL = 8
RIGHT, WRONG = 1, -2
"""The steps of skill. It settles where two puzzles in three are got right."""


class Part(BaseModel):
    model_config = ConfigDict(extra="forbid", defer_build=True, allow_inf_nan=False)


class Reviewed(Part):
    played: Date
    accuracy: Annotated[float, Field(ge=0, le=1)]
    costs: dict[Token, Annotated[float, Field(ge=0, le=1000)]]
    """For each theme, the chance of winning that its slips gave up."""


class Mistake(Part):
    theme: Token
    move: str
    position: Position


class Daily(Part):
    tries: Annotated[int, Field(ge=0)] = 0
    outcome: Literal["open", "shown", "solved"] = "open"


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

    def streak(self, today: date) -> int:
        """It lasts through a day whose puzzle can still be solved."""
        day, days = today - timedelta(self.on(today).outcome == "open"), 0
        while self.on(day - timedelta(days)).outcome == "solved":
            days += 1
        return days

    def on(self, day: date) -> Daily:
        return self.days.get(day, Daily())


class Progress(Part):
    format: Literal[1] = 1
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
