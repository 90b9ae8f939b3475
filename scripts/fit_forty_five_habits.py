"""Teach the skilled playout style its habits, by policy gradient against all three styles.

It takes a quarter of an hour on two cores. From the top of the repository:
OPENBLAS_NUM_THREADS=1 python -m scripts.fit_forty_five_habits
"""

from concurrent.futures import ProcessPoolExecutor

import numpy as np

from forty_tui.bots.forty_five.bits import NO_CARD, cards_of, pack_for
from forty_tui.bots.forty_five.chances import NOBODY, chance, race, table_for
from forty_tui.bots.forty_five.habits import CUE_STARTS, HABITS, KINDS, Habits, cues, deeds
from forty_tui.bots.forty_five.kernel import play_out
from forty_tui.bots.forty_five.styles import SKILLED, STYLES, Styles
from forty_tui.games.cards import Suit
from forty_tui.games.forty_five.race import TRICK
from forty_tui.games.forty_five.rules import FortyFive
from scripts.fit_forty_five import dealt, opening

ROUNDS = {6: 7000, 5: 1500, 4: 2000, 3: 1500, 2: 2000}
DEALS, TRIES = 1500, 4
"""Each deal is tried several times, and a try is judged against the others."""
HIDDEN = 32
DARING = 0.008
"""What the pupil is paid at first to keep an open mind, in games won."""
PACE = 0.02
RIVALS = (0.4, 0.4, 0.2)
"""How often the rivals play in each style. At a table of the skilled, every seat learns."""
GOAL = FortyFive.target // TRICK


class Pupil(Styles):
    """Draws the skilled seats' cards by how well it likes them, and notes what it did."""

    def __init__(self, trumps, players, habits, random):
        super().__init__(pack_for(trumps), players, FortyFive.sides[players])
        self.habits, self.random, self.notes = habits, random, []

    def choose(self, turn, styles):
        self.playouts = np.flatnonzero(styles == SKILLED)
        return super().choose(turn, styles)

    def skilled(self, turn):
        cards = cards_of(self.pack.playable(turn.hand, turn.led))
        seen, done = cues(self.pack, self.players, turn), deeds(self.pack, turn, cards)
        hidden = self.habits.think(seen)
        liking = np.where(cards == NO_CARD, -1e4, self.habits.liking(hidden, done))
        odds = np.exp(liking - liking.max(axis=0))
        odds /= odds.sum(axis=0)
        luck = self.random.random(len(hidden), np.float32)
        drawn = (odds.cumsum(axis=0) < 0.9999 * luck).sum(axis=0)
        card = cards[drawn, np.arange(len(drawn))]
        doubts = np.flatnonzero(odds.max(axis=0) < 0.995)
        note = (hidden.T, self.playouts, card, cards == card, seen, done, odds)
        self.notes.append([part.take(doubts, axis=-1) for part in note])
        return card

    def slopes(self, gains, hands, daring):
        """How the habits should change, given each seat's gain in each playout."""
        notions, urges = (np.zeros(part.shape) for part in self.habits)
        for hidden, playouts, card, drawn, seen, done, odds in self.notes:
            seats = (hands[:, playouts] >> card & 1).argmax(axis=0)
            surprise = -np.log(odds + 1e-9)
            surprise -= (odds * surprise).sum(axis=0)
            push = gains[seats, playouts] * (drawn - odds) + daring * odds * surprise
            by_deed = np.zeros((len(card), 2 * KINDS), np.float32)
            for deed, amount in zip(done, push, strict=True):
                by_deed[np.arange(len(card)), deed] += amount
            urges += hidden @ by_deed
            back = np.tile((self.habits.urges @ by_deed.T * (hidden > 0)).astype(float), len(seen))
            notions += np.transpose([np.bincount(seen.ravel(), row, len(notions)) for row in back])
        return notions, urges


def lesson(players, habits, needs, daring, random):
    """One hand at many tables. Gives the slopes of the habits, and the needs for the next hand."""
    sides, trumps = len(needs), list(Suit)[random.integers(4)]
    pupil = Pupil(trumps, players, habits, random)
    hands = np.tile(dealt(pupil.pack, trumps, FortyFive.deck, players, DEALS, random), TRIES)
    own = np.arange(players)[:, None] % sides == random.integers(sides, size=DEALS)
    manners = np.tile(np.where(own, SKILLED, random.choice(STYLES, DEALS, p=RIVALS)), TRIES)
    needs = np.tile(needs, TRIES)
    position = opening(pupil, FortyFive.target, needs)
    winner, needs = race(play_out(position, hands, manners)[0], needs, bonus=True)
    table = table_for(players, FortyFive.target)
    results = np.array([chance(table, winner, needs, 0, seat % sides) for seat in range(players)])
    gains = results - np.tile(results.reshape(players, TRIES, DEALS).mean(axis=1), TRIES)
    needs = np.roll(np.where(winner == NOBODY, needs, GOAL)[:, :DEALS], -1, axis=0)
    return pupil.slopes(gains, hands, daring), needs


def fit(players):
    """Adam, with the pace and the daring falling to nothing."""
    random = np.random.default_rng(players)
    shapes = (CUE_STARTS[-1], HIDDEN), (HIDDEN, 2 * KINDS)
    habits = Habits._make(random.normal(0, 0.1, shape).astype(np.float32) for shape in shapes)
    means, squares = ([np.zeros(shape) for shape in shapes] for _ in range(2))
    needs = np.full((FortyFive.sides[players], DEALS), GOAL)
    for number in range(ROUNDS[players]):
        left = 1 - number / ROUNDS[players]
        slopes, needs = lesson(players, habits, needs, DARING * left, random)
        for part, slope, mean, square in zip(habits, slopes, means, squares, strict=True):
            mean += 0.2 * (slope - mean)
            square += (slope**2 - square) / min(number + 1, 200)
            part += PACE * left * mean / (np.sqrt(square) + 0.003)
    return {f"{name} {players}": part.astype(np.float16) for name, part in habits._asdict().items()}


def main():
    with ProcessPoolExecutor() as pool:
        tables = {name: part for one in pool.map(fit, ROUNDS) for name, part in one.items()}
    np.savez_compressed(HABITS, **tables)


if __name__ == "__main__":
    main()
