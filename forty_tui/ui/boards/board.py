"""What every board does: hold the view, and turn the player's choice into a move."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from typing import Any, Generic

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.message import Message
from textual.reactive import var
from textual.widget import Widget

from forty_tui.games.cards import Card, Cards
from forty_tui.games.events import Event, Summing, Turn
from forty_tui.games.rules import Frame
from forty_tui.ui.boards.hand import Hand
from forty_tui.ui.boards.log import PlayLog, WholeLog
from forty_tui.ui.boards.part import Aim, Part, V
from forty_tui.ui.boards.prompt import Prompt
from forty_tui.ui.boards.summary import Summary
from forty_tui.ui.keys import Key
from forty_tui.ui.widgets.drawing import Drawing
from forty_tui.words.narrator import Line, Narrator

DIGITS = tuple("123456789")
ARROWS = {"left": -1, "right": 1}

ShowPopup = Callable[[str, Widget, str], object]
"""Is given a title, what to show, and the key that closes it again."""


class Board(Horizontal, Generic[V]):
    view: var[V | None] = var(None)
    event: var[Event] = var(Event())
    aim: var[Aim | None] = var(None)
    offers: var[tuple[Key, ...]] = var(())
    """The ways on from a summary."""
    hands: var[tuple[Cards, ...]] = var(())
    """Everyone's cards, when a replay has them open."""
    account: var[str] = var("")
    """A replay's words about the move."""

    @dataclass
    class Moved(Message):
        move: str

    class Aimed(Message):
        pass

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
            return part.data_bind(Board.view, Board.event)  # type: ignore[misc]

        with Vertical(id="felt"):
            yield bound(self.table()).data_bind(Board.aim, Board.hands)
            yield bound(Prompt(self.narrator)).data_bind(Board.aim, Board.account)
            yield bound(self.hand()).data_bind(Board.aim)
            yield bound(self._summary).data_bind(Board.offers)
        with Vertical(id="side"):
            yield from map(bound, (*self.panels(), self._log))
            yield from self.extras

    @property
    def asking(self) -> bool:
        return self.aim is not None

    @property
    def summing_up(self) -> bool:
        return isinstance(self.event, Summing)

    @property
    def choosing(self) -> bool:
        return self.aim is not None and self.aim.move is not None

    def recall(self, events: Iterable[Event]) -> None:
        """Put events in the log."""
        self.lines.extend(line for event in events for line in self.narrator.log(event))

    def show(self, frame: Frame, ask: bool = False) -> None:
        view: Any = frame.view
        self.event, self.view = frame.event, view
        self.aim = Aim(self.first_choice(view)) if ask and view.legal_moves else None
        self._summary.display = self.summing_up

    def turn_keys(self) -> list[Key]:
        say = self.say
        arrows = Key(
            (*ARROWS,), "←→", say("select"), say("Select, and see what it would do"), self._step
        )
        enter = Key(
            ("enter",), "enter", "", say("Play what is selected"), self._confirm, commits=True
        )
        if self.choosing:
            back = Key(("escape",), "esc", say("back"), say("Take the card back"), self._take_back)
            shown = f"1-{len(self._options())}"
            pick = Key(DIGITS, shown, say("choose"), say("Pick that choice"), self._pick, True)
            return [pick, arrows, enter, back]
        about = say("Play the card in that slot")
        return [Key(DIGITS, "1-5", self.slot_label(), about, self._play_slot, True), arrows, enter]

    def first_choice(self, view: V) -> Card:
        """The card that is selected when the turn comes."""
        return next(card for card in view.hand if view.moves_with(card))

    def slot_label(self) -> str:
        return self.say("play")

    def look_keys(self, popup: ShowPopup) -> list[Key]:
        """Keys that show something again, in or out of turn."""

        def whole_log(key: str) -> None:
            popup(self.say("Play"), WholeLog(self.narrator, self.lines), key)

        return [Key(("l",), "l", "", self.say("Read the whole play log"), whole_log)]

    def make(self, move: str) -> None:
        self.aim = None
        self.post_message(self.Moved(move))

    def watch_aim(self) -> None:
        self.post_message(self.Aimed())

    def on_drawing_pointed(self, message: Drawing.Pointed) -> None:
        if self.aim and message.target in self._options():
            self.aim = replace(self.aim, move=str(message.target))
        elif self.asking and not self.choosing and isinstance(message.target, Card):
            self.aim = Aim(message.target)

    def on_drawing_clicked(self, message: Drawing.Clicked) -> None:
        if self.asking and self.view and isinstance(message.target, Card):
            self._play_card(message.target)
        elif self.asking and self.view and message.target in self.view.legal_moves:
            self.make(str(message.target))

    def _options(self) -> tuple[str, ...]:
        return (
            self.view.moves_with(self.aim.card) if self.view and self.aim and self.choosing else ()
        )

    def _step(self, key: str) -> None:
        if self.aim and self.aim.move:
            options = self._options()
            index = options.index(self.aim.move) + ARROWS[key]
            self.aim = replace(self.aim, move=options[index % len(options)])
        elif self.aim and self.view:
            hand = self.view.hand
            self.aim = Aim(hand[(hand.index(self.aim.card) + ARROWS[key]) % len(hand)])

    def _confirm(self, _: str) -> None:
        if self.aim and self.aim.move:
            self.make(self.aim.move)
        elif self.aim:
            self._play_card(self.aim.card)

    def _take_back(self, _: str) -> None:
        self.aim = self.aim and Aim(self.aim.card)

    def _pick(self, digit: str) -> None:
        for move in self._options()[int(digit) - 1 : int(digit)]:
            self.make(move)

    def _play_slot(self, digit: str) -> None:
        slots = self.view.slots if self.view else ()
        if int(digit) <= len(slots) and (card := slots[int(digit) - 1]):
            self._play_card(card)

    def _play_card(self, card: Card) -> None:
        if self.view is None or card not in self.view.hand:
            return
        moves = self.view.moves_with(card)
        if len(moves) == 1:
            self.make(moves[0])
        else:
            self.aim = Aim(card, moves[0]) if moves else Aim(card, refused=True)
