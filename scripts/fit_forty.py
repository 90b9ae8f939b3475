"""Fit Forty's two networks to self-play, and write bots/forty/fitted/PLAYERS.npz.

It takes about 40 minutes on one core: OPENBLAS_NUM_THREADS=1 python scripts/fit_forty.py 2

Each round plays packs under mixed house rules, from mixed scores. At each turn every other throw is
tried too, and played out to the end of the deal with the same cards and the same luck. The policy
learns how much better or worse each throw did, and the value learns each deal's end from its start.
"""

from argparse import ArgumentParser
from itertools import pairwise

import numpy as np

from forty_tui.bots.forty import kernel, policy, styles, value
from forty_tui.bots.forty.kernel import WAYS, Positions
from forty_tui.bots.forty.network import FITTED, Networks, activations, output
from forty_tui.bots.forty.observation import Throws, observe
from forty_tui.games.forty.options import QUITO, FortyOptions
from forty_tui.games.forty.scoring import TANTO, TARGET
from forty_tui.games.forty.throws import DECK
from forty_tui.games.rules import HAND_SIZE

ROUNDS = {2: 1920, 4: 900}
DECAY_ROUNDS = {2: 2400, 4: 1500}
"""After which the learning rate would be nearly nothing."""
TABLES = 6
"""In a round. Each has its own house rules."""
PACKS = 128
HIDDEN = Networks(policy=(64, 32), value=(48, 24))
STEPS = 12
"""Of each network, in a round."""
LEARNING_RATE = 0.003
LEAST_WEIGHT = 0.08
"""What a throw that the policy would never make still counts for in its error."""
LEAST_SLOPE = 0.006
"""The least chance that a point is taken to be worth, in a game that is nearly decided."""
MOST_POINTS = 10


def house_rules(random):
    choices = FortyOptions.choices().items()
    mixed = {name: values[random.integers(len(values))] for name, values in choices}
    return FortyOptions(**random.choice([{}, QUITO, mixed], p=[0.4, 0.35, 0.25]))


def dealt(options, now, hands):
    """Once the rounds are called. The last seat always deals."""
    by_rank = kernel.size(hands[..., None] & kernel.OF_RANK)
    most, scores = by_rank.max(axis=2), now.scores.copy()
    for seat in range(len(hands)):
        scores[seat % 2] += TARGET * ((most[seat] == 4) & ~kernel.over(scores))
    for seat in range(len(hands)):
        scoring = ~kernel.over(scores) & ~kernel.limited(options, scores[seat % 2])
        scores[seat % 2] += options.round_points * ((most[seat] == 3) & scoring)
    rounds = np.where(most == 3, by_rank.argmax(axis=2), kernel.NO_RANK)
    last = np.full_like(now.last, kernel.NO_RANK)
    return now._replace(hands=hands, rounds=rounds, clues=0 * hands, scores=scores, last=last)


def slope(options, layers, now):
    """What a point is worth before this deal, as a chance of winning."""
    ahead = (
        now._replace(scores=now.scores + TANTO * side[:, None]) for side in np.eye(2, dtype=int)
    )
    ours, theirs = (value.chance(options, layers, each, -1) for each in ahead)
    return np.maximum((ours - theirs) / (2 * TANTO), LEAST_SLOPE)


def play_deal(options, networks, now, random):
    """The end of the deal, its worth, and for each turn what every throw came to.

    The first columns are the packs as played. Each throw that was passed over adds one more.
    """
    players, packs = now.hands.shape
    pack, turns = np.arange(packs), []
    for turn in range(players * HAND_SIZE):
        seat = turn % players
        rows, way = kernel.legal(options, now.hands[seat], now.table)
        if len(rows) == len(pack):
            now = kernel.throw(options, now, seat, way)
            continue
        inputs = policy.features(Throws(options, observe(now, seat).take(rows), way))
        merit = output(networks.policy, inputs) / styles.TEMPERATURE
        merit += np.log(styles.copies(now.hands[seat][rows], way))
        luck = random.gumbel(size=(packs, len(WAYS)))[pack[rows], way]
        made = kernel.best_of_each(rows, merit + luck)

        own = np.flatnonzero(rows < packs)
        passed = np.setdiff1d(own, made[:packs])
        going_on = np.concatenate([made, passed])
        column = np.empty(len(rows), int)
        column[going_on] = np.arange(len(going_on))
        live = own[~kernel.over(now.scores)[rows[own]]]
        turns.append((seat % 2, rows[live], inputs[:, live], merit[live], column[live]))
        pack = pack[rows[going_on]]
        now = kernel.throw(options, now.take(rows[going_on]), seat, way[going_on])
    return now.take(np.arange(packs)), value.chance(options, networks.value, now, -1), turns


