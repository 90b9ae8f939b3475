"""A client's bytes as keys, clicks and pastes, no faster than a person makes them."""

import asyncio
import codecs
from collections.abc import Callable, Iterable

from textual import constants, events
from textual.message import Message

from forty_tui.ssh.allowance import Allowance
from forty_tui.ssh.internals import XTermParser
from forty_tui.ssh.limits import Limits
from forty_tui.storage.text import plain

QUIET = 0.5
"""This long with no input ends a flood, or a paste that was never closed."""
LONGEST_KEY = 16
"""Characters in a mouse report, the longest of the usual sequences."""
PASTE_MARKS = len("\x1b[200~\x1b[201~")


class Keyboard:
    def __init__(
        self, limits: Limits, deliver: Callable[[Message], None], flooded: Callable[[], None]
    ) -> None:
        self._deliver = deliver
        self._flooded = flooded
        self._longest = limits.paste_length + PASTE_MARKS
        rate = limits.keys_per_second
        self._keys = Allowance(rate, burst=3 * rate)
        self._characters = Allowance(rate * LONGEST_KEY, 3 * rate * LONGEST_KEY + self._longest)
        self._timer: asyncio.TimerHandle | None = None
        self._start_afresh()

    def feed(self, data: bytes) -> None:
        self.close()
        if not self._deaf and (text := self._decoder.decode(data)):
            self._unparsed += len(text)
            if self._unparsed > self._longest or self._characters.spend(len(text)):
                self._go_deaf()
            else:
                self._pass_on(self._parser.feed(text))
        if self._deaf:
            self._after(QUIET, self._start_afresh)
        else:
            # Only time tells a lone Esc from the start of an arrow key.
            self._after(constants.ESCAPE_DELAY + 0.005, self._tick)

    def close(self) -> None:
        if self._timer:
            self._timer.cancel()

    def _tick(self) -> None:
        self._pass_on(self._parser.tick())
        if self._unparsed or self._deaf:
            self._after(QUIET, self._start_afresh)

    def _pass_on(self, messages: Iterable[Message]) -> None:
        for message in messages:
            self._unparsed = 0
            # A report of the window's size is not believed, nor may it rescale the mouse.
            self._parser.mouse_pixels = False
            if self._keys.spend(1):
                self._go_deaf()
                return
            if isinstance(message, events.Paste):
                self._deliver(events.Paste(plain(message.text)))
            elif isinstance(message, events.Key | events.MouseEvent):
                self._deliver(message)

    def _go_deaf(self) -> None:
        """Ignore all of what follows: the tail of a paste must not be taken for moves."""
        self._deaf = True
        self._flooded()

    def _start_afresh(self) -> None:
        self._decoder = codecs.getincrementaldecoder("utf-8")(errors="replace")
        self._parser = XTermParser()
        self._unparsed = 0
        self._deaf = False
        self._keys.forgive()
        self._characters.forgive()

    def _after(self, seconds: float, then: Callable[[], None]) -> None:
        self._timer = asyncio.get_running_loop().call_later(seconds, then)
