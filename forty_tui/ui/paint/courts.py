"""The figures on large court cards."""

from forty_tui.ui.paint.canvas import Canvas

# Two dots to a cell, one above the other: "#" in the suit's colour, "o" in gold, "=" in blue.
FIGURES = {
    "K": (
        "o o o o",
        "ooooooo",
        "       ",
        "  = =  ",
        "#     #",
        "### ###",
        " ##### ",
        "= ### =",
        "== # ==",
        "=== ===",
    ),
    "Q": (
        " o o o ",
        " ooooo ",
        "#     #",
        "# = = #",
        "#     #",
        "#  #  #",
        "##   ##",
        "# ooo #",
        " ==o== ",
        "=======",
    ),
    "J": (
        "     oo",
        " ####o ",
        "#######",
        "       ",
        "  = =  ",
        "       ",
        "   #   ",
        " o   o ",
        "==o o==",
        "===o===",
    ),
    "JK": (
        " ## == ",
        "o ##= o",
        " ###== ",
        "       ",
        "  = =  ",
        "#     #",
        " ##### ",
        "       ",
        "=#=#=#=",
        "o o o o",
    ),
}


def draw_figure(canvas: Canvas, middle: int, centre: int, rank: str, fg: str) -> None:
    colours, dots = {"#": fg, "o": "rail", "=": "back"}, FIGURES[rank]
    for y, rows in enumerate(zip(dots[::2], dots[1::2], strict=True), centre - 2):
        for x, (upper, lower) in enumerate(zip(*rows, strict=True), middle - 3):
            above, below = colours.get(upper), colours.get(lower)
            if above:
                canvas.write(x, y, "█" if above == below else "▀", above, below)
            elif below:
                canvas.write(x, y, "▄", below)
