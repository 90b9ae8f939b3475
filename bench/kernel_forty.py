"""How fast Forty's kernel plays beside the reference rules, and how long the expert thinks."""

import time
from random import Random
from statistics import median

import numpy as np

from bench.report import report
from forty_tui.bots.forty import kernel
from forty_tui.bots.forty.expert import rate
from forty_tui.games.cards import held
from forty_tui.games.forty.state import FortyState
from forty_tui.games.forty.throws import LADDER
from forty_tui.games.match import Match
from forty_tui.games.setup import set_up

THROWS = 10
BATCH = 2000


def positions_of(state: FortyState) -> kernel.Positions:
    """The true position, as the kernel holds it, with no clues."""
    rounds = {seat: LADDER.index(rank) for seat, rank in state.rounds}
    fields = (
        [kernel.card_bits(held(hand)) for hand in state.hands],
        [rounds.get(seat, kernel.NO_RANK) for seat in range(state.players)],
        [0] * state.players,
        kernel.EVERY_CARD ^ kernel.card_bits(throw.card for throw in state.throws),
        kernel.table_bits(state.table),
        kernel.rank_of(state.last),
        state.scores,
        [len(pile) for pile in state.piles],
    )
    return kernel.Positions(*(np.array(field)[..., None] for field in fields))


def reference_playouts(match: Match, count: int = 500) -> float:
    random, start = Random(0), time.process_time()
    for _ in range(count):
        state = match.state
        for _ in range(THROWS):
            seat = state.turn
            throws = [t for card in held(state.hands[seat]) for t in state.throws_with(seat, card)]
            *_, (_, state) = match.rules.play(state, seat, random.choice(throws).move)
    return count / (time.process_time() - start)


def kernel_playouts(match: Match, batches: int = 50) -> float:
    options, dealt = match.state.options, positions_of(match.state)
    random, start = np.random.default_rng(0), time.process_time()
    for _ in range(batches):
        now = dealt.take(np.zeros(BATCH, dtype=int))
        for turn in range(THROWS):
            rows, way = kernel.legal(options, now.hands[turn % 2], now.table)
            picked = kernel.best_of_each(rows, random.random(len(way)))
            now = kernel.throw(options, now, turn % 2, way[picked])
    return batches * BATCH / (time.process_time() - start)


def seconds_a_move(players: int) -> float:
    taken = []
    for seed in range(3):
        match = Match(set_up("forty", players=players, seed=seed))
        while match.turn is not None:
            view, start = match.view(match.turn), time.process_time()
            move = rate(view, seed).choice
            if len(view.legal_moves) > 1:
                taken.append(time.process_time() - start)
            match.play(move)
    return median(taken)


def main() -> None:
    match = Match(set_up("forty", seed=1))
    reference, fast = reference_playouts(match), kernel_playouts(match)
    report("random playouts of a deal, reference rules", reference / 1000, "k/s")
    report("random playouts of a deal, kernel", fast / 1000, "k/s")
    report("ratio", fast / reference, "x", least=10)
    for players in (2, 4):
        took = seconds_a_move(players) * 1000
        report(f"the expert's median move, {players} players", took, "ms", most=100)
