"""Changes that a benchmark's server makes to itself before it starts."""

import gc
import signal
import time

from forty_tui.bots.worker_pool import WorkerPool
from forty_tui.club.tournaments.live import ClubTournament
from forty_tui.storage.settings import GameSettings, Settings
from forty_tui.table.table import Table
from tests.server.changes import last_card_by_hand
from tests.server.probes import tell


def expert_rivals() -> None:
    GameSettings.model_fields["level"].default = "expert"


def forty_five_first() -> None:
    Settings.model_fields["game"].default = "forty-five"


def log_bots_moves() -> None:
    rate = WorkerPool.rate

    async def timed(*arguments):
        start, values = time.perf_counter(), await rate(*arguments)
        tell("A bot's move took", time.perf_counter() - start)
        return values

    WorkerPool.rate = timed


EXPERTS = (expert_rivals, last_card_by_hand, log_bots_moves)


def log_collections() -> None:
    start = 0.0

    def collecting(phase: str, about: dict[str, int]) -> None:
        nonlocal start
        if phase == "start":
            start = time.perf_counter()
        elif (pause := time.perf_counter() - start) > 0.002:
            tell("A collection of generation", about["generation"], "took", pause)

    gc.callbacks.append(collecting)


def count_objects_on_signal() -> None:
    """SIGUSR1 logs how many objects are in use."""

    def count(*_: object) -> None:
        gc.unfreeze()
        gc.collect()
        tell("Objects:", len(gc.get_objects()))

    signal.signal(signal.SIGUSR1, count)


def log_moves_told() -> None:
    news, last = Table._news, {}

    def logged(table: Table, *arguments):
        if (moves := table.record.match.moves) and last.get(table.id) != len(moves):
            last[table.id] = len(moves)
            tell("Told", table.id, len(moves), moves[-1])
        return news(table, *arguments)

    Table._news = logged


def log_deals() -> None:
    deal = ClubTournament._deal

    async def logged(live: ClubTournament) -> None:
        tell("Dealing", live.tournament.draw.played + 1, time.perf_counter())
        await deal(live)

    ClubTournament._deal = logged
