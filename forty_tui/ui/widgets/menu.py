"""A list of things to do."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from rich.cells import cell_len, set_cell_size
from textual.content import Content
from textual.widgets import OptionList


class Item(NamedTuple):
    label: str
    act: Callable[[], object]
    detail: str = ""
    key: str = ""
    """Tells apart items with one label."""


class Menu(OptionList):
    def __init__(self, items: Sequence[Item]) -> None:
        super().__init__(*_rows(items), markup=False)
        self.items = items

    def offer(self, items: Sequence[Item]) -> None:
        """Change the items, keeping the player's place."""
        old, self.items = self.items, items
        if _looks(old) != _looks(items):
            place = _names(old)[self.highlighted or 0]
            self.set_options(_rows(items))
            self.highlighted = _names(items).index(place) if place in _names(items) else 0

    def on_option_list_option_selected(self, message: OptionList.OptionSelected) -> None:
        self.items[message.option_index].act()


def _rows(items: Sequence[Item]) -> list[Content]:
    width = max(cell_len(item.label) for item in items) + 3
    return [
        Content.assemble((f" {set_cell_size(item.label, width)}", "bold"), item.detail)
        for item in items
    ]


def _names(items: Sequence[Item]) -> list[str]:
    return [item.key or item.label for item in items]


def _looks(items: Sequence[Item]) -> list[tuple[str, ...]]:
    return [(item.label, item.detail, item.key) for item in items]
