"""What stands beside the table in a trick game."""

from typing import Any

from rich.cells import cell_len

from forty_tui.games.cards import Card
from forty_tui.games.tricks.state import TRICK
from forty_tui.games.tricks.view import TrickView
from forty_tui.ui.boards.part import BoardPart, draw_side, side_colour
from forty_tui.ui.boards.strip import ScoreStrip
from forty_tui.ui.paint.canvas import Canvas, short
from forty_tui.words.tricks import TrickNarrator


class TheCount(BoardPart[TrickView, TrickNarrator[Any]]):
    def get_content_height(self, *_: object) -> int:
        roomy = self.screen.has_class("-tall") or self.screen.has_class("-tallest")
        return 3 + self.narrator.sides * (2 if roomy else 1)

    def draw(self, canvas: Canvas, view: TrickView) -> None:
        canvas.heading(0, self.narrator.words.say_as("Forty Five", "The count"))
        each = (canvas.height - 3) // view.sides
        for side, score in enumerate(view.scores):
            y = 1 + side * each
            draw_side(canvas, y, self.narrator, view, side)
            if each > 1:
                steps = view.target // TRICK
                width = max((canvas.width + 1) // steps, 1)
                for n in range(steps):
                    fg = side_colour(view, side) if score > n * TRICK else "bar"
                    canvas.write(n * width, y + 1, "▀" * max(width - 1, 1), fg)
        canvas.prose(0, canvas.height - 2, self.narrator.bonus(view), "soft")
        canvas.write(0, canvas.height - 1, self.narrator.warning(view), "gold", bold=True)


class Trumps(BoardPart[TrickView, TrickNarrator[Any]]):
    """The trumps from the best down, with those in the hand picked out."""

    def depends_on(self, view: TrickView) -> object:
        return view.trumps, view.slots

    def draw(self, canvas: Canvas, view: TrickView) -> None:
        if view.trumps is None:
            canvas.heading(0, self.say("Trumps"))
            canvas.write(0, 1, self.say("not known yet"), "soft")
            return
        canvas.heading(0, self.say("Trumps {suit}, best first", suit=view.trumps.sign))
        x, y = 0, 1
        for card in view.trump_order:
            label = _among_trumps(view, card)
            if x + len(label) > canvas.width or card.rank == ("10" if view.trumps.red else "2"):
                x, y = 0, y + 1
            held = card in view.hand
            x = canvas.write(x, y, label, "gold" if held else "ink", bold=held) + 1
        rule = self.say("High wins in red") if view.trumps.red else self.say("Low wins in black")
        canvas.write(0, y + 1, rule, "soft")


class LastTrick(BoardPart[TrickView, TrickNarrator[Any]]):
    opens = "t"

    def depends_on(self, view: TrickView) -> object:
        return view.tricks

    def draw(self, canvas: Canvas, view: TrickView) -> None:
        canvas.heading(0, self.say("Last trick"))
        if not view.tricks:
            canvas.write(0, 1, self.say("none yet"), "soft")
            return
        trick = view.tricks[-1]
        seat, card = trick.winner
        name = short(self.narrator.names[seat], 10)
        x = canvas.write(0, 1, name, side_colour(view, seat))
        canvas.prose(x + 1, 1, self.say("with {card}", card=card.face), "ink")
        canvas.prose(0, 2, " ".join(play.card.face for play in trick.plays), "ink")


class TrickStrip(ScoreStrip[TrickView, TrickNarrator[Any]]):
    """The count, what is at stake, and the trumps from the best down."""

    def draw(self, canvas: Canvas, view: TrickView) -> None:
        self.draw_sides(canvas, view)
        warning, bonus = self.narrator.warning(view), self.narrator.bonus(view)
        if warning and bonus:
            bonus = f" · {bonus}" if cell_len(warning + bonus) + 3 <= canvas.width else ""
        x = (canvas.width - cell_len(warning + bonus)) // 2
        canvas.prose(canvas.write(x, 2, warning, "gold", bold=True), 2, bonus, "soft")
        if view.trumps is None:
            canvas.centre(3, f"{self.say('Trumps')}: {self.say('not known yet')}", "soft")
            return
        labels = {card: _among_trumps(view, card) for card in view.trump_order}
        x, sign = (canvas.width - len(" ".join(labels.values())) - 4) // 2, view.trumps.sign
        x = canvas.write(x, 3, f" {sign} ", canvas.palette.on_card(sign), "ivory", bold=True)
        for card, label in labels.items():
            held = card in view.hand
            x = canvas.write(x + 1, 3, label, "gold" if held else "ink", bold=held)


def _among_trumps(view: TrickView, card: Card) -> str:
    return card.rank if card.suit == view.trumps else card.face
