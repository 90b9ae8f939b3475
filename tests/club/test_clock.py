import asyncio

import pytest

from forty_tui.bots.worker_pool import WorkerPool
from forty_tui.table.turn_clock import ClockLimits, TurnClock
from tests.players import club_at, table_of, until
from tests.sitters import Sitter, first_moves, two_at_a_table


def clock():
    return TurnClock(30, ClockLimits(reserve=60, showing=25))


def test_it_starts_when_the_turn_is_shown_and_nothing_gains_time():
    turn = clock()
    turn.begin(0, now=100)
    assert turn.left(110) == (0, 30, 60) and turn.runs_out_at == 215
    turn.start(1, now=101)
    turn.start(0, now=110)
    turn.start(0, now=120)
    assert turn.left(130) == (0, 10, 60) and turn.runs_out_at == 200


def test_the_reserve_is_each_persons_own_and_is_spent_once():
    turn = clock()
    for seat, begins in ((0, 0), (1, 50), (0, 60)):
        turn.begin(seat, begins)
        turn.start(seat, begins)
    assert turn.left(60) == (0, 30, 40) and turn.left(100) == (0, 0, 30)
    turn.begin(1, 200)
    assert turn.left(200) == (1, 30, 60)


def test_plain_mode_gets_twice_as_long():
    turn = clock()
    turn.in_plain_mode.add(0)
    turn.begin(0, 0)
    assert turn.left(0).turn == 60


class Noting(WorkerPool):
    def __init__(self):
        super().__init__(0)
        self.levels = []

    async def choose(self, level, seed, view):
        self.levels.append(level)
        return await super().choose(level, seed, view)


async def hurried(tmp_path, seconds=0.05, **limits):
    club = club_at(tmp_path, Noting(), **{"reserve": 0, "showing": 60, **limits})
    ana, ben = await two_at_a_table(club, clock=30)
    await first_moves(ana, ben)
    table_of(ana.player)._clock._seconds = seconds
    return ana, ben, table_of(ana.player)


async def test_a_regular_makes_a_late_move_and_keeps_the_seat_after_two(tmp_path):
    ana, ben, table = await hurried(tmp_path)
    await asyncio.sleep(0.15)
    assert len(table.record.match.moves) == 2, "the turn has not been shown"
    for stand_ins in (set(), {0}):
        ana.seat.turn_shown()
        await until(lambda: ben.seat.view.legal_moves)
        assert ben.seat.stand_ins == stand_ins
        await ben.move()
    await until(lambda: ben.seat.view.legal_moves)
    await ana.seat.reclaim_seat()
    await ben.move()
    await ana.move()
    assert table.record.by_bot == [3, 5, 7] and ana.lobby._club.workers.levels == ["regular"] * 3
    assert [remark.kind for remark in ben.seat.talk.heard()] == ["late", "replaced", "returned"]


async def test_a_move_in_time_forgives_a_late_one(tmp_path):
    ana, ben, _ = await hurried(tmp_path)
    for late in (True, False, True):
        ana.seat.turn_shown() if late else await ana.move()
        await until(lambda: ben.seat.view.legal_moves)
        await ben.move()
    assert not ben.seat.stand_ins


@pytest.mark.parametrize("how", ["hides", "drops"])
async def test_the_clock_runs_for_someone_who_is_never_shown_the_turn(tmp_path, how):
    ana, ben, _ = await hurried(tmp_path, showing=0.05 if how == "hides" else 60)
    await ana.move()
    if how == "drops":
        await ben.lobby.depart(dropped=True)
    await until(lambda: ana.seat.view.legal_moves)


async def test_neither_keys_nor_coming_back_reset_it(tmp_path):
    ana, ben, _ = await hurried(tmp_path, seconds=30)
    ana.seat.turn_shown()
    await asyncio.sleep(0.1)
    await ana.player.leave()
    again = await Sitter.at(ana.lobby, ana.lobby.join(ben.seat.code))
    again.seat.turn_shown()
    await again.seat.reclaim_seat()
    assert ben.seat.time_left.turn <= 29.9 and ben.seat.overdue is None


@pytest.mark.parametrize("how", ["presses a key", "sits down again"])
async def test_with_everyone_away_the_game_waits_until_one_comes_back(tmp_path, how):
    ana, ben, table = await hurried(tmp_path, showing=0)
    ana.seat.turn_shown()
    await until(lambda: ana.seat.stand_ins == {0, 1})
    await asyncio.sleep(0.3)
    assert ana.seat.halted and len(table.record.match.moves) == 5
    table._clock._seconds = 30
    if how == "sits down again":
        await ana.player.leave()
        ana = await Sitter.at(ana.lobby, ana.lobby.join(ben.seat.code))
    else:
        await ana.seat.reclaim_seat()
    await until(lambda: ana.seat.view.legal_moves)
    assert len(table.record.match.moves) == 6


async def test_whoever_was_to_move_when_play_halted_still_has_that_move(tmp_path):
    ana, ben, table = await hurried(tmp_path, showing=0)
    ana.seat.turn_shown()
    await until(lambda: ben.seat.halted)
    table._clock._seconds = 30
    await ben.seat.reclaim_seat()
    await asyncio.sleep(0.1)
    assert len(table.record.match.moves) == 5 and ben.seat.time_left.seat == 1
