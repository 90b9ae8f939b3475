"""How fast the Forty Five kernel plays beside the reference rules, and what a move costs."""

import time
from random import Random
from statistics import mean, median

import numpy as np

from bench.report import report
from forty_tui import make_bot
from forty_tui.bots.forty_five.expert import likely_hands, search_at
from forty_tui.bots.tricks.kernel import play_out
from forty_tui.bots.tricks.search import PLAYOUTS
from forty_tui.games.forty_five.moves import legal_moves
from forty_tui.games.match import Match
from forty_tui.games.setup import set_up


def reference_rate(match: Match, playouts: int = 300) -> float:
    """Whole hands a second. The cards are picked at random, which is the least work."""
    random, start = Random(1), time.process_time()
    for _ in range(playouts):
        state = match.state
        while state.turn is not None:
            move = random.choice(legal_moves(state, state.turn))
            *_, (_, state) = match.rules.play(state, state.turn, move)
    return playouts / (time.process_time() - start)


def kernel_rate(match: Match, searches: int = 30) -> float:
    """Whole hands a second, in the styles and in the numbers that the expert plays them."""
    view, random = match.view(match.turn), np.random.default_rng(1)
    search = search_at(view, view.trumps, view.turn, random)
    hands, seat_styles = likely_hands(view, search, PLAYOUTS), search.seat_styles(PLAYOUTS)
    start = time.process_time()
    for _ in range(searches):
        play_out(search.position, hands, seat_styles)
    return searches * PLAYOUTS / (time.process_time() - start)


def move_costs(name: str, games: int) -> list[float]:
    """The milliseconds of each move that had a choice."""
    costs = []
    for seed in range(games):
        match, expert = Match(set_up(name, seed=seed)), make_bot("expert", seed)
        while match.turn is not None:
            view, start = match.view(match.turn), time.process_time()
            move = expert.choose(view)
            if len(view.legal_moves) > 1:
                costs.append(1000 * (time.process_time() - start))
            match.play(move)
    return costs


def main() -> None:
    match = Match(set_up("forty-five", seed=1))
    reference, kernel = reference_rate(match), kernel_rate(match)
    report("reference rules, playouts of 30 cards", reference, "/s")
    report("kernel, playouts of 30 cards", kernel, "/s")
    report("ratio", kernel / reference, "x", least=10)
    for name, games in (("forty-five", 5), ("110", 1)):
        costs = move_costs(name, games)
        report(f"the expert's move in {name}, mean CPU", mean(costs), "ms")
        report(f"the expert's move in {name}, median CPU", median(costs), "ms", most=100)
