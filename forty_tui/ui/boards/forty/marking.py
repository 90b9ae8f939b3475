"""Picking up by hand: the player marks cards on the table, before or after choosing their own."""

from dataclasses import dataclass, replace

from forty_tui.games.cards import Card
from forty_tui.games.forty.events import NotOnTable
from forty_tui.games.forty.view import FortyView
from forty_tui.games.reasons import Reason, Refused
from forty_tui.ui.boards.selection import Selection, Selector
from forty_tui.ui.keys import Key
from forty_tui.words.reasons import explain


@dataclass(frozen=True)
class OnTable:
    """What a click on the table finds. A bare card would be taken for one in the hand."""

    card: Card


class MarkingSelector(Selector[FortyView]):
    @property
    def choosing(self) -> bool:
        begun = self.selection.picked or bool(self.selection.marked)
        return super().choosing or (self.asking and begun)

    def first_selection(self, view: FortyView) -> Selection:
        selection = super().first_selection(view)
        return replace(selection, marked=frozenset()) if view.takes_marks else selection

    def selection_for(self, view: FortyView, move: str) -> Selection:
        if not view.takes_marks:
            return super().selection_for(view, move)
        throw = view.throw_for(move)
        return Selection(throw.card, marked=frozenset(throw.picked_up), picked=True)

    def keys(self) -> list[Key]:
        keys, selection, say = super().keys(), self.selection, self.say
        if selection.marked is None:
            return keys
        slots, arrows, enter, *back = keys
        # A hint has marked its cards already, and offers `a` for all the moves.
        letters = "jqk" if selection.hint and selection.picked else "ajqk"
        about = say("Mark the table's card of that rank, or unmark it")
        ranks = Key(",".join(letters), "", about, act_on=self._mark_rank, shown_as="A J Q K")
        if selection.picked:
            names = ",".join(f"1234567{letters}")
            ranks = replace(ranks, keys=names, label=say("mark"), shown_as="A-K")
            return [ranks, *self.actions(), replace(arrows, label=""), *back]
        slots = replace(slots, label=say("choose"), about=say("Choose the card in that slot"))
        return [slots, ranks, arrows, enter, *back]

    def slot_label(self) -> str:
        return self.say("throw")

    def actions(self) -> list[Key]:
        if not self.selection.picked:
            return []
        label, about = self.say("throw"), self.say("Throw, and pick up the marked cards")
        return [Key("enter", label, about, self.confirm, commits=True)]

    def choose_card(self, card: Card) -> None:
        """With nothing marked it must be confirmed, since the throw may give cards away."""
        selection = self.selection
        if selection.marked is None:
            super().choose_card(card)
        elif selection.marked or (selection.picked and card == selection.card):
            try:
                self.make(self.turn.picking_up(card, selection.marked))
            except Refused as refused:
                self._refuse(replace(selection.moved(card), picked=True), refused.reason)
        else:
            self.select(Selection(card, marked=selection.marked, picked=True))

    def step(self, key: str) -> None:
        super().step(key)
        if self.marking:
            self.select(replace(self.selection, picked=True))

    def deselect(self) -> None:
        if self.marking:
            self.show(Selection(self.selection.card, marked=frozenset()))
        else:
            super().deselect()

    def click(self, target: object, by_thumb: bool) -> None:
        if isinstance(target, OnTable):
            self._mark(target.card)
        else:
            super().click(target, by_thumb)

    def _mark_rank(self, key: str) -> None:
        rank = "A" if key == "1" else key.upper()
        if card := next((card for card in self.turn.table if card.rank == rank), None):
            self._mark(card)
        else:
            self._refuse(self.selection.moved(), NotOnTable(rank))

    def _mark(self, card: Card) -> None:
        if (selection := self.selection).marked is not None:
            self.select(replace(selection.moved(), marked=selection.marked ^ {card}))

    def _refuse(self, selection: Selection, reason: Reason) -> None:
        self.select(replace(selection, refused=True, why=explain(self.narrator.words, reason)))