def play_packs(options, networks, players, random):
    """Yields each deal's cases: one for the value, and one for each turn for the policy."""
    first = random.integers(TARGET // TANTO, size=PACKS)
    second = (first + random.normal(0, 6, PACKS).round().astype(int)) % (TARGET // TANTO)
    now = value.new_pack(TANTO * np.array([first, second]) * (random.random(PACKS) < 0.85), players)
    decks = random.permuted(np.tile(1 << np.arange(len(DECK)), (PACKS, 1)), axis=1)
    for hands in decks.reshape(PACKS, -1, players, HAND_SIZE).sum(axis=3).transpose(1, 2, 0):
        on, before = ~kernel.over(now.scores), value.features(options, now, -1)
        per_point = slope(options, networks.value, now)
        now, chances, turns = play_deal(
            options, networks, dealt(options, now, hands.copy()), random
        )
        choices = []
        for side, rows, inputs, merit, column in turns:
            if len(rows):
                _, rows_from_0 = np.unique(rows, return_inverse=True)
                odds = np.exp(merit - np.maximum.reduceat(merit, kernel.starts(rows))[rows_from_0])
                weights = odds / np.bincount(rows, odds)[rows] + LEAST_WEIGHT
                points = (1 - 2 * side) * (chances[column] - chances[rows]) / per_point[rows]
                first_throw = np.r_[True, rows[1:] != rows[:-1]]
                choices.append(
                    (inputs, points.clip(-MOST_POINTS, MOST_POINTS), weights, first_throw)
                )
        yield (before[:, on], chances[:PACKS][on]), choices


class Adam:
    def __init__(self, layers):
        self.layers = layers
        self.means, self.squares = (
            [0 * part for part in layers],
            [0 * part + 1e-3 for part in layers],
        )

    def step(self, inputs, error_of, rate):
        """`error_of` gives the loss's gradient for each case, from the network's output."""
        *seen, found = activations(self.layers, inputs)
        error, gradients = error_of(found[0]).astype(np.float32)[None] / inputs.shape[1], []
        for weights, below in zip(self.layers[-2::-2], reversed(seen), strict=True):
            gradients += [error.sum(axis=1, keepdims=True), error @ below.T]
            error = weights.T @ error * (below > 0)
        state = zip(self.layers, reversed(gradients), self.means, self.squares, strict=True)
        for part, gradient, mean, square in state:
            mean += 0.1 * (gradient + 1e-6 * part - mean)
            square += 0.002 * (gradient**2 + 1e-14 - square)
            part -= rate * mean / np.sqrt(square)


def learn_policy(adam, choices, rate, random):
    inputs, points, weights, first_throw = (np.hstack(part) for part in zip(*choices, strict=True))
    choice = np.cumsum(first_throw)
    steps = random.integers(STEPS, size=choice[-1] + 1)[choice]
    for step in range(STEPS):
        cases = np.flatnonzero(steps == step)

        def error_of(found, cases=cases):
            # Only the differences among the throws of one choice matter.
            error, weight = found - points[cases], weights[cases]
            among = np.cumsum(first_throw[cases]) - 1
            mean = np.bincount(among, weight * error) / np.bincount(among, weight)
            return weight * (error - mean[among])

        adam.step(inputs[:, cases], error_of, rate)


def learn_value(adam, deals, rate, random):
    inputs, chances = (np.hstack(part) for part in zip(*deals, strict=True))
    for cases in np.array_split(random.permutation(len(chances)), STEPS // 2):
        wanted = chances[cases]
        adam.step(inputs[:, cases], lambda odds, to=wanted: 0.5 + np.tanh(odds / 2) / 2 - to, rate)


def new_layers(sizes, random):
    layers = []
    for below, above in pairwise(sizes):
        layers += [random.normal(0, below**-0.5, (above, below)), np.zeros((above, 1))]
    layers[-2] *= 0.1
    return [part.astype(np.float32) for part in layers]


def new_networks(players, random):
    options, start = FortyOptions(), value.new_pack(np.zeros((2, 1), int), players)
    start = Positions(*start)._replace(hands=start.hands + 1)
    throws = Throws(options, observe(start, 0), np.array([0]))
    inputs = policy.features(throws), value.features(options, start, -1)
    sizes = ((len(first), *hidden, 1) for first, hidden in zip(inputs, HIDDEN, strict=True))
    return Networks._make(new_layers(each, random) for each in sizes)


def fit(players, rounds):
    """Yields the networks after each round."""
    random = np.random.default_rng(players)
    networks = new_networks(players, random)
    policy_adam, value_adam = map(Adam, networks)
    for number in range(rounds):
        rate = LEARNING_RATE * (1.01 - number / DECAY_ROUNDS[players]) ** 1.5
        tables = (play_packs(house_rules(random), networks, players, random) for _ in range(TABLES))
        deals, choices = zip(*(deal for table in tables for deal in table), strict=True)
        learn_value(value_adam, deals, rate, random)
        learn_policy(policy_adam, [turn for deal in choices for turn in deal], rate, random)
        yield networks


def save(networks, path):
    named = networks._asdict().items()
    np.savez(path, **{f"{name} {n}": part for name, net in named for n, part in enumerate(net)})


def main():
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("players", type=int, choices=ROUNDS)
    players = parser.parse_args().players
    *_, networks = fit(players, ROUNDS[players])
    save(networks, FITTED / f"{players}.npz")


if __name__ == "__main__":
    main()
