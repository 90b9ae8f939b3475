"""The replay viewer."""

from functools import partial
from urllib.parse import urlsplit

from textual.app import ComposeResult
from textual.timer import Timer

from forty_tui.games.rules import Frame, View
from forty_tui.player.replay import Replay
from forty_tui.player.sheets import Activity, Notice, giving
from forty_tui.ui.boards.moves import MoveList
from forty_tui.ui.boards.transport import Transport
from forty_tui.ui.keys import Key, direction, distance
from forty_tui.ui.paint.canvas import short
from forty_tui.ui.screens.play.board_page import BoardPage
from forty_tui.ui.screens.play.pace import PACE
from forty_tui.ui.toolkit.chart import Chart, Series
from forty_tui.ui.toolkit.drawing import Drawing
from forty_tui.words.narrator import Line

STEP_SECONDS = 1.4
QUICKEST = 0.05
LONG_JUMPS = "left_square_bracket,right_square_bracket,pageup,pagedown"


class ReplayScreen(BoardPage):
    def __init__(self, replay: Replay, at: int = 0) -> None:
        narrator = replay.narrator()
        self._moves: MoveList[View] = MoveList(narrator, len(replay.stops), self._lines)
        super().__init__(replay.rules, replay.options, narrator, self._moves)
        self.replay = replay
        self.at = min(max(at or replay.start, 0), len(replay.stops) - 1)
        self._last = len(replay.stops) - 1
        self._transport = Transport(self._last)
        self.board.extras.append(self._transport)
        series = [
            Series(narrator.side_name(side), f"side-{side}", scores, narrator.names)
            for side, scores in enumerate(zip(*replay.scores(), strict=True))
        ]
        self.chart = Chart(series, replay.rules.target)
        self._autoplay: Timer | None = None

    @property
    def path(self) -> str:
        return urlsplit(self.player.link_to(self.replay)).path

    @property
    def bookmark(self) -> str:
        return f"replay,{self.replay.id},{self.at}"

    def titles(self) -> tuple[str, str, str]:
        say, replay = self.say, self.replay
        moves = replay.stops[self.at].moves, replay.stops[-1].moves
        notes = [say("move {number} of {moves}", number=moves[0], moves=moves[1])]
        if self._autoplay:
            notes.append(f"▸ {self.words.speed(self.player.settings.speed)}")
        elif replay.seat != self.narrator.seat:
            notes.append(say("as {name}", name=short(self.narrator.names[replay.seat], 10)))
        return say("Replay"), " · ".join(notes), self.headline

    def body(self) -> ComposeResult:
        yield self.board
        yield self.chart

    def keys(self) -> list[Key]:
        say, (small, large) = self.say, self.narrator.stages()
        jump = say("Jump by a {stage}", stage=small)
        long_jump = say("Jump by a {stage}; PgUp and PgDn too", stage=large)
        playing = say("stop") if self._autoplay else self.words.say_as("replay", "play")
        return [
            Key("left,right", say("step"), say("Step back or on by a move"), act_on=self._step),
            Key("up,down", small, jump, act_on=partial(self._jump, 1), optional=True),
            Key(LONG_JUMPS, "", long_jump, act_on=partial(self._jump, 2), shown_as="[ ]"),
            Key("home,end", "", say("Go to the start or the end"), act_on=self._step),
            Key("space", playing, say("Play by itself, or stop"), self._toggle_autoplay),
            self.speed_key(),
            Key("g", say("chart"), say("Show or hide the chart"), self._toggle_chart),
            *(self.finished_keys() if self.replay.finished else []),
            *self._link_keys(),
            *super().keys(),
            self.quit_key("", say("Quit")),
        ]

    def finished_keys(self) -> list[Key]:
        say, practice = self.say, self.say("Play on from here, for practice")
        return [
            Key("o", say("hands"), say("Open or close all hands"), self._open_hands),
            Key("e", say("review"), say("Have the coach review this seat"), self._review),
            Key("p", say("play on"), practice, self._play_on, optional=True),
            Key("v", say("seat"), say("View from the next seat"), self._next_seat, optional=True),
        ]

    def _link_keys(self) -> list[Key]:
        if not (link := self.player.link_to(self.replay)):
            return []
        notice = Notice(self.say("Link"), self.say("Any member can replay this game."), link)
        about = self.say("Show a link to this game")
        show = partial(self.follow, giving(notice))
        return [Key("k", self.say("link"), about, show, optional=True)]

    def on_mount(self) -> None:
        self.go_to(self.at)

    def on_screen_suspend(self) -> None:
        self._stop_autoplay()

    def on_drawing_clicked(self, message: Drawing.Clicked) -> None:
        if isinstance(stop := message.target, int):
            self._stop_autoplay()
            self.go_to(stop)

    def go_to(self, at: int) -> None:
        replay = self.replay
        self.at = at = min(max(at, 0), self._last)
        events, view = replay.events(at), replay.view(at)
        self.board.commentary = self.narrator.account(events, view)
        self.board.hands = replay.open_hands(at)
        self.board.show(Frame(events[0], view))
        self._moves.follow(at)
        self._transport.follow(at)
        self.chart.cursor = at
        if self.chart.display:
            self.chart.redraw()
        self.refresh_bars()

    def _lines(self, at: int) -> list[Line]:
        return [line for event in self.replay.events(at) for line in self.narrator.log(event)]

    def _step(self, key: str) -> None:
        self._stop_autoplay()
        self.go_to(self.at + distance(key, whole=self._last))

    def _jump(self, size: int, key: str) -> None:
        """To the next start of a stage that is at least this large, or else to the end."""
        sign = direction(key)
        end = self._last if sign > 0 else 0
        ahead = range(self.at + sign, end, sign)
        starts = (at for at in ahead if self.narrator.opens(self.replay.events(at)[0]) >= size)
        self._stop_autoplay()
        self.go_to(next(starts, end))

    def _toggle_autoplay(self) -> None:
        if self._autoplay:
            self._stop_autoplay()
        else:
            self.go_to(0 if self.at == self._last else self.at + 1)
            self._schedule_next()

    def _schedule_next(self) -> None:
        self._stop_autoplay()
        if self.at < self._last:
            seconds = STEP_SECONDS * (2 if self.board.showing_summary else 1)
            pause = max(seconds * PACE[self.player.settings.speed], QUICKEST)
            self._autoplay = self.set_timer(pause, self._play_next)

    def _play_next(self) -> None:
        if self._autoplay:
            self.go_to(self.at + 1)
            self._schedule_next()

    def _stop_autoplay(self) -> None:
        if self._autoplay:
            self._autoplay.stop()
        self._autoplay = None

    def _toggle_chart(self) -> None:
        self.chart.display = not self.chart.display
        self.chart.redraw()

    def _open_hands(self) -> None:
        self.replay.turn_hands_over()
        self.go_to(self.at)

    def _next_seat(self) -> None:
        self.replay.next_seat()
        self.go_to(self.at)

    def _review(self) -> None:
        self.follow(giving(Activity("review", self.replay)))

    def _play_on(self) -> None:
        self.app.go(partial(self.player.play_on, self.replay, self.at))
