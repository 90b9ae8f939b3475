"""On a board at 80x24, with the longest names, only a name or a title is ever shortened."""

from dataclasses import replace
from functools import cache

import pytest

from forty_tui.bots.levels import rate
from forty_tui.games.match import Match
from forty_tui.games.setup import set_up
from forty_tui.ui.boards.selection import Selection
from forty_tui.ui.screens.play.replay import ReplayScreen
from forty_tui.words.advice import hint
from tests.players import replay_of
from tests.screens import using
from tests.stacking import forty_position, play, play_at_random
from tests.ui.cuts import Cuts
from tests.ui.tables import at_a_table
from tests.ui.tour import Tour, long_named

each_language = pytest.mark.parametrize("language", ["en", "es"])


@pytest.fixture
def cuts(monkeypatch):
    return Cuts(monkeypatch)


@cache
def rated(view):
    return rate(view, 0, 0.05)


def aims(board, view):
    """What can be selected: with a hint, with a key held back, or refused."""
    for move in view.legal_moves[:6]:
        yield (aim := board.selector.selection_for(view, move))
    if view.legal_moves:
        yield replace(
            aim, hint=hint(board.narrator, board.selector.turn, rated(board.selector.turn)).text
        )
        yield replace(aim, held_back="enter")
    if view.legal_moves and not (view.calls or view.takes_several):
        for card in view.hand:
            if not view.moves_with(card):
                yield Selection(card, refused=True)
            elif view.named_by_slot_of(card):
                yield Selection(card, held_back="digit")


def aim_at_everything(board, prompt, cuts):
    for aim in aims(board, board.view):
        board.selector.select(aim)
        cuts.paint(prompt)


ONE_GAME = {"games_to_win": 1}
PUB_RULES = {"penalties": True, "offer_cut": True}
TABLES = [
    ("forty", False, {"players": 4, "preset": "quito", "options": ONE_GAME, "scores": (34, 34)}),
    ("forty-five", True, {"options": PUB_RULES, "scores": (30, 30, 30)}),
    ("twenty-five", False, {"players": 5, "scores": (10,) * 5}),
    ("110", True, {"players": 6, "scores": (105, 105, 105), "seed": 4}),
    ("120", False, {"scores": (115, 115), "options": {"thirty_for_sixty": True}, "dealer": 3}),
    ("120", True, {"players": 6, "scores": (115, 115, 115), "seed": 4}),
]
"""Each is near its end: only a finished game's replay shows all hands."""


@each_language
@pytest.mark.parametrize(("game", "shared", "setup"), TABLES)
async def test_no_board_cuts_anything_off(tmp_path, cuts, language, game, shared, setup):
    dealt, match = (Match(set_up(game, **{"seed": 0, **setup})) for _ in range(2))
    play_at_random(match, offending=0.1)
    async with using(await at_a_table(tmp_path, language, dealt, shared)) as user:
        tour, screen = Tour(user, cuts), user.app.screen
        await user.until(lambda: screen.board.view)
        await tour.look()
        board, prompt = screen.board, screen.query_one("Prompt")
        parts = [part for part in screen.query("BoardPart, TitleBar, KeyBar") if part.display]
        for step in range(len(match.steps)):
            frame = match.frame(0, step)
            board.add_to_log([frame.event])
            screen.show_frame(frame)
            if board.showing_summary:
                await tour.look()
            cuts.paint(*parts)
            aim_at_everything(board, prompt, cuts)
        for key in "lc" if game == "forty" else "lt":
            await tour.press(key, "Popup")
            await user.press("escape")

        replay = replay_of(user.app.player, long_named(match))
        replay.turn_hands_over()
        await user.app.push_screen(screen := ReplayScreen(replay))
        await tour.press("g v")
        parts = screen.query("Prompt, TitleBar, TrickTable")
        for at in range(len(replay.stops)):
            screen.go_to(at)
            cuts.paint(*parts)
        await tour.look()
    assert sorted(cuts.found) == []


@each_language
async def test_the_longest_capture_is_told_in_full(tmp_path, cuts, language):
    match = forty_position("AH 2H 3H 4H 5H 6H 7H JH QH KH", "AC 7C", last="AH")
    async with using(await at_a_table(tmp_path, language, match, shared=False)) as user:
        await Tour(user, cuts).look(showing="1-5")
        board, prompt = user.app.screen.board, user.app.screen.query_one("Prompt")
        aim_at_everything(board, prompt, cuts)
        before = len(match.steps)
        match.play("AC")
        for step in range(before, len(match.steps)):
            board.show(match.frame(0, step))
            cuts.paint(prompt)
    assert sorted(cuts.found) == []


@each_language
async def test_a_bagged_dealer_is_told_so_in_full(tmp_path, cuts, language):
    match = play(Match(set_up("120", dealer=0, seed=1)), "pass, pass, pass")
    async with using(await at_a_table(tmp_path, language, match, shared=False)) as user:
        await Tour(user, cuts).look(showing="“15”")
        aim_at_everything(user.app.screen.board, user.app.screen.query_one("Prompt"), cuts)
    assert sorted(cuts.found) == []
