"""A browser's tab, as the link of a visit. It can outlast a socket.

In: JSON lists, ["stdin", text], ["resize", {width, height}], ["field", text] and ["ping"].
Out: the terminal's bytes, and JSON objects of what the page round the terminal needs to know.
"""

import asyncio
import json
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from contextvars import Context
from itertools import count

from aiohttp import WSCloseCode, WSMsgType, web

from forty_tui.club.links import LinkTo
from forty_tui.club.ways_in import WayIn
from forty_tui.player.shared_seat import SharedSeat
from forty_tui.server.state import ServerState
from forty_tui.server.terminal.visit import LOST, STOPPING, Visit
from forty_tui.server.token_bucket import TokenBucket
from forty_tui.signal import Signal

FAREWELL = 4000
"""The one closing code after which the page does not connect again by itself."""
BYTES_IN_A_MESSAGE = 100
"""What any message counts for, on top of its text. A key's is allowed twice that."""


class Tab:
    def __init__(self, server: ServerState, way: WayIn, closed: Callable[[], object]) -> None:
        self.visit, self.way = Visit(self, server), way
        self._clock, self._limits, self._closed = server.clock, server.limits, closed
        self._socket: web.WebSocketResponse | None = None
        self._transport: asyncio.Transport | None = None
        self._queue: deque[bytes | str | int] = deque()
        """Output, JSON, and the numbers of pings."""
        self._queued_bytes = 0
        self._pings, self._answered = count(1), 0
        self._close_code: int | None = None
        self._held = False
        self._changed = Signal()
        self._away: asyncio.Handle | None = None
        rate = 2 * BYTES_IN_A_MESSAGE * server.limits.keys_per_second
        self._input = TokenBucket(server.clock, rate, burst=3 * rate + server.limits.message_bytes)

    async def serve(self, socket: web.WebSocketResponse, request: web.Request) -> None:
        """Until this socket is lost, or another takes its place."""
        if self._away:
            self._away.cancel()
        self._let_go()
        self._socket, self._transport = socket, request.transport
        self.visit.output.start_afresh()
        tasks: list[asyncio.Task[None]] = []
        try:
            with suppress(OSError):
                await socket.prepare(request)
                jobs = self._read(socket), self._send(socket), self._keep_alive()
                tasks = [asyncio.create_task(job, context=Context()) for job in jobs]
                done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
                done.pop().result()
        finally:
            replaced = socket is not self._socket
            if not replaced:
                self._lose()
            for task in tasks:
                task.cancel()
            await asyncio.gather(*tasks, return_exceptions=True)
        if socket.prepared:
            # Two tabs of one name would otherwise take the visit from each other for ever.
            code = FAREWELL if replaced else self._close_code or WSCloseCode.GOING_AWAY
            await socket.close(code=code, drain=False)

    # What the visit calls.

    @property
    def unsent(self) -> int:
        return self._queued_bytes + (
            self._transport.get_write_buffer_size() if self._transport else 0
        )

    def write(self, data: bytes) -> None:
        if self._socket is not None:
            self._queued_bytes += len(data)
            self._put(data)

    async def round_trip(self) -> None:
        """A browser that does not answer in time has stopped reading, and is dropped."""
        if (socket := self._socket) is None:
            return
        self._put(number := next(self._pings))
        deadline = self._clock.call_later(self._limits.stall_seconds, self.abort)
        try:
            await self._changed.until(
                lambda: self._answered >= number or self._socket is not socket
            )
        finally:
            deadline.cancel()

    def hold_input(self, held: bool) -> None:
        self._held = held
        self._changed.fire()

    def close(self, status: int) -> None:
        restarting = self.visit.ending is STOPPING
        self._close_code, self._held = (
            WSCloseCode.SERVICE_RESTART if restarting else FAREWELL,
            False,
        )
        if self._away:
            self._away.cancel()
        self._changed.fire()
        self._closed()

    def abort(self) -> None:
        if self._transport:
            self._transport.abort()

    def _put(self, item: bytes | str | int) -> None:
        self._queue.append(item)
        self._changed.fire()

    def _let_go(self) -> None:
        self._socket = self._transport = None
        self._queue.clear()
        self._queued_bytes = 0
        self._changed.fire()

    def _lose(self) -> None:
        """A phone drops its link while its owner sends the table's to a friend. The table waits."""
        self._let_go()
        if self.visit.lobby and self.visit.lobby.is_waiting and not self._close_code:
            self._away = self._clock.call_later(self._limits.away_seconds, self._end)
        else:
            self._end()

    def _end(self) -> None:
        self.visit.end(LOST)

    async def _read(self, socket: web.WebSocketResponse) -> None:
        async for message in socket:
            cost = BYTES_IN_A_MESSAGE + (len(message.data) if message.type is WSMsgType.TEXT else 0)
            if wait := self._input.spend(cost):
                await asyncio.sleep(wait)
            if message.type is WSMsgType.PONG and message.data.isdigit():
                self._answered = int(message.data)
                self._changed.fire()
            elif message.type is WSMsgType.PING:
                await socket.pong(message.data)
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
            case ["ping", *_] if "{}" not in self._queue:
                self._put("{}")

    async def _send(self, socket: web.WebSocketResponse) -> None:
        told = None
        while self._socket is socket and (self._queue or not self._close_code):
            if not self._queue:
                # Whatever changes the state is also drawn, so this is when to look.
                if (state := _state_of(self.visit)) != told:
                    await socket.send_json(told := state)
                await self._changed.until(
                    lambda: self._queue or self._close_code or self._socket is not socket
                )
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


def _state_of(visit: Visit) -> dict[str, object]:
    if not (lobby := visit.lobby):
        return {}
    player, app = lobby.player, visit.app
    seat, field = player.seat, app.field if app else None
    title = " · ".join(filter(None, (player.name, lobby.title or "Forty")))
    if seat and seat.has_turn:
        title = f"● {player.words.say('Your turn')} · {title}"
    # Others are brought back to their place when they reload, but a watcher needs the link.
    watching = isinstance(seat, SharedSeat) and seat.number is None
    return {
        "title": title,
        "path": f"/{LinkTo.TABLE}/{seat.code}"
        if isinstance(seat, SharedSeat) and watching
        else "/",
        "plain": player.plain,
        "field": {"id": id(field), "text": field.value, "limit": field.max_length}
        if field
        else None,
        "link": getattr(app.screen, "link", "") if app and app.screen_stack else "",
    }
