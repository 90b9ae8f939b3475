"""Bots against bots. Each deal is played once with the first bot on every side in turn."""

import os
import sys
import time
from collections.abc import Iterator, Mapping, Sequence
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from dataclasses import dataclass
from importlib import import_module
from math import sqrt
from statistics import median
from typing import cast

from forty_tui.bots.levels import Bot, make_bot
from forty_tui.errors import SetupError, quoted, translatable
from forty_tui.games.chance import random_for
from forty_tui.games.match import Match
from forty_tui.games.reasons import Refused
from forty_tui.games.setup import Setup, set_up

MOST_HANDS = 200
"""Shuffles after which a game is given up: sides that overbid may never reach the target."""
Z = 1.96
SOLVER = "solver"


@dataclass(frozen=True)
class Outcome:
    won: bool | None
    """None if the game was given up."""
    seconds: tuple[list[float], list[float]]
    """Each bot's processor time for each move that was a choice."""


@dataclass(frozen=True)
class Contest:
    game: str
    players: int
    options: Mapping[str, object]
    bots: tuple[str, str]
    seed: int

    def setup(self, deal: int) -> Setup:
        return set_up(self.game, players=self.players, options=self.options, seed=self.seed + deal)

    def play(self, number: int) -> Outcome:
        deal, side = divmod(number, len(self.setup(0).scores))
        match = Match(self.setup(deal))
        seconds: tuple[list[float], list[float]] = [], []
        teams = [int(match.state.side_of(seat) != side) for seat in range(self.players)]
        seeds = random_for(self.seed, "arena", number)
        bots = [load_bot(self.bots[team], seeds.getrandbits(63)) for team in teams]
        while (seat := match.turn) is not None:
            if match.decks_dealt > MOST_HANDS * match.setup.options.games_to_win:
                return Outcome(None, seconds)
            view, name, start = match.view(seat), self.bots[teams[seat]], time.process_time()
            try:
                move = bots[seat].choose(view)
            except Exception as error:
                raise _failure(name, error) from None
            if len(view.legal_moves) > 1:
                seconds[teams[seat]].append(time.process_time() - start)
            try:
                match.play(move)
            except Refused as refused:
                message = translatable("{bot} chose {move}, with seed {seed}. {reason}")
                details = {"bot": name, "move": quoted(move), "seed": self.seed + deal}
                raise SetupError(message, reason=refused.reason, **details) from None
        return Outcome(match.state.winner == side, seconds)

    def run(self, games: int, jobs: int | None = None) -> Iterator[Outcome]:
        if SOLVER in self.bots and (self.game, self.players) != ("forty", 2):
            raise SetupError(translatable("The solver plays only Forty for two."))
        for name in self.bots:
            load_bot(name, 0)
        os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
        pool = ProcessPoolExecutor(jobs)
        try:
            yield from pool.map(self.play, range(games))
        except BrokenProcessPool:
            raise SetupError(
                translatable("A bot's process ended in the middle of a game.")
            ) from None
        finally:
            pool.shutdown(cancel_futures=True)


def load_bot(name: str, seed: int) -> Bot:
    """A level, the solver, or `module:Class` from the working folder or an installed package."""
    if name == SOLVER:
        from forty_tui.bots.forty.solver import Solver

        return cast(Bot, Solver(seed))
    module, colon, attribute = name.partition(":")
    if not colon:
        return make_bot(name, seed)
    if os.getcwd() not in sys.path:
        sys.path.append(os.getcwd())
    try:
        bot: Bot = getattr(import_module(module), attribute)()
    except Exception as error:
        raise _failure(name, error) from None
    return bot


def _failure(bot: str, error: Exception) -> SetupError:
    return SetupError(
        translatable("{bot} failed: {cause}"), bot=bot, cause=f"{type(error).__name__}: {error}"
    )


class Standing:
    def __init__(self, outcomes: Sequence[Outcome]) -> None:
        self.games = sum(outcome.won is not None for outcome in outcomes)
        self.given_up = len(outcomes) - self.games
        self.won = sum(outcome.won is True for outcome in outcomes)
        self.rate = self.won / self.games if self.games else None
        self.milliseconds = [
            1000 * median([each for outcome in outcomes for each in outcome.seconds[team]] or [0])
            for team in (0, 1)
        ]

    @property
    def interval(self) -> tuple[float, float]:
        """Wilson's 95% interval. Sharing deals between the sides only makes it cautious."""
        games, won = self.games, self.won
        spread = Z * sqrt(won * (games - won) / max(games, 1) + Z**2 / 4)
        middle, scale = won + Z**2 / 2, games + Z**2
        return (middle - spread) / scale, (middle + spread) / scale
