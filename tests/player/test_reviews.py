"""Where a review spends its search, and what is kept of it."""

import re
from dataclasses import replace

import pytest

from forty_tui.bots.move_values import MoveValues
from forty_tui.games.match import Match
from forty_tui.games.registry import GAMES
from forty_tui.games.setup import set_up
from forty_tui.player.learn.progress_report import ProgressReport
from forty_tui.player.progress.kept_reviews import MOST_KEPT
from forty_tui.words.advice import split
from tests.players import Brisk, arrive, club_at, player_at, record_of, replay_of, store_of
from tests.puzzling import keep
from tests.stacking import forty, play, play_at_random


class Noting(Brisk):
    """Notes each search. Given chances and their noise, it always answers with those."""

    def __init__(self, chances=None, noise=0):
        super().__init__()
        self.asked, self._chances, self._noise = [], chances, noise

    async def rate(self, queue, view, seed, effort=1.0):
        self.asked.append((view.seat, seed, effort))
        if not self._chances:
            return await super().rate(queue, view, seed, 0)
        best = max(self._chances, key=self._chances.get)
        noise = {move: 0 if move == best else self._noise for move in self._chances}
        return MoveValues(self._chances, noise, best)


def short_game(moves="2S, KH, QS, QH", **more):
    return play(forty("2S KS QS 7S 5S", "KH QH 6H 3H AH", scores=(38, 38), **more), moves)


@pytest.mark.parametrize(
    ("played", "third", "noise", "efforts", "grade"),
    [
        (0.6, 0.3, 0.01, [0.25], "good"),
        (0.595, 0.3, 0.005, [0.25], "good"),
        (0.5, 0.3, 0.01, [0.25, 1], "mistake"),
        (0.585, 0.3, 0.01, [0.25, 1, 4], "good"),
        (0.545, 0.3, 0.01, [0.25, 1, 4], "inaccuracy"),
        (0.535, 0.3, 0.01, [0.25, 1, 4], "mistake"),
        (0.6, 0.595, 0.03, [0.25, 1, 4], "good"),
        (0.6, 0.53, 0.03, [0.25, 1, 4], "good"),
    ],
)
async def test_the_search_goes_on_only_while_a_grade_is_in_doubt(
    tmp_path, played, third, noise, efforts, grade
):
    other = 0.2 if played == 0.6 else 0.6
    workers = Noting({"2S": played, "KS": other, "QS": third}, noise)
    player, match = player_at(tmp_path, workers), short_game("2S")
    match.concede_to(1)
    (verdict,) = (await player.review(replay_of(player, record_of(player, match)))).choices
    assert ([effort for *_, effort in workers.asked], verdict.grade) == (efforts, grade)


async def test_other_seats_are_searched_only_for_the_split_and_no_move_twice(tmp_path):
    player = player_at(tmp_path, workers := Noting())
    replay = replay_of(player, record_of(player, short_game()))
    review = await player.review(replay)
    assert {seat for seat, *_ in workers.asked} == {0}
    workers.asked.clear()
    whole = await player.review(replay, scope="split")
    assert {seat for seat, *_ in workers.asked} == {1}
    assert split(player.words, whole) == split(player.words, review)


@pytest.mark.parametrize("game", GAMES)
async def test_a_second_look_needs_no_search_even_on_another_visit(tmp_path, game):
    rules, first = GAMES[game], player_at(tmp_path / "new", Noting())
    scores = [rules.target - 2 * rules.score_step] * rules.sides[2]
    record = record_of(first, play_at_random(Match(set_up(game, players=2, scores=scores, seed=1))))
    review = await first.review(replay_of(first, record))
    later = player_at(tmp_path / "new", workers := Noting())
    again = await later.review(replay_of(later, record))
    assert review.own and again.own == review.own and not workers.asked
    assert [each.better for each in again.choices] == [each.better for each in review.choices]


async def test_a_kept_review_that_was_changed_or_is_of_other_moves_is_not_used(tmp_path):
    player = player_at(tmp_path, workers := Noting())
    record = record_of(player, short_game())

    async def is_searched(record):
        workers.asked.clear()
        await player.review(replay_of(player, record))
        return bool(workers.asked)

    assert await is_searched(record) and not await is_searched(replace(record, title="Renamed"))
    (path,) = (tmp_path / "reviews").iterdir()
    for damaged in (b"\xff", path.read_bytes().replace(b'"choice":"KSxKH"', b'"choice":"9D"')):
        path.write_bytes(damaged)
        assert await is_searched(record)
    assert await is_searched(replace(record, match=short_game("5S, KH, QS, QH")))


async def test_only_the_latest_reviews_are_kept(tmp_path):
    player = player_at(tmp_path, Noting({"2S": 0.6, "QS": 0.6}))
    for _ in range(MOST_KEPT + 1):
        await player.review(replay_of(player, record_of(player, short_game())))
    assert len(list((tmp_path / "reviews").iterdir())) == MOST_KEPT


async def test_a_guest_gets_no_folder_for_a_review_of_someone_elses_game(tmp_path):
    club = club_at(tmp_path)
    guest = (await arrive(club, None)).player
    await guest.review(replay_of(guest, record_of(guest, short_game())))
    assert not store_of(guest).root.exists()
    await club.close()


async def test_a_deleted_game_takes_its_review_and_its_mistakes_with_it(tmp_path):
    player = player_at(tmp_path)
    gone, stays = (
        keep(player, replace(record_of(player, short_game()), id=n)) for n in ("a", "ab")
    )
    for record in (gone, stays):
        await player.review(await player.replay(record.id))
    player.library.delete(gone.id)
    progress = await player.progress.read()
    assert list(progress.reviews) == ["ab"]
    assert {key.split("/")[0] for key in progress.mistakes} == {"ab"}
    assert [path.name for path in (tmp_path / "reviews").iterdir()] == ["ab.0.json"]


@pytest.mark.parametrize("games_to_win", [1, 2])
async def test_the_sentence_adds_up_and_progress_gives_the_same_cost(tmp_path, games_to_win):
    player = player_at(tmp_path, Noting())
    match = short_game(options={"games_to_win": games_to_win})
    if not match.finished:
        match = play_at_random(match)
    review = await player.review(await player.replay(keep(player, record_of(player, match)).id))
    assert (review.games > 1) == (games_to_win > 1)
    sentence = split(player.words, review)
    start, end = map(int, re.findall(r"(\d+)%", sentence))
    changes = [(verb, int(n)) for verb, n in re.findall(r"(\w+) (\d+) point", sentence)]
    assert start + sum(n if verb == "added" else -n for verb, n in changes) == end
    _, (_, (costliest,)) = ProgressReport(player, await player.progress.read()).of_reviews
    assert f"of the {dict(changes)['cost']} points" in costliest


def test_a_summary_with_counts_for_too_few_sides_is_listed_as_damaged(tmp_path):
    player = player_at(tmp_path)
    record = keep(player, record_of(player, short_game()))
    save = record.as_save()
    short = save.model_copy(
        update={"summary": save.summary.model_copy(update={"counts": [(0, 0, 0)]})}
    )
    store_of(player).path_for(record.id).write_text(short.model_dump_json())
    (line,) = player.library.saves()
    assert "At summary" in str(line.error)
