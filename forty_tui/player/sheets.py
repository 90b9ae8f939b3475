"""Pages of the club as data, which the full screen and plain mode each draw in their own way."""

from abc import ABC, abstractmethod
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from forty_tui.player.replay import Replay
from forty_tui.signal import Signal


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
    changed: Signal | None = None
    """Fires when someone else may have changed it."""
    to_copy: str = ""
    path: str = ""
    """That of a link to it, if it has one."""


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


class Notice(NamedTuple):
    """Something to read, such as a code."""

    title: str
    text: str
    link: str = ""


class Go(NamedTuple):
    """The player leaves these pages, for wherever this takes them."""

    to: Callable[[], Awaitable[object]]


class HasSheet(ABC):
    """Something that the full screen has a page of its own for. Plain mode reads its sheet."""

    @abstractmethod
    async def sheet(self) -> Sheet: ...


Next = Sheet | Question | Confirmation | Notice | Replay | Go | HasSheet | None


def giving(found: Next) -> "Callable[[], Awaitable[Next]]":
    async def give() -> Next:
        return found

    return give
