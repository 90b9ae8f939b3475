"""One section of the rulebook, drawn flat and as tall as it needs to be."""

from textual.geometry import Offset, Region, Size

from forty_tui.rulebook.blocks import Block, Group, Section, Spread
from forty_tui.rulebook.layout import Line, gap_between, lines_of
from forty_tui.rulebook.search import found_in
from forty_tui.ui.paint.canvas import Canvas, wrapped
from forty_tui.ui.paint.deck import MEDIUM, NARROW, SLIM, SMALL, draw_card
from forty_tui.ui.toolkit.drawing import Drawing

COLOURS = {"plain": "ink", "strong": "ink", "heading": "gold", "soft": "soft", "marker": "gold"}
ROOMY = 84
"""From this width, the cards are drawn larger."""
MARGIN = 2
GROUP_GAP = 3


class SectionText(Drawing):
    def __init__(self, section: Section) -> None:
        super().__init__()
        self.section = section
        self.sought = ""

    def show(self, section: Section, sought: str = "") -> None:
        self.section, self.sought = section, sought
        self.redraw()
        self.refresh(layout=True)

    def top_of(self, block: int) -> int:
        return self._places(self.size.width)[block].start

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        return self._places(width)[-1].stop

    def paint(self, canvas: Canvas) -> None:
        for block, rows in zip(self.section.blocks, self._places(canvas.width), strict=True):
            if isinstance(block, Spread):
                _draw_spread(canvas, rows, block)
            else:
                for y, line in enumerate(lines_of(block, canvas.width), rows.start):
                    _draw_line(canvas, y, line)
        for y in range(canvas.height if self.sought else 0):
            highlight(canvas, y, self.sought)

    def _places(self, width: int) -> list[range]:
        """The rows of each block."""
        places: list[range] = []
        blocks = self.section.blocks
        for n, block in enumerate(blocks):
            top = places[-1].stop + gap_between(blocks[n - 1], block) if n else 0
            places.append(range(top, top + _height(block, width)))
        return places


def highlight(canvas: Canvas, y: int, sought: str) -> None:
    """Highlight the words of a search in a row that has been drawn."""
    text = "".join(cell.text[:1] or " " for cell in canvas.rows[y])
    for place in found_in(text, sought):
        canvas.write(place.start, y, text[place.start : place.stop], "on-gold", "gold", bold=True)


def _card_size(spread: Spread, width: int) -> Size:
    room = (width + 1 - MARGIN) // max(len(group.cards) for group in spread.groups) - 1
    if room < SMALL.width:
        return NARROW if room >= NARROW.width else SLIM
    return MEDIUM if width >= ROOMY else SMALL


def _height(block: Block, width: int) -> int:
    if isinstance(block, Spread):
        cards = _arranged(block, width)[-1].y + _card_size(block, width).height + 2
        return cards + len(_verdict(block, width))
    return len(lines_of(block, width))


def _draw_line(canvas: Canvas, y: int, line: Line) -> None:
    x = 0
    for text, tone in line:
        x = canvas.prose(x, y, text, COLOURS[tone], bold=tone in ("strong", "heading"))


def _verdict(spread: Spread, width: int) -> list[str]:
    return wrapped(spread.verdict, width - 2 * MARGIN)


def _arranged(spread: Spread, width: int) -> list[Offset]:
    """Where each group begins. One that has no room beside the last goes below it."""
    card, places = _card_size(spread, width), []
    x, y = MARGIN, 0
    for group in spread.groups:
        across = max(len(group.label), len(group.cards) * (card.width + 1) - 1)
        if x > MARGIN and x + max(across, len(group.cards[-1].note)) > width:
            x, y = MARGIN, y + card.height + 2
        places.append(Offset(x, y))
        x += across + GROUP_GAP
    return places


def _draw_spread(canvas: Canvas, rows: range, spread: Spread) -> None:
    """A row of labels, the cards, a row of notes, and the verdict."""
    canvas.fill(Region(0, rows.start, canvas.width, len(rows)), "felt")
    for group, (x, y) in zip(spread.groups, _arranged(spread, canvas.width), strict=True):
        _draw_group(canvas, x, rows.start + y, group, _card_size(spread, canvas.width))
    verdict = _verdict(spread, canvas.width)
    for y, text in enumerate(verdict, rows.stop - len(verdict)):
        canvas.prose(MARGIN, y, text, "felt-text", chips=True)


def _draw_group(canvas: Canvas, x: int, y: int, group: Group, card: Size) -> None:
    canvas.write(x, y, group.label, "felt-soft")
    for shown in group.cards:
        draw_card(canvas, x, y + 1, card, shown.card, shown.paper)
        indent = (card.width - len(shown.note) + 1) // 2
        canvas.write(x + indent, y + 1 + card.height, shown.note, "felt-soft")
        x += card.width + 1
