"""What the skilled style makes of a turn: a small network, taught by playing."""

from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np

from forty_tui.bots.forty_five.bits import NO_CARD, Floats, Ints, Pack, best_of, count_of
from forty_tui.bots.forty_five.tally import FAR, Turn

HABITS = Path(__file__).with_name("habits.npz")
"""Made by scripts/fit_forty_five_habits.py."""
KINDS = 16
"""Trumps by how many unseen cards beat them, and then plain cards by those of their suit."""
CUES = (
    (4, 6, 2, 2),  # trick, place, partner holds it, trump led
    (6, 2, KINDS),  # place, partner holds it, the card that does
    (3, 6, 4),  # the rivals' style, place, trumps in hand
    (4, 16),  # trick, trumps unseen
    (FAR, FAR, FAR),  # the race
    (FAR, FAR, 3, 2),  # the threat, partner holds the trick
    (4, KINDS),  # trick, best card in hand
    (KINDS, KINDS),  # second and third best
    (6, 8, 8),  # place, the tells of the next two seats
    (6, 8, 8),  # the same for the two after them
    (6, 8),  # and for the fifth
    (5, 5),  # unseen cards above the best trump so far (4 if there is none), whose it is
)
"""How many values each part of each cue can take."""
CUE_STARTS = np.cumsum([0, *(np.prod(shape) for shape in CUES)])


class Habits(NamedTuple):
    notions: Floats
    """A row for each value of each cue. A turn's rows add up to the hidden layer."""
    urges: Floats
    """From the hidden layer to the liking for each deed."""

    def think(self, cues: Ints) -> Floats:
        hidden: Floats = self.notions.take(cues[0], axis=0)
        for cue in cues[1:]:
            hidden += self.notions.take(cue, axis=0)
        np.maximum(hidden, 0, out=hidden)
        return hidden

    def liking(self, hidden: Floats, deeds: Ints) -> Floats:
        return (hidden @ self.urges).take(deeds + np.arange(len(hidden)) * 2 * KINDS)


@cache
def habits_for(players: int) -> Habits:
    with np.load(HABITS) as tables:
        return Habits._make(
            tables[f"{part} {players}"].astype(np.float32) for part in Habits._fields
        )


def cues(pack: Pack, players: int, turn: Turn) -> Ints:
    """The turn's rows of the notions."""
    trick = turn.step // players
    place = turn.step - trick * players
    trump_led = (turn.led >= pack.lowest_trump) & (turn.led != NO_CARD)
    trumps = np.minimum(count_of(turn.hand >> pack.lowest_trump), 3)
    above_top = np.minimum(count_of(pack.beaters[turn.top] & turn.unseen), 3)
    hand, tops = turn.hand, []
    for _ in range(3):
        # A card that is not there counts as the worst in the pack.
        top = best_of(hand | 1)
        tops.append(_kind(pack, top, turn.unseen))
        hand = hand & ~(1 << top)
    rows = [
        ((trick * 6 + place) * 2 + turn.ours) * 2 + trump_led,
        (place * 2 + turn.ours) * KINDS + _kind(pack, turn.best, turn.unseen),
        (turn.rivals * 6 + place) * 4 + trumps,
        trick * 16 + count_of(turn.unseen >> pack.lowest_trump),
        turn.race,
        turn.threat * 2 + turn.ours,
        trick * KINDS + tops[0],
        tops[1] * KINDS + tops[2],
        place * 64 + (turn.tells & 63),
        place * 64 + (turn.tells >> 6 & 63),
        place * 8 + (turn.tells >> 12 & 7),
        np.where(turn.top < pack.lowest_trump, 4 * 5, above_top * 5 + turn.top_gap),
    ]
    found: Ints = np.array(rows) + CUE_STARTS[:-1, None]
    return found


def deeds(pack: Pack, turn: Turn, cards: Ints) -> Ints:
    """Each card's column of the urges: its kind, and whether it takes the lead."""
    takes = pack.beaters[turn.best] >> cards & 1
    return takes * KINDS + _kind(pack, cards, turn.unseen)


def _kind(pack: Pack, cards: Ints, unseen: Ints) -> Ints:
    higher = count_of(pack.betters_in_suit[cards] & unseen)
    return np.where(cards < pack.lowest_trump, np.minimum(higher, 4) + 11, np.minimum(higher, 10))
