"""A board's parts, all bound to the one view that it holds."""

from collections.abc import Callable, Iterable
from typing import Any, Generic

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.reactive import var
from textual.widget import Widget

from forty_tui.games.cards import Cards
from forty_tui.games.events import Event, Summing, Turn
from forty_tui.games.rules import Frame
from forty_tui.ui.boards.hand import Hand
from forty_tui.ui.boards.log import PlayLog, WholeLog
from forty_tui.ui.boards.part import Aim, Part, V
from forty_tui.ui.boards.prompt import Prompt
from forty_tui.ui.boards.summary import Summary
from forty_tui.ui.keys import Key
from forty_tui.words.narrator import Line, Narrator

ShowPopup = Callable[[str, Widget, str], object]
"""Is given a title, what to show, and the key that closes it again."""


class Layout(Horizontal, Generic[V]):
    view: var[V | None] = var(None)
    event: var[Event] = var(Event())
    aim: var[Aim | None] = var(None)
    offers: var[tuple[Key, ...]] = var(())
    """The ways on from a summary."""
    hands: var[tuple[Cards, ...]] = var(())
    """Everyone's cards, when a replay has them open."""
    talk: var[bool] = var(False)
    """Whether the bots' table talk is heard."""
    account: var[str] = var("")
    """A replay's words about the move."""

    def __init__(self, narrator: Narrator[V], log: Part[V, Any] | None = None) -> None:
        super().__init__()
        self.narrator = narrator
        self.say = narrator.say
        self.lines: list[Line] = []
        self.extras: list[Widget] = []
        """More for the side, such as the chat."""
        self._summary = self.summary()
        self._log: Part[V, Any] = log or PlayLog(narrator, self.lines)

    def table(self) -> Part[V, Any]:
        raise NotImplementedError

    def panels(self) -> Iterable[Part[V, Any]]:
        raise NotImplementedError

    def summary(self) -> Summary[V, Any]:
        raise NotImplementedError

    def hand(self) -> Hand[V]:
        return Hand(self.narrator)

    def dwell(self, frame: Frame) -> float:
        """The seconds that a frame needs, at the normal speed."""
        if self.narrator.moment(frame.event):
            return 1.6
        return 0.45 if isinstance(frame.event, Turn) else 0.5

    def rule_topic(self) -> str:
        """The part of the rulebook that fits the moment."""
        raise NotImplementedError

    def compose(self) -> ComposeResult:
        def bound(part: Part[V, Any]) -> Part[V, Any]:
            return part.data_bind(Layout.view, Layout.event)  # type: ignore[misc]

        with Vertical(id="felt"):
            yield bound(self.table()).data_bind(Layout.aim, Layout.hands, Layout.talk)
            yield bound(Prompt(self.narrator)).data_bind(Layout.aim, Layout.account)
            yield bound(self.hand()).data_bind(Layout.aim)
            yield bound(self._summary).data_bind(Layout.offers)
        with Vertical(id="side"):
            yield from map(bound, (*self.panels(), self._log))
            yield from self.extras

    @property
    def summing_up(self) -> bool:
        return isinstance(self.event, Summing)

    def recall(self, events: Iterable[Event]) -> None:
        """Put events in the log."""
        self.lines.extend(line for event in events for line in self.narrator.log(event))

    def look_keys(self, popup: ShowPopup) -> list[Key]:
        """Keys that show something again, in or out of turn."""

        def whole_log(key: str) -> None:
            popup(self.say("Play"), WholeLog(self.narrator, self.lines), key)

        return [Key(("l",), "l", "", self.say("Read the whole play log"), whole_log)]

    def watch_event(self) -> None:
        self._summary.display = self.summing_up
