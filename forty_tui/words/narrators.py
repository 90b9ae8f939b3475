"""The narrator for each kind of game."""

from collections.abc import Mapping, Sequence
from typing import Any

from forty_tui.games.rules import Rules
from forty_tui.storage.format import Seat
from forty_tui.words.forty import FortyNarrator
from forty_tui.words.forty_five import FortyFiveNarrator
from forty_tui.words.narrator import Narrator
from forty_tui.words.one_ten import OneTenNarrator
from forty_tui.words.translator import Words

NARRATORS: Mapping[str, type[Narrator[Any]]] = {
    "forty": FortyNarrator,
    "forty-five": FortyFiveNarrator,
    "110": OneTenNarrator,
}


def narrator_for(
    words: Words, rules: Rules[Any], seats: Sequence[Seat], seat: int | None
) -> Narrator[Any]:
    names = [sitter.name for sitter in seats]
    bots = {n for n, sitter in enumerate(seats) if sitter.bot}
    return NARRATORS[rules.kind](words, names, rules.sides[len(seats)], seat, bots)
