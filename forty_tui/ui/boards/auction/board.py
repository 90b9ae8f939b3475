from dataclasses import replace

from forty_tui.games.auction.events import NameTrumps
from forty_tui.games.auction.view import AuctionView
from forty_tui.games.cards import Card
from forty_tui.ui.boards.selection import Selection, Selector
from forty_tui.ui.boards.tricks.board import TrickBoard
from forty_tui.ui.keys import Key

SLOTS = ",".join("1234567890")


class DiscardSelector(Selector[AuctionView]):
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

    def keys(self) -> list[Key]:
        keys, say = super().keys(), self.say
        if not self.marking:
            return keys
        digits, arrows, _ = keys
        shown = "1-9,0" if len(self.view.hand) == 10 else f"1-{len(self.view.hand)}"
        about = say("Mark the card in that slot as a discard, or unmark it")
        return [
            replace(digits, keys=SLOTS, label=say("mark"), about=about, shown_as=shown),
            arrows,
            Key("space", "", say("Mark the selected card"), self._mark_selected),
            *self.actions(),
        ]

    def actions(self) -> list[Key]:
        if not self.marking:
            return []
        label, about = self.say("done"), self.say("Discard the marked cards, and draw")
        return [Key("enter", label, about, self.confirm, commits=True)]

    def choose_card(self, card: Card) -> None:
        if self.selection.marked is not None:
            self.select(Selection(card, marked=self.selection.marked ^ {card}))
        else:
            super().choose_card(card)

    def confirm(self) -> None:
        if self.selection.marked is None:
            super().confirm()
        elif (move := self.view.discarding(self.selection.marked)) in self.view.legal_moves:
            self.make(move)
        else:
            self.show(replace(self.selection, refused=True, hint=""))

    def _mark_selected(self) -> None:
        if self.selection.card:
            self.choose_card(self.selection.card)


class AuctionBoard(TrickBoard[AuctionView]):
    selector_class = DiscardSelector

    def rule_topic(self) -> str:
        view = self.view
        if view is None or view.contract is None:
            return "auction"
        if not view.playing:
            return "draw"
        return "scoring" if self.showing_summary else "play"
