"""A seat, or a watcher's place, at a table with other people."""

from functools import partial
from math import ceil

from textual import events

from forty_tui.errors import FortyError, translatable
from forty_tui.games.events import Turn
from forty_tui.games.rules import Frame
from forty_tui.player.play.shared_seat import SharedSeat
from forty_tui.player.play.talk import Remark
from forty_tui.player.sheets import giving
from forty_tui.shipped import OTHER_STYLES
from forty_tui.ui.keys import Key
from forty_tui.ui.paint.canvas import fitted
from forty_tui.ui.screens.club.chat import Chat, ChatPage
from forty_tui.ui.screens.play.table import PlayScreen
from forty_tui.ui.screens.sheet import follow
from forty_tui.ui.toolkit.menu import Item, Menu
from forty_tui.ui.toolkit.page import Popup

SUMMARY_SECONDS = 10
"""A summary goes by itself after this long, since others are waiting."""
MOST_BEHIND = 100
"""Frames, or about a pack of Forty. Bots alone play faster than a screen shows it."""
NOTE_WIDTH = 25
"""Of the note on who is away, which shares the title bar with the watchers."""


class SharedScreen(ChatPage, PlayScreen):
    CSS_PATH = [*OTHER_STYLES]
    seat: SharedSeat

    def __init__(self, seat: SharedSeat) -> None:
        super().__init__(seat)
        self.changed, self.talk = seat.changed, seat.talk
        self.pacer.summary_seconds, self.pacer.most_behind = SUMMARY_SECONDS, MOST_BEHIND
        self.board.extras.append(self.chat)

    async def on_mount(self) -> None:
        if self.seat.number is None:
            self.attempt(self._rematch)
        if self.seat.clock:
            self.set_interval(1, self._show_clock)

    def chat_colour(self, remark: Remark) -> str:
        side = self.seat.side_of(remark.person)
        return "ink" if side is None else f"side-{side}"

    def notes(self) -> list[str]:
        say, seat, names = self.say, self.seat, self.narrator.names
        if seat.awaits_rivals:
            return [say("waiting for the other side")]
        if seat.number in seat.stand_ins and seat.halted:
            return [
                say("paused: tap the table")
                if self.app.large_targets
                else say("paused: press a key")
            ]
        if seat.halted:
            return [say("paused: the players are away")]
        if seat.number in seat.stand_ins and self.app.large_targets:
            return [say("a bot plays for you: tap the table")]
        if seat.number in seat.stand_ins:
            return [say("a bot is playing for you: press a key")]
        if self.over and seat.new_rating:
            return [say("your rating is now {rating}", rating=seat.new_rating)]
        notes = [say("watching")] if seat.number is None else []
        missing = seat.stand_ins | seat.away
        if len(missing) > 1:
            notes.append(say("{count} are away", count=len(missing)))
        elif missing:
            note = (
                translatable("a bot plays for {name}")
                if seat.stand_ins
                else translatable("{name} is away")
            )
            notes.append(fitted(say(note, name=names[min(missing)]), NOTE_WIDTH, names))
        if seat.watchers and seat.number is not None and not (missing and seat.clock):
            notes.append(say("{count} watching", count=seat.watchers))
        return notes or [say("rated")] * seat.rated

    def go_on_label(self) -> str:
        """While another person thinks, "skip" would read as skipping them."""
        return super().go_on_label() if self.pacer.waiting else ""

    def own_keys(self) -> list[Key]:
        return PlayScreen.keys(self)

    def accepts(self, key: Key, pressed_at: float) -> bool:
        return self.typing or super().accepts(key, pressed_at)

    def stop_typing(self) -> None:
        """The Enter that sent a line, if it is doubled, must not play a card."""
        super().stop_typing()
        self.pacer.release()
        self.catch_up()

    def extra_keys(self) -> list[Key]:
        say, seat = self.say, self.seat
        if seat.number is None:
            about = say("Take over from a bot, at the next deal")
            return [Key("j", say("take a seat"), about, self._offer_seats)] * bool(seat.vacant)
        keys = [self.chat_key()]
        if seat.may_claim:
            about = say("Your rivals have gone: end the game as your win")
            keys.insert(
                0, Key("x", say("claim the win"), about, partial(self.attempt, seat.claim_win))
            )
        if seat.overdue is not None:
            label = say("let a bot play")
            about = say("Let a bot play for whoever is holding up the game, until they return")
            keys.insert(0, Key("a", label, about, seat.let_bot_play))
        return keys

    def ending_keys(self) -> list[Key]:
        say, seat = self.say, self.seat
        if seat.number is None:
            return [Key("enter", say("leave"), say("Go home"), self.app.go_home)]
        if self.player.calls.due:
            about = say("Go to your table")
            to_event = Key("enter", say("to your event"), about, self.app.go_home)
            return [to_event, *self.replay_keys()]
        label = say("waiting for the others") if seat.wants_rematch else say("rematch")
        about = say("Play again, once everyone here has asked")
        keys = [Key("enter", label, about, lambda: self.attempt(self._rematch))]
        if seat.in_pairs:
            about, ask = say("Play again, with partners drawn by lot"), self._new_partners
            keys.append(Key("p", say("new partners"), about, partial(self.attempt, ask)))
        return [*keys, *self.replay_keys()]

    def menu_items(self) -> list[Item]:
        say, bell, lobby = self.say, self.player.settings.bell, self.app.lobby

        def toggle() -> None:
            self.app.prefer(bell=not bell)
            self.app.pop_screen()

        def people() -> None:
            assert lobby
            self.app.pop_screen()
            follow(self, lobby.pages.members)

        def invite() -> None:
            self.app.pop_screen()
            if lobby and (told := lobby.invitation(self.seat.code)).link:
                follow(self, giving(told))

        code = say("Friends can watch with the code {code}", code=self.seat.code)
        return [
            Item(say("Bell off") if bell else say("Bell on"), toggle, say("It rings on your turn")),
            Item(say("Invite"), invite, code),
            *[Item(say("Members"), people, say("See someone's page, or mute them"))] * bool(lobby),
        ]

    def on_key(self, event: events.Key) -> None:
        if self.seat.number in self.seat.stand_ins and event.key != "q" and not self.typing:
            self.seat.reclaim_seat()
            event.prevent_default()

    def on_click(self, event: events.Click) -> None:
        # A tap on the key bar comes again as its key.
        on_board = self.board.region.contains_point(event.screen_offset)
        if on_board and self.seat.number in self.seat.stand_ins:
            self.seat.reclaim_seat()
            self.board.forget_selecting()
        elif event.widget is self.chat and self.app.large_targets and not self.typing:
            # Under an upright board it has only its last lines.
            self.open(Popup("", Chat(self.talk, self.chat_colour)))

    def show(self, frame: Frame) -> None:
        super().show(frame)
        mine = isinstance(frame.event, Turn) and frame.event.seat == self.seat.number
        if mine and self.player.settings.bell and self.seat.number not in self.seat.stand_ins:
            self.app.bell()
        self._follow_seats()

    def catch_up(self) -> None:
        if why := self.seat.closed_because:
            self.app.show_error(FortyError(why))
            self.app.go_home()
        self._follow_seats()
        self._show_clock()
        self.refresh_keys()

    def mute(self) -> None:
        super().mute()
        self.chat.redraw()

    def _follow_seats(self) -> None:
        """The new names wait until what went before has been shown, and any line is typed."""
        shown = self.board.view is not None and self.pacer.caught_up
        if self.seat.outdated and shown and not self.typing:
            self.app.go(self.seat.sit_again)

    def _show_clock(self) -> None:
        left, text = self.seat.time_left, ""
        if left:
            text = f" {ceil(left.turn):2} s " if left.turn else f" +{ceil(left.reserve)} s "
        self._title_bar.show_clock(text, urgent=bool(left and not left.turn))

    def _offer_seats(self) -> None:
        def take(seat: int) -> None:
            self.app.pop_screen()
            with self.app.showing_errors():
                self.seat.take_seat(seat)

        narrator = self.narrator
        items = [
            Item(
                narrator.names[n],
                partial(take, n),
                narrator.side_name(n % narrator.sides) * self.seat.in_pairs,
            )
            for n in self.seat.vacant
        ]
        self.open(Popup(self.say("Whose seat?"), Menu(items)))

    async def _rematch(self, new_partners: bool = False) -> None:
        await self.seat.rematch(new_partners)
        self.app.go(self.seat.go_on)

    async def _new_partners(self) -> None:
        await self._rematch(new_partners=True)
