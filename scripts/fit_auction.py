"""Fit the bots of one auction game, and write its file in bots/auction/fitted.

It takes some minutes: python scripts/fit_auction.py GAME

The thresholds come from damped best response. Every deal is played out once with each seat as the
bidder, so what any auction would score is known. Each threshold then moves towards the worth at
which going one bid higher starts to pay, against seats that use the thresholds so far. In half of
the deals those seats bid their limit at once, as people do, so that the high bids are met too.

The swing is the value that best foretells whole games between regulars who use those thresholds.

Experts may hold a lead less well than regulars. If `make bench ONLY=chances` shows that, run it
again with --experts: it scales the swings to fit games between experts at the usual table.

110's thresholds were set by trial instead. Refit it with --keep-thresholds to leave them alone.
"""

import json
from argparse import ArgumentParser
from concurrent.futures import ProcessPoolExecutor
from functools import cache, partial
from itertools import cycle

import numpy as np

from forty_tui.bots.auction.chances import settle, standing
from forty_tui.bots.auction.deals import play_bid
from forty_tui.bots.auction.fit import FITTED, fit_for
from forty_tui.bots.auction.heuristics import cheapest_call
from forty_tui.bots.auction.worth import bidding_worth
from forty_tui.bots.levels import BuiltInBot
from forty_tui.games.auction.terms import BIDS
from forty_tui.games.match import Match
from forty_tui.games.registry import GAMES
from forty_tui.games.rules import HAND_SIZE, Family
from forty_tui.games.setup import set_up
from forty_tui.games.tricks.ranks import DECK

DEALS = 40_000
ROUNDS = 12
DAMPING = 0.4
"""How far a threshold moves towards its best response in one round."""
FIRST_THRESHOLDS = (8, 12, 16, 20)
WORTHS = np.arange(6, 30, 0.5)
"""The thresholds to try. No hand that may be bid on is worth less."""
LIMITS = (0, *BIDS)
GAMES_PLAYED = 600
MOST_HANDS = 200
SWINGS = np.arange(2, 14, 0.1)
EXPERTS_GAMES, EXPERTS_EFFORT = 60, 0.5
EXPERTS_DAMPING = 0.75
"""Less than the whole step, since those behind gamble less once a lead counts for less."""


def margins(view, packs):
    """By bidder, limit, side and deal: a side's score for the hand, less the others' mean.

    A limit of 0 stands for a hand that everyone passed.
    """
    gains = np.zeros((view.players, len(LIMITS), view.sides, packs.shape[1]))
    for bidder in range(view.players):
        outcome = play_bid(view, packs, np.full(packs.shape[1], bidder))
        gains[bidder, 1:] = [settle(view, outcome, bidder, bid)[1] for bid in BIDS]
    return gains - (gains.sum(axis=2, keepdims=True) - gains) / (view.sides - 1)


def contract(match, limits, jumpers):
    """The bidder and the place of the bid in LIMITS, when each seat bids up to its limit."""
    state = match.state
    while state.turn is not None and state.contract is None:
        view, limit = match.rules.view(state, state.turn), LIMITS[limits[state.turn]]
        call = cheapest_call(view, limit)
        if state.turn in jumpers and call != "pass" and f"bid {limit}" in view.legal_moves:
            call = f"bid {limit}"
        *_, (_, state) = match.rules.play(state, state.turn, call)
    won = state.contract
    return (won.seat, LIMITS.index(won.points)) if won else (0, 0)


