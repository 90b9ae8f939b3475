"""The player's settings. Each change is kept as it is made."""

from collections.abc import Callable, Iterable
from typing import Any, get_args

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import VerticalScroll

from forty_tui.games.registry import GAMES
from forty_tui.storage.format import LEVELS
from forty_tui.storage.settings import SPEEDS, Deck, Theme
from forty_tui.storage.text import Language
from forty_tui.ui.keys import Key
from forty_tui.ui.screens.page import Page
from forty_tui.ui.widgets.form import Choice, Chooser, TextField


class Setting(Chooser):
    """A row that knows how to keep its value."""

    def __init__(
        self, label: str, choices: Iterable[Choice], value: object, keep: Callable[[object], None]
    ) -> None:
        super().__init__(label, list(choices), value)
        self._keep = keep

    def on_chooser_changed(self) -> None:
        self._keep(self.value)


class SettingsScreen(Page):
    BINDINGS = [
        Binding("up", "app.focus_previous", priority=True),
        Binding("down", "app.focus_next", priority=True),
    ]

    def titles(self) -> tuple[str, str, str]:
        return self.say("Settings"), self.say("kept as you change them"), ""

    def rows(self) -> list[Setting]:
        say, words = self.say, self.words
        return [
            self._row(
                "language",
                say("Language"),
                (None, *get_args(Language)),
                words.language_name,
                "English · Español",
            ),
            self._row(
                "theme", say("Theme"), get_args(Theme), words.look, say("The colours of the table")
            ),
            self._row(
                "deck",
                say("Deck"),
                get_args(Deck),
                words.look,
                say("A colour for each suit, or plain letters"),
            ),
            self._switch("plain", say("Plain mode"), say("Lines of text, from your next visit")),
            self._row("speed", say("Speed"), SPEEDS, words.speed, say("How fast the others play")),
            *(
                [self._switch("bell", say("Bell"), say("Rings on your turn at a shared table"))]
                if self.host.player.remote
                else []
            ),
            *map(self._level_row, GAMES),
            self._switch(
                "confirm_digits",
                say("Press twice"),
                say("When a slot's number is also another card's rank"),
            ),
        ]

    def body(self) -> ComposeResult:
        say, self._spoken = self.say, self.words
        self._name_field = TextField(say("Your name"), self.host.player.settings.name, say("You"))
        yield VerticalScroll(self._name_field, *self.rows(), classes="form", can_focus=False)

    def keys(self) -> list[Key]:
        say = self.say
        return [
            *self.form_keys(),
            Key(("enter",), "enter", say("done"), say("Go back"), lambda _: self.close()),
            *super().keys(),
        ]

    async def on_chooser_changed(self) -> None:
        if self.words is not self._spoken:
            await self.recompose()
            self.query(Setting).first().focus()

    def on_descendant_blur(self) -> None:
        self._keep_name()

    def on_unmount(self) -> None:
        self._keep_name()

    def _keep_name(self) -> None:
        if self._name_field.text != self.host.player.settings.name:
            self.host.prefer(name=self._name_field.text)

    def _row(
        self, field: str, label: str, values: Iterable[Any], name: Callable[[Any], str], about: str
    ) -> Setting:
        """A row for one field of the settings."""
        choices = (Choice(value, name(value), about) for value in values)
        now = getattr(self.host.player.settings, field)
        return Setting(label, choices, now, lambda value: self.host.prefer(**{field: value}))

    def _switch(self, field: str, label: str, about: str) -> Setting:
        return self._row(field, label, (False, True), self.words.on_or_off, about)

    def _level_row(self, game: str) -> Setting:
        words, player = self.words, self.host.player

        def keep(level: object) -> None:
            self.host.prefer(habits={game: {"level": level}})

        choices = (Choice(level, words.level(level), words.about_level(level)) for level in LEVELS)
        return Setting(
            words.game_briefly(game), choices, player.settings.for_game(game).level, keep
        )
