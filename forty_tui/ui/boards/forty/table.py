"""The felt in Forty: the other players, and a place for each rank."""

from textual.geometry import Offset, Region, Size, clamp

from forty_tui.games.cards import Card
from forty_tui.games.forty.events import Missed, Thrown
from forty_tui.games.forty.throws import LADDER, Throw
from forty_tui.games.forty.view import FortyView
from forty_tui.games.rules import HAND_SIZE
from forty_tui.ui.boards.forty.marking import OnTable
from forty_tui.ui.boards.part import BoardPart, from_viewer, is_partner, side_colour
from forty_tui.ui.paint import deck
from forty_tui.ui.paint.canvas import Canvas, short, wrapped
from forty_tui.words.forty import FortyNarrator

SEAT_ROWS = 4
HALF = len(LADDER) // 2
ACROSS_ROWS = 6
SIDE_WIDTH = 18
"""At a round table, the room for the seat across it, and the least for one at its side."""


class FortyTable(BoardPart[FortyView, FortyNarrator]):
    bg = "felt"

    def draw(self, canvas: Canvas, view: FortyView) -> None:
        upright = self.app.upright
        (self._draw_upright if upright else self._draw_wide)(canvas, view)
        banner = self.narrator.thirty_eight(view, briefly=True)
        text = banner or (self.narrator.table_talk(view) if self.talk else "")
        text = self.fit(text, 2 * canvas.width - 16 if upright else canvas.width - 2)
        lines = wrapped(text, canvas.width - 2)
        for y, line in enumerate(lines, canvas.height - len(lines)):
            if banner:
                canvas.centre(y, f" {line} ", "on-alarm", "alarm", bold=True)
            else:
                canvas.centre(y, line, "felt-soft")

    def _draw_wide(self, canvas: Canvas, view: FortyView) -> None:
        room = canvas.width // len(LADDER) - 1
        size = deck.largest(
            (deck.NARROW, deck.SMALL, deck.MEDIUM, deck.LARGE), room, canvas.height // 3
        )
        across = (canvas.width // (3 if view.players > 2 else 1) - 2) // HAND_SIZE - 1
        backs = deck.largest(
            (deck.TINY, deck.NARROW, deck.SMALL, deck.MEDIUM), across, canvas.height // 4
        )
        top = canvas.height // 12 if canvas.height > 12 else 0
        if view.players > 2 and (round_table := _between_the_sides(canvas)):
            self._draw_round_table(canvas, view, round_table)
        else:
            for seat in range(view.players):
                self._draw_seat(canvas, view, seat, backs, top, drop=1 + canvas.height // 20)
            below = top + backs.height + 3
            larger = _for_two_rows(canvas.width, canvas.height - below - 1)
            if larger and larger.width > size.width:
                size, places = larger, _in_two_rows(canvas, larger, below)
            else:
                y = below + (canvas.height - below - size.height) // 2
                places = _in_a_row(canvas, size.width, 1, len(LADDER), y)
            self._draw_ranks(canvas, view, size, places)

    def _draw_round_table(self, canvas: Canvas, view: FortyView, size: Size) -> None:
        """The partner is across the table, and a rival on each side of the ranks."""
        places = _in_two_rows(canvas, size, ACROSS_ROWS)
        across = (places[0].x - 2) // HAND_SIZE - 1
        backs = deck.largest((deck.TINY, deck.SLIM, deck.NARROW, deck.SMALL), across, 3)
        for seat in range(view.players):
            beside = from_viewer(view, seat) % 2
            y = places[-1].y - 3 if beside else places[0].y - ACROSS_ROWS
            self._draw_seat(canvas, view, seat, backs, y, drop=0)
        self._draw_ranks(canvas, view, size, places)

    def _draw_upright(self, canvas: Canvas, view: FortyView) -> None:
        """The ranks lie in two rows if there is the height, with two rows below for talk."""
        top = int(canvas.height > 19)
        for seat in range(view.players):
            self._draw_seat(canvas, view, seat, deck.TINY, top, drop=0)
        below = top + SEAT_ROWS + 1
        rows = canvas.height - below - 2
        if rows >= 2 * (deck.SMALL.height + 1):
            sizes = deck.SMALL, deck.MEDIUM, deck.LARGE
            size = deck.largest(sizes, canvas.width // HALF - 1, rows // 2 - 1)
            gap, y = 1 + (size == deck.SMALL), below + rows // 2 - size.height - 1
            places = _in_a_row(canvas, size.width, gap, HALF, y)
            places += [Offset(x, y + size.height + 1) for x, _ in places]
        else:
            size = deck.largest((deck.SLIM, deck.NARROW, deck.SMALL), canvas.width // 10 - 1, rows)
            y = below + max(rows - size.height - 1, 0) // 2
            gap = int(canvas.width >= len(LADDER) * (size.width + 1))
            places = _in_a_row(canvas, size.width, gap, len(LADDER), y)
        self._draw_ranks(canvas, view, size, places)

    def _draw_seat(
        self, canvas: Canvas, view: FortyView, seat: int, size: Size, y: int, drop: int
    ) -> None:
        """The seats at the sides are `drop` rows lower than the one across the table."""
        step, place = size.width + 1, from_viewer(view, seat)
        if place == 0:
            return
        width = step * HAND_SIZE - 1
        x = (canvas.width - width) // 2
        crowded = self.app.upright and view.players > 2
        if place * 2 != view.players:
            edge = 0 if crowded else 2
            # Play goes counter-clockwise, so the next player is on the right.
            x, y = (canvas.width - width - edge if place == 1 else edge), y + drop
        notes = [self.say("partner")] if is_partner(view, seat) else []
        if seat == view.dealer:
            notes.append(self.say("dealer"))
        if seat in view.rounds:
            notes.append(self.say("round"))
        name = short(self.narrator.names[seat], width - (4 if crowded else 2))
        name = f"▸ {name}" if seat == view.turn else f"  {name}"
        canvas.centre_in(x, width - 2, y, name, side_colour(view, seat), bold=True)
        held = view.hand_sizes[seat]
        hand = self.hands[seat] if self.hands else (None,) * held
        if self.app.upright:
            deck.draw_fan(canvas, x + width // 2, y + 1, hand)
        else:
            deck.draw_hand(canvas, x + (HAND_SIZE - held) * step // 2, y + 1, size, hand)
        while crowded and len(" · ".join(notes)) > width:
            del notes[0]
        canvas.centre_in(x, width, y + 1 + size.height, " · ".join(notes), "felt-soft")

    def _draw_ranks(
        self, canvas: Canvas, view: FortyView, size: Size, places: list[Offset]
    ) -> None:
        throws = self._throws_to_show(view)
        lit = self._lit(throws)
        # A replay shows a throw together with its result, so what it took is put back on show.
        taken = (card for throw in throws for card in throw.swept[1:])
        on_table = {card.rank: card for card in (*view.table, *taken)}
        one_row, step = places[0].y == places[-1].y, places[1].x - places[0].x
        for (x, y), rank in zip(places, LADDER, strict=True):
            if (card := on_table.get(rank)) is None:
                deck.draw_place(canvas, x, y, size, rank)
                continue
            deck.draw_card(canvas, x, y, size, card, "lit" if card in lit else "ivory")
            if step == size.width:
                deck.draw_edge(canvas, x, y, size)
            if self.selection.marked is not None:
                canvas.targets.append((Region(x, y, step, size.height + 1), OnTable(card)))
            if card == view.last:
                fg = "gold" if card in lit else "felt-soft"
                # Between two rows it would seem to be either card's.
                label = self.say("last") if one_row else f"↑{self.say('last')}"
                left = clamp(x + (size.width - len(label)) // 2, 0, canvas.width - len(label))
                canvas.write(left, y + size.height, label, fg)
            if card in lit and one_row:
                canvas.write(x + (size.width - 1) // 2, y - 1, "▼", "gold")
            elif card in lit:
                # The row above belongs to another card.
                canvas.write(x + size.width - 1, y, "▼", "black")
        if isinstance(self.event, Thrown) and self.event.throw.taken:
            card = self.event.throw.card
            x, y = places[LADDER.index(card.rank)]
            if one_row:
                deck.draw_card(canvas, x, y - min(size.height - 1, y - SEAT_ROWS), size, card)
            else:
                deck.draw_card(canvas, x + 1, y + 1, size - (0, 1), card)

    def _lit(self, throws: tuple[Throw, ...]) -> set[Card]:
        if self.selection.marked is not None:
            return set(self.selection.marked)
        if isinstance(self.event, Missed):
            return set(self.event.throw.missed)
        return {card for throw in throws for card in throw.captured}

    def _throws_to_show(self, view: FortyView) -> tuple[Throw, ...]:
        """The throw that has just landed, or the ones that the selected card could make."""
        if isinstance(self.event, Thrown | Missed):
            return (self.event.throw,)
        if self.selection.card is None:
            return ()
        throws = view.throws_with(self.selection.card)
        return tuple(throw for throw in throws if self.selection.move in (None, throw.move))


def _for_two_rows(width: int, height: int) -> Size | None:
    """The size of the ranks if they lie in two rows here, unless that would make them small."""
    size = deck.largest((deck.SMALL, deck.MEDIUM, deck.LARGE), width // HALF - 1, height // 2 - 1)
    return None if size == deck.SMALL else size


def _between_the_sides(canvas: Canvas) -> Size | None:
    return _for_two_rows(canvas.width - 2 * SIDE_WIDTH, canvas.height - ACROSS_ROWS - 1)


def _in_two_rows(canvas: Canvas, size: Size, top: int) -> list[Offset]:
    y = (top + canvas.height - 1) // 2 - size.height - 1
    places = _in_a_row(canvas, size.width, 1, HALF, y)
    return places + [Offset(x, y + size.height + 1) for x, _ in places]


def _in_a_row(canvas: Canvas, width: int, gap: int, count: int, y: int) -> list[Offset]:
    left = (canvas.width - (width + gap) * count + gap) // 2
    return [Offset(left + n * (width + gap), y) for n in range(count)]
