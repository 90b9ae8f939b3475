"""Teach the skilled playout style its habits, by policy gradient against the other two.

Run it from the top of the repository: python -m scripts.fit_forty_five_habits
"""

import numpy as np

from forty_tui.bots.forty_five.bits import pack_for
from forty_tui.bots.forty_five.chances import NOBODY, chance, race, table_for
from forty_tui.bots.forty_five.kernel import Position, play_out
from forty_tui.bots.forty_five.styles import CAREFUL, HABIT_COUNT, HABITS, HASTY, SKILLED, Styles
from forty_tui.games.cards import Suit
from forty_tui.games.forty_five.race import TRICK
from forty_tui.games.forty_five.rules import FortyFive
from scripts.fit_forty_five import dealt

ROUNDS = {2: 250, 3: 250, 4: 250, 5: 200, 6: 1200}
DEALS, TRIES = 3000, 4
"""Each deal is tried several times, and a try is judged against the others."""
DARING = 0.08
"""How far the pupil strays from what it thinks best."""
PACE = 0.012
GOAL = FortyFive.target // TRICK


class Pupil(Styles):
    """Plays the skilled seats with some daring, and notes what it might have done."""

    def __init__(self, trumps, players, habits, random):
        super().__init__(pack_for(trumps), players, FortyFive.sides[players])
        self.habits, self.random, self.notes = habits, random, []

    def choose(self, turn, styles):
        self.playouts = np.flatnonzero(styles == SKILLED)
        return super().choose(turn, styles)

    def skilled(self, turn):
        worth, cues = self.plain_worth(turn), self.cues(turn)

        def daring(cards, which):
            learnt = self.habits[cues[:, which] + self.deed(turn, cards, which)].sum(axis=0)
            return worth(cards, which) + learnt + self.random.gumbel(0, DARING, len(cards))

        done, other = self.pick(turn, daring), self.pick(turn, daring)
        which = np.flatnonzero(done != other)
        for cards, sign in ((done, 1), (other, -1)):
            places = cues[:, which] + self.deed(turn, cards[which], which)
            self.notes.append((self.playouts[which], places, sign))
        return done


def lesson(players, habits, needs, number, random):
    """One hand at many tables. Gives the slope of the habits, and the needs for the next hand."""
    sides, trumps = len(needs), list(Suit)[number % 4]
    side = random.integers(sides)
    pupil = Pupil(trumps, players, habits, random)
    pack = pupil.pack
    hands = np.tile(dealt(pack, trumps, FortyFive.deck, players, DEALS, random), TRIES)
    manners = np.tile(random.choice([HASTY, CAREFUL], DEALS), (players, TRIES))
    manners[side::sides] = SKILLED
    needs = np.tile(needs, TRIES)
    position = Position(pupil, (*range(1, players), 0), needs, pack.mask(pack.cards))
    winner, needs = race(play_out(position, hands, manners)[0], needs, bonus=True)
    results = chance(table_for(players, FortyFive.target), winner, needs, 0, side)
    gains = results - np.tile(results.reshape(TRIES, DEALS).mean(axis=0), TRIES)
    slope = sum(
        np.bincount(places.ravel(), np.tile(sign * gains[playouts], len(places)), HABIT_COUNT)
        for playouts, places, sign in pupil.notes
    )
    return slope, np.roll(np.where(winner == NOBODY, needs, GOAL)[:, :DEALS], -1, axis=0)


def fit(players, random):
    habits, spread = np.zeros((2, HABIT_COUNT))
    needs = np.full((FortyFive.sides[players], DEALS), GOAL)
    for number in range(ROUNDS[players]):
        slope, needs = lesson(players, habits, needs, number, random)
        spread += (slope**2 - spread) / min(number + 1, 100)
        habits += PACE * (1 - number / ROUNDS[players]) * slope / (np.sqrt(spread) + 0.1)
    return habits.round(3).astype(np.float16)


def main():
    random = np.random.default_rng(45)
    np.savez_compressed(HABITS, **{str(players): fit(players, random) for players in ROUNDS})


if __name__ == "__main__":
    main()
