"""The replay viewer."""

from collections.abc import Iterable
from functools import partial

from textual.app import ComposeResult
from textual.timer import Timer

from forty_tui.games.rules import Frame, View
from forty_tui.player.replay import Replay
from forty_tui.ui.boards.moves import GoTo, MoveList
from forty_tui.ui.canvas import short
from forty_tui.ui.keys import Key
from forty_tui.ui.pace import PACE
from forty_tui.ui.screens.board_page import BoardPage
from forty_tui.ui.widgets.chart import Chart, Series
from forty_tui.ui.widgets.drawing import Drawing
from forty_tui.words.narrator import Line

STEP_SECONDS = 1.4
QUICKEST = 0.05
JUMPS = {"up": (-1, 1), "down": (1, 1), "pageup": (-1, 2), "pagedown": (1, 2)}
JUMPS |= {"left_square_bracket": JUMPS["pageup"], "right_square_bracket": JUMPS["pagedown"]}


class ReplayScreen(BoardPage):
    def __init__(self, replay: Replay, at: int = 0) -> None:
        narrator = replay.narrator()
        self._moves: MoveList[View] = MoveList(narrator, len(replay.stops), self._lines)
        super().__init__(replay.rules, replay.options, narrator, self._moves)
        self.replay = replay
        self.at = at
        series = [
            Series(narrator.side_name(side), f"side-{side}", scores, narrator.names)
            for side, scores in enumerate(zip(*replay.scores(), strict=True))
        ]
        self.chart = Chart(series, replay.rules.target)
        self._autoplay: Timer | None = None

    def titles(self) -> tuple[str, str, str]:
        say, replay = self.say, self.replay
        moves = replay.stops[self.at].moves, replay.stops[-1].moves
        notes = [say("move {number} of {moves}", number=moves[0], moves=moves[1])]
        if self._autoplay:
            notes.append(f"▸ {self.words.speed(self.host.player.settings.speed)}")
        elif replay.seat != self.narrator.seat:
            notes.append(say("as {name}", name=short(self.narrator.names[replay.seat], 10)))
        return say("Replay"), " · ".join(notes), self.headline

    def body(self) -> ComposeResult:
        yield self.board
        yield self.chart

    def keys(self) -> list[Key]:
        say, replay = self.say, self.replay
        small, large = self.narrator.stages()
        playing = say("stop") if self._autoplay else self.words.say_as("replay", "play")
        keys = [
            Key(("left", "right"), "←→", say("step"), say("Step back or on by a move"), self._step),
            Key(
                ("up", "down"),
                "↑↓",
                small,
                say("Jump by a {stage}", stage=small),
                self._jump,
                optional=True,
            ),
            Key(
                ("pageup", "pagedown", "left_square_bracket", "right_square_bracket"),
                "[ ]",
                "",
                say("Jump by a {stage}; PgUp and PgDn too", stage=large),
                self._jump,
            ),
            Key(
                ("home", "end"),
                say("home end"),
                "",
                say("Go to the start or the end"),
                self._to_end,
            ),
            Key(
                ("space",),
                say("space"),
                playing,
                say("Play by itself, or stop"),
                self._toggle_autoplay,
            ),
            self.speed_key(say("speed")),
            Key(("g",), "g", say("chart"), say("Show or hide the chart"), self._toggle_chart),
        ]
        keys += self.finished_keys() if replay.finished else []
        return [*keys, *super().keys(), self.quit_key(say("Quit"), "")]

    def finished_keys(self) -> list[Key]:
        say = self.say
        return [
            Key(("o",), "o", say("hands"), say("Open or close all hands"), self._open_hands),
            Key(("e",), "e", say("review"), say("Have the coach review this seat"), self._review),
            Key(
                ("p",),
                "p",
                say("play on"),
                say("Play on from here, for practice"),
                self._play_on,
                optional=True,
            ),
            Key(
                ("v",),
                "v",
                say("seat"),
                say("View from the next seat"),
                self._next_seat,
                optional=True,
            ),
        ]

    def on_mount(self) -> None:
        self.go_to(self.at)

    def on_screen_suspend(self) -> None:
        self._stop()

    def on_drawing_clicked(self, message: Drawing.Clicked) -> None:
        match message.target:
            case GoTo(stop) | int(stop):
                self._stop()
                self.go_to(stop)

    def go_to(self, at: int) -> None:
        replay = self.replay
        self.at = at = min(max(at, 0), len(replay.stops) - 1)
        events, view = replay.events(at), replay.view(at)
        self.board.commentary = self.narrator.account(events, view)
        self.board.hands = replay.open_hands(at)
        self.board.show(Frame(events[0], view))
        self._moves.follow(at)
        self.chart.cursor = at
        if self.chart.display:
            self.chart.redraw()
        self.refresh_bars()

    def _lines(self, at: int) -> list[Line]:
        return [line for event in self.replay.events(at) for line in self.narrator.log(event)]

    def _step(self, key: str) -> None:
        self._stop()
        self.go_to(self.at + (1 if key == "right" else -1))

    def _jump(self, key: str) -> None:
        way, size = JUMPS[key]
        last = len(self.replay.stops) - 1
        ahead: Iterable[int] = range(self.at + 1, last) if way > 0 else range(self.at - 1, 0, -1)
        starts = (at for at in ahead if self.narrator.opens(self.replay.events(at)[0]) >= size)
        self._stop()
        self.go_to(next(starts, last if way > 0 else 0))

    def _to_end(self, key: str) -> None:
        self._stop()
        self.go_to(0 if key == "home" else len(self.replay.stops))

    def _toggle_autoplay(self, _: str) -> None:
        if self._autoplay:
            self._stop()
        else:
            self.go_to(0 if self.at == len(self.replay.stops) - 1 else self.at + 1)
            self._wait()
        self.refresh_bars()

    def _wait(self) -> None:
        self._stop()
        if self.at < len(self.replay.stops) - 1:
            seconds = STEP_SECONDS * (2 if self.board.showing_summary else 1)
            pause = max(seconds * PACE[self.host.player.settings.speed], QUICKEST)
            self._autoplay = self.set_timer(pause, self._play_next)

    def _play_next(self) -> None:
        if self._autoplay:
            self.go_to(self.at + 1)
            self._wait()

    def _stop(self) -> None:
        if self._autoplay:
            self._autoplay.stop()
        self._autoplay = None

    def _toggle_chart(self, _: str) -> None:
        self.chart.display = not self.chart.display
        self.chart.redraw()

    def _open_hands(self, _: str) -> None:
        self.replay.turn_hands_over()
        self.go_to(self.at)

    def _next_seat(self, _: str) -> None:
        self.replay.next_seat()
        self.go_to(self.at)

    def _review(self, _: str) -> None:
        self.host.open_review(self.replay)

    def _play_on(self, _: str) -> None:
        self.host.go(partial(self.host.player.play_on, self.replay, self.at))
