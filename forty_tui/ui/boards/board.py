"""Turning the player's keys and clicks on a board into a move."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from textual import events
from textual.message import Message

from forty_tui.games.cards import Card
from forty_tui.games.rules import Frame
from forty_tui.ui.boards.layout import BoardLayout
from forty_tui.ui.boards.part import Selection, V
from forty_tui.ui.keys import Key, neighbour
from forty_tui.ui.toolkit.drawing import Drawing
from forty_tui.ui.toolkit.taps import Taps

DIGITS = ",".join("123456789")
REPEAT = 0.6
"""The most seconds between the repeats of a key that is held down."""


class Board(BoardLayout[V]):
    asking = False
    """It is the player's turn, and they have yet to move."""
    selected = False
    """The player has selected something in this turn, and so has seen that it is theirs."""
    _clicked: object = None
    """What a click last selected in this turn."""
    _asked_at = 0.0
    """When the turn was shown, on the clock that stamps taps."""
    stray_until = 0.0
    """Until then, a key or a tap may be meant for a last card that has played itself."""
    turn: V
    """The latest view as it came. `view` is the one on show, which may be `turn.unprompted()`."""

    @dataclass
    class Moved(Message):
        move: str

    class KeysChanged(Message):
        """The keys on offer have changed within a turn."""

    class Hurried(Message):
        """The table was tapped out of turn."""

    @cached_property
    def _taps(self) -> Taps:
        return Taps()

    @property
    def choosing(self) -> bool:
        """A card has been picked, and can still be taken back."""
        selection = self.selection
        return bool(self.asking and selection and selection.card and selection.options)

    @property
    def marking(self) -> bool:
        return self.selection is not None and self.selection.marked is not None

    def show(self, frame: Frame, ask: bool = False) -> None:
        view: Any = frame.view
        self.turn, self.asking = view, ask and bool(view.legal_moves)
        self.selected, self._clicked = False, None
        if self.asking:
            view = view.unprompted()
            self._asked_at, self._taps.stray = Message().time, True
        self.event, self.view = frame.event, view
        self.selection = self.first_selection(view) if self.asking else None

    def first_selection(self, view: V) -> Selection:
        """What is selected when the turn comes."""
        if view.calls:
            return Selection(None, view.calls, view.calls[0])
        return Selection(next(card for card in view.hand if view.moves_with(card)))

    def point_at(self, move: str, hint: str = "") -> None:
        """Select a move, as the coach does to show it."""
        if self.view:
            self.select(replace(self.selection_for(self.view, move), hint=hint))

    def select(self, selection: Selection) -> None:
        self.selection, self.selected = selection, True

    def forget_selecting(self) -> None:
        """The last key or tap was meant for something else, and so the next may be too."""
        self.selected, self._taps.stray = False, True
        self.selection = self.selection and replace(self.selection, tapped=False)

    def hold_enter_back(self) -> None:
        self.selection = self.selection and replace(self.selection, held_back="enter")

    def holds_back(self, pressed_at: float) -> bool:
        """Whether a key or a tap is dropped, as one that came late for the last card."""
        if pressed_at >= self.stray_until or (self.asking and self.selected):
            return False
        if self.asking:
            # A key that is held down must not outlast this.
            self.stray_until = max(self.stray_until, pressed_at + REPEAT)
            self.hold_enter_back()
        return True

    def selection_for(self, view: V, move: str) -> Selection:
        for card in view.hand:
            if move in (moves := view.moves_with(card)):
                return Selection(card, moves, move) if len(moves) > 1 else Selection(card)
        if move in view.calls:
            return Selection(None, view.calls, move)
        return self.first_selection(view)

    def turn_keys(self) -> list[Key]:
        say = self.say
        about = say("Select, and see what it would do")
        arrows = Key("left,right", say("select"), about, act_on=self.step, optional=True)
        enter = Key("enter", "", say("Play what is selected"), self.confirm, commits=True)
        if self.selection and self.selection.options:
            shown, label = f"1-{len(self.selection.options)}".removesuffix("-1"), say("choose")
            about, act = say("Pick that choice"), self._pick
        else:
            shown, label = "1-5", self.slot_label()
            about, act = say("Play the card in that slot"), self.choose_slot
        digits = Key(DIGITS, label, about, act_on=act, shown_as=shown, commits=True)
        back = Key("escape", say("back"), say("Take the card back"), self.deselect)
        return [digits, arrows, enter, back] if self.choosing else [digits, arrows, enter]

    def action_keys(self) -> list[Key]:
        """Not on the key bar's buttons, where a tap that was meant to skip a pause would land."""
        return [replace(key, label="") if self.app.large_targets else key for key in self.actions()]

    def slot_label(self) -> str:
        return self.say("play")

    def make(self, move: str) -> None:
        self.asking, self.selection = False, None
        self.post_message(self.Moved(move))

    def confirm(self) -> None:
        if self.selection and self.selection.move:
            self.make(self.selection.move)
        elif self.selection and self.selection.card:
            self.choose_card(self.selection.card)

    def choose_slot(self, digit: str) -> None:
        slot = (int(digit) - 1) % 10
        if self.view and slot < len(self.view.slots) and (card := self.view.slots[slot]):
            waiting = Selection(card, held_back="digit")
            if self.selection != waiting and self._may_mean_a_rank(self.view, card):
                self.select(waiting)
            else:
                self.choose_card(card)

    def _may_mean_a_rank(self, view: V, card: Card) -> bool:
        plays = self._playable(card) and not self.marking
        wanted = self.app.player.settings.confirm_digits
        return wanted and plays and view.named_by_slot_of(card) is not None

    def choose_card(self, card: Card) -> None:
        """Play the card if it has one move, and otherwise select it."""
        if self.view is None or self.view.calls or card not in self.view.hand:
            return
        moves = self.view.moves_with(card)
        if len(moves) == 1:
            self.make(moves[0])
        elif moves:
            self.select(Selection(card, moves, moves[0]))
        else:
            self.select(Selection(card, refused=True))

    def watch_selection(self, old: Selection | None, new: Selection | None) -> None:
        if old and new and _keys_of(old) != _keys_of(new):
            self.post_message(self.KeysChanged())

    def on_drawing_hovered(self, message: Drawing.Hovered) -> None:
        if not (self.asking and self.selection) or self.selection.tapped or self.selection.picked:
            return
        # A mouse can be nudged by accident, so this does not end a run of Enters.
        if message.target in self.selection.options:
            self.selection = self.selection.moved(move=str(message.target))
        elif not self.selection.options and isinstance(message.target, Card):
            self.selection = self.selection.moved(card=message.target)

    def on_click(self, event: events.Click) -> None:
        """It comes before the word of what was clicked."""
        if event.button != 1 or not self.app.large_targets:
            return
        self._taps.note(event, in_turn=self.asking and event.time >= self._asked_at)
        if isinstance(event.widget, self.table):
            if self.choosing and not self.marking:
                self.deselect()
            elif not (self.asking or self.holds_back(event.time)):
                self.post_message(self.Hurried())

    def _tap(self, selection: Selection, target: object) -> None:
        """A finger cannot hover, so even what is selected already takes two taps."""
        if self._taps.stray:
            self.hold_enter_back()
        elif callable(target):
            target()
            # If it is doubled, the second would land on whichever button has taken its place.
            self._taps.stray = True
            self.post_message(self.KeysChanged())
        elif selection.tapped and target == (selection.move or selection.card):
            self.confirm()
        elif target in selection.options:
            self.select(replace(selection.moved(move=str(target)), tapped=True))
        elif isinstance(target, Card) and selection.card and self.view:
            if selection.marked is None and len(self.view.moves_with(target)) == 1:
                self.select(Selection(target, tapped=True))
            else:
                self.choose_card(target)

    def on_drawing_clicked(self, message: Drawing.Clicked) -> None:
        """A click selects, and a click on what is selected plays it."""
        selection, target = self.selection, message.target
        if self.holds_back(message.time):
            return
        if self.asking and selection and self.app.large_targets:
            self._tap(selection, target)
            return
        # The second half of a double click may have been aimed at whatever lay here before.
        if not (self.asking and selection) or (message.double and target != self._clicked):
            return
        self._clicked = target
        if target == selection.move:
            self.make(str(target))
        elif target in selection.options:
            self.select(selection.moved(move=str(target)))
        elif isinstance(target, Card) and selection.card:
            if self.marking or target == selection.card or not self._playable(target):
                self.choose_card(target)
            else:
                self.select(Selection(target))

    def _playable(self, card: Card) -> bool:
        return self.view is not None and bool(self.view.moves_with(card))

    def step(self, key: str) -> None:
        selection = self.selection
        if selection and selection.move:
            self.select(selection.moved(move=neighbour(selection.options, selection.move, key)))
        elif selection and selection.card and self.view:
            self.select(selection.moved(card=neighbour(self.view.hand, selection.card, key)))

    def deselect(self) -> None:
        self.selection = self.selection and Selection(self.selection.card)

    def _pick(self, digit: str) -> None:
        if self.selection and int(digit) <= len(self.selection.options):
            self.make(self.selection.options[int(digit) - 1])


def _keys_of(selection: Selection) -> object:
    """All of a selection that the keys on offer depend on."""
    return selection.options, selection.hint, selection.picked, bool(selection.marked)
