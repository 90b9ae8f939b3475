"""One person's visit: from their arrival until their terminal is restored."""

import asyncio
import logging
from dataclasses import dataclass

from forty_tui.errors import FortyError, SaveError, translatable
from forty_tui.player.club.bookmarks import reopen
from forty_tui.player.club.lobby import Lobby
from forty_tui.player.club.membership import Nameless, NotInvited, Proof
from forty_tui.player.person import Terminal
from forty_tui.server.state import ServerState
from forty_tui.server.terminal.app import RemoteApp
from forty_tui.server.terminal.keyboard import Keyboard
from forty_tui.server.terminal.lines import LinkLines
from forty_tui.server.terminal.link import Link
from forty_tui.server.terminal.output import Output
from forty_tui.server.terminal.window import Window
from forty_tui.storage.files import without_folder
from forty_tui.tasks import first_of
from forty_tui.ui.plain.app import PlainApp
from forty_tui.ui.terminal.colour_depth import has_true_colour
from forty_tui.words.reasons import report
from forty_tui.words.translator import language_of, words_in

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Ending:
    """A visit's end that the player did not choose."""

    cause: str
    farewell: str = ""
    status: int = 0


LOST = Ending("link lost")
IDLE = Ending("idle", translatable("You were away for a long time. Connect again to go on."))
STOPPING = Ending("server stopping", translatable("The server is stopping. Your games are saved."))
BROKEN = Ending("error", translatable("Something went wrong. Connect again to go on."), 1)
UNLISTED = Ending("key withdrawn", translatable("Your key is no longer on this server's list."), 1)
YOUR_CODE = translatable(
    "Type your invitation, your guest code, or a code from your other device: "
)
YOUR_NAME = translatable("What shall we call you?")
TRIES = 3
NOT_SAVED = translatable("Your last moves were not saved. {cause}")
NOT_SAVED_YET = translatable(
    "Your last moves are not saved yet. The server keeps them until it can. {cause}"
)


