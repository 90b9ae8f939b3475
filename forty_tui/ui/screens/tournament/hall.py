"""The hall, in pages: the winners' move or the result, the card or the bracket, the standings."""

from collections.abc import Iterator
from functools import partial

from textual.app import ComposeResult
from textual.content import Content
from textual.geometry import clamp
from textual.message import Message
from textual.timer import Timer
from textual.widgets import Tab, Tabs

from forty_tui.errors import translatable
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
from forty_tui.ui.toolkit.chat import ChatBox
from forty_tui.ui.toolkit.drawing import Drawing, Picture
from forty_tui.ui.toolkit.page import Page

STEPS = "up,down,pageup,pagedown,home,end"
TABS = {
    "result": translatable("The result"),
    "move": translatable("The tables"),
    "card": translatable("Winners' card"),
    "bracket": translatable("The bracket"),
    "standings": translatable("Standings"),
}


class HallScreen(Page):
    uses_tab = True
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
        self._chosen, self._top = self._latest_fixture(), 0
        self._enter_at = Message().time
        self._countdown: Timer | None = None
        tabs = (Tab(Content(self.say(name)), id=tab) for tab, name in TABS.items())
        self._tabs = Tabs(*tabs, active=self._tabs_on_offer()[0])
        self._tabs.can_focus = False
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
        kind = self._announcer.draw.kind
        return "forty-five" if kind == "progressive" else "forty", kind

    def body(self) -> ComposeResult:
        yield self._tabs
        yield self._felt
        if self.chat:
            yield self.chat.panel

    def keys(self) -> list[Key]:
        say, more = self.say, partial(self.follow, self._view.more)
        hosting = say("host") if self.chat and self.player.person.host else ""
        more_label = hosting if self.app.large_targets else say("more")
        back = Key("escape", say("home"), say("Go home"), self.app.go_home)
        return [
            *self._enter_keys(),
            *self._page_keys(),
            Key("o", more_label, say("All else that you can do here"), more),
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
        now, offered = self._announcer, self._tabs_on_offer()
        moved_on = (before.draw.played, before.in_play) != (now.draw.played, now.in_play)
        # Someone who is reading the standings, or an earlier round, is left to it.
        reading = self._tabs.active == "standings" or self._chosen.round < before.rounds_begun - 1
        if moved_on and (now.draw.finished or not reading):
            self._tabs.active, self._chosen = offered[0], self._latest_fixture()
        if self._tabs.active not in offered:
            self._tabs.active = offered[0]
        for tab in self.query(Tab):
            tab.display = tab.id in offered
        if self._countdown:
            self._countdown.stop()
        if isinstance(self._view, TournamentPlace) and self._view.countdown():
            self._countdown = self.set_interval(1, self.refresh_bars)
        self._redraw()

    def intercepts(self, name: str, pressed_at: float) -> bool:
        if self._place:
            self._place.wake()
        return False

    def on_resize(self) -> None:
        name = self.say("Winners") if self.app.upright else self.say(TABS["card"])
        self.query_one("#card", Tab).label = Content(name)

    def on_tabs_tab_activated(self) -> None:
        self._redraw()

    def on_drawing_clicked(self, message: Drawing.Clicked) -> None:
        on_card = self._tabs.active == "card"
        match message.target:
            case int(round_):
                self._chosen = Fixture(round_, 0)
            case Fixture() as fixture if on_card or fixture == self._chosen:
                self._open(fixture)
            case Fixture() as fixture:
                self._chosen = fixture
        self._redraw()

    def on_mouse_scroll_down(self) -> None:
        self._step("down")

    def on_mouse_scroll_up(self) -> None:
        self._step("up")

    def _tabs_on_offer(self) -> list[str]:
        announcer, draw = self._announcer, self._announcer.draw
        tabs = ["bracket" if draw.kind == "knockout" else "card", "standings"]
        if draw.finished:
            return ["result", *tabs]
        # Once their game is over, the last move is old news, and the next is not yet known.
        own = announcer.our_fixture(draw.played)
        moved = own is not None and announcer.winner(own) is None and not announcer.cancelled
        return ["move", *tabs] if moved and draw.kind == "progressive" else tabs

    def _latest_fixture(self) -> Fixture:
        announcer, round_ = self._announcer, max(self._announcer.rounds_begun - 1, 0)
        if announcer.draw.kind == "knockout" and not announcer.draw.finished:
            round_ = announcer.draw.played
        return announcer.our_fixture(round_) or Fixture(round_, 0)

    def _enter_keys(self) -> Iterator[Key]:
        say, place = self.say, self._place
        if not place:
            yield Key("enter", "", say("Go back"), self.close)
        elif place.over:
            yield Key("enter", "", say("Go home"), self.app.go_home)
        elif place.table_is_waiting:
            sit = partial(self.app.go, place.sit_down)
            yield Key("enter", say("sit down"), say("Go to your table"), sit)
        elif place.may_get_ready:
            label = say("ready") if place.talk else say("sit down")
            yield Key("enter", label, say("Play the next game"), place.get_ready)

    def _page_keys(self) -> Iterator[Key]:
        say, announcer, tab = self.say, self._announcer, self._tabs.active
        turning = "tab" if tab == "bracket" or self.app.touch else "left,right,tab"
        label = "" if self.app.upright else say("page")
        yield Key(turning, label, say("Turn the page"), act_on=self._turn)
        if tab == "standings":
            yield Key(STEPS, say("scroll"), say("Scroll the list"), act_on=self._step)
        elif tab == "bracket":
            about = say("Choose a round and a match")
            arrows = f"left,right,{STEPS}"
            yield Key(
                arrows, say("match"), about, act_on=self._step, shown_as="←↑↓→", taps=BOTH_WAYS
            )
            yield from self._open_keys(self._chosen, say("Replay or watch that match"))
        elif tab == "card" and announcer.rounds_begun:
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
            if self._tabs.active == "bracket" and fixture != announcer.our_fixture(fixture.round):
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
        self._tabs.active = neighbour(self._tabs_on_offer(), self._tabs.active, key)

    def _step(self, key: str) -> None:
        announcer, tab, (round_, table) = self._announcer, self._tabs.active, self._chosen
        draw, room = announcer.draw, standings_room(self._felt.size.height)
        if tab == "standings":
            by = distance(key, whole=draw.teams, page=room)
            self._top = clamp(self._top + by, 0, max(draw.teams - room, 0))
        elif tab == "card" and announcer.rounds_begun:
            by = distance(key, whole=draw.rounds, page=room)
            self._chosen = Fixture(clamp(round_ + by, 0, announcer.rounds_begun - 1), 0)
        elif tab == "bracket" and key in ("left", "right"):
            to = clamp(round_ + direction(key), 0, draw.rounds - 1)
            own = announcer.our_fixture(to) if to <= draw.played else None
            beside = Fixture(to, table * 2**round_ // 2**to)
            following_own = round_ <= draw.played and self._chosen == announcer.our_fixture(round_)
            self._chosen = own if own and following_own else beside
        elif tab == "bracket":
            matches = 2 ** (draw.rounds - 1 - round_)
            table += distance(key, whole=matches, page=4)
            self._chosen = Fixture(round_, clamp(table, 0, matches - 1))
        self._redraw()

    def _redraw(self) -> None:
        self._felt.redraw()
        self.refresh_bars()

    def _paint(self, canvas: Canvas) -> None:
        match self._tabs.active:
            case "result":
                paint_end(canvas, self._announcer, self._view.about)
            case "move":
                paint_move(canvas, self._announcer)
            case "card":
                paint_card(canvas, self._announcer, self._chosen.round)
            case "bracket":
                paint_bracket(canvas, self._announcer, self._chosen)
            case "standings":
                paint_standings(canvas, self._announcer, self._top)
