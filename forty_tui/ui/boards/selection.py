"""From the player's keys, clicks and taps to a move. Nothing here is a widget."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Generic, Literal

from forty_tui.games.cards import Card
from forty_tui.ui.keys import Key, neighbour
from forty_tui.words.narrator import Narrator, V

DIGITS = ",".join("123456789")
REPEAT = 0.6
"""The most seconds between the repeats of a key that is held down."""


@dataclass(frozen=True)
class Selection:
    """What the player has selected. It is false when that is nothing."""

    card: Card | None = None
    options: tuple[str, ...] = ()
    """A list to choose from: one card's several moves, or calls."""
    move: str | None = None
    marked: frozenset[Card] | None = None
    """Set on a turn that takes several cards at once: discards, or a capture picked up by hand."""
    picked: bool = False
    """The card is chosen, and waits while its capture is marked."""
    refused: bool = False
    why: str = ""
    """It stands in for the card's preview: a refusal's reason, or the answer to a call."""
    hint: str = ""
    held_back: Literal["digit", "enter"] | None = None
    """The key that was just pressed, and not acted on in case it was a mistake."""
    tapped: bool = False
    """A finger chose it, so a second tap plays it."""
    plays_itself: bool = False
    """It is a forced last card, and will go in a moment unless the player selects it."""

    def __bool__(self) -> bool:
        return bool(self.card or self.options)

    def moved(self, card: Card | None = None, move: str | None = None) -> "Selection":
        return Selection(card or self.card, self.options, move, self.marked, self.picked)


