"""Worked examples of robbing and of the race to the target."""

from dataclasses import dataclass
from typing import Any

from forty_tui.games.cards import Card, Suit, cards
from forty_tui.games.rules import Rules
from forty_tui.rulebook import tricks
from forty_tui.rulebook.blocks import Figures, Group, Shown, Spread
from forty_tui.rulebook.tricks import HEARTS, SPADES, with_trumps
from forty_tui.words.translator import Words


@dataclass(frozen=True)
class Robbing:
    turned: str
    hand: str
    discard: str
    by_dealer: bool = False

    def spread(self, words: Words) -> Spread:
        turned, discard = Card(self.turned), Card(self.discard)
        hand = tuple(Shown(c, "dimmed" if c == discard else "ivory") for c in cards(self.hand))
        details = {"discard": words.card(discard), "card": words.card(turned)}
        if self.by_dealer:
            label = words.say("Dealer's hand")
            verdict = words.say("The dealer puts down {discard} and takes {card}.", **details)
        else:
            label = words.say("Your hand")
            verdict = words.say("You put down {discard} and take {card}.", **details)
        up = Group(words.say("Turned"), (Shown(turned, "lit"),))
        return Spread((up, Group(label, hand)), verdict)


@dataclass(frozen=True)
class Racing:
    """Two sides play for the game. We are side 0, and lead."""

    trumps: Suit
    scores: tuple[int, int]
    ours: str
    theirs: str
    """Each side's hand, in the order that it is played."""
    takers: tuple[int, ...]
    """The side that takes each trick, until the game ends."""
    winner: int

    def spread(self, words: Words) -> Spread:
        sides = words.say("us"), words.say("them")
        played = cards(self.ours), cards(self.theirs)
        groups = tuple(
            Group(
                words.say("Trick {number}", number=n + 1),
                (Shown(played[side][n], "lit" if side == self.winner else "ivory", sides[side]),),
            )
            for n, side in enumerate(self.takers)
        )
        verdict = words.say(
            "From us {ours}, them {theirs}: game to {side}.",
            ours=self.scores[0],
            theirs=self.scores[1],
            side=sides[self.winner],
        )
        return Spread(groups, with_trumps(words, self.trumps, verdict))


EXAMPLES: dict[str, Robbing | Racing] = {
    "rob": Robbing("KS", "AS 7S QH 9C 3D", discard="9C"),
    "dealer-takes-ace": Robbing("AD", "8D KS 4S 6H 10C", discard="10C", by_dealer=True),
    "five-at-once": Racing(
        SPADES, (35, 40), "5S 2D 3D 4D 6D", "2C KD KC QC KH", takers=(0,), winner=0
    ),
    "five-appears": Racing(
        SPADES, (35, 40), "JS 2D 3D 4D 6D", "2C KD 5S QC KH", takers=(0, 1, 1), winner=1
    ),
    "jack-stands": Racing(
        SPADES, (35, 40), "JS 2D 3D 4D 6D", "2C KD KC QC KH", takers=(0, 1, 1, 1, 1), winner=0
    ),
    "jink": Racing(
        HEARTS, (0, 40), "5H JH KH KD QD", "2C 3C 4C 6C 7C", takers=(0, 0, 0, 0, 0), winner=0
    ),
}


def figures(rules: Rules[Any]) -> Figures:
    return {**tricks.figures(rules), **{name: each.spread for name, each in EXAMPLES.items()}}
