"""A browser's tab, as the link of a visit.

In: JSON lists, ["stdin", text], ["resize", {width, height}], ["field", text], ["ping"], and
["hidden"] or ["shown"] as the page goes out of view or comes into it.
Out: the terminal's bytes, and JSON objects of what the page round the terminal needs to know,
or of a file to download.
"""

import asyncio
import json
from collections import deque
from contextlib import suppress
from itertools import count

from aiohttp import WSCloseCode, WSMsgType, web
from textual.widgets import Input

from forty_tui.club.members.credentials import Credential
from forty_tui.player.club.lobby import Lobby
from forty_tui.player.play.shared_seat import SharedSeat
from forty_tui.server.state import ServerState
from forty_tui.server.terminal.visit import LOST, STOPPING, Visit
from forty_tui.server.token_bucket import TokenBucket
from forty_tui.server.web.subscribing import bar_texts
from forty_tui.signal import Signal
from forty_tui.tasks import first_of
from forty_tui.ui.toolkit.page import Popup

FAREWELL = 4000
"""The one closing code after which the page does not connect again by itself."""
BYTES_IN_A_MESSAGE = 100
"""What any message counts for, on top of its text. A key's is allowed twice that."""


class Tab:
    def __init__(
        self,
        server: ServerState,
        credential: Credential,
        socket: web.WebSocketResponse,
        transport: asyncio.Transport,
    ) -> None:
        self.visit, self.credential = Visit(self, server), credential
        self._clock, self._limits = server.clock, server.limits
        self._socket, self._transport = socket, transport
        self._queue: deque[bytes | str | int] = deque()
        """Output, JSON, and the numbers of pings."""
        self._queued_bytes = 0
        self._pings, self._answered = count(1), 0
        self._close_code: int | None = None
        self._held = self._lost = self._hidden = False
        self._times_asked = 0
        """For the bar about notifications."""
        self._changed = Signal()
        rate = 2 * BYTES_IN_A_MESSAGE * server.limits.keys_per_second
        self._input = TokenBucket(server.clock, rate, burst=3 * rate + server.limits.message_bytes)

    async def serve(self) -> None:
        """Until the visit has ended, or the socket is lost."""
        try:
            for job in await first_of(self._read(), self._send(), self._keep_alive()):
                with suppress(OSError, asyncio.CancelledError):
                    job.result()
        finally:
            self._lose()
        await self._socket.close(code=self._close_code or WSCloseCode.GOING_AWAY, drain=False)

    def is_hidden_tab_of(self, member: str) -> bool:
        lobby = self.visit.lobby
        return self._hidden and lobby is not None and lobby.player.id == member

    # What the visit calls.

    def show_notifications(self) -> None:
        self._times_asked += 1
        self._put("{}")  # Nothing need be drawn, and the state follows whatever is sent.

    def download(self, name: str, text: str) -> None:
        message = json.dumps({"file": {"name": name, "text": text}})
        if message not in self._queue:
            self._put(message)

    @property
    def unsent(self) -> int:
        return 0 if self._lost else self._queued_bytes + self._transport.get_write_buffer_size()

    def write(self, data: bytes) -> None:
        if not self._lost:
            self._queued_bytes += len(data)
            self._put(data)

    async def round_trip(self) -> None:
        """A browser that does not answer in time has stopped reading, and is dropped."""
        self._put(number := next(self._pings))
        deadline = self._clock.call_later(self._limits.stall_seconds, self.abort)
        try:
            await self._changed.until(lambda: self._answered >= number or self._lost)
        finally:
            deadline.cancel()

    def hold_input(self, held: bool) -> None:
        self._held = held
        self._changed.fire()

    def close(self, status: int) -> None:
        restarting = self.visit.ending is STOPPING
        self._close_code = WSCloseCode.SERVICE_RESTART if restarting else FAREWELL
        self.hold_input(False)

    def abort(self) -> None:
        self._transport.abort()
        self.hold_input(False)

    def _put(self, item: bytes | str | int) -> None:
        self._queue.append(item)
        self._changed.fire()

    def _lose(self) -> None:
        self._lost = True
        self._changed.fire()
        self.visit.end(LOST)

    async def _read(self) -> None:
        async for message in self._socket:
            cost = BYTES_IN_A_MESSAGE + (len(message.data) if message.type is WSMsgType.TEXT else 0)
            if wait := self._input.spend(cost):
                await asyncio.sleep(wait)
            if message.type is WSMsgType.PONG and message.data.isdigit():
                self._answered = int(message.data)
                self._changed.fire()
            elif message.type is WSMsgType.PING:
                await self._socket.pong(message.data)
            elif message.type is WSMsgType.TEXT:
                with suppress(ValueError, RecursionError):
                    self._take(json.loads(message.data))
                await self._changed.until(lambda: not self._held)

    def _take(self, message: object) -> None:
        """Anything else is ignored."""
        match message:
            case ["stdin", str(text)]:
                self.visit.feed(text.encode(errors="ignore"))
            case ["field", str(text)]:
                self.visit.fill_in(text.encode(errors="ignore").decode())
            case ["resize", {"width": int(width), "height": int(height)}]:
                self.visit.window.change(max(width, 0), max(height, 0))
            case ["hidden"]:
                self._hidden = True
            case ["shown"]:
                self._hidden = False
                self.visit.note_look()
            case ["ping", *_] if "{}" not in self._queue:
                self._put("{}")

    async def _send(self) -> None:
        socket, told = self._socket, None
        while self._queue or not self._close_code:
            if not self._queue:
                # Whatever changes the state is also drawn, so this is when to look.
                if (state := _state_of(self.visit, self._times_asked)) != told:
                    await socket.send_json(told := state)
                await self._changed.until(lambda: self._queue or self._close_code)
            elif isinstance(item := self._queue.popleft(), bytes):
                self._queued_bytes -= len(item)
                await socket.send_bytes(item)
            else:
                await (
                    socket.send_str(item) if isinstance(item, str) else socket.ping(b"%d" % item)
                )

    async def _keep_alive(self) -> None:
        while True:
            await asyncio.sleep(self._limits.stall_seconds / 2)
            await self.round_trip()


