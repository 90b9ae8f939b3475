"""Pages of the club as data, which the full screen and plain mode each draw in their own way."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from forty_tui.player.replay import Replay


class Option(NamedTuple):
    label: str
    act: "Callable[[], Awaitable[Next]]"
    detail: str = ""


@dataclass(frozen=True)
class Sheet:
    title: str
    lines: Sequence[str] = ()
    options: Sequence[Option] = ()
    chart: Sequence[float] = ()
    """A rating over time."""
    again: "Callable[[], Awaitable[Sheet]] | None" = None
    """Reads the sheet afresh, after one of its options has changed something."""


class Question(NamedTuple):
    title: str
    about: str
    label: str
    limit: int
    answer: "Callable[[str], Awaitable[Next]]"
    text: str = ""


class Confirmation(NamedTuple):
    title: str
    question: str
    act: "Callable[[], Awaitable[Next]]"


class Told(NamedTuple):
    """Something to read, such as a code."""

    title: str
    text: str


class GoHome:
    """The player has become another member."""


Next = Sheet | Question | Confirmation | Told | Replay | GoHome | None
