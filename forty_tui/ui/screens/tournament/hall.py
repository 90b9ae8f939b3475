"""The hall, in pages: the winners' move or the result, the card or the bracket, the standings."""

from collections.abc import Iterator
from enum import Enum, auto
from functools import partial

from rich.cells import cell_len
from textual.app import ComposeResult
from textual.geometry import Region, clamp
from textual.message import Message
from textual.timer import Timer

from forty_tui.player.tournaments.place import TournamentPlace
from forty_tui.player.tournaments.view import TournamentView
from forty_tui.tournaments.tournament import Fixture
from forty_tui.ui.keys import BOTH_WAYS, Key, direction, distance, neighbour
from forty_tui.ui.paint.canvas import Canvas, clipped
from forty_tui.ui.screens.play.pace import PACE, SETTLE
from forty_tui.ui.screens.tournament.bracket import paint_bracket
from forty_tui.ui.screens.tournament.floor import paint_end, paint_move
from forty_tui.ui.screens.tournament.lists import paint_card, paint_standings, standings_room
from forty_tui.ui.toolkit.bars import TITLE_WIDTH
from forty_tui.ui.toolkit.buttons import draw_button, spread
from forty_tui.ui.toolkit.chat import ChatBox
from forty_tui.ui.toolkit.drawing import Drawing, Picture
from forty_tui.ui.toolkit.page import Page

STEPS = "up,down,pageup,pagedown,home,end"


class Tab(Enum):
    RESULT = auto()
    MOVE = auto()
    CARD = auto()
    BRACKET = auto()
    STANDINGS = auto()


