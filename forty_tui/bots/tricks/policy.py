"""The trained style's choice of card: a small network, fitted by self-play."""

from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np

from forty_tui.bots.tricks.bits import NO_CARD, Floats, Ints, Pack, best_of, count_of
from forty_tui.bots.tricks.tracker import MAX_NEED, Turn

WEIGHTS = Path(__file__).with_name("policy.npz")
"""Made by scripts/fit_trick_policy.py."""
KINDS = 16
"""A card's kind is how many unseen cards of its suit beat it: 0-10 for trumps, 11-15 if plain."""
FEATURES = (
    (4, 6, 2, 2),  # trick, place, partner holds it, trump led
    (6, 2, KINDS),  # place, partner holds it, the card that does
    (3, 6, 4),  # the rivals' style, place, trumps in hand
    (4, 16),  # trick, trumps unseen
    (MAX_NEED, MAX_NEED, MAX_NEED),  # the race
    (MAX_NEED, MAX_NEED, 3, 2),  # the threat, partner holds the trick
    (4, KINDS),  # trick, best card in hand
    (KINDS, KINDS),  # second and third best
    (6, 8, 8),  # place, the clues of the next two seats
    (6, 8, 8),  # the same for the two after them
    (6, 8),  # and for the fifth
    (5, 5),  # unseen cards above the best trump so far (4 if there is none), whose it is
)
"""How many values each part of each feature can take."""
FEATURE_STARTS = np.cumsum([0, *(np.prod(shape) for shape in FEATURES)])


class Policy(NamedTuple):
    to_hidden: Floats
    """A row for each value of each feature. A turn's rows add up to the hidden layer."""
    to_logits: Floats
    """From the hidden layer to each action's logit."""

    def hidden(self, features: Ints) -> Floats:
        hidden: Floats = self.to_hidden.take(features[0], axis=0)
        for feature in features[1:]:
            hidden += self.to_hidden.take(feature, axis=0)
        np.maximum(hidden, 0, out=hidden)
        return hidden

    def logits(self, hidden: Floats, actions: Ints) -> Floats:
        return (hidden @ self.to_logits).take(actions + np.arange(len(hidden)) * 2 * KINDS)


@cache
def policy_for(players: int) -> Policy:
    with np.load(WEIGHTS) as tables:
        return Policy._make(
            tables[f"{part} {players}"].astype(np.float32) for part in Policy._fields
        )


def features(pack: Pack, players: int, turn: Turn) -> Ints:
    """The turn's rows of `Policy.to_hidden`."""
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
        place * 64 + (turn.clues & 63),
        place * 64 + (turn.clues >> 6 & 63),
        place * 8 + (turn.clues >> 12 & 7),
        np.where(turn.top < pack.lowest_trump, 4 * 5, above_top * 5 + turn.top_gap),
    ]
    found: Ints = np.array(rows) + FEATURE_STARTS[:-1, None]
    return found


def actions(pack: Pack, turn: Turn, cards: Ints) -> Ints:
    """Each card's column of `Policy.to_logits`: its kind, and whether it takes the lead."""
    takes = pack.beaters[turn.best] >> cards & 1
    return takes * KINDS + _kind(pack, cards, turn.unseen)


def _kind(pack: Pack, cards: Ints, unseen: Ints) -> Ints:
    higher = count_of(pack.betters_in_suit[cards] & unseen)
    return np.where(cards < pack.lowest_trump, np.minimum(higher, 4) + 11, np.minimum(higher, 10))
