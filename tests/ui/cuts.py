"""Finding text that a screen has cut off."""

from functools import cache
from operator import attrgetter

from rich.cells import cell_len, set_cell_size
from textual.widgets import Button, Input, Static

from forty_tui.storage.text import NAME_LENGTH, TITLE_LENGTH
from forty_tui.ui.paint import canvas
from forty_tui.ui.toolkit.bars import WAYS_OUT, KeyBar
from forty_tui.ui.toolkit.drawing import Drawing
from forty_tui.ui.toolkit.menu import Menu
from forty_tui.words.translator import sentence

# No message has these letters, so whatever else is lost with them is not part of a name.
NAMES = [letter * NAME_LENGTH for letter in "Ж漢Щ字ЮЯ"]
TITLE = "題Ф" * (TITLE_LENGTH // 2)
MAY_GO = set("".join(NAMES) + TITLE + " …")
CARD_BACKGROUNDS = ("ivory", "lit", "dimmed")
FIRST_KEYS = 3
"""These answer what a screen asks. Later ones may leave a crowded bar, and are in the help."""
_to_size = cache(set_cell_size)
_text_of = attrgetter("text")


class Cuts:
    """Gathers text that is shortened, drawn past an edge, drawn over, or left out of a widget."""

    def __init__(self, monkeypatch):
        self.found = set()
        self.pages = set()

        def shorten(text, width):
            kept = _to_size(text, width)
            if not set(text.removeprefix(kept.rstrip())) <= MAY_GO:
                self.found.add(f"shortened: {text}")
            return kept

        monkeypatch.setattr(canvas, "set_cell_size", shorten)

    async def look(self, user):
        """At the screen as it stands, and at what can be scrolled into view."""
        self.pages.add(type(user.app.screen))
        # Its layout may be yet to come. A cut is one that is still there after a wait.
        for wait in (0, 0.02, 0.1, 0.5, 1):
            await user.pilot.pause(wait)
            if not (found := {cut for each in user.app.screen.query("*") for cut in _cuts(each)}):
                break
        self.found |= found

    def paint(self, *drawings):
        self.found.update(cut for drawing in drawings for cut in _cuts_in_drawing(drawing))


class _Watched(canvas.Canvas):
    def __init__(self, drawing):
        super().__init__(drawing.app.palette, *drawing.size, drawing.bg)
        self.cuts = []

    def write(self, x, y, text, *how, **more):
        end = x + cell_len(text)
        past = end > self.width and x + cell_len(text.rstrip()) > self.width
        if x < 0 or past or not 0 <= y < self.height:
            if any(map(str.isalnum, text)):
                self.cuts.append(f"past an edge: {text}")
        elif _any_writing(under := self.rows[y][x:end]):
            self.cuts.append(f"drawn over: {''.join(cell.text for cell in under)}, by {text}")
        return super().write(x, y, text, *how, **more)


def _any_writing(cells):
    # Most are blank, which is the quicker to see.
    return not "".join(map(_text_of, cells)).isspace() and any(map(_is_writing, cells))


def _is_writing(cell):
    """A card may lie on another, or on the rank that marks its place."""
    return cell.text.isalnum() and cell.bg not in CARD_BACKGROUNDS and cell.fg != "felt-faint"


def _cuts_in_drawing(drawing):
    drawing.paint(watched := _Watched(drawing))
    yield from watched.cuts
    if isinstance(drawing, KeyBar) and drawing.app.large_targets:
        offered = drawing.screen.keys_now()
        labels = {key.keys: key.label for key in offered}
        needed = [sentence(labels.get(name, "")) for name in WAYS_OUT]
        yield from _left_out(needed, [watched.strip(y) for y in range(watched.height)])
    elif isinstance(drawing, KeyBar):
        offered, words = drawing.screen.keys_now(), drawing.screen.words
        needed = (key for key in offered if key.label and not key.optional)
        keys = [f"{key.shown(words)} {key.label}" for key in needed]
        yield from _left_out(keys[:FIRST_KEYS], [watched.strip(0)])


def _cuts(widget):
    if not all(node.display for node in widget.ancestors_with_self):
        return
    region = widget.region
    if widget.border_title:
        yield from _left_out([widget.border_title], widget.render_lines(region.reset_offset)[:1])
    if not isinstance(widget, Drawing | Static | Button | Input | Menu):
        return
    scrolls = any(each.show_vertical_scrollbar for each in widget.ancestors[:-1])
    if not region or not (scrolls or widget.screen.find_widget(widget).visible_region == region):
        yield f"past an edge: {widget} on {widget.screen}"
    elif isinstance(widget, Drawing):
        yield from _cuts_in_drawing(widget)
    else:
        inside = widget.scrollable_content_region.translate(-region.offset)
        yield from _left_out(_texts(widget), widget.render_lines(inside))


def _texts(widget):
    if isinstance(widget, Menu):
        scrolls = widget.show_vertical_scrollbar
        items = [widget.items[widget.highlighted]] if scrolls else widget.items
        return [f"{item.label} {item.detail}" for item in items]
    if isinstance(widget, Input):
        # What is typed scrolls.
        return [] if widget.value else [widget.placeholder]
    return [str(widget.render())]


def _left_out(texts, lines):
    # A thumb's menu has an arrow between a label and its detail.
    shown = "".join("".join(line.text.rstrip().removesuffix("›") for line in lines).split())
    return [f"left out: {text}" for text in texts if "".join(text.split()) not in shown]
