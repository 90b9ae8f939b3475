"""A board's parts, all bound to the one view that it holds."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any, Generic

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.reactive import var
from textual.widget import Widget

from forty_tui.games.cards import Cards
from forty_tui.games.events import Event, StageEnded
from forty_tui.games.rules import Frame
from forty_tui.ui.base_app import BaseApp
from forty_tui.ui.boards.hand import Hand
from forty_tui.ui.boards.log import PlayLog, WholeLog
from forty_tui.ui.boards.part import BoardPart, Selection, V
from forty_tui.ui.boards.prompt import Prompt
from forty_tui.ui.boards.summary import Summary
from forty_tui.ui.keys import Key
from forty_tui.words.narrator import Line, Narrator

ShowPopup = Callable[[str, Widget, str], object]
"""Takes a title, what to show, and the key that closes it again."""


class BoardLayout(Horizontal, Generic[V]):
    app: BaseApp
    table: type[BoardPart[Any, Any]]
    panels: tuple[type[BoardPart[Any, Any]], ...]
    strip: type[BoardPart[Any, Any]]
    """It stands in for the panels in an upright window."""
    summary: type[Summary[Any, Any]]
    hand: type[Hand[Any]] = Hand
    pauses: Mapping[type[Event], float]
    """The seconds to stay on each kind of event, where they are not the usual ones."""

    view: var[V | None] = var(None)
    event: var[Event] = var(Event())
    selection: var[Selection | None] = var(None)
    summary_keys: var[tuple[Key, ...]] = var(())
    """The keys that a summary offers."""
    hands: var[tuple[Cards, ...]] = var(())
    """Everyone's cards, when a replay has them open."""
    talk: var[bool] = var(False)
    """Whether the bots' table talk is heard."""
    commentary: var[str] = var("")
    """A replay's words about the move."""

    def __init__(self, narrator: Narrator[V], log: BoardPart[V, Any] | None = None) -> None:
        super().__init__()
        self.narrator = narrator
        self.say = narrator.say
        self.lines: list[Line] = []
        self.extras: list[Widget] = []
        """More for the side, such as the chat."""
        self._summary = self.summary(narrator)
        self._log: BoardPart[V, Any] = log or PlayLog(narrator, self.lines)

    def pause_after(self, frame: Frame) -> float:
        """The seconds that a frame needs, at the normal speed."""
        usual = 1.6 if self.narrator.moment(frame.event) else 0.5
        return self.pauses.get(type(frame.event), usual)

    def rule_topic(self) -> str:
        """The part of the rulebook that fits the moment."""
        raise NotImplementedError

    def actions(self) -> list[Key]:
        """What this turn offers besides its cards and its list. A thumb gets a button for each."""
        return []

    def compose(self) -> ComposeResult:
        def bound(part: BoardPart[V, Any]) -> BoardPart[V, Any]:
            return part.data_bind(BoardLayout.view, BoardLayout.event)  # type: ignore[misc]

        with Vertical(id="felt"):
            yield bound(self.strip(self.narrator))
            yield bound(self.table(self.narrator)).data_bind(
                BoardLayout.selection, BoardLayout.hands, BoardLayout.talk
            )
            yield bound(Prompt(self.narrator, self.actions)).data_bind(
                BoardLayout.selection, BoardLayout.commentary
            )
            yield bound(self.hand(self.narrator)).data_bind(BoardLayout.selection)
            yield bound(self._summary).data_bind(BoardLayout.summary_keys)
        with Vertical(id="side"):
            yield from (bound(panel(self.narrator)) for panel in self.panels)
            yield bound(self._log)
            yield from self.extras

    def on_resize(self) -> None:
        # The stylesheet knows an upright window, but not whether it can hold the large cards.
        width, height = self.size
        self.set_class(self.app.upright and width >= 55 and height >= 38, "-roomy")

    @property
    def showing_summary(self) -> bool:
        return isinstance(self.event, StageEnded)

    def add_to_log(self, events: Iterable[Event]) -> None:
        """Put events in the log."""
        self.lines.extend(line for event in events for line in self.narrator.log(event))

    def forget_play(self) -> None:
        """For a game that has gone back to an earlier move."""
        self.lines.clear()

    def popup_keys(self, popup: ShowPopup) -> list[Key]:
        """Keys that show something again, in or out of turn."""

        def whole_log(key: str) -> None:
            popup(self.say("Play"), WholeLog(self.narrator, self.lines), key)

        return [Key("l", "", self.say("Read the whole play log"), act_on=whole_log)]

    def watch_event(self) -> None:
        self._summary.display = self.showing_summary
