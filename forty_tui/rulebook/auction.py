"""The tables of the auction games."""

from functools import partial
from typing import Any

from forty_tui.games.auction.rules import AuctionRules
from forty_tui.games.rules import HAND_SIZE, Rules
from forty_tui.rulebook import tricks
from forty_tui.rulebook.blocks import Figures, Grid
from forty_tui.words.translator import Words


def keeping(rules: AuctionRules, words: Words) -> Grid:
    def row(players: int) -> tuple[str, ...]:
        least = rules.terms(players, rules.options()).least_kept
        return str(players), str(least), str(HAND_SIZE - least)

    head = words.say("Players"), words.say("Keep at least"), words.say("Draw at most")
    return Grid(head, tuple(map(row, rules.sides)))


def figures(rules: Rules[Any]) -> Figures:
    assert isinstance(rules, AuctionRules)
    return {**tricks.figures(rules), "keeping": partial(keeping, rules)}