def fit_thresholds(game, players, deals=DEALS):
    match, random = Match(set_up(game, players=players, seed=0)), np.random.default_rng(players)
    view, auction = match.view(None), cache(partial(contract, match))
    deck = [DECK.index(card) for card in view.deck]
    packs = random.permuted(np.tile(deck, (deals, 1)), axis=1).T
    hands = packs[: players * HAND_SIZE].reshape(players, HAND_SIZE, -1).swapaxes(1, 2)
    worths = np.array([[bidding_worth([DECK[n] for n in hand]) for hand in own] for own in hands])
    margin = margins(view, packs)

    def scored(limits, seat, limit):
        """In each deal, if this seat alone changes its limit."""
        rows = [(*row[:seat], limit, *row[seat + 1 :]) for row in limits.T.tolist()]
        jumpers = cycle([(), tuple(other for other in range(players) if other != seat)])
        bidder, bid = np.transpose(list(map(auction, rows, jumpers)))
        return margin[bidder, bid, view.side_of(seat), np.arange(deals)]

    thresholds = np.array(FIRST_THRESHOLDS, dtype=float)
    for _ in range(ROUNDS):
        limits = np.searchsorted(thresholds, worths, side="right")
        totals = np.zeros((len(BIDS), len(WORTHS)))
        for seat in range(players):
            gains = np.diff([scored(limits, seat, limit) for limit in range(len(LIMITS))], axis=0)
            totals += gains @ (worths[seat][:, None] >= WORTHS)
        best = np.maximum.accumulate(WORTHS[totals.argmax(axis=1)])
        thresholds += DAMPING * (best - thresholds)
    return (np.round(2 * thresholds) / 2).tolist()


def scores_and_winner(game, players, level, seed):
    """A row for each hand of one game: the scores before it, and then the game's winner."""
    match, hands = Match(set_up(game, players=players, seed=seed)), {}
    bot = BuiltInBot(level, 0, EXPERTS_EFFORT)
    while match.turn is not None:
        view = match.view(match.turn)
        if view.hand_number > MOST_HANDS:
            return []
        hands[view.hand_number] = view.opening_scores
        match.play(bot.choose(view))
    return [(*scores, match.state.winner) for scores in hands.values()]


def fit_swing(game, players, games=GAMES_PLAYED, level="regular"):
    rows = (scores_and_winner(game, players, level, seed) for seed in range(games))
    *scores, winners = np.transpose([row for one in rows for row in one])

    def likelihood(swing):
        chances = standing(np.array(scores), GAMES[game].target, swing)
        return np.log(chances[winners, np.arange(len(winners))]).sum()

    return round(float(max(SWINGS, key=likelihood)), 1)


def scaled_swing(step, game, players):
    """With no third side to gang up on the leader, half the step is enough."""
    share = 1 if GAMES[game].sides[players] > 2 else 0.5
    return round(fit_for(game, players).swing * (1 + share * step), 1)


def fit_to_experts(game):
    usual = GAMES[game].usual_players
    step = fit_swing(game, usual, EXPERTS_GAMES, "expert") / fit_for(game, usual).swing - 1
    refit(game, "swing", partial(scaled_swing, EXPERTS_DAMPING * step))


def refit(game, name, fit):
    """Fit one number at every size of table, in fresh processes that read the file as it is now."""
    path, sizes = FITTED / f"{game}.json", GAMES[game].sides
    found = json.loads(path.read_bytes()) if path.exists() else {}
    with ProcessPoolExecutor() as pool:
        for players, value in zip(sizes, pool.map(partial(fit, game), sizes), strict=True):
            found.setdefault(str(players), {"thresholds": None, "swing": None})[name] = value
    if name == "thresholds":
        found["note"] = "Made by scripts/fit_auction.py."
    lines = (f'  "{key}": {json.dumps(value)}' for key, value in found.items())
    path.write_text("{\n" + ",\n".join(lines) + "\n}\n")


def main():
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=[n for n in GAMES if GAMES[n].family is Family.AUCTION])
    parser.add_argument("--keep-thresholds", action="store_true", help="fit only the swing")
    parser.add_argument("--experts", action="store_true", help="only scale the swings")
    asked = parser.parse_args()
    if asked.experts:
        fit_to_experts(asked.game)
        return
    if not asked.keep_thresholds:
        refit(asked.game, "thresholds", fit_thresholds)
    refit(asked.game, "swing", fit_swing)


if __name__ == "__main__":
    main()
