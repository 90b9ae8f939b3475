"""How the seats play in a playout: three styles, each choosing for many hands at once."""

from functools import cache

import numpy as np

from forty_tui.bots.odds import chance_of_none
from forty_tui.bots.tricks import bits, heuristics
from forty_tui.bots.tricks.bits import NO_CARD, Floats, Ints, Pack
from forty_tui.bots.tricks.policy import actions, features, policy_for
from forty_tui.bots.tricks.tracker import NO_TRUMPS, Turn
from forty_tui.games.rules import HAND_SIZE

BEGINNER, REGULAR, TRAINED = STYLES = range(3)


class Styles:
    """The ways of playing at a table of this size, with these trumps."""

    def __init__(self, pack: Pack, players: int, sides: int) -> None:
        self.pack, self.players, self._sides = pack, players, sides
        self._holds, self._rescued, self._later = _odds(players, sides)
        self.all = (self.beginner, self.regular, self.trained)

    def choose(self, turn: Turn, styles: Ints) -> Ints:
        cards = np.empty_like(turn.hand)
        for style, play in enumerate(self.all):
            which = np.flatnonzero(styles == style)
            if which.size == styles.size:
                return play(turn)
            if which.size:
                cards[which] = play(turn.only(which))
        return cards

    def beginner(self, turn: Turn) -> Ints:
        """Lead the best card, leave partner's trick alone, and otherwise win cheaply."""
        legal = self._sensible(turn)
        takers = legal & self.pack.beaters[turn.best] * ~turn.ours
        cheapest = bits.worst_of(np.where(takers, takers, legal))
        return np.where(turn.led == NO_CARD, bits.best_of(legal), cheapest)

    def regular(self, turn: Turn) -> Ints:
        """The chance that the side holds this trick, less what the card is worth later."""
        cards = bits.cards_of(self._sensible(turn))
        return best_by(cards, self.worth(turn, cards))

    def trained(self, turn: Turn) -> Ints:
        """The card that the policy network rates highest."""
        cards, policy = (
            bits.cards_of(self.pack.playable(turn.hand, turn.led)),
            policy_for(self.players),
        )
        hidden = policy.hidden(features(self.pack, self.players, turn))
        return best_by(cards, policy.logits(hidden, actions(self.pack, turn, cards)))

    def _sensible(self, turn: Turn) -> Ints:
        """The legal cards, less a lead of trumps that only partner can follow."""
        legal = self.pack.playable(turn.hand, turn.led)
        if self._sides == self.players:
            return legal
        plain = legal & (1 << self.pack.lowest_trump) - 1
        drawing = (turn.led == NO_CARD) & (plain > 0) & (turn.unseen >> self.pack.lowest_trump > 0)
        for after in range(1, self.players):
            drawing &= (turn.clues >> 3 * (after - 1) & 7 == NO_TRUMPS) == (after != self._sides)
        return np.where(drawing, plain, legal)

    def worth(self, turn: Turn, cards: Ints) -> Floats:
        pack, row = self.pack, turn.step * (NO_CARD + 1)
        beaters = pack.beaters[turn.best]
        now = row + bits.count_of(beaters & turn.unseen)
        standing = np.where(turn.ours, self._holds[now], self._rescued[now])
        at = row + bits.count_of(pack.beaters[cards] & turn.unseen)
        holds = np.where(beaters >> cards & 1, self._holds[at], standing)
        merit: Floats = holds - self._later[at] * np.where(
            cards < pack.lowest_trump, heuristics.PLAIN_WORTH, 1.0
        )
        return merit


def best_by(cards: Ints, merits: Floats) -> Ints:
    """The card of most merit in each column. Of equals, the worst."""
    choice, most = cards[0], merits[0]
    for card, merit in zip(cards[1:], merits[1:], strict=True):
        better = (merit > most) & (card != NO_CARD)
        choice, most = np.where(better, card, choice), np.maximum(merit, most)
    found: Ints = choice
    return found


@cache
def _odds(players: int, sides: int) -> Floats:
    """The regular level's odds, by step and by how many unseen cards beat a card.

    They are the side's chance of the trick if that is its own best card, the same if it is a
    rival's, and what the card is worth later.
    """
    odds = np.zeros((3, HAND_SIZE * players, NO_CARD + 1))
    for step in range(HAND_SIZE * players):
        tricks, place = divmod(step, players)
        held = HAND_SIZE - tricks
        unseen, to_come = NO_CARD - 1 - step - held, (players - place - 1) * held
        partners = (players - place - 1) // sides * held
        for higher in range(unseen + 1):
            stands = (
                chance_of_none(higher, unseen, to_come - partners)
                ** heuristics.BEATEN_EXPONENT[players]
            )
            beaten = 1 - chance_of_none(higher, unseen, to_come)
            rescued = heuristics.RESCUE_WORTH * beaten * partners / max(to_come, 1)
            later = heuristics.LATER_WORTH[players] * chance_of_none(
                higher, unseen, players - players // sides
            )
            odds[:, step, higher] = stands + (1 - stands) * rescued, rescued, later
    return odds.reshape(3, -1)
