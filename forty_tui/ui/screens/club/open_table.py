"""The form for a shared table."""

from functools import partial

from forty_tui.games.setup import Setup
from forty_tui.player.club.lobby import Lobby
from forty_tui.storage.format import Level
from forty_tui.ui.screens.new_game import NewGameScreen
from forty_tui.ui.toolkit.form import Choice, Chooser
from forty_tui.words.tables import CLOCKS, clock_name


class OpenTableScreen(NewGameScreen):
    def __init__(self, lobby: Lobby) -> None:
        super().__init__()
        self._lobby = lobby
        say, settings = self.say, self.player.settings
        access = [
            Choice(True, say("public"), say("Anyone here may sit down or watch")),
            Choice(False, say("by invitation"), say("Only those you give the code to")),
        ]
        timed = say("For each turn. With people on two sides, it is rated")
        untimed = say("Play at your own pace, unrated")
        clocks = [Choice(s, clock_name(self.words, s), timed if s else untimed) for s in CLOCKS]
        latecomers = [
            Choice(True, say("welcome"), say("They may take a bot's seat, unless it is rated")),
            Choice(False, say("only watch"), say("The seats stay as they are dealt")),
        ]
        self._access = Chooser(say("Table"), access, True)
        self._clock = Chooser(say("Clock"), clocks, settings.clock)
        self._latecomers = Chooser(say("Latecomers"), latecomers, settings.latecomers)

    def titles(self) -> tuple[str, str, str]:
        return self.say("Open a table"), self.say("bots fill the empty seats"), ""

    def action_words(self) -> tuple[str, str]:
        return self.say("Open"), self.say("Open the table")

    def more_rows(self) -> list[Chooser]:
        return [self._access, self._clock, self._latecomers]

    def begin(self, setup: Setup, level: Level) -> None:
        self.app.prefer(clock=self._clock.value, latecomers=self._latecomers.value)
        self.close()
        self.app.go(partial(self._lobby.open_table, setup, level, self._access.value))
