"""Forty's expert: guess the hidden hands, and try every move against the same guesses."""

from math import prod

import numpy as np

from forty_tui.bots.forty import endgame, kernel, short_pick_ups, styles
from forty_tui.bots.forty.facts import FortyFacts
from forty_tui.bots.forty.guesses import guess
from forty_tui.bots.forty.kernel import Array
from forty_tui.bots.forty.lines import facts_of
from forty_tui.bots.forty.observation import Throws, observe
from forty_tui.bots.forty.search import Search
from forty_tui.bots.move_values import MoveValues
from forty_tui.games.forty.scoring import TARGET
from forty_tui.games.forty.state import FortyPublic, FortyState
from forty_tui.games.forty.throws import DECK, LADDER
from forty_tui.games.forty.view import FortyView
from forty_tui.games.rules import put

THROWS = {2: 45_000, 4: 20_000}
"""About how many are played out for one move at an effort of 1, by the number of players."""
PLANS = {2: 1, 4: 0}
"""How many of its own later throws the expert plans. It makes the rest by their utility."""
MOST_GUESSES = 1200
FEWEST_GUESSES = 24
TIE_BREAK = 0.006
"""What a point of utility adds to a move's chance, to settle moves that are nearly level."""


def rate(view: FortyView, seed: int, effort: float = 1.0) -> MoveValues:
    random, solved = np.random.default_rng(abs(seed)), endgame.is_known(view)
    # Suits never matter, so the cards of one rank are searched once.
    ways, way_of_move = np.unique(list(map(kernel.way_of, view.choices)), return_inverse=True)
    guesses = guess(view, 1 if solved else _guess_count(view, len(ways), effort), random)
    weights = guesses.weights / guesses.weights.sum()
    if solved:
        lines, hopes = endgame.solve(view, guesses.positions, ways)
        tie_breaks = 1e-8 * hopes
    else:
        lines = Search(view, guesses, random).lines(ways, PLANS[view.players])
        seen = observe(guesses.positions, view.choices[0].seat).take(0 * ways)
        tie_breaks = TIE_BREAK * styles.utility(Throws(view.options, seen, ways), styles.IN_POINTS)

    def by_move(found: Array) -> Array:
        return found.reshape(*found.shape[:-1], len(ways), -1)[..., way_of_move, :]

    outcomes = by_move(lines.chances)
    chances = np.average(outcomes, axis=1, weights=weights)
    starts = guesses.positions.take(np.tile(np.arange(len(weights)), len(ways)))
    facts = np.average(by_move(facts_of(view, starts, lines)), axis=2, weights=weights)

    best = int(np.argmax(chances + tie_breaks[way_of_move] + _wins_at_once(view)))
    gaps = outcomes - outcomes[best] - (chances - chances[best])[:, None]
    moves, most = view.legal_moves, float(min(chances[best], 1))
    short = short_pick_ups.chances(view, guesses, lines, ways)
    return MoveValues(
        # A move that is ahead only by chance is shown as level.
        dict(zip(moves, chances.clip(0, most).tolist(), strict=True)),
        dict(zip(moves, np.linalg.norm(gaps * weights, axis=1).tolist(), strict=True)),
        moves[best],
        dict(zip(moves, map(FortyFacts.from_row, facts.T.tolist()), strict=True)),
        exact=solved,
        short_pick_ups={move: min(chance, most) for move, chance in short},
        lines=endgame.as_moves(view, lines.ways[:, way_of_move]) if solved else {},
    )


def likely_states(view: FortyView, count: int, seed: int) -> list[FortyState]:
    """Whole positions that fit what the seat has seen."""
    random = np.random.default_rng(seed)
    guesses = guess(view, count, random)
    picks = random.choice(len(guesses.weights), count, p=guesses.weights / guesses.weights.sum())
    found = guesses.positions.take(picks)

    def state(bits: list[int], ranks: list[int]) -> FortyState:
        hands = [tuple(c for n, c in enumerate(DECK) if hand >> n & 1) for hand in bits]
        return FortyState(
            **view.fields_of(FortyPublic),
            hands=put(tuple(hands), view.seat or 0, view.slots),
            stock=tuple(c for c in view.unseen if not any(c in hand for hand in hands)),
            rounds=tuple((seat, LADDER[ranks[seat]]) for seat in view.rounds),
        )

    return list(map(state, found.hands.T.tolist(), found.rounds.T.tolist()))


def _guess_count(view: FortyView, ways: int, effort: float) -> int:
    ranks = len({card.rank for card in view.hand})
    lines = ways * prod(max(1, ranks - 1 - plan) for plan in range(PLANS[view.players]))
    # A last card is no choice, and costs little.
    throws = max(sum(view.hand_sizes) - view.players - PLANS[view.players] * 2, 1)
    return max(
        FEWEST_GUESSES, round(effort * min(MOST_GUESSES, THROWS[view.players] / lines / throws))
    )


def _wins_at_once(view: FortyView) -> list[bool]:
    return [view.scores[view.side_of(t.seat)] + t.points >= TARGET for t in view.choices]
