"""The form for a game that is not the usual one."""

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Center, Vertical
from textual.content import Content
from textual.widgets import Button

from forty_tui.games.registry import GAMES
from forty_tui.games.setup import Setup, set_up
from forty_tui.storage.format import LEVELS, Level
from forty_tui.storage.settings import Habit
from forty_tui.ui.keys import Key
from forty_tui.ui.screens.page import Page
from forty_tui.ui.widgets.form import Choice, Chooser, TextField


class NewGameScreen(Page):
    BINDINGS = [Binding("up", "app.focus_previous"), Binding("down", "app.focus_next")]

    def titles(self) -> tuple[str, str, str]:
        return self.say("New game"), "", ""

    def action_words(self) -> tuple[str, str]:
        return self.say("Deal"), self.say("Start the game")

    def more_rows(self) -> list[Chooser]:
        return []

    def begin(self, setup: Setup, level: Level) -> None:
        self.host.deal(setup, level)

    def body(self) -> ComposeResult:
        say, words, settings = self.say, self.words, self.host.player.settings
        games = [Choice(name, words.game(name), words.about(name)) for name in GAMES]
        self._game = Chooser(say("Game"), games, settings.game)
        self._players = Chooser(say("Players"), (), None)
        self._level = Chooser(say("Rivals"), (), None)
        self._name_field = TextField(
            say("Your name"), settings.name, hint=self.host.player.name or say("You")
        )
        self._fit_to_game()
        with Vertical(classes="form"):
            yield from (self._game, self._players, self._level, *self.more_rows(), self._name_field)
            yield Center(Button(Content(self.action_words()[0]), compact=True))

    def keys(self) -> list[Key]:
        say, (action, about) = self.say, self.action_words()
        return [
            Key(("up", "down"), "↑↓", say("move"), say("Move between the rows")),
            Key(("left", "right"), "←→", say("change"), say("Change the choice")),
            Key(("enter",), "enter", action.lower(), about, lambda _: self._deal()),
            *super().keys(),
        ]

    def on_chooser_changed(self, message: Chooser.Changed) -> None:
        if message.chooser is self._game:
            self._fit_to_game()

    def on_button_pressed(self) -> None:
        self._deal()

    def _fit_to_game(self) -> None:
        player, words, game = self.host.player, self.words, self._game.value
        counts = [
            Choice(players, str(players), words.seating(players, sides))
            for players, sides in GAMES[game].sides.items()
        ]
        self._players.offer(counts, player.usual_players(game))
        levels = [Choice(level, words.level(level), words.about_level(level)) for level in LEVELS]
        self._level.offer(levels, player.settings.habit(game).level)

    def _deal(self) -> None:
        game, players = self._game.value, self._players.value
        habit = Habit(level=self._level.value, players=players)
        habits = {**self.host.player.settings.habits, game: habit}
        self.host.prefer(game=game, name=self._name_field.text, habits=habits)
        self.begin(set_up(game, players=players), self._level.value)
