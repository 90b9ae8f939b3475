"""The words between the table and the hand: what is happening, and what is asked."""

import re
from collections.abc import Callable
from typing import Any

from rich.cells import cell_len
from textual.geometry import Region
from textual.reactive import var

from forty_tui.errors import translatable
from forty_tui.games.cards import Card
from forty_tui.games.rules import View
from forty_tui.ui.boards.part import BoardPart
from forty_tui.ui.boards.selection import Selection
from forty_tui.ui.keys import Key
from forty_tui.ui.paint.canvas import Canvas, wrapped
from forty_tui.ui.toolkit.buttons import HEIGHT, Button, draw_buttons, row_width
from forty_tui.words.narrator import Narrator, V
from forty_tui.words.translator import sentence

REQUEST_ROW = 2
LOST_TO_WRAPPING = 6
"""About how much of a line is lost to wrapping."""


class Prompt(BoardPart[V, Narrator[Any]]):
    bg = "felt"
    commentary = var("")
    notice = var("")

    def __init__(self, narrator: Narrator[Any], actions: Callable[[], list[Key]]) -> None:
        super().__init__(narrator)
        self._actions = actions

    def watch_commentary(self) -> None:
        self.redraw()

    watch_notice = watch_commentary

    def draw(self, canvas: Canvas, view: V) -> None:
        narrator, selection = self.narrator, self.selection
        last = canvas.height - 2 if self.app.upright else REQUEST_ROW
        if self.notice:
            self._banner(canvas, self.notice)
        elif selection and self.app.large_targets and not self.commentary:
            self._draw_for_a_thumb(canvas, view, selection)
        elif selection.hint and selection.options and not self.commentary:
            self._note(canvas, selection.hint)
            self._choices(canvas, view, selection)
        elif coaching := self.commentary or selection.hint:
            self._note(canvas, coaching, rows=canvas.height)
        elif moment := narrator.moment(self.event):
            self._banner(canvas, moment)
        elif not selection:
            caption = narrator.caption(self.event)
            top = int(self.app.upright and len(wrapped(caption, canvas.width - 2)) < last)
            self._note(canvas, caption, rows=last - top, top=top)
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
            canvas.centre_prose(last, self._request(view, selection), "gold", bold=True)

    def _draw_for_a_thumb(self, canvas: Canvas, view: View, selection: Selection) -> None:
        """A note, the request, and buttons that stay in their place whatever is said above."""
        buttons = self._buttons(canvas, view, selection)
        if selection.hint:
            note = selection.hint
        elif selection.move:
            note = self.narrator.preview_move(view, selection.move)
        else:
            note = self._preview(view, selection.card, selection) if selection.card else ""
        request = self._request(view, selection)
        if cell_len(request) > canvas.width and canvas.height < 5:
            request = self.fit(request, canvas.width)
        asked, note_rows = wrapped(request, canvas.width), len(wrapped(note, canvas.width - 2))
        # A long hint flattens the buttons.
        least = 1 if canvas.height < max(4, note_rows + 2) else 2
        rows = canvas.height - least * bool(buttons)
        if len(asked) + note_rows > rows:
            # Until something is selected the request matters more, and after that the note.
            untouched = not (selection.hint or selection.tapped or selection.refused)
            asked, note = (asked, "") if untouched and selection.card is None else ([], note)
        y = int(len(asked) + note_rows + HEIGHT * bool(buttons) < canvas.height - 1)
        if note:
            y = self._note(canvas, note, selection.refused, rows - len(asked) - y, y)
        if asked and not buttons:
            y = max(y, min(canvas.height - 2, rows - len(asked)))
        for row, line in enumerate(asked, y):
            canvas.centre_prose(row, line, "gold", bold=True)
        if buttons:
            top = max(y + len(asked), canvas.height - (HEIGHT if least > 1 else 1))
            width = min(canvas.width, row_width(buttons) + 6 * len(buttons))
            width -= 2 * (row_width(buttons) + 2 <= width == canvas.width)
            room = Region((canvas.width - width) // 2, top, width, canvas.height - top)
            draw_buttons(canvas, room, buttons)

    def _buttons(self, canvas: Canvas, view: View, selection: Selection) -> list[Button]:
        """Each has its key on it, where there is a keyboard and the room."""
        narrator, words = self.narrator, self.narrator.words
        buttons = {
            str(n): Button(narrator.choice(view, move), move, move == selection.move)
            for n, move in enumerate(selection.options, 1)
        }
        for key in self._actions():
            buttons[key.shown(words)] = Button(sentence(key.label), key.act, key.keys == "enter")
        keyed = [each._replace(label=f"{key} {each.label}") for key, each in buttons.items()]
        return (
            list(buttons.values()) if self.app.touch or row_width(keyed) > canvas.width else keyed
        )

    def _banner(self, canvas: Canvas, moment: str) -> None:
        width = canvas.width - 4
        text = self.fit(moment, 2 * (width - LOST_TO_WRAPPING) if self.app.upright else width)
        lines = wrapped(text, width)
        canvas.banner(0, max(map(cell_len, lines)) + 4, lines, "on-gold", "gold")

    def _request(self, view: View, selection: Selection) -> str:
        if selection.plays_itself:
            return self.say("Your last card plays itself")
        if selection.tapped:
            choice = selection.move and self.narrator.choice(view, selection.move)
            return self.say("Tap {choice} again", choice=choice or selection.card)
        if selection.card and selection.options:
            return self.say("Choose what to take")
        if selection.held_back == "enter" and self.app.touch:
            return self.say("Your turn: stop a second, then tap")
        if selection.held_back == "enter":
            return self.say("Your turn: stop a second, or select with ←→")
        if selection.picked and self.app.touch:
            return self.say("Tap the cards that it takes")
        if selection.picked:
            return self.say("Mark what it takes by rank, then Enter")
        if selection.held_back == "digit" and selection.card:
            card = selection.card
            details = {"card": card, "other": view.named_by_slot_of(card) or card}
            message = translatable(
                "Slot {slot} is {card}, not {other}. Press {slot} again, or Enter"
            )
            return self.say(message, slot=view.slots.index(card) + 1, **details)
        return (
            self.narrator.request_by_touch(view) if self.app.touch else self.narrator.request(view)
        )

    def _preview(self, view: View, card: Card, selection: Selection) -> str:
        if selection.why:
            return selection.why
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
        self, canvas: Canvas, text: str, alarm: bool = False, rows: int = REQUEST_ROW, top: int = 0
    ) -> int:
        """Gives the row after it."""
        width = canvas.width - 2
        # The last sentences matter least, and half of one could mislead.
        while len(wrapped(text, width)) > rows and text.count(". ") > 1:
            text = text.rpartition(". ")[0] + "."
        if len(wrapped(text, width)) > rows:
            text = self.fit(text, rows * (width - LOST_TO_WRAPPING))
        sentences = [line for part in re.split(r"(?<=\.) ", text) for line in wrapped(part, width)]
        by_sentence = cell_len(text) > width and len(sentences) <= rows
        lines = sentences if by_sentence else wrapped(text, width)
        for y, line in enumerate(lines, top):
            if alarm:
                canvas.centre(y, f" {line} ", "on-alarm", "alarm", bold=True)
            else:
                canvas.centre_prose(y, line, "felt-text")
        return top + len(lines)
