"""The narrator for each family. Each is imported on first use."""

from collections.abc import Sequence
from typing import Any, assert_never

from forty_tui.games.rules import Family, Rules
from forty_tui.storage.format import Occupant
from forty_tui.words.narrator import Narrator
from forty_tui.words.translator import Words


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
    kind: type[Narrator[Any]]
    match rules.family:
        case Family.FORTY:
            from forty_tui.words.forty import FortyNarrator as kind
        case Family.FORTY_FIVE:
            from forty_tui.words.forty_five import FortyFiveNarrator as kind
        case Family.AUCTION:
            from forty_tui.words.auction import AuctionNarrator as kind
        case _:
            assert_never(rules.family)
    bots = {n for n, sitter in enumerate(seats) if sitter.bot}
    names = [marked(words, sitter) if shared else sitter.name for sitter in seats]
    narrator = kind(words, names, rules.sides[len(seats)], seat, bots)
    narrator.rules = rules
    return narrator
