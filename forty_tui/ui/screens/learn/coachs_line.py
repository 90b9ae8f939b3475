"""The coach's line, played out on the board."""

from collections.abc import Awaitable, Callable
from itertools import chain

from textual.timer import Timer

from forty_tui.games.events import Turn
from forty_tui.games.rules import Frame
from forty_tui.player.learn.coachs_line import CoachsLine
from forty_tui.ui.keys import Key, direction
from forty_tui.ui.screens.play.board_page import BoardPage
from forty_tui.ui.screens.play.pace import PACE
from forty_tui.ui.screens.play.replay import STEP_SECONDS


def line_key(page: BoardPage, show: Callable[[], object], shown: bool = True) -> Key:
    label = page.say("show me") if shown else ""
    return Key("w", label, page.say("Watch the coach's line played out"), show)


def open_line(page: BoardPage, find: Callable[[], Awaitable[CoachsLine]]) -> None:
    async def show() -> None:
        page.open(LineScreen(await find()))

    page.attempt(show)


class LineScreen(BoardPage):
    """It plays by itself until the player steps."""

    one_game = True

    def __init__(self, line: CoachsLine) -> None:
        super().__init__(line.narrator.rules, line.start.options, line.narrator)
        self._line, self._shown = line, 0
        self._timer: Timer

    def titles(self) -> tuple[str, str, str]:
        return self._line.title, f"{self._shown}/{len(self._line.scenes)}", self.headline

    def keys(self) -> list[Key]:
        say = self.say
        step = Key("left,right", say("step"), say("Step back or on by a move"), act_on=self._step)
        return [step, *super().keys()]

    def on_mount(self) -> None:
        # The line is there to be watched, so no speed hurries it.
        seconds = STEP_SECONDS * max(PACE[self.player.settings.speed], 1)
        self._timer = self.set_interval(seconds, lambda: self._show(self._shown + 1))
        self._show(0)

    def _step(self, key: str) -> None:
        self._timer.stop()
        self._show(self._shown + direction(key))

    def _show(self, count: int) -> None:
        line, board = self._line, self.board
        self._shown = min(max(count, 0), len(line.scenes))
        scenes = line.scenes[: self._shown]
        board.lines.clear()
        board.add_to_log(chain.from_iterable(scene.events for scene in scenes))
        if scenes:
            events, view = scenes[-1]
            board.commentary = self.narrator.account(events, view)
            board.show(Frame(events[0], view))
        else:
            board.commentary = line.about
            board.show(Frame(Turn(line.start.seat or 0), line.start))
        if scenes == line.scenes:
            self._timer.stop()
        self.refresh_bars()
