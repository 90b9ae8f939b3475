"""Make the expert's tables of winning chances for one game of the Forty Five family.

The trained style plays the same deals from every score, highest first. It takes some minutes:
python scripts/fit_forty_five.py twenty-five
"""

from argparse import ArgumentParser
from concurrent.futures import ProcessPoolExecutor
from functools import cache, partial

import numpy as np

from forty_tui.bots.forty_five.chances import CERTAIN, FITTED, chance, race
from forty_tui.bots.tricks.bits import NO_CARD, pack_for, without_worst
from forty_tui.bots.tricks.kernel import Outcome, Position, play_out
from forty_tui.bots.tricks.styles import TRAINED, Styles
from forty_tui.bots.tricks.tracker import MAX_NEED, Tracker
from forty_tui.games.cards import Suit
from forty_tui.games.registry import GAMES
from forty_tui.games.rules import HAND_SIZE, Family
from forty_tui.games.tricks.ranks import DECK
from forty_tui.games.tricks.state import TRICK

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


def opening(styles, rules, needs):
    """The position once seat 0 has dealt."""
    pack, players = styles.pack, styles.players
    tracker = Tracker(
        pack, players, pack.mask(rules.deck), needs, bonus=rules.bonus > 0, robbing=True
    )
    return Position(styles, tracker, (*range(1, players), 0))


def smoothed(table):
    """A trick in hand must never lower a side's chance, or the expert would shun it."""
    for _ in range(10):
        table = np.array([np.minimum.accumulate(rows, side) for side, rows in enumerate(table)])
        table /= table.sum(axis=0)
    return table


def fit(game, players):
    rules = GAMES[game]
    deck, bonus = rules.deck, rules.bonus > 0
    random, sides, tricks = np.random.default_rng(45), rules.sides[players], rules.target // TRICK
    # Hearts has a trump fewer, and the other suits are alike.
    quarter, shares = HANDS[sides] // 4, {Suit.HEARTS: 1, Suit.SPADES: 3}
    deals = {
        pack_for(trumps): dealt(pack_for(trumps), trumps, deck, players, share * quarter, random)
        for trumps, share in shares.items()
    }

    @cache
    def outcome(needs):
        parts = []
        for pack, hands in deals.items():
            position = opening(Styles(pack, players, sides), rules, np.array(needs)[:, None])
            parts.append(play_out(position, hands, np.full(hands.shape, TRAINED))[0])
        takers, best_trump = map(np.hstack, zip(*parts, strict=True))
        return Outcome(takers.astype(np.int8), best_trump)

    table = np.zeros((sides, *[tricks] * sides))
    # A hand only lowers what the sides need, so the smaller needs are always ready.
    for place in sorted(np.ndindex(table.shape[1:]), key=sum):
        needs = np.array(place) + 1
        # Sides that are far from home all play alike, so their hands are played once.
        played = outcome(tuple(np.where(needs > MAX_NEED, tricks, needs)))
        winner, needs = race(played, needs[:, None], bonus)
        for side in range(sides):
            table[side][place] = chance(table, winner, needs, 0, side).mean()
    table = smoothed(table)
    print(players, "players, from the start:", table.reshape(sides, -1)[:, -1].round(3))
    return str(players), np.round(table * CERTAIN).astype(np.uint16)


def main():
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=[n for n in GAMES if GAMES[n].family is Family.FORTY_FIVE])
    game = parser.parse_args().game
    with ProcessPoolExecutor() as pool:
        tables = dict(pool.map(partial(fit, game), GAMES[game].sides))
    np.savez_compressed(FITTED / f"{game}.npz", **tables)


if __name__ == "__main__":
    main()
