"""The player's settings. Each change is kept as it is made."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import Any, get_args

from textual.app import ComposeResult
from textual.containers import VerticalScroll

from forty_tui.games.registry import GAMES
from forty_tui.storage.format import Level
from forty_tui.storage.settings import SPEEDS, Deck, Theme
from forty_tui.storage.text import Language
from forty_tui.ui.screens.form_page import FormPage
from forty_tui.ui.toolkit.form import Choice, Chooser, TextField, level_choices


class SettingsScreen(FormPage):
    def titles(self) -> tuple[str, str, str]:
        return self.say("Settings"), self.say("kept as you change them"), ""

    def body(self) -> ComposeResult:
        say, self._shown_in = self.say, self.words
        self._name_field = TextField(say("Your name"), self.player.settings.name, say("You"))
        first, *rest = self._rows()
        # The first row has the focus, and a field would raise the phone's keyboard.
        top = (first, self._name_field) if self.app.touch else (self._name_field, first)
        yield VerticalScroll(*top, *rest, classes="form", can_focus=False)

    def on_descendant_blur(self) -> None:
        self._keep_name()

    def on_unmount(self) -> None:
        self._keep_name()

    def _keep_name(self) -> None:
        if self._name_field.text != self.player.settings.name:
            self.app.prefer(name=self._name_field.text)

    def _rows(self) -> Iterator[Chooser]:
        say, words, row = self.say, self.words, self._row
        languages, themes, decks = (None, *get_args(Language)), get_args(Theme), get_args(Deck)
        yield row("language", say("Language"), languages, words.language_name, "English · Español")
        yield row("theme", say("Theme"), themes, words.look, say("The colours of the table"))
        about = say("A colour for each suit, or plain letters")
        yield row("deck", say("Deck"), decks, words.look, about)
        yield self._switch("plain", say("Plain mode"), say("Lines of text, from your next visit"))
        yield row("speed", say("Speed"), SPEEDS, words.speed, say("How fast the others play"))
        if self.player.remote:
            yield self._switch("bell", say("Bell"), say("Rings on your turn at a shared table"))
        for game in GAMES:
            level, keep = self.player.settings.for_game(game).level, partial(self._keep_level, game)
            yield Chooser(words.game_briefly(game), level_choices(words), level, keep)
        about = say("It plays itself when there is no choice")
        yield self._switch("play_last_card", say("Last card"), about)
        about = say("When a slot's number is also another card's rank")
        yield self._switch("confirm_digits", say("Press twice"), about)

    def _row(
        self, field: str, label: str, values: Iterable[Any], name: Callable[[Any], str], about: str
    ) -> Chooser:
        """A row for one field of the settings."""
        choices = [Choice(value, name(value), about) for value in values]
        now = getattr(self.player.settings, field)
        return Chooser(label, choices, now, partial(self._keep, field))

    def _switch(self, field: str, label: str, about: str) -> Chooser:
        return self._row(field, label, (False, True), self.words.on_or_off, about)

    def _keep_level(self, game: str, level: Level) -> None:
        self.app.prefer(habits={game: {"level": level}})

    def _keep(self, field: str, value: object) -> None:
        self.app.prefer(**{field: value})
        self.call_later(self._follow_language)

    async def _follow_language(self) -> None:
        if self.words is not self._shown_in:
            await self.recompose()
            self.query(Chooser).first().focus()
