"""Coming back to a replay, a lesson or a puzzle, when a browser reloads or connects again.

A bookmark is words with commas between. The browser keeps it, so it may have been made up.
"""

import asyncio
import re
from contextlib import suppress

from forty_tui.coach.ideas import Idea
from forty_tui.coach.themes import Theme
from forty_tui.errors import FortyError
from forty_tui.lessons import forty, forty_five, forty_pairs
from forty_tui.player.club.lobby import Lobby
from forty_tui.player.learn.learner import Learner
from forty_tui.player.learn.puzzle_runs import DailyRun, Practice, puzzle_game
from forty_tui.player.play.shared_seat import SharedSeat
from forty_tui.player.replay import Replay
from forty_tui.player.sheets import Activity

GAME_ID = re.compile("[A-Za-z0-9_-]{1,64}")
LESSONS = {each.LESSON.key: each.LESSON for each in (forty, forty_five, forty_pairs)}


async def reopen(lobby: Lobby, bookmark: str) -> Activity | None:
    """None if it leads nowhere now, or if other people are waiting for the player."""
    seat = lobby.player.seat
    if not (isinstance(seat, SharedSeat) and seat.holds_the_player):
        with suppress(FortyError, ValueError):
            return await _activity(lobby, bookmark.split(","))
    return None


async def _activity(lobby: Lobby, words: list[str]) -> Activity | None:
    player = lobby.player
    match words:
        case ["lesson", key, step, *moves] if key in LESSONS:
            return Activity("lesson", Learner(LESSONS[key], player, int(step), moves))
        case ["daily", game]:
            return Activity("puzzles", DailyRun(player, puzzle_game(game)))
        case ["practice", game, theme, only_mistakes, first, idea]:
            kind = Theme(theme) if theme else None
            run = Practice(
                player,
                puzzle_game(game) if game else None,
                kind,
                bool(only_mistakes),
                first,
                Idea(idea) if idea else None,
            )
            return Activity("puzzles", run)
        case ["replay", game, at] if GAME_ID.fullmatch(game):
            replay = await _replay(lobby, game)
            replay.start = int(at)
            if replay.public_id and lobby.came_by.endswith(replay.public_id):
                lobby.came_by = ""  # The link would open it a second time.
            return Activity("replay", replay)
    return None


async def _replay(lobby: Lobby, game: str) -> Replay:
    library = lobby.player.library
    listed = await asyncio.to_thread(lambda: [*library.examples(), *library.saves()])
    own = next((entry for entry in listed if entry.id == game), None)
    return await (lobby.player.replay(own) if own else lobby.pages.game(game))
