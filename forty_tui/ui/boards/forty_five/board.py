from dataclasses import replace

from textual.geometry import Size

from forty_tui.games.events import Cut, Dealt
from forty_tui.games.forty_five import events
from forty_tui.games.forty_five.view import FortyFiveView
from forty_tui.games.rules import Frame
from forty_tui.games.tricks.events import BonusScored, TrickWon
from forty_tui.ui.boards.prompt import Prompt
from forty_tui.ui.boards.selection import Selection, Selector
from forty_tui.ui.boards.tricks.board import TrickBoard
from forty_tui.ui.boards.tricks.table import TrickTable
from forty_tui.ui.keys import Key
from forty_tui.ui.paint.canvas import Canvas, wrapped
from forty_tui.ui.paint.deck import draw_back, draw_card
from forty_tui.words.narrator import Line

READING = 1.3
"""The seconds that play waits for each line of talk."""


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


class PromptWithTalk(Prompt[FortyFiveView]):
    """The felt has no row to spare, so the talk takes those that the prompt leaves empty."""

    def draw(self, canvas: Canvas, view: FortyFiveView) -> None:
        super().draw(canvas, view)
        said = self.narrator.remarks(self.event, view) if self.talk else []
        if said and not self.selection.why:
            lines = [self.narrator.spell(line) for line in said]
            empty = [y for y, row in enumerate(canvas.rows) if all(c.text == " " for c in row)]
            rows = [row for line in lines for row in wrapped(line, canvas.width)]
            if len(rows) > len(empty):
                rows = [self.fit(line, canvas.width) for line in lines]
            for y, row in zip(empty, rows, strict=False):
                canvas.centre(y, row, "felt-soft")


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
    prompt = PromptWithTalk

    def pause_after(self, frame: Frame) -> float:
        said = self.narrator.remarks(*frame) if self.talk else []
        return READING * len(said) or super().pause_after(frame)

    def show_retort(self, line: Line) -> bool:
        selection = self.selection
        if selection.card is None or selection.hint or selection.plays_itself:
            return False
        self.selector.show(replace(selection, refused=False, why=self.narrator.spell(line)))
        return True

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
