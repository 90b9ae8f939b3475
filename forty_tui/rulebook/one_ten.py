"""110's contents and tables. Its ranks and its tricks are told by Forty Five's sections."""

from collections.abc import Callable

from forty_tui.games.one_ten.moves import LEAST_KEPT
from forty_tui.games.one_ten.rules import OneTen
from forty_tui.games.rules import HAND_SIZE
from forty_tui.rulebook.blocks import Block, Grid
from forty_tui.words.translator import Words

CONTENTS = (
    "110/quick-start",
    "forty-five/deal",
    "forty-five/ranks",
    "110/auction",
    "110/draw",
    "forty-five/play",
    "forty-five/reneging",
    "110/scoring",
    "110/tactics",
    "forty-five/matches",
    "forty-five/rulings",
    "forty-five/glossary",
)


def keeping(words: Words) -> Grid:
    def row(players: int) -> tuple[str, ...]:
        least = LEAST_KEPT.get(players, 0)
        return str(players), str(least), str(HAND_SIZE - least)

    head = words.say("Players"), words.say("Keep at least"), words.say("Draw at most")
    return Grid(head, tuple(map(row, OneTen.sides)))


FIGURES: dict[str, Callable[[Words], Block]] = {"keeping": keeping}
