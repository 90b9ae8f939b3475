"""Word to one member that something waits on them."""

from collections.abc import Callable
from typing import Literal, NamedTuple
from weakref import WeakValueDictionary

from forty_tui.club.links import LinkTo
from forty_tui.errors import translatable
from forty_tui.signal import Signal
from forty_tui.words.translator import Words

Kind = Literal["turn", "challenge", "filled", "event"]

REMINDER_SECONDS = 600
"""Before an event."""
_TEXTS: dict[Kind, str] = {
    "turn": translatable("Your turn against {subject}"),
    "challenge": translatable("{subject} challenges you"),
    "filled": translatable("Your table is full: {subject}"),
    "event": translatable("{subject} starts in ten minutes"),
}


class Alert(NamedTuple):
    """It names no card."""

    kind: Kind
    code: str
    """That of the table or the event."""
    subject: str

    @property
    def path(self) -> str:
        return f"/{LinkTo.EVENT if self.kind == 'event' else LinkTo.TABLE}/{self.code}"

    def in_words(self, words: Words) -> str:
        return words.say(_TEXTS[self.kind], subject=self.subject)


class Inbox:
    """Shared by all of one member's connections, and gone with the last."""

    def __init__(self) -> None:
        self.changed = Signal()
        """Fires when what waits on the member may have changed."""
        self.alerted = Signal()
        self.latest: Alert | None = None


class Alerts:
    def __init__(self) -> None:
        self.push: Callable[[str, Alert], object] = lambda member, alert: None
        """Reaches a member who is not connected too. It must not wait."""
        self.looked: Callable[[str], object] = lambda member: None
        """To be told of each sign that a member is looking at the club."""
        self._inboxes: WeakValueDictionary[str, Inbox] = WeakValueDictionary()

    def inbox(self, member: str) -> Inbox:
        return self._inboxes.setdefault(member, Inbox())

    def changed_for(self, *members: str) -> None:
        for inbox in filter(None, map(self._inboxes.get, members)):
            inbox.changed.fire()

    def send(self, member: str, alert: Alert) -> None:
        if inbox := self._inboxes.get(member):
            inbox.latest = alert
            inbox.changed.fire()
            inbox.alerted.fire()
        self.push(member, alert)
