from textual.geometry import Size

from forty_tui.games.events import Cut, Dealt
from forty_tui.games.forty_five import events
from forty_tui.games.forty_five.view import FortyFiveView
from forty_tui.games.tricks.events import BonusScored, TrickWon
from forty_tui.ui.boards.selection import Selection, Selector
from forty_tui.ui.boards.tricks.board import TrickBoard
from forty_tui.ui.boards.tricks.table import TrickTable
from forty_tui.ui.keys import Key
from forty_tui.ui.paint.canvas import Canvas
from forty_tui.ui.paint.deck import draw_back, draw_card


class TableWithTurnedCard(TrickTable[FortyFiveView]):
    def has_centrepiece(self, view: FortyFiveView) -> bool:
        return bool(view.face_up and not view.tricks and (view.robbing or not view.trick))

    def draw_middle(self, canvas: Canvas, view: FortyFiveView, size: Size, middle: int) -> None:
        if view.face_up and self.has_centrepiece(view):
            x, y = (canvas.width - size.width) // 2, middle - size.height // 2
            draw_back(canvas, x - 2, y, size)
            draw_card(canvas, x + 1, y, size, view.face_up)
            canvas.centre(y + size.height, self.say("turned up"), "felt-soft")
        else:
            super().draw_middle(canvas, view, size, middle)


class RobbingSelector(Selector[FortyFiveView]):
    def first_selection(self, view: FortyFiveView) -> Selection:
        if not view.robbing:
            return super().first_selection(view)
        # A hasty Enter must not throw away a good trump.
        plain = [card for card in view.hand if not view.is_trump(card)]
        return Selection((plain or view.hand)[-1])

    def point_at(self, move: str, hint: str = "") -> None:
        if self.turn.robbing:
            self.view = self.turn
        super().point_at(move, hint)

    def slot_label(self) -> str:
        return self.say("discard") if self.view.robbing else super().slot_label()

    def keys(self) -> list[Key]:
        digits, *rest = super().keys()
        return [digits, *self.actions(), *rest]

    def actions(self) -> list[Key]:
        keys: list[Key] = []
        view, say = self.view, self.say
        if "keep" in view.legal_moves:
            label, about = say("turn it down"), say("Keep your hand, and leave the card")
            keys.append(Key("k", label, about, lambda: self.make("keep"), commits=True))
        if self.asking and self.turn.offences and self.turn.claiming_rob():
            label = say("play instead") if view.robbing else say("rob")
            about = say("Rob or turn down. Nobody will remind you")
            keys.insert(0, Key("b", label, about, self._claim_rob))
        return keys

    def _claim_rob(self) -> None:
        claim = None if self.view.robbing else self.turn.claiming_rob()
        self.view = claim or self.turn.unprompted()
        self.select(self.first_selection(self.view))


class FortyFiveBoard(TrickBoard[FortyFiveView]):
    table = TableWithTurnedCard
    selector_class = RobbingSelector
    pauses = {**TrickBoard.pauses, events.TurnedUp: 0.9}

    def rule_topic(self) -> str:
        view = self.view
        if view and (view.judging or isinstance(self.event, events.Offended | events.ThrewIn)):
            return "pub-rules"
        dealing = isinstance(self.event, Cut | Dealt | events.TurnedUp)
        if view is None or not view.playing or dealing:
            return "deal"
        if view.robbing or isinstance(self.event, events.Robbed | events.TurnedDown):
            return "robbing"
        if self.showing_summary or isinstance(self.event, TrickWon | BonusScored | events.Jinked):
            return "scoring"
        return "reneging" if view.trick and view.suit_led == view.trumps else "play"
