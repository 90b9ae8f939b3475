from functools import partial

from forty_tui.games.events import Dealt, Turn
from forty_tui.games.forty.events import Counted, Gathered, Missed, Thrown
from forty_tui.games.forty.view import FortyView
from forty_tui.games.rules import Frame
from forty_tui.ui.boards.board import Board, ShowPopup
from forty_tui.ui.boards.forty.count import CountSummary
from forty_tui.ui.boards.forty.marking import MarkingSelector
from forty_tui.ui.boards.forty.piles import Piles, paint_pile
from forty_tui.ui.boards.forty.scoreboard import FortyStrip, Scoreboard
from forty_tui.ui.boards.forty.table import FortyTable
from forty_tui.ui.keys import Key
from forty_tui.ui.toolkit.drawing import Picture
from forty_tui.words.forty import FortyNarrator
from forty_tui.words.narrator import Line


class FortyBoard(Board[FortyView]):
    narrator: FortyNarrator
    table = FortyTable
    panels = Scoreboard, Piles
    strip = FortyStrip
    summary = CountSummary
    selector_class = MarkingSelector
    pauses = {Dealt: 0.4, Turn: 0.45, Missed: 2.0}

    def pause_after(self, frame: Frame) -> float:
        match frame.event:
            case Thrown(throw) if throw.taken:
                # The player saw their own capture in the preview.
                return 0.7 if throw.seat == frame.view.seat else 1.1 + 0.1 * len(throw.captured)
            case Gathered(throw) if not throw.points:
                return 0.2
        return super().pause_after(frame)

    def show_retort(self, line: Line) -> bool:
        self.narrator.retort = self.selector.turn.slots, line
        return not self.showing_summary  # It covers the felt.

    def rule_topic(self) -> str:
        if isinstance(self.event, Counted):
            return "count"
        if self.narrator.moment(self.event) or self.showing_summary:
            return "points"
        begun = self.view and (len(self.view.throws) >= self.view.players or any(self.view.scores))
        return "throwing" if begun or self.selector.choosing else "quick-start"

    def popup_keys(self, popup: ShowPopup) -> list[Key]:
        def pile(key: str) -> None:
            if self.view:
                cards = self.view.piles[self.view.side_of(self.view.seat or 0)]
                title = self.narrator.words.plural(
                    "Your pile: {count} card", "Your pile: {count} cards", len(cards)
                )
                popup(title, Picture(partial(paint_pile, cards), id="pile"), key)

        label, about = self.say("pile"), self.say("List the cards in your pile")
        return [Key("c", label, about, act_on=pile, optional=True), *super().popup_keys(popup)]
