"""The felt in a trick game: the seats and the trick."""

from collections.abc import Sequence
from typing import Any

from rich.cells import cell_len
from textual.geometry import Offset, Region, Size

from forty_tui.games.cards import Card, Cards
from forty_tui.games.events import Cut
from forty_tui.games.rules import HAND_SIZE
from forty_tui.games.tricks.trick import Plays
from forty_tui.ui.boards.part import BoardPart, from_viewer, is_partner, side_colour
from forty_tui.ui.boards.tricks.ring import Label, Ring, drop_a_note
from forty_tui.ui.canvas import Canvas, short, wrapped
from forty_tui.ui.deck import LARGE, MEDIUM, SMALL, TINY, draw_back, draw_card, draw_place, largest
from forty_tui.words.tricks import TrickNarrator, V

# Clockwise from the viewer: the column (left, middle, right) and the row (top to bottom).
_RING = {
    2: ((0, 2), (0, -2)),
    3: ((0, 2), (-1, -1), (1, -1)),
    4: ((0, 2), (-1, 0), (0, -2), (1, 0)),
    5: ((0, 2), (-1, 1), (-1, -1), (1, -1), (1, 1)),
    6: ((0, 2), (-1, 1), (-1, -1), (0, -2), (1, -1), (1, 1)),
}


