"""A key as the footer, the help and the screen all know it."""

from collections.abc import Callable, Sequence
from dataclasses import KW_ONLY, dataclass, replace
from functools import partial
from typing import TypeVar

from forty_tui.errors import translatable
from forty_tui.player.sheets import Act, Action
from forty_tui.words.translator import Words

T = TypeVar("T")

BOTH_WAYS = ("←", "→")
_SIGNS = {"up": "↑↓", "left": "←→", "escape": "esc", "slash": "/", "question_mark": "?"}
_WORDS = {
    "space": translatable("space"),
    "home": translatable("home end"),
    "pageup": translatable("page up"),
}
_BACKWARDS = ("up", "left", "pageup", "home", "shift+tab", "left_square_bracket")


@dataclass(frozen=True)
class Key:
    """Screens make these afresh each time, so they follow the language and the state of play."""

    keys: str
    """Textual's names for the keys, with commas between. The first decides what is shown."""
    label: str
    """A word for the footer. With none, the key is in the help only."""
    about: str
    act: Callable[[], object] | None = None
    _: KW_ONLY
    act_on: Callable[[str], object] | None = None
    """Like `act`, but is told which key was pressed. With neither, the widget in focus acts."""
    shown_as: str = ""
    commits: bool = False
    """It makes a move, so it counts only if it was pressed after the turn was shown."""
    optional: bool = False
    """It is dropped first from a crowded footer."""
    taps: tuple[str, ...] = ()
    """With several names, a button's label for each of the first few, such as `BOTH_WAYS`.

    With none, it has no button, so a tap or a swipe on the page must do the same.
    """

    @classmethod
    def of(cls, action: Action, follow: Callable[[Act], object]) -> "Key":
        label, about = (action.label, action.about) if action.offered else ("", "")
        act = partial(follow, action.act)
        return cls(action.key, label, about, act, optional=action.group == "spare")

    @property
    def names(self) -> list[str]:
        return self.keys.split(",")

    @property
    def acts(self) -> bool:
        return bool(self.act or self.act_on)

    def buttons(self) -> list["Key"]:
        """What a finger has in its place, each with one name."""
        if not self.taps:
            return [self] if self.acts and len(self.names) == 1 else []
        return [
            replace(self, keys=name, label=self.label and tap, about=f"{tap} {self.about}", taps=())
            for name, tap in zip(self.names, self.taps, strict=False)
        ]

    def shown(self, words: Words) -> str:
        first = self.names[0]
        return self.shown_as or _SIGNS.get(first) or words.say(_WORDS.get(first, "")) or first


def direction(key: str) -> int:
    return -1 if key in _BACKWARDS else 1


def neighbour(ring: Sequence[T], of: T, key: str) -> T:
    """The one before or after, going round at the ends."""
    return ring[(ring.index(of) + direction(key)) % len(ring)]


def distance(key: str, whole: int, page: int = 1) -> int:
    """How far a key moves in a list of this length, with so many lines in view."""
    lines = {"pageup": page, "pagedown": page, "home": whole, "end": whole}.get(key, 1)
    return direction(key) * lines


def unclaimed(keys: Sequence[Key], by: Sequence[Key]) -> list[Key]:
    """Those of the keys that mean nothing else just now."""
    in_use = {name for key in by for name in key.names}
    return [key for key in keys if key.keys not in in_use]
