"""Solving puzzles in tests, with a search that is too short to be slow."""

from datetime import date
from functools import cache

from forty_tui.bots.levels import rate
from forty_tui.coach.puzzles import daily_puzzle
from forty_tui.player.learn.puzzle_runs import DailyRun
from tests.coach.test_review import missed_win
from tests.players import Brisk, record_of, store_of

DAY = date(2027, 3, 1)
GAME = "forty-five"


class Quick(Brisk):
    """Gives the one answer for each position, so that a test knows the right move."""

    async def rate(self, queue, view, seed, effort=1.0):
        return _quickly(view)


@cache
def _quickly(view):
    return rate(view, 0, 0.25)


def right_move(posed):
    return _quickly(posed.frame.view).choice


def wrong_move(posed):
    chances = _quickly(posed.frame.view).chances
    return min(chances, key=chances.get)


async def make(posed, *tries):
    """Each is "right", "wrong" or "answer". Gives what was said of the last."""
    await posed.ready()
    for each in tries:
        move = right_move(posed) if each == "right" else wrong_move(posed)
        told = posed.answer().text if each == "answer" else posed.attempt(move)
        await posed.keep()
    return told


async def daily(player, *tries, day=DAY):
    """Gives the player's standing afterwards."""
    run = DailyRun(player, GAME, day)
    if tries:
        posed = await run.next()
        assert posed.frame.view.hand == _hand_of(daily_puzzle(GAME, day))
        await make(posed, *tries)
    return await run.standing(await player.progress.read())


def _hand_of(puzzle):
    match = puzzle.position.match()
    return match.view(match.turn).hand


def keep(player, record):
    store_of(player).saves.mkdir(parents=True, exist_ok=True)
    store_of(player).path_for(record.id).write_text(record.as_json(), encoding="utf-8")
    return record


async def review_a_missed_win(player):
    record = keep(player, record_of(player, missed_win()))
    await player.review(await player.replay(record.id))
    return record
