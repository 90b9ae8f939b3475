"""The forms for an event among bots."""

from functools import partial

from textual.app import ComposeResult
from textual.containers import Center, Vertical
from textual.content import Content
from textual.widgets import Button

from forty_tui.games.registry import GAMES
from forty_tui.tournaments.announcers import usual_title
from forty_tui.tournaments.bracket import Bracket
from forty_tui.tournaments.draw import Draw
from forty_tui.tournaments.progressive import SIDES, Progressive
from forty_tui.ui.keys import Key
from forty_tui.ui.screens.form_page import FormPage
from forty_tui.ui.toolkit.form import Choice, Chooser, level_choices
from forty_tui.words.house_rules import about_preset, preset_name

TABLES = (2, 4, 8, 12, 20, 30)
NIGHT_GAMES = (1, 4, 8, 16, 24, 50)
FIELDS = (4, 8, 16, 32, 64)


class NewEventScreen(FormPage):
    kind: type[Draw]

    def rows(self) -> list[Chooser]:
        raise NotImplementedError

    def draw(self) -> Draw:
        raise NotImplementedError

    def titles(self) -> tuple[str, str, str]:
        return usual_title(self.words, self.kind.kind), self.words.game(self.kind.game), ""

    def rule_topic(self) -> tuple[str | None, str | None]:
        return self.kind.game, self.kind.kind

    def body(self) -> ComposeResult:
        level = self.player.settings.for_game(self.kind.game).level
        self._level = Chooser(self.say("Rivals"), level_choices(self.words), level)
        with Vertical(classes="form"):
            yield from (*self.rows(), self._level)
            yield Center(Button(Content(self.say("Sit down")), compact=True))

    def action_keys(self) -> list[Key]:
        return [Key("enter", self.say("sit down"), self.say("Start the night"), self._start)]

    def on_button_pressed(self) -> None:
        self._start()

    def _start(self) -> None:
        self.app.go(partial(self.player.start_tournament, self.draw(), self._level.value))


class NewNightScreen(NewEventScreen):
    kind = Progressive

    def rows(self) -> list[Chooser]:
        say = self.say
        tables = [
            Choice(n, str(n), say("{pairs} pairs; each game's winners move on", pairs=n * SIDES))
            for n in TABLES
        ]
        about = say("Most games wins. Leave when you like: it is all saved")
        self._tables = Chooser(say("Tables"), tables, Progressive.tables)
        self._games = Chooser(
            say("Games"), [Choice(n, str(n), about) for n in NIGHT_GAMES], Progressive.games
        )
        return [self._tables, self._games]

    def draw(self) -> Draw:
        return Progressive(self._tables.value, self._games.value)


class NewKnockoutScreen(NewEventScreen):
    kind = Bracket

    def rows(self) -> list[Chooser]:
        say, words = self.say, self.words
        sides = [
            Choice(n, str(n), say("{count} wins take the title", count=Bracket(n).rounds))
            for n in FIELDS
        ]
        players = [
            Choice(4, say("in pairs"), words.seating(4, 2)),
            Choice(2, say("singly"), words.seating(2, 2)),
        ]
        presets = [
            Choice(preset.options, preset_name(words, name), about_preset(words, name))
            for name, preset in GAMES[Bracket.game].presets.items()
        ]
        self._sides = Chooser(say("Sides"), sides, Bracket.sides)
        self._players = Chooser(say("Players"), players, Bracket.players)
        self._rules = Chooser(say("Rules"), presets, None)
        return [self._sides, self._players, self._rules]

    def draw(self) -> Draw:
        return Bracket(self._sides.value, self._players.value, dict(self._rules.value))
