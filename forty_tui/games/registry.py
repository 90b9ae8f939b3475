"""The games on offer."""

from typing import Any

from forty_tui.errors import SetupError, listed, quoted, translatable
from forty_tui.games.auction.one_ten import OneTen
from forty_tui.games.auction.one_twenty import OneTwenty
from forty_tui.games.forty.rules import Forty
from forty_tui.games.forty_five.rules import FortyFive, TwentyFive
from forty_tui.games.rules import Rules

_ALL: tuple[Rules[Any], ...] = (Forty(), FortyFive(), TwentyFive(), OneTen(), OneTwenty())

GAMES = {rules.name: rules for rules in _ALL}
GAME_NAMES = " or ".join(listed(GAMES).rsplit(", ", 1))


def find_rules(name: str) -> Rules[Any]:
    wanted = "-".join(str(name).lower().replace("_", " ").split())
    for rules in GAMES.values():
        if wanted == rules.name or wanted in rules.aliases:
            return rules
    raise SetupError(
        translatable("There is no game called {name}. Choose from: {games}."),
        name=quoted(name),
        games=listed(GAMES),
    )