class TrickTable(BoardPart[V, TrickNarrator[Any]]):
    bg = "felt"

    def draw(self, canvas: Canvas, view: V) -> None:
        if self.app.upright:
            self._draw_upright(canvas, view)
            return
        size = largest((SMALL, MEDIUM, LARGE), canvas.width // 10, (canvas.height + 1) // 4)
        plays, best = self._trick(view)
        cards = dict(self.event.cuts if isinstance(self.event, Cut) else plays)
        for seat in range(view.players):
            column, row = _RING[view.players][from_viewer(view, seat)]
            at = _place(canvas, size, column, row)
            if seat in cards:
                draw_card(canvas, *at, size, cards[seat], "lit" if cards[seat] == best else "ivory")
            else:
                draw_place(canvas, *at, size)
            room, rows = _room(canvas, at, size, column), size.height + 1
            hand = self.hands[seat] if self.hands else (None,) * view.hand_sizes[seat]
            if row != 2 and size == LARGE:
                _draw_hand(canvas, at, column, hand)
            elif row != 2 and self.hands:
                rows = 4 - _list_hand(canvas, at, size, column, self.hands[seat])
            elif self.hands and view.players > 4:
                # The next seat's open hand is on the line of this name.
                room = 2 * size.width + 1
            lines = self._label(view, seat, plays, best, room)
            _draw_label(canvas, at, size, column, row, lines, rows)
        self.draw_middle(canvas, view, size, (canvas.height - 1) // 2)

    def _draw_upright(self, canvas: Canvas, view: V) -> None:
        ring = Ring(canvas)
        plays, best = self._trick(view)
        cards = dict(self.event.cuts if isinstance(self.event, Cut) else plays)
        # There is room for a card in the middle only where no other lies, or can be shown to go.
        centrepiece = self.has_centrepiece(view) and not cards
        for seat in range(view.players):
            column, row = _RING[view.players][from_viewer(view, seat)]
            at = ring.place(column, row)
            if card := cards.get(seat):
                ring.draw_card(at, row, card, "lit" if card == best else "ivory")
            elif column or not centrepiece:
                draw_place(canvas, *at, ring.size)
            hand = self.hands[seat] if self.hands and row != 2 else ()
            ring.draw_label(at, row, self._label(view, seat, plays, best, ring.room), hand)
        if centrepiece:
            self.draw_middle(canvas, view, ring.size, ring.middle)
            return
        lines = self.narrator.middle(view)
        # The last line tells how the hand began, which matters only in the first trick.
        lines = lines[: ring.gap] if view.tricks else lines[max(len(lines) - ring.gap, 0) :]
        for y, line in enumerate(lines, ring.middle):
            canvas.centre(y, line, "felt-soft")

    def has_centrepiece(self, view: V) -> bool:
        """Whether a card lies in the middle of the table."""
        return False

    def _trick(self, view: V) -> tuple[Plays, Card | None]:
        """The cards on the table and the best of them. A finished trick stays for a moment."""
        if not view.trick and view.tricks and view.turn is None:
            return view.tricks[-1].plays, view.tricks[-1].winner.card
        return view.trick, view.winning.card if view.winning else None

    def _label(self, view: V, seat: int, plays: Plays, best: Card | None, room: int) -> Label:
        say = self.say
        won = "●" * sum(trick.winner.seat == seat for trick in view.tricks)
        mark, won = "▸ " if seat == view.turn else "", won and f" {won}"
        title = mark + short(self.narrator.names[seat], min(room - len(mark + won), 10)) + won
        lines = [(title, side_colour(view, seat))]
        standing = [say("led")] if plays and plays[0].seat == seat else []
        if holds := (seat, best) in plays:
            standing.append(say("winning") if view.trick else say("wins"))
        if standing:
            lines.append((", ".join(standing), "gold" if holds else "felt-text"))
        if is_partner(view, seat):
            lines.append((say("partner"), "felt-soft"))
        if seat == view.dealer:
            lines.append((say("dealer"), "felt-soft"))
        return lines + [(note, "felt-soft") for note in self.narrator.seat_notes(view, seat)]

    def draw_middle(self, canvas: Canvas, view: V, size: Size, middle: int) -> None:
        for y, line in enumerate(self.narrator.middle(view), middle):
            canvas.centre(y, line, "felt-soft")


def _place(canvas: Canvas, size: Size, column: int, row: int) -> Offset:
    tall = min(canvas.height, 4 * size.height + 2)
    top, bottom = (canvas.height - tall) // 2, (canvas.height + tall) // 2 - size.height
    inset = size.height - 1
    rows = {-2: top, -1: top + inset, 0: (top + bottom) // 2, 1: bottom - inset, 2: bottom}
    return Offset((canvas.width - size.width) // 2 + column * (2 * size.width + 1), rows[row])


def _room(canvas: Canvas, at: Offset, size: Size, column: int) -> int:
    """The width for a seat's label."""
    return canvas.width - at.x - size.width - 1 if column >= 0 else at.x - 1


def _draw_label(
    canvas: Canvas, at: Offset, size: Size, column: int, row: int, lines: Label, most_rows: int
) -> None:
    title, *notes = lines
    room = _room(canvas, at, size, column)
    if column == 0:
        # Beside the top and bottom cards there is width to spare, but not height.
        x, y = at.x + size.width + 1, at.y + (size.height - 2 if row > 0 else 0)
        canvas.write(x, y, *title, bold=True)
        while len(notes) > 1 and cell_len(", ".join(text for text, _ in notes)) > room:
            drop_a_note(notes)
        for n, (text, fg) in enumerate(notes):
            x = canvas.prose(x, y + 1, f", {text}" if n else text, fg, chips=True)
        return
    while notes and sum(len(wrapped(text, room)) for text, _ in notes) >= most_rows:
        drop_a_note(notes)
    rows = [title, *((part, fg) for text, fg in notes for part in wrapped(text, room))]
    for n, (text, fg) in enumerate(rows):
        x = at.x + size.width + 1 if column > 0 else at.x - 1 - cell_len(text)
        if n:
            canvas.prose(x, at.y + n, text, fg, chips=True)
        else:
            canvas.write(x, at.y, text, fg, bold=True)


def _draw_hand(canvas: Canvas, at: Offset, column: int, hand: Sequence[Card | None]) -> None:
    step = TINY.width + 1
    left = at.x + LARGE.width + 1 if column > 0 else at.x - step * len(hand)
    top = at.y + (LARGE.height - TINY.height if column else 0)
    for n, card in enumerate(hand):
        if card:
            draw_card(canvas, left + n * step, top, TINY, card)
        else:
            draw_back(canvas, left + n * step, top, TINY)


def _list_hand(canvas: Canvas, at: Offset, size: Size, column: int, hand: Cards) -> int:
    """An open hand where there is no room to draw it. Gives its rows: the kitty takes a second."""
    rows = [hand[n : n + HAND_SIZE] for n in range(0, len(hand), HAND_SIZE)]
    room = canvas.width - at.x - size.width if column > 0 else at.x
    for y, cards in enumerate(rows, at.y + (4 - len(rows) if column else 0)):
        text = " ".join(card.face for card in cards)
        if len(text) >= room:
            text = text.replace(" ", "")
        x = at.x + size.width + 1 if column > 0 else max(at.x - 1 - len(text), 0)
        canvas.fill(Region(x, y, len(text), 1), "page")
        canvas.prose(x, y, text, "ink")
    return len(rows)
