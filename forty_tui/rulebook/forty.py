"""Forty's tables and worked examples."""

from dataclasses import dataclass
from functools import partial
from typing import Any

from forty_tui.games.cards import Card, cards
from forty_tui.games.forty import scoring
from forty_tui.games.forty.options import FortyOptions
from forty_tui.games.forty.throws import DECK, HEIGHT, HIGHEST_SUM, LADDER
from forty_tui.games.rules import Rules
from forty_tui.games.setup import house_rules
from forty_tui.rulebook.blocks import Figures, Grid, Group, Shown, Spread
from forty_tui.words.house_rules import preset_name, rule_name, rule_value
from forty_tui.words.translator import Words, sentence


@dataclass(frozen=True)
class Throwing:
    table: str
    move: str
    takes: str = ""
    points: int = 0
    last: str | None = None

    def spread(self, words: Words) -> Spread:
        thrown, takes = Card(self.move.partition("x")[0]), cards(self.takes)
        last = words.say("last")
        table = tuple(
            Shown(card, "lit" if card in takes else "ivory", last if card == self.last else "")
            for card in cards(self.table)
        )
        details = {"card": thrown.face, "cards": words.cards(takes), "points": self.points}
        if not takes:
            verdict = words.say("{card} takes nothing, and stays on the table.", **details)
        elif self.points:
            verdict = words.say("{card} takes {cards} and scores {points}.", **details)
        else:
            verdict = words.say("{card} takes {cards}, for no points.", **details)
        groups = Group(words.say("Thrown"), (Shown(thrown),)), Group(words.say("Table"), table)
        return Spread(groups, verdict)


EXAMPLES = {
    "first-throw": Throwing("2C 3D 6S 7H KC", "5H", takes="2C 3D 6S 7H"),
    "match": Throwing("AD 4S 7C", "7H", takes="7C"),
    "sum-and-run": Throwing("2C 3D 6S 7H JD KC", "5H", takes="2C 3D 6S 7H JD"),
    "no-sum-for-a-jack": Throwing("AD 7C JS QH", "JD", takes="JS QH"),
    "choice-of-match": Throwing("AS 3D 4C", "4Hx4C", takes="4C"),
    "choice-of-sum": Throwing("AS 3D 4C", "4HxAS+3D", takes="AS 3D"),
    "no-capture": Throwing("4S 5D", "3C"),
    "fall": Throwing("4D QS", "QH", takes="QS", points=2, last="QS"),
    "clearing": Throwing("AH 2S 4D", "7C", takes="AH 2S 4D", points=2, last="AH"),
    "fall-and-clearing": Throwing("6D", "6S", takes="6D", points=4, last="6D"),
    "run-is-no-fall": Throwing("5C 6H", "5D", takes="5C 6H", points=2, last="6H"),
}


def ladder(words: Words) -> Grid:
    heights = (HEIGHT[Card(rank + "S")] for rank in LADDER)
    values = (str(height) if height <= HIGHEST_SUM else "-" for height in heights)
    return Grid((words.say("Card"), *LADDER), ((words.say("In a sum"), *values),))


def points(words: Words) -> Grid:
    return Grid(
        (words.say("Play"), words.say("At the table"), words.say("Points")),
        (
            (words.say("Fall"), "caída", str(scoring.FALL)),
            (words.say("Clearing"), "limpia", str(scoring.CLEARING)),
            (
                words.say("Fall and clearing"),
                "caída y limpia",
                str(scoring.FALL + scoring.CLEARING),
            ),
            (words.say("Round"), "ronda", str(FortyOptions().round_points)),
            (words.say("Four of a kind"), "doble ronda", words.say("the game")),
        ),
    )


def count(words: Words) -> Grid:
    def row(label: str, size: int) -> tuple[str, ...]:
        scored = scoring.count_points(size)
        return label, *map(
            str, (scoring.count_before_rounding(size), scored // scoring.TANTO, scored)
        )

    return Grid(
        (words.say("Cards"), words.say("Points"), words.say("Tantos"), words.say("You score")),
        (
            row(f"0-{scoring.COUNTING_PILE - 1}", scoring.COUNTING_PILE - 1),
            *(row(str(size), size) for size in range(scoring.COUNTING_PILE, len(DECK) + 1)),
        ),
    )


def presets(rules: Rules[Any], words: Words) -> Grid:
    tables = [house_rules(rules, preset, None) for preset in rules.presets]
    rows = (
        (rule_name(words, rule), *(rule_value(words, getattr(table, rule)) for table in tables))
        for rule in rules.options.choices()
    )
    names = (sentence(preset_name(words, preset)) for preset in rules.presets)
    return Grid((words.say("Rule"), *names), tuple(rows))


def figures(rules: Rules[Any]) -> Figures:
    return {
        "ladder": ladder,
        "points": points,
        "count": count,
        "presets": partial(presets, rules),
        **{name: example.spread for name, example in EXAMPLES.items()},
    }
