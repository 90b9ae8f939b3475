"""A board: it passes clicks to its selector, and binds its parts to what that has to show."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, replace
from typing import Any, Generic, cast

from textual import events
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.message import Message
from textual.reactive import var
from textual.widget import Widget

from forty_tui.games.cards import Cards
from forty_tui.games.events import Event, StageEnded
from forty_tui.games.rules import Frame
from forty_tui.ui.base_app import BaseApp
from forty_tui.ui.boards.hand import Hand
from forty_tui.ui.boards.log import PlayLog, WholeLog
from forty_tui.ui.boards.part import BoardPart
from forty_tui.ui.boards.prompt import Prompt
from forty_tui.ui.boards.selection import Selection, Selector
from forty_tui.ui.boards.summary import Summary
from forty_tui.ui.keys import Key
from forty_tui.ui.toolkit.drawing import Drawing
from forty_tui.ui.toolkit.taps import Taps
from forty_tui.words.narrator import Line, Narrator, V

ShowPopup = Callable[[str, Widget, str], object]
"""Takes a title, what to show, and the key that closes it again."""


class Board(Horizontal, Generic[V]):
    app: BaseApp
    table: type[BoardPart[Any, Any]]
    panels: tuple[type[BoardPart[Any, Any]], ...]
    strip: type[BoardPart[Any, Any]]
    """It stands in for the panels in an upright window."""
    summary: type[Summary[Any, Any]]
    hand: type[Hand[Any]] = Hand
    prompt: type[Prompt[Any]] = Prompt
    selector_class: type[Selector[Any]]
    pauses: Mapping[type[Event], float]
    """The seconds to stay on each kind of event, where they are not the usual ones."""

    view: var[V | None] = var(None)
    event: var[Event] = var(Event())
    selection: var[Selection] = var(Selection())
    summary_keys: var[tuple[Key, ...]] = var(())
    """The keys that a summary offers."""
    hands: var[tuple[Cards, ...]] = var(())
    """Everyone's cards, when a replay has them open."""
    talk: var[bool] = var(False)
    """Whether the bots' table talk is heard."""
    commentary: var[str] = var("")
    """A replay's words about the move."""
    notice: var[str] = var("")
    """What the player must do before they can play on."""

    @dataclass
    class Moved(Message):
        move: str

    class KeysChanged(Message):
        """The keys on offer have changed within a turn."""

    class Hurried(Message):
        """The table was tapped out of turn."""

    def __init__(self, narrator: Narrator[V], log: BoardPart[V, Any] | None = None) -> None:
        super().__init__()
        self.narrator = narrator
        self.say = narrator.say
        self.lines: list[Line] = []
        self.extras: list[Widget] = []
        """More for the side, such as the chat."""
        self._summary = self.summary(narrator)
        self._log: BoardPart[V, Any] = log or PlayLog(narrator, self.lines)
        self.selector: Selector[V] = self.selector_class(
            narrator, self._show_selection, lambda move: self.post_message(self.Moved(move))
        )
        self.taps = Taps()
        self._last_clicked: object = None
        self._asked_at = 0.0
        """When the turn was shown, on the clock that stamps taps."""

    def show(self, frame: Frame, ask: bool = False) -> None:
        self.event, self._last_clicked = frame.event, None
        self.selector.begin(cast(V, frame.view), ask, self.app.player.settings.confirm_digits)
        if self.selector.asking:
            self._asked_at, self.taps.stray = Message().time, True

    def turn_keys(self) -> list[Key]:
        """An action has no button in the key bar, where a tap to skip a pause would land."""
        actions = [key.keys for key in self.selector.actions()] if self.app.large_targets else []
        keys = self.selector.keys()
        return [replace(key, label="") if key.keys in actions else key for key in keys]

    def forget_selecting(self) -> None:
        """The last key or tap was meant for something else, and so the next may be too."""
        self.taps.stray = True
        self.selector.forget_selecting()

    def pause_after(self, frame: Frame) -> float:
        """The seconds that a frame needs, at the normal speed."""
        usual = 1.6 if self.narrator.moment(frame.event) else 0.5
        return self.pauses.get(type(frame.event), usual)

    def show_retort(self, line: Line) -> bool:
        """Show the answer to the player's call, if the board has a place for it just now."""
        return False

    def rule_topic(self) -> str:
        """The part of the rulebook that fits the moment."""
        raise NotImplementedError

    def compose(self) -> ComposeResult:
        def bound(part: BoardPart[V, Any]) -> BoardPart[V, Any]:
            return part.data_bind(Board.view, Board.event)  # type: ignore[misc]

        with Vertical(id="felt"):
            yield bound(self.strip(self.narrator))
            yield bound(self.table(self.narrator)).data_bind(
                Board.selection, Board.hands, Board.talk
            )
            yield bound(self.prompt(self.narrator, self.selector.actions)).data_bind(
                Board.selection, Board.commentary, Board.notice, Board.talk
            )
            yield bound(self.hand(self.narrator)).data_bind(Board.selection)
            yield bound(self._summary).data_bind(Board.summary_keys)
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

    def watch_selection(self, old: Selection, new: Selection) -> None:
        if old and new and _keys_of(old) != _keys_of(new):
            self.post_message(self.KeysChanged())

    def on_drawing_hovered(self, message: Drawing.Hovered) -> None:
        self.selector.hover(message.target)

    def on_click(self, event: events.Click) -> None:
        """Runs before `Drawing.Clicked`."""
        selector = self.selector
        if event.button != 1 or not self.app.large_targets:
            return
        self.taps.note(event, in_turn=selector.asking and event.time >= self._asked_at)
        if isinstance(event.widget, self.table):
            if selector.choosing and not selector.marking:
                selector.deselect()
            elif not (selector.asking or selector.drops_as_late(event.time)):
                self.post_message(self.Hurried())

    def on_drawing_clicked(self, message: Drawing.Clicked) -> None:
        selector, target = self.selector, message.target
        if selector.drops_as_late(message.time) or not selector.asking:
            return
        if not self.app.large_targets:
            # The second half of a double click may have been aimed at whatever lay here before.
            if not message.double or target == self._last_clicked:
                self._last_clicked = target
                selector.click(target, by_thumb=False)
        elif self.taps.stray:
            selector.hold_enter_back()
        elif callable(target):
            target()
            # If it is doubled, the second would land on whichever button has taken its place.
            self.taps.stray = True
            self.post_message(self.KeysChanged())
        else:
            selector.click(target, by_thumb=True)

    def _show_selection(self, view: V, selection: Selection) -> None:
        self.view, self.selection = view, selection


def _keys_of(selection: Selection) -> object:
    """All of a selection that the keys on offer depend on."""
    return selection.options, selection.hint, selection.picked, bool(selection.marked)
