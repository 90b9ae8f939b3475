"""What is said in one room, and word of what has happened there."""

from collections import deque
from dataclasses import dataclass
from typing import Literal, NamedTuple

from forty_tui.errors import FortyError, translatable
from forty_tui.signal import Signal
from forty_tui.storage.text import plain
from forty_tui.table.window_limit import WindowLimit

KEPT = 50

Kind = Literal[
    "said", "left", "away", "returned", "replaced", "late", "rematch", "new partners", "resigned",
    "unseated", "gone", "waits", "no room", "busy", "not dealt", "sat down", "rated",
]  # fmt: skip


@dataclass(frozen=True)
class ChatLimits:
    chat_length: int = 160
    chat_lines: int = 5
    """From one person in any ten seconds."""


class Remark(NamedTuple):
    kind: Kind
    person: str
    name: str
    text: str = ""


class Chat:
    def __init__(self, limits: ChatLimits) -> None:
        self.length = limits.chat_length
        self.remarks: deque[Remark] = deque(maxlen=KEPT)
        self.changed = Signal()
        self._limit = WindowLimit(limits.chat_lines, seconds=10)

    def say(self, person: str, name: str, typed: str) -> None:
        if len(typed) > self.length:
            raise FortyError(translatable("Say it in {most} characters."), most=self.length)
        if not self._limit.allows(person):
            raise FortyError(translatable("That is a lot of talk. Wait a few seconds."))
        if text := plain(typed):
            self._limit.spend(person)
            self.add(Remark("said", person, name, text))

    def add(self, remark: Remark) -> None:
        self.remarks.append(remark)
        self.changed.fire()
