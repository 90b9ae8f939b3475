"""The felt in Forty: the other players, and a place for each rank."""

from textual.geometry import Size

from forty_tui.games.forty.events import Thrown
from forty_tui.games.forty.throws import LADDER, Throw
from forty_tui.games.forty.view import FortyView
from forty_tui.games.rules import HAND_SIZE
from forty_tui.ui import deck
from forty_tui.ui.boards.part import BoardPart, from_viewer, is_partner, side_colour
from forty_tui.ui.canvas import Canvas, short
from forty_tui.words.forty import FortyNarrator


class FortyTable(BoardPart[FortyView, FortyNarrator]):
    bg = "felt"

    def draw(self, canvas: Canvas, view: FortyView) -> None:
        room = canvas.width // len(LADDER) - 1
        size = deck.largest(
            (deck.NARROW, deck.SMALL, deck.MEDIUM, deck.LARGE), room, canvas.height // 3
        )
        across = (canvas.width // (3 if view.players > 2 else 1) - 2) // HAND_SIZE - 1
        backs = deck.largest(
            (deck.TINY, deck.NARROW, deck.SMALL, deck.MEDIUM), across, canvas.height // 4
        )
        top = canvas.height // 12 if canvas.height > 12 else 0
        for seat in range(view.players):
            self._draw_seat(canvas, view, seat, backs, top)
        below = top + backs.height + 3
        self._draw_ranks(canvas, view, size, below + (canvas.height - below - size.height) // 2)
        if banner := self.narrator.thirty_eight(view, briefly=True):
            banner = self.fit(banner, canvas.width - 2)
            canvas.centre(canvas.height - 1, f" {banner} ", "on-alarm", "alarm", bold=True)
        elif self.talk:
            canvas.centre(canvas.height - 1, self.narrator.table_talk(view), "felt-soft")

    def _draw_seat(self, canvas: Canvas, view: FortyView, seat: int, size: Size, y: int) -> None:
        step, place = size.width + 1, from_viewer(view, seat)
        if place == 0:
            return
        width = step * HAND_SIZE - 1
        x = (canvas.width - width) // 2
        if place * 2 != view.players:
            # Play goes counter-clockwise, so the next player is on the right.
            x, y = (canvas.width - width - 2 if place == 1 else 2), y + 1 + canvas.height // 20
        notes = [self.say("partner")] if is_partner(view, seat) else []
        if seat == view.dealer:
            notes.append(self.say("dealer"))
        if seat in view.rounds:
            notes.append(self.say("round"))
        name = short(self.narrator.names[seat], width - 2)
        name = f"▸ {name}" if seat == view.turn else f"  {name}"
        canvas.centre_in(x, width - 2, y, name, side_colour(view, seat), bold=True)
        held = view.hand_sizes[seat]
        for n in range(held):
            left = x + (HAND_SIZE - held) * step // 2 + n * step
            if self.hands:
                deck.draw_card(canvas, left, y + 1, size, self.hands[seat][n])
            else:
                deck.draw_back(canvas, left, y + 1, size)
        canvas.centre_in(x, width, y + 1 + size.height, " · ".join(notes), "felt-soft")

    def _draw_ranks(self, canvas: Canvas, view: FortyView, size: Size, y: int) -> None:
        step = size.width + 1
        left = (canvas.width - step * len(LADDER) + 1) // 2
        throws = self._throws_to_show(view)
        lit = {card for throw in throws for card in throw.captured}
        # A replay shows a throw together with its result, so what it took is put back on show.
        taken = (card for throw in throws for card in throw.captured[1:])
        on_table = {card.rank: card for card in (*view.table, *taken)}
        for n, rank in enumerate(LADDER):
            x, card = left + n * step, on_table.get(rank)
            if card is None:
                deck.draw_place(canvas, x, y, size, rank)
                continue
            deck.draw_card(canvas, x, y, size, card, "lit" if card in lit else "ivory")
            if card == view.last:
                fg = "gold" if card in lit else "felt-soft"
                canvas.centre_in(x, size.width, y + size.height, self.say("last"), fg)
            if card in lit:
                canvas.write(x + (size.width - 1) // 2, y - 1, "▼", "gold")
        if isinstance(self.event, Thrown) and self.event.throw.taken:
            card = self.event.throw.card
            x = left + LADDER.index(card.rank) * step
            deck.draw_card(canvas, x, y - size.height + 1, size, card)

    def _throws_to_show(self, view: FortyView) -> tuple[Throw, ...]:
        """The throw that has just landed, or the ones that the selected card could make."""
        if isinstance(self.event, Thrown):
            return (self.event.throw,)
        if self.selection is None or self.selection.card is None:
            return ()
        throws = view.throws_with(self.selection.card)
        return tuple(throw for throw in throws if self.selection.move in (None, throw.move))
