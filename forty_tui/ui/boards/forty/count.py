"""The count at the end of a pack, as a sum that can be followed."""

from forty_tui.games.forty.events import Counted
from forty_tui.games.forty.view import FortyView
from forty_tui.ui.boards.forty.piles import draw_stack
from forty_tui.ui.boards.part import side_colour
from forty_tui.ui.boards.summary import Summary
from forty_tui.ui.paint.canvas import Canvas, wrapped
from forty_tui.words.forty import FortyNarrator


class CountSummary(Summary[FortyView, FortyNarrator]):
    def draw_count(self, canvas: Canvas, view: FortyView) -> None:
        count, words = self.event, self.narrator.words
        if not isinstance(count, Counted):
            return
        width = self.text_width(canvas)
        workings = [wrapped(self.narrator.working(pile), width - 4) for pile in count.piles]
        left = self.say("Left to nobody: {cards}", cards=words.cards(count.left))
        rest = ["", *wrapped(left, width)] if count.left else []
        height = 7 + sum(map(len, workings)) + len(rest)
        room = self.draw_panel(canvas, self.say("The count · el cartón"), height)
        y = room.y
        for side, (pile, working) in enumerate(zip(count.piles, workings, strict=True)):
            name = self.fit(self.narrator.side_name(side), room.width - 12)
            canvas.write(room.x, y, name, side_colour(view, side), bold=True)
            cards = words.plural("{count} card", "{count} cards", pile.cards)
            canvas.end_at(room.right, y, cards, "ink", bold=True)
            draw_stack(canvas, room.x, y + 1, min(pile.cards, room.width))
            for row, line in enumerate(working, y + 2):
                canvas.write(room.x, row, line, "ink")
            y += 4 + len(working)
            canvas.end_at(room.right, y - 3, f"+{pile.points}", "gold", bold=True)
            canvas.write(room.x, y - 2, self.say("Score"), "soft")
            total = f"{pile.score - pile.points} + {pile.points} = {pile.score}"
            canvas.end_at(room.right, y - 2, total, "soft")
        for row, line in enumerate(rest, y - 1):
            canvas.prose(room.x, row, line, "soft")
