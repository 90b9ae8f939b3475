"""A terminal's input as keys, clicks and pastes. No escape sequence ever becomes text or Enter.

Textual's own parser hands on a sequence that it does not know one character at a time, and any
digit among them would play a card.
"""

import codecs
import re
from collections.abc import Callable, Iterator
from time import monotonic

from textual import events, messages
from textual._xterm_parser import XTermParser
from textual.message import Message

from forty_tui.storage.text import plain
from forty_tui.ui.terminal.escapes import ESCAPE, PASTE_END, PASTE_START, Splitter

LONGEST_KEY = 24
_NAMED_KEY = re.compile(
    r"(\w+\+)*(up|down|left|right|home|end|pageup|pagedown|insert|delete|backspace|tab|escape|f\d+)"
    r"|ctrl\+[a-z]"
)
_SYNC_ANSWERS = ("\x1b[?2026;1$y", "\x1b[?2026;2$y")

Utf8Decoder = codecs.getincrementaldecoder("utf-8")


class _Decoder(XTermParser):
    # Textual caches this by parser, and so would keep every closed app's parser alive.
    _parse_extended_key = XTermParser._parse_extended_key.__wrapped__  # type: ignore[assignment]


class KeyParser:
    def __init__(self, clock: Callable[[], float] = monotonic) -> None:
        self._clock = clock
        self._utf8 = Utf8Decoder(errors="surrogateescape")
        self._splitter = Splitter()
        self._decoder = _Decoder()

    @property
    def unfinished(self) -> int:
        """How many characters are waiting for the end of their sequence."""
        return len(self._splitter.unfinished)

    def feed(self, data: bytes | str) -> list[Message]:
        text = data if isinstance(data, str) else self._utf8.decode(data)
        parts = self._splitter.split(text, self._clock())
        return [message for part in parts for message in self._messages(part)]

    def tick(self) -> list[Message]:
        """Call this while no input comes."""
        if self._splitter.take_escape(self._clock()):
            return list(self._messages(ESCAPE))
        return []

    def _messages(self, part: str) -> Iterator[Message]:
        if len(part) == 1:
            # A surrogate stands for a byte that is not UTF-8.
            if not "\ud800" <= part <= "\udfff":
                yield from self._decoder._sequence_to_key_events(part)
        elif part.startswith(PASTE_START):
            yield events.Paste(plain(part.removeprefix(PASTE_START).removesuffix(PASTE_END)))
        elif part in _SYNC_ANSWERS:
            yield messages.TerminalSupportsSynchronizedOutput()
        elif len(part) <= LONGEST_KEY and (message := self._click_or_named_key(part)):
            yield message

    def _click_or_named_key(self, sequence: str) -> Message | None:
        try:
            if mouse := self._decoder.parse_mouse_code(sequence):
                return mouse
            (key,) = self._decoder._sequence_to_key_events(sequence)
        except (ValueError, OverflowError):
            return None
        return events.Key(key.key, None) if _NAMED_KEY.fullmatch(key.key) else None
