"""A list of things to do."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from rich.cells import cell_len, set_cell_size
from textual.content import Content
from textual.css.styles import RulesMap
from textual.strip import Strip
from textual.style import Style
from textual.visual import RenderOptions, Visual
from textual.widgets import OptionList

from forty_tui.ui.canvas import wrapped

GAP = 3
INDENT = "   "


class Item(NamedTuple):
    label: str
    act: Callable[[], object]
    detail: str = ""
    key: str = ""
    """Tells apart items with one label."""
    below: Sequence[str] = ()
    """More lines, which take the whole width."""


class Menu(OptionList):
    def __init__(self, items: Sequence[Item], id: str | None = None) -> None:
        super().__init__(*_rows(items), markup=False, id=id)
        self.items = items

    def set_items(self, items: Sequence[Item]) -> None:
        """Change the items, keeping the player's place."""
        old, self.items = self.items, items
        if _shown(old) != _shown(items):
            place = _names(old)[self.highlighted or 0] if old else ""
            self.set_options(_rows(items))
            self.highlighted = _names(items).index(place) if place in _names(items) else 0

    def on_option_list_option_selected(self, message: OptionList.OptionSelected) -> None:
        # A doubled Enter chooses again after the first choice has closed the menu.
        if self.screen.is_active:
            self.items[message.option_index].act()


class _Row(Visual):
    """A label, and beside it a detail that wraps in its own column."""

    def __init__(self, label: str, detail: str, below: Sequence[str]) -> None:
        self._label = label
        self._detail = detail
        self._below = below

    def render_strips(
        self, width: int, height: int | None, style: Style, options: RenderOptions
    ) -> list[Strip]:
        detail = ("\n" + " " * cell_len(self._label)).join(self._lines(width))
        below = "".join(f"\n{INDENT}{line}" for line in self._lines_below(width))
        content = Content.assemble((self._label, "bold"), detail, below)
        return content.render_strips(width, height, style, options)

    def get_optimal_width(self, rules: RulesMap, container_width: int) -> int:
        return cell_len(self._label + self._detail)

    def get_height(self, rules: RulesMap, width: int) -> int:
        return len(self._lines(width)) + len(self._lines_below(width))

    def _lines_below(self, width: int) -> list[str]:
        return [line for text in self._below for line in wrapped(text, width - len(INDENT))]

    def _lines(self, width: int) -> list[str]:
        return wrapped(self._detail, width - cell_len(self._label))


def _rows(items: Sequence[Item]) -> list[_Row]:
    width = max((cell_len(item.label) for item in items), default=0) + GAP
    return [_Row(f" {set_cell_size(item.label, width)}", item.detail, item.below) for item in items]


def _names(items: Sequence[Item]) -> list[str]:
    return [item.key or item.label for item in items]


def _shown(items: Sequence[Item]) -> list[tuple[str, ...]]:
    return [(item.label, item.detail, item.key, *item.below) for item in items]
