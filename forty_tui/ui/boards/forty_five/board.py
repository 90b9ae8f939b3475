from collections.abc import Iterable

from textual.widgets import Static

from forty_tui.games.cards import Card
from forty_tui.games.events import Cut, Dealt, Turn
from forty_tui.games.forty_five.events import (
    BonusScored,
    Jinked,
    Offended,
    Played,
    Robbed,
    ThrewIn,
    TrickWon,
    TurnedDown,
    TurnedUp,
)
from forty_tui.games.forty_five.view import FortyFiveView
from forty_tui.games.rules import Frame
from forty_tui.ui.boards.board import Board
from forty_tui.ui.boards.forty_five.panels import LastTrick, TheCount, Trumps
from forty_tui.ui.boards.forty_five.table import TrickTable
from forty_tui.ui.boards.forty_five.tricks import HandSheet, TricksSoFar
from forty_tui.ui.boards.hand import Hand
from forty_tui.ui.boards.layout import ShowPopup
from forty_tui.ui.boards.part import Aim, Part
from forty_tui.ui.keys import Key
from forty_tui.words.forty_five import FortyFiveNarrator


class TrumpHand(Hand[FortyFiveView]):
    def mark(self, view: FortyFiveView, card: Card) -> str:
        return "★" if view.is_trump(card) else ""


class FortyFiveBoard(Board[FortyFiveView]):
    narrator: FortyFiveNarrator
    _last_hand: FortyFiveView | None = None

    def table(self) -> TrickTable:
        return TrickTable(self.narrator)

    def hand(self) -> TrumpHand:
        return TrumpHand(self.narrator)

    def panels(self) -> Iterable[Part[FortyFiveView, FortyFiveNarrator]]:
        return TheCount(self.narrator), Trumps(self.narrator), LastTrick(self.narrator)

    def summary(self) -> HandSheet:
        return HandSheet(self.narrator)

    def dwell(self, frame: Frame) -> float:
        match frame.event:
            case Cut():
                return 1.3
            case TurnedUp():
                return 0.9
            case Played():
                return 0.3
            case Turn():
                return 0.35
            case TrickWon():
                return 1.5
        return super().dwell(frame)

    def rule_topic(self) -> str:
        view = self.view
        if view and (view.judging or isinstance(self.event, Offended | ThrewIn)):
            return "pub-rules"
        if view is None or not view.playing or isinstance(self.event, Cut | Dealt | TurnedUp):
            return "deal"
        if view.robbing or isinstance(self.event, Robbed | TurnedDown):
            return "robbing"
        if self.summing_up or isinstance(self.event, TrickWon | BonusScored | Jinked):
            return "scoring"
        return "reneging" if view.trick and view.suit_led == view.trumps else "play"

    def first_aim(self, view: FortyFiveView) -> Aim:
        if not view.robbing:
            return super().first_aim(view)
        # A hasty Enter must not throw away a good trump.
        plain = [card for card in view.hand if not view.is_trump(card)]
        return Aim((plain or view.hand)[-1])

    def point_at(self, move: str, hint: str = "") -> None:
        if self.turn.robbing:
            self.view = self.turn
            self.post_message(self.Aimed())
        super().point_at(move, hint)

    def slot_label(self) -> str:
        return self.say("discard") if self.view and self.view.robbing else super().slot_label()

    def turn_keys(self) -> list[Key]:
        keys, view, say = super().turn_keys(), self.view, self.say
        if view and "keep" in view.legal_moves:
            label, about = say("turn it down"), say("Keep your hand, and leave the card")
            keys.insert(1, Key(("k",), "k", label, about, lambda _: self.make("keep"), True))
        if view and self.asking and self.turn.offences and self.turn.claiming_rob():
            label = say("play instead") if view.robbing else say("rob")
            about = say("Rob or turn down. Nobody will remind you")
            keys.insert(1, Key(("b",), "b", label, about, self._claim_rob))
        return keys

    def _claim_rob(self, _: str) -> None:
        claim = None if self.view and self.view.robbing else self.turn.claiming_rob()
        self.view = view = claim or self.turn.unprompted()
        self.select(self.first_aim(view))
        self.post_message(self.Aimed())

    def look_keys(self, popup: ShowPopup) -> list[Key]:
        def tricks(key: str) -> None:
            if view := self._last_hand:
                title = self.say("The tricks of hand {number}", number=view.hand_number)
                popup(title, TricksSoFar(self.narrator, view), key)
            else:
                none = self.say("No trick to show yet. Press Esc to play on.")
                popup(self.say("Tricks"), Static(none, markup=False), key)

        about = self.say("See the tricks of this hand, or of the last")
        return [
            Key(("t",), "t", self.say("tricks"), about, tricks, spare=True),
            *super().look_keys(popup),
        ]

    def watch_view(self, view: FortyFiveView | None) -> None:
        if view and view.tricks:
            self._last_hand = view
