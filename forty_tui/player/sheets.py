"""Pages as data. The player decides what is on offer, and each interface draws it."""

from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, Literal, NamedTuple

from forty_tui.signal import Signal
from forty_tui.storage.text import NAME_LENGTH

if TYPE_CHECKING:
    from forty_tui.player.talk import Talk

Act = Callable[[], Awaitable["Next"]]


class Option(NamedTuple):
    """A line of a menu."""

    label: str
    act: Act
    detail: str = ""
    below: Sequence[str] = ()
    """More lines."""
    name: str = ""
    """What it is, where the label may change or may be another's too."""
    cuttable: Sequence[str] = ()
    """Players' own text in it, which is shortened first where there is little room."""


class Action(NamedTuple):
    """What a key or a button does, or in plain mode a word."""

    word: str
    """Untranslated. Where plain mode has a menu, this is its label."""
    key: str
    label: str
    """For the key bar. With none, it is in the help only."""
    about: str
    act: Act
    group: Literal["turn", "ending", "main", "spare", "menu"] = "main"
    """A crowded bar drops the spare ones. Those of the menu have no key."""
    offered: bool = True
    """One that is not offered is not shown, but still answers, with the reason."""


@dataclass(frozen=True)
class Sheet:
    title: str
    lines: Sequence[str] = ()
    options: Sequence[Option] = ()
    actions: Sequence[Action] = ()
    chart: Sequence[float] = ()
    """A rating over time."""
    again: "Callable[[], Awaitable[Sheet]] | None" = None
    """Reads the sheet afresh, after something has changed it."""
    changed: Sequence[Signal] = ()
    """Each fires when someone else may have changed it."""
    to_copy: str = ""
    path: str = ""
    """That of a link to it, if it has one."""
    layout: Literal["list", "menu", "home", "popup"] = "list"
    """Plain mode stays at a list, and leaves any other after one choice."""
    numbered: bool = False
    """In a popup, a digit picks an option. That is safe only where none is final."""
    talk: "Talk | None" = None
    commands: Mapping[str, Callable[[str], Awaitable["Next"]]] = field(default_factory=dict)
    """Words that plain mode takes here, each with whatever is typed after it."""


class Choice(NamedTuple):
    value: Any
    label: str
    about: str = ""


class Pick(NamedTuple):
    """A field with a few values."""

    label: str
    choices: Sequence[Choice]
    value: object
    set: Callable[[Any], object]


class Text(NamedTuple):
    """A field to type in."""

    label: str
    value: str
    set: Callable[[str], Awaitable[object]]
    hint: str = ""
    """What holds while it is empty."""
    limit: int = NAME_LENGTH
    about: str = ""


class Form:
    """Its fields are read afresh after each change, since one may depend on another."""

    title = subtitle = ""
    wordy = False
    """Whether its labels and its lines about them are long."""
    rule_topic: tuple[str | None, str | None] = None, None

    def fields(self) -> list[Pick | Text]:
        raise NotImplementedError

    def actions(self) -> list[Action]:
        """Enter's comes first. With none, each change is kept as it is made."""
        return []


class Question(NamedTuple):
    title: str
    about: str
    label: str
    limit: int
    answer: Callable[[str], Awaitable["Next"]]
    text: str = ""
    yes: str = ""
    mostly_read: bool = False
    """Most who open it have nothing to type, so a phone's keyboard stays down."""


class Confirmation(NamedTuple):
    title: str
    question: str
    act: Act
    yes: str = ""
    no: str = ""


class Notice(NamedTuple):
    """Something to read, such as a code. With no title, it is a word in passing."""

    title: str
    text: str
    link: str = ""


class Done:
    """A form has done its work, and closes."""


class Go(NamedTuple):
    """The player leaves these pages, for wherever this takes them."""

    to: Callable[[], Awaitable[object]]


class Activity(NamedTuple):
    """Something that each interface presents in its own way."""

    kind: Literal[
        "lobby", "hall", "saves", "replay", "review", "rulebook", "progress", "puzzles", "lesson",
        "drill", "memory drill",
    ]  # fmt: skip
    subject: Any = None


class OnBoard(NamedTuple):
    """Something that a table shows."""

    kind: Literal["hint", "comparison", "unseen", "talk"]
    subject: Any


Next = Sheet | Form | Question | Confirmation | Notice | Done | Go | Activity | OnBoard | None


def giving(found: Next) -> Act:
    async def give() -> Next:
        return found

    return give


def going(to: Callable[..., Awaitable[object]], *details: object) -> Act:
    return giving(Go(lambda: to(*details)))


def making(make: Callable[..., Next], *details: object) -> Act:
    """For what takes no waiting, but must not be made until it is chosen."""

    async def give() -> Next:
        return make(*details)

    return give
