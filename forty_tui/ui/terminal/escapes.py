"""Cutting a terminal's input into typed characters, whole escape sequences and pastes."""

import re
from collections.abc import Iterator

ESCAPE = "\x1b"
PASTE_START, PASTE_END = "\x1b[200~", "\x1b[201~"
ESCAPE_DELAY = 0.1
"""Seconds of silence that tell the Esc key from the start of a sequence."""
ALT_KEY_WAIT = 2
"""Seconds of silence after which the first two characters of a sequence were Alt and a key."""
LONGEST_STALL = 30
"""The same for more of a sequence, which only the terminal can have sent."""

# Ctrl+C cuts anything short, and Esc all but a paste.
# The 8-bit introducers come as characters or as bad bytes.
_ANY = r"[^\x1b\x03]"
_CSI = r"(?:\x1b\[|[\x9b\udc9b])"
_FORMS = (
    r"\x1b\[200~[^\x03]*?(?:\x1b\[201~|(?=\x03)|\Z)",  # a paste
    rf"{_CSI}M{_ANY}{{0,3}}",  # an old mouse report, with three raw bytes
    rf"{_CSI}[0-9]+\$",  # rxvt's shifted keys
    rf"{_CSI}\[?[ -?]*{_ANY}?",  # keys, mouse reports and most answers
    rf"(?:\x1bO|[\x8f\udc8f])[ -?]*{_ANY}?",  # function keys and the keypad
    r"(?:\x1b[\]PX^_]|[\x90\x9d\udc90\udc9d])[^\a\x1b\x03\x9c\udc9c]*[\a\x9c\udc9c]?",  # strings
    rf"\x1b[ -/]*{_ANY}?",  # Alt and a key
)
_SEQUENCE = re.compile("|".join(_FORMS), re.DOTALL)
_TAIL = re.compile(r"[\[O\]PX^_].", re.DOTALL)
_STRING_START = re.compile(r"\x1b[\]PX^_]")
_PROBE = "x"
"""Put after the input, it is taken up by a sequence that is not yet complete."""


def without_sequences(text: str) -> str:
    return _SEQUENCE.sub("", text)


class Splitter:
    """A sequence may come in any number of pieces, and is still given whole."""

    def __init__(self) -> None:
        self.unfinished = ""
        self._heard_at = 0.0
        self._after_escape = False

    def split(self, text: str, now: float) -> Iterator[str]:
        """Each character and each sequence that this text completes."""
        silence = now - self._heard_at
        # People type one character at a time, and terminals send many at once.
        typed = len(text) == 1 and silence > ESCAPE_DELAY
        if silence > (LONGEST_STALL if len(self.unfinished) > 2 else ALT_KEY_WAIT) or (
            typed and _STRING_START.fullmatch(self.unfinished)
        ):
            self.unfinished = ""
        elif self._after_escape and _TAIL.match(text):
            # A slow link parted a sequence from its Esc.
            self.unfinished = ESCAPE
        text, start = self.unfinished + text, 0
        self.unfinished, self._heard_at, self._after_escape = "", now, False
        for match in _SEQUENCE.finditer(text + _PROBE):
            yield from text[start : match.start()]
            start = match.end()
            if start > len(text):
                self.unfinished = text[match.start() :]
            else:
                yield match[0]
        yield from text[start:]

    def take_escape(self, now: float) -> bool:
        """Whether an Esc has had nothing behind it for long enough to be the key."""
        if self.unfinished != ESCAPE or now < self._heard_at + ESCAPE_DELAY:
            return False
        self.unfinished, self._after_escape = "", True
        return True
