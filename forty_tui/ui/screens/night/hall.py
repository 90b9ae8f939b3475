"""The hall between games, in three pages: the move, the winners' card and the standings."""

from collections.abc import Callable

from rich.cells import cell_len
from textual.app import ComposeResult
from textual.geometry import Region, clamp
from textual.message import Message

from forty_tui.events.announcer import Announcer
from forty_tui.events.hall import GAME
from forty_tui.events.night import Night
from forty_tui.ui.canvas import Canvas, clipped
from forty_tui.ui.keys import Key, distance, neighbour
from forty_tui.ui.pace import PACE, SETTLE
from forty_tui.ui.screens.night.floor import paint_end, paint_move
from forty_tui.ui.screens.night.lists import paint_card, paint_standings, standings_room
from forty_tui.ui.screens.page import Page
from forty_tui.ui.widgets.bars import TITLE_WIDTH
from forty_tui.ui.widgets.drawing import Drawing, Picture

FLOOR, CARD, STANDINGS = PAGES = range(3)


class HallScreen(Page):
    def __init__(self, night: Night, go_on: Callable[[], None] | None = None) -> None:
        super().__init__()
        self._night = night
        self._go_on = go_on
        self._announcer = Announcer(self.words, night)
        self._page = FLOOR
        self._game = night.hall.played - 1
        """The game whose winners' card is on show."""
        self._top = 0
        self._enter_at = Message().time
        self._tabs = Picture(self._paint_tabs, id="tabs")
        self._felt = Picture(self._paint, "felt", id="floor")

    def titles(self) -> tuple[str, str, str]:
        tables = self.words.plural("{count} table", "{count} tables", self._night.hall.tables)
        return clipped(self._night.title, TITLE_WIDTH), tables, self._announcer.progress()

    def rule_topic(self) -> tuple[str | None, str | None]:
        return GAME, "progressive"

    def body(self) -> ComposeResult:
        yield self._tabs
        yield self._felt

    def keys(self) -> list[Key]:
        say = self.say
        keys = [
            self._enter_key(),
            Key("left,right,tab", say("page"), say("Turn the page"), act_on=self._turn),
        ]
        steps = "up,down,pageup,pagedown,home,end"
        if self._page == STANDINGS:
            keys.append(Key(steps, say("scroll"), say("Scroll the list"), act_on=self._step))
        if self._page == CARD and self._game >= 0:
            about = say("Replay your own table's game")
            keys.append(Key(steps, say("game"), say("Choose a game"), act_on=self._step))
            keys.append(Key("v", say("replay"), about, self._replay))
        return [*keys, *super().keys(), self.quit_key("", say("Quit. The night is saved"))]

    def accepts(self, key: Key, pressed_at: float) -> bool:
        """An Enter held down since the table must not hurry the player past the hall."""
        if "enter" not in key.names:
            return True
        before, self._enter_at = self._enter_at, pressed_at
        return pressed_at >= before + SETTLE * PACE[self.player.settings.speed]

    def on_drawing_clicked(self, message: Drawing.Clicked) -> None:
        match message.target:
            case ("page", int(page)):
                self._page = page
            case ("game", int(game)):
                self._game = game
        self._redraw()

    def on_mouse_scroll_down(self) -> None:
        self._step("down")

    def on_mouse_scroll_up(self) -> None:
        self._step("up")

    def _enter_key(self) -> Key:
        say = self.say
        if not self._go_on:
            return Key("enter", "", say("Go back"), self.close)
        if self._night.finished:
            return Key("enter", say("home"), say("Go home"), self._go_on)
        return Key("enter", say("sit down"), say("Play the next game"), self._go_on)

    def _turn(self, key: str) -> None:
        self._page = neighbour(PAGES, self._page, key)
        self._redraw()

    def _step(self, key: str) -> None:
        hall, room = self._night.hall, standings_room(self._felt.size.height)
        by = distance(key, whole=max(hall.pairs, hall.games), page=room)
        if self._page == STANDINGS:
            self._top = clamp(self._top + by, 0, max(hall.pairs - room, 0))
        elif self._page == CARD and hall.played:
            self._game = clamp(self._game + by, 0, hall.played - 1)
        self._redraw()

    def _replay(self) -> None:
        game = self._night.game(self._game + 1)
        self.app.open_replay(game.save_id)

    def _redraw(self) -> None:
        self._tabs.redraw()
        self._felt.redraw()
        self.refresh_bars()

    def _paint_tabs(self, canvas: Canvas) -> None:
        say = self.say
        first = say("The result") if self._night.finished else say("The tables")
        labels = [f"  {label}  " for label in (first, say("Winners' card"), say("Standings"))]
        x = (canvas.width - cell_len(" ".join(labels))) // 2
        for page, label in enumerate(labels):
            canvas.targets.append((Region(x, 0, cell_len(label), 1), ("page", page)))
            if page == self._page:
                x = canvas.write(x, 0, f"[{label[1:-1]}]", "on-gold", "gold", bold=True) + 1
            else:
                x = canvas.write(x, 0, label, "soft") + 1

    def _paint(self, canvas: Canvas) -> None:
        if self._page == CARD:
            paint_card(canvas, self._announcer, self._game)
        elif self._page == STANDINGS:
            paint_standings(canvas, self._announcer, self._top)
        else:
            (paint_end if self._night.finished else paint_move)(canvas, self._announcer)
