"""How the seats play in a playout: three styles, each choosing for many hands at once."""

from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np

from forty_tui.bots.forty_five.bits import (
    NO_CARD,
    Flags,
    Floats,
    Ints,
    Pack,
    best_of,
    count_of,
    without_worst,
    worst_of,
)
from forty_tui.bots.forty_five.yardsticks import LATER_WORTH
from forty_tui.bots.odds import chance_of_none
from forty_tui.games.rules import HAND_SIZE

HASTY, CAREFUL, SKILLED = range(3)
RIVALS = np.array([0.42, 0.42, 0.16])
"""How often a rival is taken to play in each style. One's own side is skilled."""

HABITS = Path(__file__).with_name("habits.npz")
"""Made by scripts/fit_forty_five_habits.py."""
KINDS = 16
"""Trumps by how many unseen cards beat them, and then plain cards by those of their suit."""
FAR = 4
"""A side that needs this many tricks is in no more hurry than one that needs more."""
NO_HURRY = FAR**3 - 1
CUES = ((4, 6, 2, 2), (4, 3, 4), (6, 2, KINDS), (3, 2, FAR, FAR, FAR), (4, 3, KINDS))
"""The shape of each table of habits. `cues` says what they stand for."""
_STARTS = np.cumsum([0, *(np.prod(shape) for shape in CUES)])
HABIT_COUNT = int(_STARTS[-1]) * 2 * KINDS


class Turn(NamedTuple):
    """What the seat to play can see, in each of many playouts."""

    hand: Ints
    unseen: Ints
    led: Ints
    best: Ints
    ours: Flags
    """Whether the best card so far is partner's."""
    step: Ints
    """How many cards a full table has played in this hand."""
    hurry: Ints
    """How near home the sides are, as `hurry` puts it."""

    def only(self, which: Ints) -> "Turn":
        return Turn._make(field[which] for field in self)


def hurry(own: Ints, holder: Ints, least: Ints) -> Ints:
    """The tricks, 1 to FAR, needed by this side, by the trick's holder and by the high man."""
    code: Ints = ((own - 1) * FAR + holder - 1) * FAR + least - 1
    return code


Worth = Callable[[Ints, Ints | slice], Floats]
"""The merit of playing these cards in these playouts."""