class Selector(Generic[V]):
    """It calls `on_change` with what there is to show, and `on_move` with a move that is made."""

    turn: V
    """The latest view as it came."""
    view: V
    """The one on show, which may be `turn.unprompted()`."""

    def __init__(
        self,
        narrator: Narrator[V],
        on_change: Callable[[V, Selection], object],
        on_move: Callable[[str], object],
    ) -> None:
        self.narrator, self.say = narrator, narrator.say
        self._on_change, self._on_move = on_change, on_move
        self.selection = Selection()
        self.asking = False
        """It is the player's turn, and they have yet to move."""
        self.selected = False
        """The player has selected something in this turn, and so has seen that it is theirs."""
        self.late_until = 0.0
        """Until then, a key or a tap may be meant for a last card that has played itself."""

    @property
    def choosing(self) -> bool:
        """A card has been picked, and can still be deselected."""
        return bool(self.asking and self.selection.card and self.selection.options)

    @property
    def marking(self) -> bool:
        return self.selection.marked is not None

    def begin(self, view: V, ask: bool, confirm_digits: bool) -> None:
        self.turn, self.asking, self.selected = view, ask and bool(view.legal_moves), False
        self.view = view.unprompted() if self.asking else view
        self._confirm_digits = confirm_digits
        self.show(self.first_selection(self.view) if self.asking else Selection())

    def first_selection(self, view: V) -> Selection:
        """What is selected when the turn comes."""
        if view.calls:
            return Selection(None, view.calls, view.calls[0])
        return Selection(next(card for card in view.hand if view.moves_with(card)))

    def selection_for(self, view: V, move: str) -> Selection:
        for card in view.hand:
            if move in (moves := view.moves_with(card)):
                return Selection(card, moves, move) if len(moves) > 1 else Selection(card)
        if move in view.calls:
            return Selection(None, view.calls, move)
        return self.first_selection(view)

    def keys(self) -> list[Key]:
        say, options = self.say, self.selection.options
        about = say("Select, and see what it would do")
        arrows = Key("left,right", say("select"), about, act_on=self.step, optional=True)
        enter = Key("enter", "", say("Play what is selected"), self.confirm, commits=True)
        if options:
            shown, label = f"1-{len(options)}".removesuffix("-1"), say("choose")
            about, act = say("Pick that choice"), self._choose_option
        else:
            shown, label = "1-5", self.slot_label()
            about, act = say("Play the card in that slot"), self._choose_slot
        digits = Key(DIGITS, label, about, act_on=act, shown_as=shown, commits=True)
        back = Key("escape", say("back"), say("Take the card back"), self.deselect)
        return [digits, arrows, enter, back] if self.choosing else [digits, arrows, enter]

    def actions(self) -> list[Key]:
        """What this turn offers besides its cards and its list. A thumb gets a button for each."""
        return []

    def slot_label(self) -> str:
        return self.say("play")

    def show(self, selection: Selection) -> None:
        """Unlike `select`, this is no sign that the player has seen the turn."""
        self.selection = selection
        self._on_change(self.view, selection)

    def select(self, selection: Selection) -> None:
        self.selected = True
        self.show(selection)

    def deselect(self) -> None:
        self.show(Selection(self.selection.card))

    def point_at(self, move: str, hint: str = "") -> None:
        """Select a move, as the coach does to show it."""
        self.select(replace(self.selection_for(self.view, move), hint=hint))

    def step(self, key: str) -> None:
        selection = self.selection
        if selection.move:
            self.select(selection.moved(move=neighbour(selection.options, selection.move, key)))
        elif selection.card:
            self.select(selection.moved(card=neighbour(self.view.hand, selection.card, key)))

    def choose_card(self, card: Card) -> None:
        """Play the card if it has one move, and otherwise select it."""
        if self.view.calls or card not in self.view.hand:
            return
        moves = self.view.moves_with(card)
        if len(moves) == 1:
            self.make(moves[0])
        elif moves:
            self.select(Selection(card, moves, moves[0]))
        else:
            self.select(Selection(card, refused=True))

    def confirm(self) -> None:
        if self.selection.move:
            self.make(self.selection.move)
        elif self.selection.card:
            self.choose_card(self.selection.card)

    def make(self, move: str) -> None:
        self.asking = False
        self.show(Selection())
        self._on_move(move)

    def hover(self, target: object) -> None:
        """A mouse can be nudged by accident, so this does not end a run of Enters."""
        selection = self.selection
        if not self.asking or selection.tapped or selection.picked:
            return
        if target in selection.options:
            self.show(selection.moved(move=str(target)))
        elif not selection.options and isinstance(target, Card):
            self.show(selection.moved(card=target))

    def click(self, target: object, by_thumb: bool) -> None:
        """It selects, or plays what is selected. A thumb cannot hover, so always takes two taps."""
        selection = self.selection
        ready = selection.tapped or not by_thumb
        if ready and target == (selection.move or selection.card) and not self.marking:
            self.confirm()
        elif target in selection.options:
            self.select(replace(selection.moved(move=str(target)), tapped=by_thumb))
        elif isinstance(target, Card) and selection.card:
            moves = self.view.moves_with(target)
            selects_first = len(moves) == 1 if by_thumb else moves and target != selection.card
            if selects_first and not self.marking:
                self.select(Selection(target, tapped=by_thumb))
            else:
                self.choose_card(target)

    def forget_selecting(self) -> None:
        """The last key or tap was meant for something else."""
        self.selected = False
        if self.selection.tapped:
            self.show(replace(self.selection, tapped=False))

    def hold_enter_back(self) -> None:
        self.show(replace(self.selection, held_back="enter"))

    def drop_digits_after(self, time: float) -> None:
        """One that comes just before or after a numbered menu was meant for the menu."""
        self.selected, self.late_until = False, max(self.late_until, time + REPEAT)

    def drops_as_late(self, pressed_at: float) -> bool:
        """Whether a key or a tap is dropped, as one that came late for the last card."""
        if pressed_at >= self.late_until or (self.asking and self.selected):
            return False
        if self.asking:
            # A key that is held down must not outlast this.
            self.late_until = max(self.late_until, pressed_at + REPEAT)
            self.hold_enter_back()
        return True

    def _choose_option(self, digit: str) -> None:
        if int(digit) <= len(self.selection.options):
            self.make(self.selection.options[int(digit) - 1])

    def _choose_slot(self, digit: str) -> None:
        slot = (int(digit) - 1) % 10
        if slot < len(self.view.slots) and (card := self.view.slots[slot]):
            waiting = Selection(card, held_back="digit")
            if self.selection != waiting and self._may_mean_a_rank(card):
                self.select(waiting)
            else:
                self.choose_card(card)

    def _may_mean_a_rank(self, card: Card) -> bool:
        plays = bool(self.view.moves_with(card)) and not self.marking
        return self._confirm_digits and plays and self.view.named_by_slot_of(card) is not None
