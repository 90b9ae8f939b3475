"""A step back in a replay, early and late in a very long game."""

import asyncio
import time
from itertools import count
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from bench.report import report
from forty_tui.games.match import Match
from forty_tui.games.setup import set_up
from forty_tui.storage.record import Record
from forty_tui.table.seating import seat_bots
from forty_tui.ui.screens.play.replay import ReplayScreen
from tests.players import player_at, replay_of
from tests.screens import AppWithPage, using


def long_game(moves: int) -> Match:
    """Real games end far sooner, so this one is joined from packs in which nobody scores."""
    decks, made = [], []
    for seed in count():
        pack = Match(set_up("forty", seed=seed, dealer=(len(decks) + 1) % 2))
        while len(pack.moves) < 40 and not any(pack.state.scores) and pack.turn is not None:
            choices = pack.view(pack.turn).choices
            pack.play(min(choices, key=lambda throw: (throw.points, len(throw.captured))).move)
        if len(pack.moves) == 40 and not any(pack.state.scores) and not pack.finished:
            decks.append(pack.decks[0])
            made += pack.moves
            if len(made) > moves:
                break
    return Match.replayed(set_up("forty"), decks, made[:-1])


async def measure(home: Path) -> None:
    match = long_game(1000)
    player = player_at(home)
    replay = replay_of(player, Record(match, seat_bots(match.setup, {}, "beginner"), ""))
    async with using(AppWithPage(player, page=lambda: ReplayScreen(replay))) as user:
        times: dict[int, list[float]] = {10: [], 1000: []}
        for _ in range(60):
            for move, taken in times.items():
                user.app.screen.go_to([stop.moves for stop in replay.stops].index(move))
                await user.pilot.pause(0.02)
                start = time.process_time()
                await user.press("left")
                await user.pilot.pause(0.02)
                taken.append(time.process_time() - start)
    for move, taken in times.items():
        report(f"a step back at move {move}, processor time", median(taken) * 1000, "ms")
    report("ratio", median(times[1000]) / median(times[10]), "x", most=1.2)


def main() -> None:
    with TemporaryDirectory() as home:
        asyncio.run(measure(Path(home)))
