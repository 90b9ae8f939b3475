"""A list of things to do."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from rich.cells import cell_len, set_cell_size
from textual import events
from textual.content import Content
from textual.css.styles import RulesMap
from textual.strip import Strip
from textual.style import Style
from textual.visual import RenderOptions, Visual
from textual.widgets import OptionList

from forty_tui.player.sheets import Act, Option
from forty_tui.ui.base_app import BaseApp
from forty_tui.ui.paint.canvas import clipped, fitted, wrapped
from forty_tui.ui.toolkit.buttons import HEIGHT

GAP = 3
LABEL_WIDTH = 32
TITLE_WIDTH, DETAIL_WIDTH, LINE_WIDTH = 20, 45, 90
"""The most for a label, a detail or a line below that holds players' own text."""
INDENT = "   "
MUTED = "auto 65%"
"""It reads on the highlight too."""


class Item(NamedTuple):
    label: str
    act: Callable[[], object]
    detail: str = ""
    key: str = ""
    """Tells apart items with one label."""
    below: Sequence[str] = ()
    """More lines, which take the whole width."""


def item_for(option: Option, follow: Callable[[Act], object]) -> Item:
    def cut(text: str, most: int) -> str:
        names = [name for name in option.cuttable if name and name in text]
        return fitted(text, most, names) if names else text

    label = clipped(cut(option.label, TITLE_WIDTH), LABEL_WIDTH)
    detail, below = cut(option.detail, DETAIL_WIDTH), [cut(b, LINE_WIDTH) for b in option.below]
    return Item(label, partial(follow, option.act), detail, option.name, below)


class Menu(OptionList):
    app: BaseApp

    def __init__(self, items: Sequence[Item], id: str | None = None) -> None:
        super().__init__(*self._rows(items), markup=False, id=id)
        self.items = items

    def set_items(self, items: Sequence[Item]) -> None:
        """Change the items, keeping the player's place."""
        old, self.items = self.items, items
        if _shown(old) != _shown(items):
            place = _names(old)[self.highlighted or 0] if old else ""
            self.set_options(self._rows(items))
            self.highlighted = _names(items).index(place) if place in _names(items) else 0

    def on_resize(self) -> None:
        if self.app.large_targets:
            self.call_after_refresh(self.scroll_to_highlight)

    def action_select(self) -> None:
        """At once, and not on a message: a live menu may have other items by then."""
        # A doubled click chooses again after the first choice has closed the menu.
        if self.screen.is_active and self.highlighted is not None:
            self.items[self.highlighted].act()

    def on_click(self, event: events.Click) -> None:
        if event.style.meta.get("option", 0) >= len(self.items):
            event.prevent_default()  # The line has gone since it was drawn.

    def _rows(self, items: Sequence[Item]) -> list["_Row"]:
        labels = max((cell_len(item.label) for item in items), default=0)
        details = max((cell_len(item.detail) for item in items), default=0)
        return [_Row(self.app, item, labels, details) for item in items]


class _Row(Visual):
    """A label, and beside it a detail that wraps in its own column.

    For a thumb it has three lines at least, and the details go below unless all fit beside.
    """

    def __init__(self, app: BaseApp, item: Item, labels: int, details: int) -> None:
        self._app, self._item = app, item
        self._label = f" {set_cell_size(item.label, labels + GAP)}"
        self._widest = cell_len(self._label) + details

    def render_strips(
        self, width: int, height: int | None, style: Style, options: RenderOptions
    ) -> list[Strip]:
        content = Content("\n").join(self._lines(width))
        return content.render_strips(width, height, style, options)

    def get_optimal_width(self, rules: RulesMap, container_width: int) -> int:
        return cell_len(self._label + self._item.detail)

    def get_height(self, rules: RulesMap, width: int) -> int:
        return len(self._lines(width))

    def _lines(self, width: int) -> list[Content]:
        item, large_targets, indent = self._item, self._app.large_targets, cell_len(self._label)
        if large_targets and self._widest > width:
            first, *rest = wrapped(item.label, width - 3)
            lines = [
                Content.assemble((f" {set_cell_size(first, width - 3)}", "bold"), ("›", MUTED))
            ]
            lines += [Content.styled(f" {line}", "bold") for line in rest]
            below = [item.detail, *item.below] if item.detail else item.below
        else:
            first, *rest = wrapped(item.detail, width - indent)
            lines = [Content.assemble((self._label, "bold"), first)]
            lines += [Content(" " * indent + line) for line in rest]
            below = item.below
        margin, tone = (" ", MUTED) if large_targets else (INDENT, "")
        for text in below:
            lines += [
                Content.styled(margin + line, tone) for line in wrapped(text, width - len(margin))
            ]
        if not large_targets:
            return lines
        if len(lines) == 1:
            lines.insert(0, Content(" "))
        return lines + [Content(" ")] * (HEIGHT - len(lines))


def _names(items: Sequence[Item]) -> list[str]:
    return [item.key or item.label for item in items]


def _shown(items: Sequence[Item]) -> list[tuple[str, ...]]:
    return [(item.label, item.detail, item.key, *item.below) for item in items]
