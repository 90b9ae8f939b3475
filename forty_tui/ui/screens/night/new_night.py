"""The form for a new progressive night."""

from functools import partial

from textual.app import ComposeResult
from textual.containers import Center, Vertical
from textual.content import Content
from textual.widgets import Button

from forty_tui.events.hall import GAME, SIDES, Hall
from forty_tui.ui.keys import Key
from forty_tui.ui.screens.form_page import FormPage
from forty_tui.ui.widgets.form import Choice, Chooser, level_choices

TABLES = (2, 4, 8, 12, 20, 30)
GAMES = (1, 4, 8, 16, 24, 50)


class NewNightScreen(FormPage):
    def titles(self) -> tuple[str, str, str]:
        return self.say("Progressive night"), self.words.game(GAME), ""

    def rule_topic(self) -> tuple[str | None, str | None]:
        return GAME, "progressive"

    def body(self) -> ComposeResult:
        say = self.say
        tables = [
            Choice(n, str(n), say("{pairs} pairs; each game's winners move on", pairs=n * SIDES))
            for n in TABLES
        ]
        about = say("Most games wins. Leave when you like: it is all saved")
        games = [Choice(n, str(n), about) for n in GAMES]
        level = self.player.settings.for_game(GAME).level
        self._tables = Chooser(say("Tables"), tables, Hall.tables)
        self._games = Chooser(say("Games"), games, Hall.games)
        self._level = Chooser(say("Rivals"), level_choices(self.words), level)
        with Vertical(classes="form"):
            yield from (self._tables, self._games, self._level)
            yield Center(Button(Content(say("Sit down")), compact=True))

    def action_keys(self) -> list[Key]:
        return [Key("enter", self.say("sit down"), self.say("Start the night"), self._start)]

    def on_button_pressed(self) -> None:
        self._start()

    def _start(self) -> None:
        hall = Hall(self._tables.value, self._games.value)
        self.app.go(partial(self.player.start_night, hall, self._level.value))