class Styles:
    """The ways of playing at a table of this size, with these trumps."""

    def __init__(self, pack: Pack, players: int, sides: int) -> None:
        self.pack, self.players = pack, players
        self._holds, self._later = _odds(players, sides)
        self.all = (self.hasty, self.careful, self.skilled)

    def choose(self, turn: Turn, styles: Ints) -> Ints:
        cards = np.empty_like(turn.hand)
        for style, play in enumerate(self.all):
            which = np.flatnonzero(styles == style)
            if which.size:
                cards[which] = play(turn.only(which))
        return cards

    def hasty(self, turn: Turn) -> Ints:
        """Lead the best card, leave partner's trick alone, and otherwise win cheaply."""
        legal = self.pack.playable(turn.hand, turn.led)
        takers = legal & self.pack.beaters[turn.best] * ~turn.ours
        cheapest = worst_of(np.where(takers, takers, legal))
        return np.where(turn.led == NO_CARD, best_of(legal), cheapest)

    def careful(self, turn: Turn) -> Ints:
        """The chance that the side holds this trick, less what the card is worth later."""
        return self.pick(turn, self.plain_worth(turn))

    def skilled(self, turn: Turn) -> Ints:
        """Careful play, corrected by habits that were learnt from millions of hands."""
        worth, cues, habits = self.plain_worth(turn), self.cues(turn), _habits(self.players)

        def corrected(cards: Ints, which: Ints | slice) -> Floats:
            learnt: Floats = habits[cues[:, which] + self.deed(turn, cards, which)].sum(axis=0)
            return worth(cards, which) + learnt

        return self.pick(turn, corrected)

    def pick(self, turn: Turn, worth: Worth) -> Ints:
        """The worst legal card, unless one that takes the lead is worth more."""
        legal = self.pack.playable(turn.hand, turn.led)
        choice = worst_of(legal)
        takers = without_worst(legal) & self.pack.beaters[turn.best]
        most = worth(choice, slice(None))
        # Few hands have many such cards, so each round looks at fewer playouts.
        while (which := np.flatnonzero(takers)).size:
            cards = worst_of(takers[which])
            merit = worth(cards, which)
            better = np.flatnonzero(merit > most[which])
            choice[which[better]], most[which[better]] = cards[better], merit[better]
            takers = without_worst(takers)
        return choice

    def plain_worth(self, turn: Turn) -> Worth:
        pack, row = self.pack, turn.step * (NO_CARD + 1)
        beaters = pack.beaters[turn.best]
        standing = self._holds[row + count_of(beaters & turn.unseen)] * turn.ours

        def worth(cards: Ints, which: Ints | slice) -> Floats:
            at = row[which] + count_of(pack.beaters[cards] & turn.unseen[which])
            holds = np.where(beaters[which] >> cards & 1, self._holds[at], standing[which])
            # A plain card wins only when its suit is led.
            later = self._later[at] * np.where(cards < pack.lowest_trump, 0.25, 1.0)
            merit: Floats = holds - later
            return merit

        return worth

    def cues(self, turn: Turn) -> Ints:
        """Where the turn falls in each table of habits."""
        trick = turn.step // self.players
        place = turn.step - trick * self.players
        leading = turn.led == NO_CARD
        stage = np.where(leading, 0, 1 + (place == self.players - 1))
        trump_led = (turn.led >= self.pack.lowest_trump) & ~leading
        trumps = np.minimum(count_of(turn.hand >> self.pack.lowest_trump), 3)
        rows = [
            ((trick * 6 + place) * 2 + turn.ours) * 2 + trump_led,
            (trick * 3 + stage) * 4 + trumps,
            (place * 2 + turn.ours) * KINDS + self._kind(turn.best, turn.unseen),
            (stage * 2 + turn.ours) * FAR**3 + turn.hurry,
            (trick * 3 + stage) * KINDS + self._kind(best_of(turn.hand), turn.unseen),
        ]
        cues: Ints = (np.array(rows) + _STARTS[:-1, None]) * (2 * KINDS)
        return cues

    def deed(self, turn: Turn, cards: Ints, which: Ints | slice) -> Ints:
        """The column of the habits: the kind of card, and whether it takes the lead."""
        takes = self.pack.beaters[turn.best[which]] >> cards & 1
        return takes * KINDS + self._kind(cards, turn.unseen[which])

    def _kind(self, cards: Ints, unseen: Ints) -> Ints:
        higher = count_of(self.pack.betters_in_suit[cards] & unseen)
        return np.where(
            cards < self.pack.lowest_trump, np.minimum(higher, 4) + 11, np.minimum(higher, 10)
        )


@cache
def _odds(players: int, sides: int) -> tuple[Floats, Floats]:
    """By step and unseen higher cards: that a card holds now, and what it is worth later."""
    holds, later = np.zeros((2, HAND_SIZE * players, NO_CARD + 1))
    for step in range(HAND_SIZE * players):
        tricks, place = divmod(step, players)
        held = HAND_SIZE - tricks
        unseen = NO_CARD - 1 - step - held
        to_come = sum(gap % sides > 0 for gap in range(players - place))
        for higher in range(unseen + 1):
            holds[step, higher] = chance_of_none(higher, unseen, to_come * held)
            later[step, higher] = chance_of_none(higher, unseen, players - players // sides)
    return holds.ravel(), LATER_WORTH * later.ravel()


@cache
def _habits(players: int) -> Floats:
    with np.load(HABITS) as tables:
        habits: Floats = tables[str(players)].astype(np.float64)
    return habits
