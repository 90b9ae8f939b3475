"""A popup menu whose items are picked by their digits too."""

from collections.abc import Sequence
from functools import partial

from forty_tui.ui.keys import Key
from forty_tui.ui.toolkit.menu import Item, Menu
from forty_tui.ui.toolkit.page import Popup


class NumberedMenu(Popup):
    def __init__(self, title: str, items: Sequence[Item]) -> None:
        self._items = {str(number): item for number, item in enumerate(items, 1)}
        numbered = [
            item._replace(label=f"{digit} {item.label}", act=partial(self._choose, digit))
            for digit, item in self._items.items()
        ]
        super().__init__(title, Menu(numbered))

    def keys(self) -> list[Key]:
        label, about = self.say("choose"), self.say("Pick that choice")
        shown = f"1-{len(self._items)}"
        digits = Key(",".join(self._items), label, about, act_on=self._choose, shown_as=shown)
        return [digits, *super().keys()]

    def _choose(self, digit: str) -> None:
        self.close()
        self._items[digit].act()
