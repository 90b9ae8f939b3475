"""The narrator for each family."""

from collections.abc import Sequence
from typing import Any

from forty_tui.games.rules import Family, Rules
from forty_tui.storage.format import Occupant
from forty_tui.words.auction import AuctionNarrator
from forty_tui.words.forty import FortyNarrator
from forty_tui.words.forty_five import FortyFiveNarrator
from forty_tui.words.narrator import Narrator
from forty_tui.words.translator import Words

NARRATORS: dict[Family, type[Narrator[Any]]] = {
    Family.FORTY: FortyNarrator,
    Family.FORTY_FIVE: FortyFiveNarrator,
    Family.AUCTION: AuctionNarrator,
}


def marked(words: Words, seat: Occupant) -> str:
    """A name among people. The mark comes first, so that it outlasts any shortening."""
    return words.say("bot {name}", name=seat.name) if seat.bot else seat.name


def narrator_for(
    words: Words,
    rules: Rules[Any],
    seats: Sequence[Occupant],
    seat: int | None,
    shared: bool = False,
) -> Narrator[Any]:
    bots = {n for n, sitter in enumerate(seats) if sitter.bot}
    names = [marked(words, sitter) if shared else sitter.name for sitter in seats]
    narrator = NARRATORS[rules.family](words, names, rules.sides[len(seats)], seat, bots)
    narrator.rules = rules
    return narrator