def _state_of(visit: Visit, times_asked: int) -> dict[str, object]:
    if not (lobby := visit.lobby):
        return {}
    player, app = lobby.player, visit.app
    seat, field = player.seat, app.field if app else None
    title = " · ".join(filter(None, (player.name, lobby.title or "Forty")))
    if seat and seat.has_turn:
        title = f"● {player.words.say('Your turn')} · {title}"
    page = app.page if app else None
    return {
        "title": title,
        "path": (page and page.path) or lobby.path or "/",
        "home": not page or page.is_home,
        "plain": player.plain,
        "larger": player.settings.larger_text,
        "field": field and _about(field),
        "tab": bool(page and page.uses_tab),
        "covered": isinstance(page, Popup),
        "bookmark": (app and app.bookmark) or "",
        "link": page.link if page else "",
        "awake": player.settings.alerts and isinstance(seat, SharedSeat) and seat.holds_the_player,
        "notifications": _bar_for(lobby, times_asked),
    }


def _about(field: Input) -> dict[str, object]:
    return {"id": id(field), "text": field.value, "limit": field.max_length, "label": field.name}


def _bar_for(lobby: Lobby, times_asked: int) -> dict[str, object] | None:
    """Notifications are offered wherever the player may have a long wait for someone else."""
    room, seat = lobby.rooms.current, lobby.player.seat
    if room:
        offer = room.slow or any(place and place.state == "asked" for place in room.places)
    else:
        offer = isinstance(seat, SharedSeat) and seat.slow and seat.number is not None
    if not (offer or times_asked):
        return None
    return {"offer": offer, "asked": times_asked, "texts": bar_texts(lobby.player.words)}
