"""Shorter names for the full screen, where a sentence has only a line or two."""

from typing import Any

from forty_tui.ui.paint.canvas import short
from forty_tui.words.narrator import Narrator

NAME_WIDTH = 14


def with_short_names(narrator: Narrator[Any]) -> Narrator[Any]:
    narrator.names = [short(name, NAME_WIDTH) for name in narrator.full_names]
    return narrator
