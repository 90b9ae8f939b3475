"""How a card looks, at each size."""

from collections.abc import Sequence

from textual.geometry import Region, Size

from forty_tui.games.cards import Card
from forty_tui.ui.paint.canvas import Canvas
from forty_tui.ui.paint.courts import FIGURES, draw_figure

TINY = Size(2, 2)
SLIM = Size(3, 3)
NARROW = Size(4, 3)
SMALL = Size(5, 3)
MEDIUM = Size(7, 5)
LARGE = Size(9, 7)
GRAND = Size(13, 9)

# The page's stylesheet takes these attributes for sizes of text. The first three spread it from
# half a cell before its place, and as far up as down. The last spreads it down and to both sides.
DOUBLE, TREBLE, SQUEEZED, HANGING = "overline", "overline italic", " strike", "overline underline"

# Five rows of pips: "|" is one in the middle, and ":" one at each side.
_PIPS = {
    "A": "  |  ",
    "2": "|   |",
    "3": "| | |",
    "4": ":   :",
    "5": ": | :",
    "6": ": : :",
    "7": ":|: :",
    "8": ":|:|:",
    "9": "::|::",
    "10": ":::::",
}
_COLUMNS = {" ": (), "|": (0,), ":": (-1, 1)}


def draw_card(canvas: Canvas, x: int, y: int, size: Size, card: Card, bg: str = "ivory") -> None:
    region = size.region.translate((x, y))
    canvas.fill(region, bg)
    fg, sign = canvas.palette.on_card(card.face), card.suit.sign if card.suit else "★"
    rank = card.rank if card.suit else "Jk"
    middle, bottom = x + size.width // 2, region.bottom - 1
    if canvas.palette.large_index and size.width >= SLIM.width and size.height > 1:
        _draw_large_index(canvas, region, card.face, fg)
        return
    if size.width < NARROW.width:
        canvas.write(x, y, rank, fg, bold=True)
        canvas.write(region.right - 1, bottom, sign, fg)
        return
    if size.height < MEDIUM.height:
        canvas.write(x + 1, y + (size.height - 1) // 2, card.face, fg, bold=True)
        return
    canvas.write(x + 1, y, card.face, fg, bold=True)
    canvas.end_at(region.right - 1, bottom, sign + rank if card.suit else rank, fg, bold=True)
    centre = y + size.height // 2
    if size.height < LARGE.height:
        canvas.write(middle, centre, sign, fg)
    elif card.rank in FIGURES:
        draw_figure(canvas, middle, centre, card.rank, fg)
        if size == GRAND:
            canvas.box(Region(x + 1, y + 1, size.width - 2, size.height - 2), fg)
    else:
        for row, pips in enumerate(_PIPS[card.rank], -2):
            for column in _COLUMNS[pips]:
                canvas.write(middle + column * 2, centre + row, sign, fg)


def _draw_large_index(canvas: Canvas, card: Region, face: str, fg: str) -> None:
    if card.width < SMALL.width or card.height < SMALL.height:
        rank, sign = (face, "★") if face == "Jk" else (face[:-1], face[-1])
        canvas.enlarge(card.x + 1, card.y, rank, fg, HANGING if 2 * len(rank) <= card.width else "")
        canvas.write(card.right - 1, card.bottom - 1, sign, fg)
        return
    scale, width = (TREBLE, MEDIUM.width) if card.width >= MEDIUM.width else (DOUBLE, SMALL.width)
    x, y = card.x + (card.width - width) // 2 + 1, card.y + (card.height - 1) // 2
    canvas.enlarge(x, y, face, fg, scale + SQUEEZED if len(face) > 2 else scale)


def draw_edge(canvas: Canvas, x: int, y: int, size: Size) -> None:
    """A thin line of felt, which parts a card from one that it touches on its left."""
    for row in range(max(y, 0), min(y + size.height, canvas.height)):
        if 0 <= x < canvas.width and canvas.rows[row][x].text == " ":
            canvas.write(x, row, "▎", "felt")


def draw_back(canvas: Canvas, x: int, y: int, size: Size) -> None:
    region = size.region.translate((x, y))
    if size.width < SMALL.width:
        # A border on a card this small would look like a zero.
        canvas.fill(region, "back", "░", "back-mark")
        return
    canvas.fill(region, "back", "╳", "back-mark")
    canvas.box(region, "back-mark")


def draw_hand(canvas: Canvas, x: int, y: int, size: Size, hand: Sequence[Card | None]) -> None:
    """Side by side. None is a card face down."""
    for n, card in enumerate(hand):
        if card:
            draw_card(canvas, x + n * (size.width + 1), y, size, card)
        else:
            draw_back(canvas, x + n * (size.width + 1), y, size)


def draw_fan(canvas: Canvas, middle: int, y: int, hand: Sequence[Card | None]) -> None:
    """A hand closed up, so that only each card's edge shows."""
    for n, card in enumerate(hand):
        x = middle - len(hand) + 2 * n
        if card is None:
            for row in (y, y + 1):
                canvas.write(x, row, "▎░", "back-mark", "back")
            continue
        for row, sign in enumerate(card.face, y):
            canvas.write(x, row, "▎", "dimmed", "ivory")
            canvas.write(x + 1, row, sign, canvas.palette.on_card(card.face), "ivory", bold=True)


def draw_place(canvas: Canvas, x: int, y: int, size: Size, label: str = "") -> None:
    """An empty place, printed on the felt."""
    canvas.box(size.region.translate((x, y)), "felt-mark")
    canvas.centre_in(x, size.width, y + size.height // 2, label, "felt-faint")


def largest(sizes: tuple[Size, ...], width: int, height: int) -> Size:
    """The last of the sizes that fits, or else the first."""
    return [sizes[0], *(s for s in sizes if s.width <= width and s.height <= height)][-1]
