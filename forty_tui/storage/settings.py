"""What a player prefers."""

from collections.abc import Mapping
from typing import Any, Literal, Self, get_args

from pydantic import field_validator

from forty_tui.games.setup import set_up
from forty_tui.storage.files import validated
from forty_tui.storage.format import GameName, Level, Model, Seconds
from forty_tui.storage.text import Language, Name

Speed = Literal["slow", "normal", "fast", "instant"]
SPEEDS: tuple[Speed, ...] = get_args(Speed)
Theme = Literal["felt", "light", "contrast"]
Deck = Literal["usual", "four-colour", "ascii"]


class GameSettings(Model):
    """How the player last chose to play one game."""

    level: Level = "beginner"
    players: int | None = None
    options: dict[str, bool | int] | None = None
    """The house rules, once any have been chosen."""


class Settings(Model):
    name: Name = ""
    speed: Speed = "normal"
    language: Language | None = None
    """With none, that of the locale."""
    theme: Theme = "felt"
    deck: Deck = "usual"
    larger_text: bool = False
    """In a browser. A terminal has its own setting."""
    plain: bool = False
    alerts: bool = True
    bell: bool = False
    """Nothing reads it. Older files have it, nearly all as a default that nobody chose."""
    mute: bool = False
    confirm_digits: bool = True
    """Whether a slot's digit only selects at first, when it is also another card's rank."""
    play_last_card: bool = True
    """Whether a forced last card plays itself, on the full screen."""
    clock: Seconds = 30
    latecomers: bool = True
    public: bool = True
    """These three are for the shared tables that the player opens."""
    game: GameName = "forty"
    habits: dict[GameName, GameSettings] = {}
    """For each game. The key's name is part of the released file."""

    @field_validator("habits")
    @classmethod
    def _playable(cls, habits: dict[str, GameSettings]) -> dict[str, GameSettings]:
        for game, chosen in habits.items():
            set_up(game, players=chosen.players, options=chosen.options, dealer=0)
        return habits

    def changed(self, changes: Mapping[str, Any]) -> Self:
        """A checked copy. `habits` changes only the games and the fields that it names."""
        habits = {
            game: {**dict(self.for_game(game)), **dict(chosen)}
            for game, chosen in changes.get("habits", {}).items()
        }
        return validated(type(self), {**dict(self), **changes, "habits": self.habits | habits})

    def for_game(self, game: str) -> GameSettings:
        return self.habits.get(game, GameSettings())
