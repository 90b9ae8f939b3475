from typing import Any

from textual.widgets import Static

from forty_tui.games.cards import Card
from forty_tui.games.events import Cut, Turn
from forty_tui.games.tricks.events import Played, TrickWon
from forty_tui.games.tricks.view import TrickView
from forty_tui.ui.boards.board import Board, ShowPopup
from forty_tui.ui.boards.hand import Hand
from forty_tui.ui.boards.tricks.panels import LastTrick, TheCount, TrickStrip, Trumps
from forty_tui.ui.boards.tricks.summary import HandSummary, TricksSoFar
from forty_tui.ui.boards.tricks.table import TrickTable
from forty_tui.ui.keys import Key
from forty_tui.words.tricks import TrickNarrator, V


class TrumpHand(Hand[TrickView]):
    def mark(self, view: TrickView, card: Card) -> str:
        return "★" if view.is_trump(card) else ""


class TrickBoard(Board[V]):
    narrator: TrickNarrator[Any]
    table = TrickTable
    panels = TheCount, Trumps, LastTrick
    strip = TrickStrip
    summary = HandSummary
    hand = TrumpHand
    pauses = {Cut: 1.3, Played: 0.3, Turn: 0.35, TrickWon: 1.5}
    _last_hand: TrickView | None = None

    def popup_keys(self, popup: ShowPopup) -> list[Key]:
        def tricks(key: str) -> None:
            if view := self._last_hand:
                title = self.say("The tricks of hand {number}", number=view.hand_number)
                popup(title, TricksSoFar(self.narrator, view), key)
            else:
                none = self.say("No trick to show yet. Press Esc to play on.")
                if self.app.touch:
                    none = self.say("No trick to show yet.")
                popup(self.say("Tricks"), Static(none, markup=False), key)

        label, about = self.say("tricks"), self.say("See the tricks of this hand, or of the last")
        return [Key("t", label, about, act_on=tricks, optional=True), *super().popup_keys(popup)]

    def forget_play(self) -> None:
        super().forget_play()
        self._last_hand = None

    def watch_view(self, view: TrickView | None) -> None:
        if view and view.tricks:
            self._last_hand = view
