"""Make the expert's tables of winning chances for Forty Five and Twenty Five.

Careful players play many hands, and those outcomes are run from every score, highest first.
"""

import numpy as np

from forty_tui.bots.forty_five.bits import NO_CARD, pack_for, without_worst
from forty_tui.bots.forty_five.chances import CERTAIN, TABLES, chance, race, table_name
from forty_tui.bots.forty_five.kernel import Outcome, Position, play_out
from forty_tui.bots.forty_five.styles import CAREFUL, FAR, Styles
from forty_tui.games.cards import JOKER, Suit
from forty_tui.games.forty_five.race import TRICK
from forty_tui.games.forty_five.ranks import DECK
from forty_tui.games.forty_five.rules import FortyFive
from forty_tui.games.rules import HAND_SIZE

GAMES = {45: (DECK, True), 25: (tuple(card for card in DECK if card != JOKER), False)}
"""For each target, the deck and whether the best trump scores."""
HANDS = {2: 40_000, 3: 12_000, 5: 3_000}
"""By the number of sides. Five sides have 59,049 scores to run each hand from."""


def dealt(pack, trumps, deck, players, count, random):
    """Hands dealt by seat 0, with the robbing done. A joker is never turned."""
    turned = random.choice([pack.number[card] for card in deck if card.suit == trumps], count)
    keys = random.random((count, NO_CARD))
    keys[:, [pack.number[card] for card in DECK if card not in deck]] = 2
    keys[np.arange(count), turned] = 2
    cards = keys.argsort(axis=1)[:, : players * HAND_SIZE]
    hands = (1 << cards).reshape(count, players, HAND_SIZE).sum(axis=2).T
    robs = hands >> pack.ace & 1
    robs[0] |= turned == pack.ace
    return np.where(robs, without_worst(hands) | 1 << turned, hands)


def outcomes(deck, players, sides, count, random):
    parts = []
    for trumps in Suit:
        pack = pack_for(trumps)
        hands = dealt(pack, trumps, deck, players, count // 4, random)
        seats, needs = (*range(1, players), 0), np.full((sides, 1), FAR)
        position = Position(Styles(pack, players, sides), seats, needs, pack.mask(deck))
        parts.append(play_out(position, hands, np.full(hands.shape, CAREFUL))[0])
    return Outcome(*map(np.hstack, zip(*parts, strict=True)))


def fit(outcome, sides, tricks, bonus):
    table = np.zeros((sides, *[tricks] * sides))
    count = outcome.takers.shape[1]
    # A hand only lowers what the sides need, so the smaller needs are always ready.
    for place in sorted(np.ndindex(table.shape[1:]), key=sum):
        winner, needs = race(outcome, np.array(place)[:, None] + 1, bonus)
        for side in range(sides):
            table[side][place] = chance(table, winner, needs, 0, side).sum() / count
    return table


def main():
    random, tables = np.random.default_rng(45), {}
    for target, (deck, bonus) in GAMES.items():
        for players, sides in FortyFive.sides.items():
            outcome = outcomes(deck, players, sides, HANDS[sides], random)
            table = fit(outcome, sides, target // TRICK, bonus)
            tables[table_name(players, target)] = np.round(table * CERTAIN).astype(np.uint16)
            opening = table.reshape(sides, -1)[:, -1]
            print(table_name(players, target), "from the start:", opening.round(3))
    np.savez_compressed(TABLES, **tables)


if __name__ == "__main__":
    main()
