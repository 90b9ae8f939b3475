"""The words between the table and the hand: what is happening, and what is asked."""

import re
from typing import Any

from rich.cells import cell_len
from textual.geometry import Region
from textual.reactive import var

from forty_tui.errors import later
from forty_tui.games.cards import Card
from forty_tui.games.rules import View
from forty_tui.ui.boards.part import BoardPart, Selection, V
from forty_tui.ui.canvas import Canvas, wrapped
from forty_tui.words.narrator import Narrator

REQUEST_ROW = 2
LOST_TO_WRAPPING = 6
"""About how much of a line is lost to wrapping."""


class Prompt(BoardPart[V, Narrator[Any]]):
    bg = "felt"
    commentary = var("")

    def watch_commentary(self) -> None:
        self.redraw()

    def draw(self, canvas: Canvas, view: V) -> None:
        narrator, selection, last = self.narrator, self.selection, REQUEST_ROW
        if selection and selection.hint and selection.options and not self.commentary:
            self._note(canvas, selection.hint)
            self._choices(canvas, view, selection)
        elif coaching := self.commentary or (selection and selection.hint):
            self._note(canvas, coaching, rows=canvas.height)
        elif moment := narrator.moment(self.event):
            text = self.fit(moment, canvas.width - 4)
            canvas.banner(0, cell_len(text) + 4, text, "on-gold", "gold")
        elif selection is None:
            self._note(canvas, narrator.caption(self.event))
            canvas.centre(last, narrator.waiting_for(view), "felt-soft")
        elif selection.card is None:
            self._choices(canvas, view, selection)
            request = self.fit(self._request(view, selection), canvas.width)
            canvas.centre(0, request, "gold", bold=True)
            canvas.centre(1, narrator.preview_move(view, selection.move or ""), "felt-text")
        elif selection.move:
            self._note(canvas, narrator.preview_move(view, selection.move))
            self._choices(canvas, view, selection)
        else:
            note = self._preview(view, selection.card, selection)
            self._note(canvas, note, alarm=selection.refused)
            request = self._request(view, selection)
            x = (canvas.width - cell_len(request)) // 2
            canvas.prose(x, last, request, "gold", bold=True, chips=True)

    def _request(self, view: View, selection: Selection) -> str:
        if selection.held_back == "enter":
            return self.say("Your turn: stop a second, or select with ←→")
        if selection.held_back == "digit" and selection.card:
            card = selection.card
            details = {"card": card, "other": view.named_by_slot_of(card) or card}
            message = later("Slot {slot} is {card}, not {other}. Press {slot} again, or Enter")
            return self.say(message, slot=view.slots.index(card) + 1, **details)
        return self.narrator.request(view)

    def _preview(self, view: View, card: Card, selection: Selection) -> str:
        if selection.marked is None:
            return self.narrator.preview(view, card)
        return self.narrator.preview_marks(view, selection.marked)

    def _choices(self, canvas: Canvas, view: View, selection: Selection) -> None:
        moves, y = selection.options, REQUEST_ROW
        labels = [f" {n} {self.narrator.choice(view, move)} " for n, move in enumerate(moves, 1)]
        x = (canvas.width - sum(map(cell_len, labels))) // 2
        for move, label in zip(moves, labels, strict=True):
            canvas.targets.append((Region(x, y, cell_len(label), 1), move))
            if move == selection.move:
                x = canvas.write(x, y, f"[{label.strip()}]", "on-gold", "gold", bold=True)
            else:
                x = canvas.write(x, y, label[:2], "gold", bold=True)
                x = canvas.prose(x, y, label[2:], "felt-text", chips=True)

    def _note(
        self, canvas: Canvas, text: str, alarm: bool = False, rows: int = REQUEST_ROW
    ) -> None:
        width = canvas.width - 2
        # The last sentences matter least, and half of one could mislead.
        while len(wrapped(text, width)) > rows and text.count(". ") > 1:
            text = text.rpartition(". ")[0] + "."
        if len(wrapped(text, width)) > rows:
            text = self.fit(text, rows * (width - LOST_TO_WRAPPING))
        sentences = [line for part in re.split(r"(?<=\.) ", text) for line in wrapped(part, width)]
        by_sentence = cell_len(text) > width and len(sentences) <= rows
        for y, line in enumerate(sentences if by_sentence else wrapped(text, width)):
            if alarm:
                canvas.centre(y, f" {line} ", "on-alarm", "alarm", bold=True)
            else:
                canvas.prose((canvas.width - cell_len(line)) // 2, y, line, "felt-text", chips=True)
