"""A client's bytes as keys, clicks and pastes, no faster than a person makes them."""

from asyncio import Handle
from collections.abc import Callable, Iterable

from textual.events import Paste
from textual.message import Message

from forty_tui.server.clock import Clock
from forty_tui.server.limits import Limits
from forty_tui.server.token_bucket import TokenBucket
from forty_tui.ui.internals.key_parser import KeyParser
from forty_tui.ui.terminal.escapes import ESCAPE_DELAY, PASTE_END, PASTE_START

QUIET_SECONDS = 0.5
"""This long with no input ends a flood."""
BYTES_IN_A_KEY = 16
"""The length of a mouse report, which is the longest of the usual sequences."""
BYTES_IN_A_CHARACTER = 4
LONGEST_SEQUENCE = 256
"""A sequence that is no paste may be this long, whatever the limit on pastes."""


class Keyboard:
    def __init__(
        self,
        clock: Clock,
        limits: Limits,
        deliver: Callable[[Message], None],
        flooded: Callable[[], None],
    ) -> None:
        self._clock = clock
        self._deliver = deliver
        self._flooded = flooded
        self._paste_length = limits.paste_length
        self._longest = max(limits.paste_length + len(PASTE_START + PASTE_END), LONGEST_SEQUENCE)
        rate = limits.keys_per_second
        self._keys = TokenBucket(clock, rate, burst=3 * rate)
        burst = 3 * rate * BYTES_IN_A_KEY + self._longest * BYTES_IN_A_CHARACTER
        self._bytes = TokenBucket(clock, rate * BYTES_IN_A_KEY, burst)
        self._timer: Handle | None = None
        self._start_afresh()

    def feed(self, data: bytes) -> None:
        self.close()
        if not self._ignoring:
            if self._bytes.spend(len(data)):
                self._ignore_the_rest()
            else:
                self._pass_on(self._parser.feed(data))
        if not self._ignoring and self._parser.unfinished > self._longest:
            self._ignore_the_rest()
        if self._ignoring:
            self._after(QUIET_SECONDS, self._start_afresh)
        elif self._parser.unfinished:
            self._after(ESCAPE_DELAY + 0.005, self._tick)

    def close(self) -> None:
        if self._timer:
            self._timer.cancel()

    def _tick(self) -> None:
        self._pass_on(self._parser.tick())
        if self._ignoring:
            self._after(QUIET_SECONDS, self._start_afresh)

    def _pass_on(self, messages: Iterable[Message]) -> None:
        for message in messages:
            too_long = isinstance(message, Paste) and len(message.text) > self._paste_length
            if too_long or self._keys.spend(1):
                self._ignore_the_rest()
                return
            self._deliver(message)

    def _ignore_the_rest(self) -> None:
        """The tail of a paste must not be taken for moves."""
        self._ignoring = True
        self._flooded()

    def _start_afresh(self) -> None:
        self._parser = KeyParser(self._clock.time)
        self._ignoring = False
        self._keys.clear_debt()
        self._bytes.clear_debt()

    def _after(self, seconds: float, then: Callable[[], None]) -> None:
        self._timer = self._clock.call_later(seconds, then)
