from dataclasses import replace
from typing import cast

from forty_tui.games.cards import Card
from forty_tui.games.forty_five.view import FortyFiveView
from forty_tui.games.one_ten.events import NameTrumps
from forty_tui.games.one_ten.view import OneTenView
from forty_tui.ui.boards.forty_five.board import FortyFiveBoard
from forty_tui.ui.boards.part import Aim
from forty_tui.ui.keys import Key

SLOTS = tuple("1234567890")


class OneTenBoard(FortyFiveBoard):
    def rule_topic(self) -> str:
        view = cast(OneTenView | None, self.view)
        if view is None or view.contract is None:
            return "auction"
        if not view.playing:
            return "draw"
        return "scoring" if self.summing_up else "play"

    def first_aim(self, view: FortyFiveView) -> Aim:
        if view.takes_several:
            return Aim(view.hand[-1], marked=frozenset())
        if isinstance(view.asked, NameTrumps):
            longest = max(view.calls, key=lambda call: sum(c.suit == call[-1] for c in view.hand))
            return Aim(None, view.calls, longest)
        return super().first_aim(view)

    def aim_for(self, view: FortyFiveView, move: str) -> Aim:
        if move.startswith("discard"):
            return Aim(view.hand[-1], marked=frozenset(map(Card, move.split()[1:])))
        return super().aim_for(view, move)

    def turn_keys(self) -> list[Key]:
        slots, arrows, enter, *more = super().turn_keys()
        aim, say = self.aim, self.say
        if aim is None or aim.marked is None or self.view is None:
            return [slots, arrows, enter, *more]
        shown = "1-9,0" if len(self.view.hand) == len(SLOTS) else "1-5"
        about = say("Mark the card in that slot as a discard, or unmark it")
        return [
            Key(SLOTS, shown, say("mark"), about, self.touch_slot, commits=True),
            arrows,
            Key(("space",), say("space"), "", say("Mark the selected card"), self._mark_selected),
            replace(enter, label=say("done"), about=say("Discard the marked cards, and draw")),
        ]

    def touch(self, card: Card) -> None:
        if self.aim and self.aim.marked is not None:
            self.select(Aim(card, marked=self.aim.marked ^ {card}))
        else:
            super().touch(card)

    def confirm(self, _: str) -> None:
        aim, view = self.aim, cast(OneTenView, self.view)
        if aim is None or aim.marked is None:
            super().confirm(_)
        elif (move := view.discarding(aim.marked)) in view.legal_moves:
            self.make(move)
        else:
            self.aim = replace(aim, refused=True, hint="")

    def _mark_selected(self, _: str) -> None:
        if self.aim and self.aim.card:
            self.touch(self.aim.card)
