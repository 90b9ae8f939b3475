"""The felt in a trick game: the seats and the trick."""

from typing import Any

from textual.geometry import Size

from forty_tui.games.cards import Card
from forty_tui.games.events import Cut
from forty_tui.games.tricks.trick import Plays
from forty_tui.ui.boards.part import BoardPart, from_viewer, is_partner, side_colour
from forty_tui.ui.boards.tricks.oval import Oval
from forty_tui.ui.boards.tricks.ring import Label, Ring
from forty_tui.ui.paint.canvas import Canvas, short
from forty_tui.ui.paint.deck import draw_place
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
        upright = self.app.upright
        seats = Ring(canvas) if upright else Oval(canvas, view.players)
        plays, best = self._trick(view)
        cards = dict(self.event.cuts if isinstance(self.event, Cut) else plays)
        # On a phone, a card fits in the middle only where no other lies, or can be shown to go.
        tight = upright or seats.gap <= seats.size.height
        centrepiece = tight and self.has_centrepiece(view) and not cards
        for seat in range(view.players):
            column, row = _RING[view.players][from_viewer(view, seat)]
            at = seats.place(column, row)
            if card := cards.get(seat):
                seats.draw_card(at, row, card, "lit" if card == best else "ivory")
            elif column or not centrepiece:
                draw_place(canvas, *at, seats.size)
            hand = self.hands[seat] if self.hands else (None,) * view.hand_sizes[seat]
            label = self._label(view, seat, plays, best, seats.room(column))
            seats.draw_seat(column, row, label, hand if from_viewer(view, seat) else ())
        if centrepiece or not tight:
            self.draw_middle(canvas, view, seats.size, seats.middle)
            return
        lines = self.narrator.middle(view)
        # The last line tells how the hand began, which matters only in the first trick.
        lines = lines[: seats.gap] if view.tricks else lines[max(len(lines) - seats.gap, 0) :]
        canvas.centre_lines(seats.middle, lines, "felt-soft")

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
        canvas.centre_lines(middle, self.narrator.middle(view), "felt-soft")
