"""The count at the end of a pack, as a sum that can be followed."""

from forty_tui.games.forty.events import Counted
from forty_tui.games.forty.view import FortyView
from forty_tui.ui.boards.forty.piles import draw_stack
from forty_tui.ui.boards.part import side_colour
from forty_tui.ui.boards.summary import Summary
from forty_tui.ui.canvas import Canvas, clipped
from forty_tui.words.forty import FortyNarrator


class CountSummary(Summary[FortyView, FortyNarrator]):
    def draw_count(self, canvas: Canvas, view: FortyView) -> None:
        count, words = self.event, self.narrator.words
        if not isinstance(count, Counted):
            return
        room = self.draw_panel(canvas, self.say("The count · el cartón"), 11 if count.left else 9)
        for side, pile in enumerate(count.piles):
            y = room.y + 5 * side
            name = self.fit(self.narrator.side_name(side), room.width - 12)
            canvas.write(room.x, y, name, side_colour(view, side), bold=True)
            cards = words.plural("{count} card", "{count} cards", pile.cards)
            canvas.end_at(room.right, y, cards, "ink", bold=True)
            draw_stack(canvas, room.x, y + 1, pile.cards)
            canvas.write(room.x, y + 2, clipped(self.narrator.working(pile), room.width - 4), "ink")
            canvas.end_at(room.right, y + 2, f"+{pile.points}", "gold", bold=True)
            canvas.write(room.x, y + 3, self.say("Score"), "soft")
            total = f"{pile.score - pile.points} + {pile.points} = {pile.score}"
            canvas.end_at(room.right, y + 3, total, "soft")
        if count.left:
            text = self.say("Left to nobody: {cards}", cards=words.cards(count.left))
            canvas.prose(room.x, room.y + 10, clipped(text, room.width), "soft")