class Visit:
    """A door makes one for each link, and tells it of input, of the window, and of the end."""

    def __init__(self, link: Link, server: ServerState) -> None:
        self._link = link
        self._server, self._clock = server, server.clock
        self.window = Window(server.clock, server.limits)
        self.output = Output(link, server.limits)
        self.lobby: Lobby | None = None
        self.bookmark = ""
        """Where a browser was before it was reloaded."""
        self.app: RemoteApp | None = None
        self._input: Keyboard | LinkLines | None = None
        self._ended = asyncio.Event()
        self.ending: Ending | None = None
        self._idle: asyncio.Handle | None = None
        self._heard_at = server.clock.time()

    def start(self, key: Proof, name: str, terminal: Terminal, link: str = "") -> None:
        """`link` is the path of one that the person opened."""
        self._came_by = link
        if terminal.piped:
            # A pipe's lines come at once, and must be kept until the player is known.
            self._open_lines(piped=True)
        self._server.visits.start(self._run(key, name, terminal))

    def feed(self, data: bytes) -> None:
        self._hear()
        if self._input:
            self._input.feed(data)

    def fill_in(self, text: str) -> None:
        """Set the field that is being typed in, from one that a phone's keyboard can edit."""
        self._hear()
        if self.app:
            self.app.call_later(self.app.fill_in, text)

    def note_look(self) -> None:
        if self.lobby:
            self._server.club.alerts.looked(self.lobby.player.id)

    def end_input(self) -> None:
        if isinstance(self._input, LinkLines):
            self._input.end()
        else:
            self.end(LOST)

    def end(self, ending: Ending) -> None:
        """Close the app, and keep the player's seat."""
        self.ending = self.ending or ending
        if self.app:
            self.app.exit()
        self._ended.set()

    async def _run(self, key: Proof, name: str, terminal: Terminal) -> None:
        status = BROKEN.status
        try:
            if not (lobby := await self._arrive(key, name, terminal)):
                return
            self.lobby, lobby.came_by = lobby, self._came_by
            log.info("%s joined from %s", lobby.player.id, terminal.address)
            try:
                await self._show_app(lobby)
            except Exception:
                log.exception("The app of %s failed", lobby.player.id)
                self.ending = BROKEN
            status = await self._say_goodbye(lobby)
        except Exception:
            log.exception("A visit from %s failed", terminal.address)
            self._tell(words_in(language_of(terminal.environment)).say(BROKEN.farewell))
        finally:
            self.lobby = None
            self._link.close(status)

    async def _arrive(self, key: Proof, name: str, terminal: Terminal) -> Lobby | None:
        """None if they are turned away. A club by invitation asks a stranger for a code."""
        words, code, asked = words_in(language_of(terminal.environment)), "", 0
        named = 0
        while True:
            try:
                return await Lobby.arrive(self._server.club, key, name, terminal, code)
            except Nameless:
                named += 1
                if named > TRIES or not (name := await self._ask(f"{words.say(YOUR_NAME)} ")):
                    return None
                continue
            except FortyError as error:
                self._tell(report(words, without_folder(error)))
                may_ask = (asked or isinstance(error, NotInvited)) and asked < TRIES
            asked += 1
            if not (may_ask and (code := await self._ask(words.say(YOUR_CODE)))):
                log.info("Turned away someone from %s", terminal.address)
                return None

    async def _ask(self, prompt: str) -> str:
        """Empty if no answer comes in time."""
        lines = self._input if isinstance(self._input, LinkLines) else self._open_lines(piped=False)
        lines.write(prompt)
        too_late = asyncio.Event()
        timer = self._clock.call_later(self._server.limits.login_seconds, too_late.set)
        reading, *_ = await first_of(lines.read(), too_late.wait(), self._ended.wait())
        timer.cancel()
        return "" if reading.cancelled() else (reading.result() or "").strip()

    async def _show_app(self, lobby: Lobby) -> None:
        membership = lobby.membership

        def obey_dismissal() -> None:
            if membership.dismissal:
                self.end(Ending("dismissed", membership.dismissal, 1))

        membership.dismissed.listeners.add(obey_dismissal)
        obey_dismissal()  # A ban may have landed during the login.
        if not self.ending:
            await lobby.come_back()
        if self.ending:
            return
        self._heard_at = self._clock.time()
        self._watch_for_idling()
        await (self._show_lines if lobby.player.plain else self._show_screen)(lobby)

    async def _show_lines(self, lobby: Lobby) -> None:
        lines = self._input if isinstance(self._input, LinkLines) else self._open_lines(piped=False)
        app, _ = await first_of(PlainApp(lobby.player, lines, lobby).run(), self._ended.wait())
        if not app.cancelled():
            app.result()

    async def _show_screen(self, lobby: Lobby) -> None:
        self.output.true_colour = has_true_colour(lobby.player.terminal.environment)
        first = await reopen(lobby, self.bookmark) if self.bookmark else None
        if self.ending:
            return
        self.app = app = RemoteApp(lobby, self.output, self.window, self._server, first)
        self._input = keys = Keyboard(self._clock, self._server.limits, app.typed, app.flooded)
        self._link.hold_input(False)
        try:
            await app.run_async(size=self.window.size)
        finally:
            self.app = self._input = None
            keys.close()
            self.output.give_back()
        if app.failure:
            raise app.failure

    async def _say_goodbye(self, lobby: Lobby) -> int:
        """Take the player out of the club, tell them how things stand, and give the exit status."""
        player, ending = lobby.player, self.ending
        if self._idle:
            self._idle.cancel()
        unsaved = await lobby.depart(dropped=ending is not None)
        log.info("%s left (%s)", player.id, ending.cause if ending else "quit")
        club, code = self._server.club, player.person.guest_code
        if code and (
            club.attendance.invite_only or player.person.host or await club.knows(player.id)
        ):
            self._tell(player.words.say("Your games are under the guest code {code}", code=code))
        if unsaved:
            error = SaveError(NOT_SAVED if ending is STOPPING else NOT_SAVED_YET, cause=unsaved)
            self._tell(player.report(error))
            return 1
        if ending and ending.farewell:
            self._tell(player.words.say(ending.farewell))
        elif player.terminal.browser:
            self._tell(player.words.say("Your games are saved. You can close this page."))
        return ending.status if ending else 0

    def _hear(self) -> None:
        self._heard_at = self._clock.time()
        self.note_look()

    def _open_lines(self, piped: bool) -> LinkLines:
        self._input = LinkLines(self._link, self.output, self._clock, self._server.limits, piped)
        return self._input

    def _watch_for_idling(self) -> None:
        left = self._heard_at + self._server.limits.idle_seconds - self._clock.time()
        if left > 0:
            self._idle = self._clock.call_later(left, self._watch_for_idling)
        else:
            self.end(IDLE)

    def _tell(self, line: str) -> None:
        self.output.send(line + "\r\n")