class HallScreen(Page):
    _tab: Tab
    _chosen: Fixture
    """On the card, only its round counts."""

    def __init__(self, view: TournamentView) -> None:
        super().__init__()
        self.add_class("hall")
        self._view, self.changed, self._announcer = view, [view.changed], view.announcer()
        self._seat = self.player.seat if view is self.player.tournament else None
        if isinstance(view, TournamentPlace) and view.talk:
            self.chat = ChatBox(self, view.talk)
            self.changed = [view.changed, *([self._seat.changed] if self._seat else [])]
        here = view is self.player.tournament and not self.player.seat
        self._place = self.player.tournament if here else None
        """Set if the player is in the hall, and not just looking in from elsewhere."""
        self._show_latest()
        self._top = 0
        self._enter_at = Message().time
        self._countdown: Timer | None = None
        self._tab_bar = Picture(self._paint_tabs, id="tabs")
        self._felt = Picture(self._paint, "felt", id="floor")

    def titles(self) -> tuple[str, str, str]:
        title, announcer = clipped(self._announcer.tournament.title, TITLE_WIDTH), self._announcer
        status = self._view.status() or announcer.size()
        # The clock does not wait for someone who is looking in from their table.
        if self.chat and self._seat and self._seat.view.legal_moves:
            touch = self.app.touch
            status = self.say("your turn: go back") if touch else self.say("your turn: press Esc")
        return title, status, announcer.progress()

    def rule_topic(self) -> tuple[str | None, str | None]:
        return self._announcer.draw.game, self._announcer.draw.kind

    def body(self) -> ComposeResult:
        yield self._tab_bar
        yield self._felt
        if self.chat:
            yield self.chat.panel

    def keys(self) -> list[Key]:
        say, more = self.say, partial(self.follow, self._view.more)
        back = Key("escape", say("home"), say("Go home"), self.app.go_home)
        return [
            *self._enter_keys(),
            *self._page_keys(),
            Key(
                "o",
                "" if self.app.large_targets else say("more"),
                say("All else that you can do here"),
                more,
            ),
            *([self.chat.key()] if self.chat else []),
            Key("r", "", say("Open the rulebook"), self.open_rules),
            self.help_key(),
            back if self._place else self.back_key(),
            self.quit_key("", say("Quit. The night is saved")),
        ]

    def accepts(self, key: Key, pressed_at: float) -> bool:
        """An Enter held down since the table must not hurry the player past the hall."""
        if "enter" not in key.names:
            return True
        before, self._enter_at = self._enter_at, pressed_at
        return pressed_at >= before + SETTLE * PACE[self.player.settings.speed]

    def reload(self) -> None:
        before, self._announcer = self._announcer, self._view.announcer()
        moved_on = (before.draw.played, before.in_play) != (
            self._announcer.draw.played,
            self._announcer.in_play,
        )
        # Someone who is reading the standings, or an earlier round, is left to it.
        reading = self._tab is Tab.STANDINGS or self._chosen.round < before.rounds_begun - 1
        if moved_on and (self._announcer.draw.finished or not reading):
            self._show_latest()
        if self._tab not in self._tabs():
            self._tab = self._tabs()[0]
        if self._countdown:
            self._countdown.stop()
        if isinstance(self._view, TournamentPlace) and self._view.countdown():
            self._countdown = self.set_interval(1, self.refresh_bars)
        self._redraw()

    def intercepts(self, name: str, pressed_at: float) -> bool:
        if self._place:
            self._place.wake()
        return False

    def on_drawing_clicked(self, message: Drawing.Clicked) -> None:
        match message.target:
            case Tab() as tab:
                self._tab = tab
            case int(round_):
                self._chosen = Fixture(round_, 0)
            case Fixture() as fixture if self._tab is Tab.CARD or fixture == self._chosen:
                self._open(fixture)
            case Fixture() as fixture:
                self._chosen = fixture
        self._redraw()

    def on_mouse_scroll_down(self) -> None:
        self._step("down")

    def on_mouse_scroll_up(self) -> None:
        self._step("up")

    def _tabs(self) -> list[Tab]:
        announcer = self._announcer
        if announcer.draw.kind == "knockout":
            return [*[Tab.RESULT] * announcer.draw.finished, Tab.BRACKET, Tab.STANDINGS]
        if announcer.draw.finished:
            return [Tab.RESULT, Tab.CARD, Tab.STANDINGS]
        # Once their game is over, the last move is old news, and the next is not yet known.
        own = announcer.our_fixture(announcer.draw.played)
        moved = own is not None and announcer.winner(own) is None and not announcer.cancelled
        return [*[Tab.MOVE] * moved, Tab.CARD, Tab.STANDINGS]

    def _show_latest(self) -> None:
        announcer = self._announcer
        self._tab, round_ = self._tabs()[0], max(announcer.rounds_begun - 1, 0)
        if announcer.draw.kind == "knockout" and not announcer.draw.finished:
            round_ = announcer.draw.played
        self._chosen = announcer.our_fixture(round_) or Fixture(round_, 0)

    def _enter_keys(self) -> Iterator[Key]:
        say, place = self.say, self._place
        if not place:
            yield Key("enter", "", say("Go back"), self.close)
        elif place.over:
            yield Key("enter", say("home"), say("Go home"), self.app.go_home)
        elif place.table_is_waiting:
            sit = partial(self.app.go, place.sit_down)
            yield Key("enter", say("sit down"), say("Go to your table"), sit)
        elif place.may_get_ready:
            label = say("ready") if place.talk else say("sit down")
            yield Key("enter", label, say("Play the next game"), place.get_ready)

    def _page_keys(self) -> Iterator[Key]:
        say, announcer = self.say, self._announcer
        turning = "tab" if self._tab is Tab.BRACKET or self.app.touch else "left,right,tab"
        label = "" if self.app.upright else say("page")
        yield Key(turning, label, say("Turn the page"), act_on=self._turn)
        if self._tab is Tab.STANDINGS:
            yield Key(STEPS, say("scroll"), say("Scroll the list"), act_on=self._step)
        elif self._tab is Tab.BRACKET:
            about = say("Choose a round and a match")
            arrows = f"left,right,{STEPS}"
            yield Key(
                arrows, say("match"), about, act_on=self._step, shown_as="←↑↓→", taps=BOTH_WAYS
            )
            yield from self._open_keys(self._chosen, say("Replay or watch that match"))
        elif self._tab is Tab.CARD and announcer.rounds_begun:
            round_ = self._chosen.round
            about = say("Choose a game")
            yield Key(STEPS, say("game"), about, act_on=self._step, optional=True, taps=BOTH_WAYS)
            yield from self._open_keys(
                announcer.our_fixture(round_), say("Replay your own table's game")
            )
            tables = partial(self.follow, partial(self._view.games, round_))
            label = say("watch") if self._in_play(round_) else say("tables")
            yield Key("t", label, say("Choose any table, to replay or to watch"), tables)

    def _open_keys(self, fixture: Fixture | None, about: str) -> Iterator[Key]:
        announcer = self._announcer
        if not fixture or fixture.round > announcer.draw.played:
            return
        if fixture in announcer.still_playing():
            if self._tab is Tab.BRACKET and fixture != announcer.our_fixture(fixture.round):
                yield Key("v", self.say("watch"), about, partial(self._open, fixture))
        elif (
            announcer.tournament.result(fixture) and len(announcer.tournament.teams_at(fixture)) > 1
        ):
            yield Key("v", self.say("replay"), about, partial(self._open, fixture))

    def _in_play(self, round_: int) -> bool:
        return round_ == self._announcer.draw.played and bool(self._announcer.still_playing())

    def _open(self, fixture: Fixture) -> None:
        self.follow(partial(self._view.open_game, fixture))

    def _turn(self, key: str) -> None:
        self._tab = neighbour(self._tabs(), self._tab, key)
        self._redraw()

    def _step(self, key: str) -> None:
        announcer, (round_, table) = self._announcer, self._chosen
        draw, room = announcer.draw, standings_room(self._felt.size.height)
        if self._tab is Tab.STANDINGS:
            by = distance(key, whole=draw.teams, page=room)
            self._top = clamp(self._top + by, 0, max(draw.teams - room, 0))
        elif self._tab is Tab.CARD and announcer.rounds_begun:
            by = distance(key, whole=draw.rounds, page=room)
            self._chosen = Fixture(clamp(round_ + by, 0, announcer.rounds_begun - 1), 0)
        elif self._tab is Tab.BRACKET and key in ("left", "right"):
            to = clamp(round_ + direction(key), 0, draw.rounds - 1)
            own = announcer.our_fixture(to) if to <= draw.played else None
            beside = Fixture(to, table * 2**round_ // 2**to)
            following_own = round_ <= draw.played and self._chosen == announcer.our_fixture(round_)
            self._chosen = own if own and following_own else beside
        elif self._tab is Tab.BRACKET:
            matches = 2 ** (draw.rounds - 1 - round_)
            table += distance(key, whole=matches, page=4)
            self._chosen = Fixture(round_, clamp(table, 0, matches - 1))
        self._redraw()

    def _redraw(self) -> None:
        self._tab_bar.redraw()
        self._felt.redraw()
        self.refresh_bars()

    def _paint_tabs(self, canvas: Canvas) -> None:
        say = self.say
        names = {
            Tab.RESULT: say("The result"),
            Tab.MOVE: say("The tables"),
            Tab.CARD: say("Winners' card"),
            Tab.BRACKET: say("The bracket"),
            Tab.STANDINGS: say("Standings"),
        }
        if self.app.upright:
            names[Tab.CARD] = say("Winners")
            places = spread([names[tab] for tab in self._tabs()], self._tab_bar.size.region)
            for tab, place in zip(self._tabs(), places, strict=True):
                chosen = tab is self._tab
                draw_button(canvas, place, f"[{names[tab]}]" if chosen else names[tab], tab, chosen)
            return
        labels = {tab: f"  {names[tab]}  " for tab in self._tabs()}
        x = (canvas.width - cell_len(" ".join(labels.values()))) // 2
        for tab, label in labels.items():
            canvas.targets.append((Region(x, 0, cell_len(label), 1), tab))
            if tab is self._tab:
                x = canvas.write(x, 0, f"[{label[1:-1]}]", "on-gold", "gold", bold=True) + 1
            else:
                x = canvas.write(x, 0, label, "soft") + 1

    def _paint(self, canvas: Canvas) -> None:
        match self._tab:
            case Tab.RESULT:
                paint_end(canvas, self._announcer, self._view.about)
            case Tab.MOVE:
                paint_move(canvas, self._announcer)
            case Tab.CARD:
                paint_card(canvas, self._announcer, self._chosen.round)
            case Tab.BRACKET:
                paint_bracket(canvas, self._announcer, self._chosen)
            case Tab.STANDINGS:
                paint_standings(canvas, self._announcer, self._top)
