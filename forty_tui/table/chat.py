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
    "admitted", "struck",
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
        self.added = 0
        """How many remarks there have ever been."""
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
        self.added += 1
        self.changed.fire()

    @property
    def speakers(self) -> set[str]:
        return {each.person for each in self.remarks if each.kind == "said"}

    def strike_out(self, person: str) -> None:
        """Each line keeps its place, by which listeners know what is new."""
        if person in self.speakers:
            for n, each in enumerate(list(self.remarks)):
                if (each.kind, each.person) == ("said", person):
                    self.remarks[n] = Remark("struck", "", "")
            self.changed.fire()
