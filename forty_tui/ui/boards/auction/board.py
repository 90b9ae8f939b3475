from dataclasses import replace

from forty_tui.games.auction.events import NameTrumps
from forty_tui.games.auction.view import AuctionView
from forty_tui.games.cards import Card
from forty_tui.ui.boards.part import Selection
from forty_tui.ui.boards.tricks.board import TrickBoard
from forty_tui.ui.keys import Key

SLOTS = ",".join("1234567890")


class AuctionBoard(TrickBoard[AuctionView]):
    def rule_topic(self) -> str:
        view = self.view
        if view is None or view.contract is None:
            return "auction"
        if not view.playing:
            return "draw"
        return "scoring" if self.showing_summary else "play"

    def first_selection(self, view: AuctionView) -> Selection:
        if view.takes_several:
            return Selection(view.hand[-1], marked=frozenset())
        if isinstance(view.asked, NameTrumps):
            longest = max(view.calls, key=lambda call: sum(c.suit == call[-1] for c in view.hand))
            return Selection(None, view.calls, longest)
        return super().first_selection(view)

    def selection_for(self, view: AuctionView, move: str) -> Selection:
        if move.startswith("discard"):
            return Selection(view.hand[-1], marked=frozenset(map(Card, move.split()[1:])))
        return super().selection_for(view, move)

    def turn_keys(self) -> list[Key]:
        keys, say = super().turn_keys(), self.say
        if self.selection is None or self.selection.marked is None or self.view is None:
            return keys
        digits, arrows, _ = keys
        shown = "1-9,0" if len(self.view.hand) == 10 else f"1-{len(self.view.hand)}"
        about = say("Mark the card in that slot as a discard, or unmark it")
        return [
            replace(digits, keys=SLOTS, label=say("mark"), about=about, shown_as=shown),
            arrows,
            Key("space", "", say("Mark the selected card"), self._mark_selected),
            *self.action_keys(),
        ]

    def actions(self) -> list[Key]:
        if self.selection is None or self.selection.marked is None:
            return []
        label, about = self.say("done"), self.say("Discard the marked cards, and draw")
        return [Key("enter", label, about, self.confirm, commits=True)]

    def choose_card(self, card: Card) -> None:
        if self.selection and self.selection.marked is not None:
            self.select(Selection(card, marked=self.selection.marked ^ {card}))
        else:
            super().choose_card(card)

    def confirm(self) -> None:
        selection, view = self.selection, self.view
        if selection is None or selection.marked is None or view is None:
            super().confirm()
        elif (move := view.discarding(selection.marked)) in view.legal_moves:
            self.make(move)
        else:
            self.selection = replace(selection, refused=True, hint="")

    def _mark_selected(self) -> None:
        if self.selection and self.selection.card:
            self.choose_card(self.selection.card)
