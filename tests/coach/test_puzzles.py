"""The puzzles that are shipped, and the script that mines them."""

import sys
from collections import Counter
from datetime import date, timedelta
from functools import cache

import pytest

from forty_tui.bots.forty import heuristics as forty_bots
from forty_tui.bots.levels import rate
from forty_tui.bots.tricks import heuristics as trick_bots
from forty_tui.coach.hints import advise
from forty_tui.coach.puzzles import (
    DIFFICULTIES,
    PUZZLE_GAMES,
    daily_puzzle,
    puzzles_of,
    read_puzzles,
)
from forty_tui.coach.review import OWN_EFFORT, Question, Verdict
from forty_tui.coach.themes import Theme, possible_themes
from forty_tui.games.match import Match
from forty_tui.games.setup import set_up
from forty_tui.storage.position import Position
from scripts import mine_puzzles
from tests.stacking import forty_five, one_ten, play, play_at_random

PUZZLES = [puzzle for game in PUZZLE_GAMES for puzzle in puzzles_of(game)]
THEMES = sorted({puzzle.theme for puzzle in PUZZLES})


@cache
def view_of(puzzle):
    match = puzzle.position.match()
    return match.view(match.turn)


def held_back(view):
    """The trumps in hand that outrank the card led and may be reneged, and the small ones."""
    order, led = list(view.trump_order), view.trick[0].card
    top, mine = order[:4], [card for card in view.hand if card in order]
    assert led in order
    return [c for c in mine if c in top[: order.index(led)]], [c for c in mine if c not in top]


def high_man(view):
    (high,) = [side for side, score in enumerate(view.scores) if score == max(view.scores)]
    return high


def is_true(theme, view):
    side = view.side_of(view.seat)
    match theme:
        case "thirty-eight":
            return view.options.thirty_eight and 38 in view.scores
        case "twenty" | "last-deal":
            last = len(view.throws) + sum(view.hand_sizes) == 40
            return last and (theme == "last-deal" or len(view.piles[side]) < 20)
        case "throw":
            return len(view.throws) + sum(view.hand_sizes) < 40
        case "renege":
            top, small = held_back(view)
            return (
                top and not small and not all(move in view.trump_order for move in view.legal_moves)
            )
        case "cover":
            return all(held_back(view)) and all(
                move in view.trump_order for move in view.legal_moves
            )
        case "high-man":
            return high_man(view) != side and max(view.scores) >= 30
    return {"lead": not view.trick, "follow": bool(view.trick)}[theme]


def test_every_label_is_true_and_the_greedy_move_does_not_find_the_answer():
    for puzzle in PUZZLES:
        view = view_of(puzzle)
        bots = forty_bots if puzzle.game == "forty" else trick_bots
        assert is_true(puzzle.theme, view), puzzle
        greedy = {mine_puzzles.which(view, move) for move in bots.beginner(view)}
        assert greedy != {mine_puzzles.which(view, puzzle.answer)}, puzzle
        if puzzle.difficulty == 1:
            assert puzzle.answer in bots.regular(view), puzzle
            solved = puzzle.game == "forty" and view.players == 2 and view.deal == view.deals
            assert not solved or len(view.hand) <= 3, puzzle


def test_they_are_of_the_tables_that_people_play_at():
    forty, forty_five = map(puzzles_of, PUZZLE_GAMES)
    assert sum(view.deal == view.deals for view in map(view_of, forty)) <= len(forty) / 3
    assert sum(each.players == 6 for each in forty_five) >= 0.9 * len(forty_five)


def test_no_puzzle_has_the_number_of_one_that_players_may_have_tried_in_0_2_0():
    assert min(each.number for each in PUZZLES) > 11_000


def test_there_are_enough_of_each_theme_and_difficulty():
    wanted = "last-deal", "twenty", "thirty-eight", "high-man", "cover", "renege"
    themes = Counter(puzzle.theme for puzzle in PUZZLES)
    levels = Counter((puzzle.game, puzzle.difficulty) for puzzle in PUZZLES)
    assert min(themes[theme] for theme in wanted) >= 10
    assert len(levels) == 6 and min(levels.values()) >= 10
    assert len({(puzzle.game, puzzle.number) for puzzle in PUZZLES}) == len(PUZZLES)


