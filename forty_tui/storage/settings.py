"""What a player prefers."""

from typing import Literal, get_args

from forty_tui.storage.format import Level, Model
from forty_tui.storage.text import Name

Speed = Literal["slow", "normal", "fast", "instant"]
SPEEDS: tuple[Speed, ...] = get_args(Speed)


class Habit(Model):
    """How the player last chose to play one game."""

    level: Level = "beginner"
    players: int | None = None


class Settings(Model):
    name: Name = ""
    speed: Speed = "normal"
    game: str = "forty"
    habits: dict[str, Habit] = {}

    def habit(self, game: str) -> Habit:
        return self.habits.get(game, Habit())
