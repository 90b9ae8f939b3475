"""Fit the trained playout style's network, by policy gradient against all three styles.

It takes a quarter of an hour on two cores. From the top of the repository:
OPENBLAS_NUM_THREADS=1 python -m scripts.fit_trick_policy
"""

from concurrent.futures import ProcessPoolExecutor

import numpy as np

from forty_tui.bots.forty_five.chances import chance, race, table_for
from forty_tui.bots.tricks.bits import NO_CARD, cards_of, pack_for
from forty_tui.bots.tricks.kernel import NOBODY, play_out
from forty_tui.bots.tricks.policy import FEATURE_STARTS, KINDS, WEIGHTS, Policy, actions, features
from forty_tui.bots.tricks.styles import STYLES, TRAINED, Styles
from forty_tui.games.cards import Suit
from forty_tui.games.forty_five.rules import FortyFive
from forty_tui.games.tricks.state import TRICK
from scripts.fit_forty_five import dealt, opening

ROUNDS = {6: 7000, 5: 1500, 4: 2000, 3: 1500, 2: 2000}
DEALS, TRIES = 1500, 4
"""Each deal is tried several times, and a try is judged against the others."""
HIDDEN = 32
ENTROPY_BONUS = 0.008
"""The reward at first for keeping the choice of card uncertain, in games won."""
LEARNING_RATE = 0.02
RIVALS = (0.4, 0.4, 0.2)
"""How often the rivals play in each style. At a table of trained seats, every seat learns."""
GOAL = FortyFive.target // TRICK


class Learner(Styles):
    """Draws the trained seats' cards by their logits, and records each choice."""

    def __init__(self, trumps, players, policy, random):
        super().__init__(pack_for(trumps), players, FortyFive.sides[players])
        self.policy, self.random, self.notes = policy, random, []

    def choose(self, turn, styles):
        self.playouts = np.flatnonzero(styles == TRAINED)
        return super().choose(turn, styles)

    def trained(self, turn):
        cards = cards_of(self.pack.playable(turn.hand, turn.led))
        seen, done = features(self.pack, self.players, turn), actions(self.pack, turn, cards)
        hidden = self.policy.hidden(seen)
        logits = np.where(cards == NO_CARD, -1e4, self.policy.logits(hidden, done))
        odds = np.exp(logits - logits.max(axis=0))
        odds /= odds.sum(axis=0)
        uniform = self.random.random(len(hidden), np.float32)
        drawn = (odds.cumsum(axis=0) < 0.9999 * uniform).sum(axis=0)
        card = cards[drawn, np.arange(len(drawn))]
        unsure = np.flatnonzero(odds.max(axis=0) < 0.995)
        note = (hidden.T, self.playouts, card, cards == card, seen, done, odds)
        self.notes.append([part.take(unsure, axis=-1) for part in note])
        return card

    def gradients(self, gains, hands, entropy_bonus):
        """How the policy should change, given each seat's gain in each playout."""
        to_hidden, to_logits = (np.zeros(part.shape) for part in self.policy)
        for hidden, playouts, card, drawn, seen, done, odds in self.notes:
            seats = (hands[:, playouts] >> card & 1).argmax(axis=0)
            surprise = -np.log(odds + 1e-9)
            surprise -= (odds * surprise).sum(axis=0)
            push = gains[seats, playouts] * (drawn - odds) + entropy_bonus * odds * surprise
            by_action = np.zeros((len(card), 2 * KINDS), np.float32)
            for action, amount in zip(done, push, strict=True):
                by_action[np.arange(len(card)), action] += amount
            to_logits += hidden @ by_action
            back = np.tile(
                (self.policy.to_logits @ by_action.T * (hidden > 0)).astype(float), len(seen)
            )
            to_hidden += np.transpose(
                [np.bincount(seen.ravel(), row, len(to_hidden)) for row in back]
            )
        return to_hidden, to_logits


def train_on_a_hand(players, policy, needs, entropy_bonus, random):
    """One hand at many tables. Gives the policy's gradients, and the needs for the next hand."""
    sides, trumps = len(needs), list(Suit)[random.integers(4)]
    learner = Learner(trumps, players, policy, random)
    hands = np.tile(dealt(learner.pack, trumps, FortyFive.deck, players, DEALS, random), TRIES)
    own = np.arange(players)[:, None] % sides == random.integers(sides, size=DEALS)
    seat_styles = np.tile(np.where(own, TRAINED, random.choice(STYLES, DEALS, p=RIVALS)), TRIES)
    needs = np.tile(needs, TRIES)
    position = opening(learner, FortyFive, needs)
    winner, needs = race(play_out(position, hands, seat_styles)[0], needs, bonus=True)
    table = table_for(FortyFive.name, players)
    results = np.array([chance(table, winner, needs, 0, seat % sides) for seat in range(players)])
    gains = results - np.tile(results.reshape(players, TRIES, DEALS).mean(axis=1), TRIES)
    needs = np.roll(np.where(winner == NOBODY, needs, GOAL)[:, :DEALS], -1, axis=0)
    return learner.gradients(gains, hands, entropy_bonus), needs


def fit(players):
    """Adam, with the learning rate and the entropy bonus falling to nothing."""
    random = np.random.default_rng(players)
    shapes = (FEATURE_STARTS[-1], HIDDEN), (HIDDEN, 2 * KINDS)
    policy = Policy._make(random.normal(0, 0.1, shape).astype(np.float32) for shape in shapes)
    means, squares = ([np.zeros(shape) for shape in shapes] for _ in range(2))
    needs = np.full((FortyFive.sides[players], DEALS), GOAL)
    for number in range(ROUNDS[players]):
        left = 1 - number / ROUNDS[players]
        gradients, needs = train_on_a_hand(players, policy, needs, ENTROPY_BONUS * left, random)
        for part, gradient, mean, square in zip(policy, gradients, means, squares, strict=True):
            mean += 0.2 * (gradient - mean)
            square += (gradient**2 - square) / min(number + 1, 200)
            part += LEARNING_RATE * left * mean / (np.sqrt(square) + 0.003)
    return {f"{name} {players}": part.astype(np.float16) for name, part in policy._asdict().items()}


def main():
    with ProcessPoolExecutor() as pool:
        tables = {name: part for one in pool.map(fit, ROUNDS) for name, part in one.items()}
    np.savez_compressed(WEIGHTS, **tables)


if __name__ == "__main__":
    main()