@pytest.mark.parametrize("theme", THEMES)
def test_the_coach_accepts_the_answer_alone(theme):
    """If this fails after the expert has changed, mine the puzzles again."""
    puzzle = next(each for each in PUZZLES if each.theme == theme)
    view, number = view_of(puzzle), len(puzzle.position.match().moves) + 1
    values = rate(view, number, OWN_EFFORT)
    verdict = Verdict(Question(number, view, puzzle.answer, OWN_EFFORT), values)
    good = [move for move in view.legal_moves if verdict.grade_of(move) == "good"]
    assert {mine_puzzles.which(view, move) for move in good} == {
        mine_puzzles.which(view, puzzle.answer)
    }
    assert advise(view, values).idea is puzzle.idea
    other = max(set(view.legal_moves) - set(good), key=values.chances.get)
    best, next_best = values.facts[puzzle.answer], values.facts[other]
    if theme == "twenty":
        assert best.reaches_count >= next_best.reaches_count + 0.2
    if theme == "high-man":
        assert best.tricks[high_man(view)] <= next_best.tricks[high_man(view)] - 0.1


@pytest.mark.parametrize(
    ("led", "hand", "theme"),
    [
        ("KS", "JS 2D 3D 4D 6D", Theme.RENEGE),
        ("5S", "JS 2D 3D 4D 6D", Theme.FOLLOW),
        ("KS", "JS 2S 3D 4D 6D", Theme.COVER),
        ("KS", "QS 2S 3D 4D 6D", Theme.FOLLOW),
        ("KD", "JS 2S 3D 4D 6D", Theme.FOLLOW),
    ],
)
def test_a_renege_or_a_cover_needs_a_top_trump_that_may_be_held_back(led, hand, theme):
    match = play(forty_five(f"{led} 2C 3C 4C 6C", hand, turned="9S"), led)
    assert possible_themes(match.view(1)) == [theme]


def test_a_bid_and_a_rob_have_themes_of_their_own():
    assert possible_themes(one_ten("5S", "5H").view(0)) == [Theme.CALL]
    assert possible_themes(forty_five("AS", "5H", turned="9S").view(0)) == [Theme.ROB]


@pytest.mark.parametrize("game", PUZZLE_GAMES)
def test_the_daily_puzzle_is_easy_early_in_the_week_and_each_has_its_day(game):
    monday = date(2027, 1, 4)
    dailies = [daily_puzzle(game, monday + timedelta(n)) for n in range(1000)]
    assert [each.difficulty for each in dailies[:14]] == [1, 1, 2, 2, 2, 3, 3] * 2
    for difficulty in DIFFICULTIES:
        pool = {each for each in puzzles_of(game) if each.difficulty == difficulty}
        assert {*[each for each in dailies if each in pool][: len(pool)]} == pool


@pytest.mark.parametrize(("game", "preset"), [("forty", "quito"), ("110", "rubber")])
def test_a_position_gives_the_view_that_the_player_had(game, preset):
    match = play_at_random(Match(set_up(game, preset=preset, seed=1)), moves=70)
    then = match.view(match.turn)
    kept = Position.before(71, play_at_random(match, moves=50)).model_dump_json()
    again = Position.model_validate_json(kept).match()
    assert again.view(again.turn) == then


def test_mining_that_is_stopped_goes_on_where_it_was(tmp_path, monkeypatch):
    first = mine_puzzles.FIRST_GAME
    asked, found = [], {first + n: PUZZLES[0]._replace(number=first + n) for n in (1, 4)}

    def puzzle_in(game, number, counts):
        asked.append((number - first, counts.total()))
        return found.get(number)

    monkeypatch.setattr(mine_puzzles, "puzzle_in", puzzle_in)
    for games in ("3", "5"):
        monkeypatch.setattr(sys, "argv", ["", "forty", "--games", games, "--folder", str(tmp_path)])
        mine_puzzles.main()
    assert asked == [(0, 0), (1, 0), (2, 1), (2, 1), (3, 1), (4, 1)]
    assert read_puzzles(tmp_path / "forty.tsv") == list(found.values())
