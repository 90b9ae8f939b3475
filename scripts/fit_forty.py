"""Fit the chance of winning Forty to self-play, and write the expert's value.json.

It takes about a minute on one core: python scripts/fit_forty.py
"""

import json
from itertools import pairwise

import numpy as np

from forty_tui.bots.forty import kernel, styles, value
from forty_tui.games.forty.options import QUITO, FortyOptions
from forty_tui.games.forty.scoring import TANTO, TARGET
from forty_tui.games.forty.throws import DECK
from forty_tui.games.rules import HAND_SIZE

TABLES = 240
"""Each has its own house rules and number of players."""
GAMES = 1000
HIDDEN = (40, 20)
EPOCHS = 16
BATCH = 512
BOOTSTRAP = 0.6
"""How far a position learns from the next one's estimate, which is steadier than the result."""
CHOICES = {
    "two_card_sums": (False, True),
    "fall_and_clearing": (2, 4),
    "round_points": (2, 4),
    "fall_on_round": (0, 2, 10),
    "thirty_limit": (False, True),
    "thirty_eight": (False, True),
    "two_for_dealing": (False, True),
    "falla": (False, True),
}


def house_rules(random):
    mixed = {name: values[random.integers(len(values))] for name, values in CHOICES.items()}
    chosen = random.choice(
        [{}, {name: QUITO[name] for name in CHOICES if name in QUITO}, mixed], p=[0.45, 0.2, 0.35]
    )
    return FortyOptions(**chosen)


def play_deal(options, now, hands, dealer, random):
    order = [(dealer + 1 + n) % len(hands) for n in range(len(hands))]
    by_rank = kernel.size(hands[..., None] & kernel.OF_RANK)
    most, scores = by_rank.max(axis=2), now.scores.copy()
    for seat in order:
        scores[seat % 2] += TARGET * ((most[seat] == 4) & ~kernel.over(scores))
    for seat in order:
        scoring = ~kernel.over(scores) & ~kernel.limited(options, scores[seat % 2])
        scores[seat % 2] += options.round_points * ((most[seat] == 3) & scoring)
    rounds = np.where(most == 3, by_rank.argmax(axis=2), kernel.NO_RANK)
    last = np.full_like(now.last, kernel.NO_RANK)
    now = now._replace(hands=hands, rounds=rounds, scores=scores, last=last)
    for seat in order * HAND_SIZE:
        rows, way = kernel.legal(options, now.hands[seat], now.table)
        utility = styles.utility(options, styles.observe(now, seat), rows, way, styles.IN_POINTS)
        best = styles.best_of_each(rows, utility + random.random(len(way)) / 1000)
        now = kernel.throw(options, now, seat, way[best])
    return now


def play_games(options, players, random):
    """For each deal: the games still on, their features, and the side that throws first."""
    # Some games start from odd scores, so that those are known too.
    scores = (
        TANTO * random.integers(TARGET // TANTO, size=(2, GAMES)) * (random.random(GAMES) < 0.3)
    )
    games, winners, deals, dealer = np.arange(GAMES), np.zeros(GAMES), [], players - 1
    while len(games):
        now = value.new_pack(scores, players)
        decks = random.permuted(np.tile(1 << np.arange(len(DECK)), (len(games), 1)), axis=1)
        for hands in decks.reshape(len(games), -1, players, HAND_SIZE).sum(axis=3).swapaxes(0, 1):
            on = ~kernel.over(now.scores)
            deals.append((games[on], value.features(options, now, dealer)[on], 1 - dealer % 2))
            now = play_deal(options, now, hands.T.copy(), dealer, random)
        scores = kernel.counted(options, now.scores, now.piles, dealer)
        winners[games] = np.where(scores[0] == scores[1], 1 - dealer % 2, scores[1] > scores[0])
        on = ~kernel.over(scores)
        games, scores, dealer = games[on], scores[:, on], (dealer + 1) % players
    return deals, winners


def targets(tables, layers, trust):
    """Walk back from each result, mixing in the estimates on the way."""
    found = []
    for deals, winners in tables:
        for_side_1 = winners.copy()
        for games, inputs, side in reversed(deals):
            found.append(for_side_1[games] if side else 1 - for_side_1[games])
            estimate = value.activations(layers, inputs)[-1][:, 0]
            for_side_1[games] += trust * ((estimate if side else 1 - estimate) - for_side_1[games])
    return np.concatenate(found).astype(np.float32)


def gradients(layers, inputs, wanted):
    *seen, chance = value.activations(layers, inputs)
    error, found = (chance - wanted[:, None]) / len(inputs), []
    for weights, below in zip(layers[-2::-2], reversed(seen), strict=True):
        found += [error.sum(axis=0), below.T @ error]
        error = error @ weights.T * (below > 0)
    return found[::-1]


def fit(tables, random):
    """Adam on the cross-entropy."""
    inputs = np.concatenate([deal[1] for deals, _ in tables for deal in reversed(deals)])
    layers = []
    for below, above in pairwise((inputs.shape[1], *HIDDEN, 1)):
        layers += [random.normal(0, below**-0.5, (below, above)), np.zeros(above)]
    layers = [part.astype(np.float32) for part in layers]
    means, squares = [0 * part for part in layers], [0 * part + 1e-4 for part in layers]
    for epoch in range(EPOCHS):
        wanted = targets(tables, layers, BOOTSTRAP if epoch else 0)
        learning_rate = 0.004 * 0.75**epoch
        for rows in np.array_split(random.permutation(len(inputs)), len(inputs) // BATCH):
            found = gradients(layers, inputs[rows], wanted[rows])
            for part, gradient, mean, square in zip(layers, found, means, squares, strict=True):
                mean += 0.1 * (gradient + 1e-6 * part - mean)
                square += 0.002 * (gradient**2 + 1e-12 - square)
                part -= learning_rate * mean / np.sqrt(square)
    return layers


def show_calibration(tables, layers):
    inputs = np.concatenate([deal[1] for deals, _ in tables for deal in reversed(deals)])
    rated, won = value.activations(layers, inputs)[-1][:, 0], targets(tables, layers, 0)
    for tenth in range(10):
        rows = (10 * rated).astype(int) == tenth
        print(f"rated {rated[rows].mean():6.1%}  won {won[rows].mean():6.1%}  of {rows.sum()}")


def main():
    random = np.random.default_rng(40)
    tables = [
        play_games(house_rules(random), 4 if number % 4 == 0 else 2, random)
        for number in range(TABLES)
    ]
    held_out = TABLES // 20
    layers = fit(tables[held_out:], random)
    show_calibration(tables[:held_out], layers)
    parts = [json.dumps(part.astype(float).round(4).tolist()) for part in layers]
    value.FITTED.write_text("[\n" + ",\n".join(parts) + "\n]\n")


if __name__ == "__main__":
    main()
