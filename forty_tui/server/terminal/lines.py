"""A link as lines of text, for plain mode."""

import asyncio
import codecs
from collections import deque

from forty_tui.server.clock import Clock
from forty_tui.server.limits import Limits
from forty_tui.server.terminal.link import Link
from forty_tui.server.terminal.output import Output
from forty_tui.server.token_bucket import TokenBucket
from forty_tui.ui.plain.console import LONGEST_LINE
from forty_tui.ui.terminal.escapes import Splitter

KEYS_IN_A_LINE = 6
"""A line counts as this many keys against the input rate."""


class LinkLines:
    """A terminal sends raw keys, so this end echoes and erases. A pipe sends finished lines."""

    def __init__(
        self, link: Link, output: Output, clock: Clock, limits: Limits, piped: bool
    ) -> None:
        self._link = link
        self._output = output
        self._clock = clock
        self._terminal = not piped
        self._decoder = codecs.getincrementaldecoder("utf-8-sig")(errors="replace")
        self._splitter = Splitter()
        self._typing = ""
        self._after_return = False
        self._lines: deque[str | None] = deque()
        self._arrived = asyncio.Event()
        rate = limits.keys_per_second / KEYS_IN_A_LINE
        self._pace = TokenBucket(clock, rate, burst=3 * rate)

    def write(self, text: str) -> None:
        self._output.send(text.replace("\n", "\r\n") if self._terminal else text)

    async def read(self) -> str | None:
        await asyncio.sleep(self._pace.spend(1))
        while not self._lines:
            self._arrived.clear()
            self._link.hold_input(False)
            await self._arrived.wait()
        return None if self._lines[0] is None else self._lines.popleft()

    def feed(self, data: bytes) -> None:
        now = self._clock.time()
        self._splitter.take_escape(now)
        parts = self._splitter.split(self._decoder.decode(data), now)
        echo = "".join(self._take(part) for part in parts if len(part) == 1)
        self._splitter.unfinished = self._splitter.unfinished[:LONGEST_LINE]
        if self._terminal:
            self.write(echo)
        if self._lines:
            # The rest waits at the client's end until these have been read.
            self._link.hold_input(True)

    def end(self) -> None:
        if self._typing:
            self._take("\n")
        self._lines.append(None)
        self._arrived.set()

    def _take(self, char: str) -> str:
        """Take one character, and give its echo."""
        after_return, self._after_return = self._after_return, char == "\r"
        if char in "\x03\x04":
            self._typing = ""
            self.end()
        elif char == "\r" or (char == "\n" and not after_return):
            self._lines.append(self._typing + "\n")
            self._typing = ""
            self._arrived.set()
            return "\n"
        elif char in "\x7f\b" and self._typing:
            self._typing = self._typing[:-1]
            return "\b \b"
        elif char.isprintable() and len(self._typing) < LONGEST_LINE:
            self._typing += char
            return char
        return ""
