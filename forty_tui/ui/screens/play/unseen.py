"""The cards that the player has not seen."""

from collections.abc import Sequence
from functools import partial

from forty_tui.games.forty.throws import LADDER
from forty_tui.games.rules import Family
from forty_tui.ui.paint.canvas import Canvas, wrapped
from forty_tui.ui.toolkit.drawing import Picture
from forty_tui.ui.toolkit.page import Popup
from forty_tui.words.unseen import Group, unseen_title

ROWS_FOR_A_SUIT = 3


class UnseenCards(Popup):
    def __init__(self, family: Family, groups: Sequence[Group]) -> None:
        if family is Family.FORTY:
            picture = Picture(partial(_paint_ranks, groups), id="unseen-ranks")
        else:
            picture = Picture(partial(_paint_suits, groups), id="unseen-suits")
        super().__init__(unseen_title(self.words, groups), picture, "o")


def _paint_ranks(groups: Sequence[Group], canvas: Canvas) -> None:
    """A stack for each rank, in the table's order, over its count."""
    step = min((canvas.width + 1) // len(LADDER), 5)
    left, foot = (canvas.width - step * len(LADDER) + 1) // 2, canvas.height - 2
    for n, (rank, (_, cards)) in enumerate(zip(LADDER, groups, strict=True)):
        x = left + n * step
        for height, card in enumerate(cards, 2):
            fg = canvas.palette.on_card(card.face)
            canvas.write(x, foot - height, card.face.center(step - 1), fg, "ivory", bold=True)
        canvas.write(x, foot - 1, "─" * (step - 1), "line")
        canvas.centre_in(x, step - 1, foot, rank, "ink", bold=True)
        canvas.centre_in(x, step - 1, foot + 1, f"x{len(cards)}", "gold" if cards else "soft")


def _paint_suits(groups: Sequence[Group], canvas: Canvas) -> None:
    for n, (name, cards) in enumerate(groups):
        top = n * ROWS_FOR_A_SUIT
        canvas.heading(top, f"{name}: {len(cards)}")
        lines = wrapped(" ".join(card.face for card in cards), canvas.width)
        for y, line in enumerate(lines, top + 1):
            canvas.prose(0, y, line, "ink", chips=True)
