"""Puzzles, and what is kept of them, for one player and in a club."""

import asyncio
import errno
import json
import tarfile
from dataclasses import replace
from datetime import timedelta
from unittest.mock import patch

import pytest

from forty_tui.club.members import roll
from forty_tui.club.upkeep import backups
from forty_tui.coach.themes import Theme
from forty_tui.games.match import Match
from forty_tui.player.learn.progress_report import ProgressReport
from forty_tui.player.learn.puzzle_runs import DailyRun, Practice
from forty_tui.storage import progress_file
from forty_tui.storage.record import Record
from tests.coach.test_review import missed_win
from tests.players import arrive, club_at, player_at, record_of, replay_of, store_of
from tests.puzzling import DAY, GAME, Quick, daily, keep, make, review_a_missed_win
from tests.stacking import forty, forty_five, play

NEXT_DAY = DAY + timedelta(1)


@pytest.fixture
def player(tmp_path):
    return player_at(tmp_path, Quick())


async def test_difficulty_follows_the_first_try(player):
    run, met = Practice(player, GAME), []
    for tries in [["right"]] * 6 + [["wrong", "right"], ["answer"], ["right"]]:
        met.append((posed := await run.next()).about.rpartition(" ")[2])
        await make(posed, *tries)
    assert met == ["easy"] * 3 + ["medium"] * 3 + ["hard", "medium", "easy"]
    assert not store_of(player).settings_path.exists()


async def test_a_new_sitting_begins_with_a_new_puzzle_of_the_theme(player):
    first = await Practice(player, theme="high-man").next()
    await make(first, "wrong")
    second = await Practice(player, theme="high-man").next()
    assert first.frame != second.frame and second.about.startswith("Stopping the high man")


async def test_a_wrong_try_hides_the_answer_and_the_right_one_gets_the_reason(player):
    await review_a_missed_win(player)
    posed = await Practice(player, "forty").next()
    await posed.ready()
    assert "K♠" not in posed.attempt("7S") and not posed.solved
    assert posed.attempt("KS") == "Right! Best: K♠. You are on 38, and K♠ takes you to forty."


async def test_a_streak_counts_days_in_a_row_that_were_solved_without_the_answer(player):
    assert await daily(player, "wrong") == ["Not solved yet"]
    assert await daily(player, "right") == ["Solved in 2 tries · streak: 1 day"]
    assert await daily(player, "wrong", "answer") == ["Solved in 2 tries · streak: 1 day"]
    assert await daily(player, day=NEXT_DAY) == ["Not solved yet · streak: 1 day"]
    assert await daily(player, "right", day=NEXT_DAY) == [
        "Solved at the first try · streak: 2 days"
    ]
    assert await daily(player, day=DAY + timedelta(3)) == ["Not solved yet"]
    await daily(player, "answer", day=DAY + timedelta(2))
    assert await daily(player, "right", day=DAY + timedelta(2)) == ["Answer seen"]


async def test_giving_up_is_asked_about_only_while_todays_puzzle_is_at_stake(player):
    async def posed_on(day):
        return await DailyRun(player, GAME, day).next()

    posed = await posed_on(DAY)
    await make(posed, "wrong")
    assert posed.about_answering() == "See the answer? Today's puzzle will not count as solved."
    await make(posed, "right", "wrong")
    assert posed.about_answering() == (await posed_on(DAY)).about_answering() == ""

    posed = await posed_on(NEXT_DAY)
    assert posed.about_answering().endswith("your streak of 1 day will end.")
    await make(posed, "answer")
    assert posed.about_answering() == (await posed_on(NEXT_DAY)).about_answering() == ""
    assert (await Practice(player, GAME).next()).about_answering() == ""


async def test_a_mistake_comes_back_until_it_is_right_at_the_first_try(player):
    record = await review_a_missed_win(player)
    for tries in (["wrong", "right"], ["answer"], ["right"]):
        run = Practice(player, only_mistakes=True)
        posed = await run.next()
        assert posed.frame.view == missed_win_view()
        await make(posed, *tries)
        assert await run.next() is None
    await player.review(await player.replay(record.id))
    assert await Practice(player, only_mistakes=True).next() is None


def missed_win_view():
    match = missed_win()
    return Match.replayed(match.setup, match.decks, match.moves[:2]).view(0)


async def test_only_a_players_own_play_in_their_own_games_counts(player):
    record = record_of(player, missed_win())
    await player.review(replay_of(player, record))
    await player.review(replay_of(player, keep(player, replace(record, practice=True))))
    await player.review(replay_of(player, keep(player, replace(record, by_bot=[1, 3]))))
    (rivals := replay_of(player, keep(player, record))).next_seat()
    await player.review(rivals)
    assert (await player.progress.read()).reviews == {}
    await player.review(replay_of(player, record))
    assert list((await player.progress.read()).reviews) == [record.id]


async def test_a_mistake_that_was_edited_into_nonsense_is_dropped(player, tmp_path):
    await review_a_missed_win(player)
    path = tmp_path / "progress.json"
    path.write_text(path.read_text().replace('"moves":"2S', '"moves":"9S'))
    assert await Practice(player, only_mistakes=True).next() is None
    assert (await player.progress.read()).mistakes == {}


@pytest.mark.parametrize("text", ["{", '{"format": 1, "puzzles": {"forty": {"skill": 99}}}'])
async def test_a_damaged_file_is_told_of_once_and_set_aside(player, tmp_path, text):
    (tmp_path / "progress.json").write_text(text)
    await player.progress.read()
    assert "set aside" in player.report(player.progress.new_fault())
    assert await daily(player, "right") == ["Solved at the first try · streak: 1 day"]
    assert player.progress.new_fault() is None
    assert [path.read_text() for path in tmp_path.glob("progress-*")] == [text]


async def test_a_newer_releases_file_is_left_alone(player, tmp_path):
    (path := tmp_path / "progress.json").write_text('{"format": 3}')
    assert await daily(player, "right") == ["Solved at the first try · streak: 1 day"]
    assert "newer release" in player.report(player.progress.new_fault())
    assert path.read_text() == '{"format": 3}'


async def test_on_a_full_disk_tries_wait_for_room(player, tmp_path):
    with patch.object(progress_file, "write_atomically", side_effect=OSError(errno.ENOSPC, "Full")):
        assert await daily(player, "wrong", "right") == ["Solved in 2 tries · streak: 1 day"]
        assert "Your progress is not saved" in player.report(player.progress.new_fault())
    await daily(player, "right", day=NEXT_DAY)
    assert await daily(player_at(tmp_path)) == ["Solved in 2 tries · streak: 1 day"]


async def test_two_connections_lose_none_of_each_others_tries(tmp_path):
    def note(number):
        return lambda progress: progress.solving(GAME).note(number, True)

    both = player_at(tmp_path), player_at(tmp_path)
    await asyncio.gather(*(both[n % 2].progress.change(note(n)) for n in range(8)))
    assert sorted((await both[0].progress.read()).solving(GAME).tried) == list(range(8))


async def test_a_club_shows_who_solved_it_and_joining_keeps_that(tmp_path):
    club = club_at(tmp_path, Quick())
    ana, ben, phone, cy = [await arrive(club, name, name) for name in ("Ana", "Ben", "Tel", "Cy")]
    assert (await daily(cy.player, "answer"))[1] == "Nobody in the club has solved it yet."
    await daily(ben.player, "wrong", "right")
    await daily(phone.player, "right")
    await daily(ana.player, "right", day=NEXT_DAY)
    await review_a_missed_win(phone.player)
    assert (await daily(cy.player))[1] == "Solved by Tel, Ben (2 tries)."

    await phone.membership.use_code(await ana.membership.device_code())
    assert (await daily(cy.player))[1] == "Solved by Ana, Ben (2 tries)."
    assert (await daily(phone.player, day=NEXT_DAY))[0].endswith("streak: 2 days")
    assert len((await ana.player.progress.read()).mistakes) == 1

    await club.database.run(roll.set_flag, ben.player.id, "banned", True)
    assert (await daily(cy.player))[1] == "Solved by Ana."
    backups.back_up(club.database, club.archive, tmp_path / "backup")
    with tarfile.open(tmp_path / "backup") as backup:
        assert any(name.endswith(f"{ana.player.id}/progress.json") for name in backup.getnames())
    await club.close()


@pytest.mark.parametrize("whose", [0, 1])
@pytest.mark.parametrize("text", ["{", '{"format": 3}'])
async def test_joining_loses_no_file_that_it_cannot_read(tmp_path, whose, text):
    club = club_at(tmp_path, Quick())
    stays, goes = both = [await arrive(club, name, name) for name in ("Ana", "Tel")]
    for each in both:
        await daily(each.player, "right")
    (store_of(both[whose].player).root / "progress.json").write_text(text)
    await goes.membership.use_code(await stays.membership.device_code())
    kept = sorted(path.read_text() for path in store_of(stays.player).root.glob("progress*.json"))
    assert len(kept) == 2 and text in kept
    await club.close()


async def test_a_guest_gets_a_folder_at_their_first_try_if_there_is_room(tmp_path):
    club = club_at(tmp_path, Quick(), guest_files=1)
    first, second = [(await arrive(club, None)).player for _ in range(2)]
    first.prefer(theme="light")
    await DailyRun(first, GAME, DAY).next()
    await report_for(first)
    assert not await club.knows(first.id)
    for guest in (first, second):
        assert (await daily(guest, "right"))[0].endswith("streak: 1 day")
    assert await club.knows(first.id) and not await club.knows(second.id)
    assert "no more room" in second.report(second.progress.new_fault())
    await club.close()
    assert json.loads(store_of(first).settings_path.read_text())["theme"] == "light"


async def report_for(player):
    report = ProgressReport(player, await player.progress.read())
    rounds = [sections async for sections in report.of_saves()]
    return {title: list(lines) for title, lines in (*report.of_reviews, *rounds[-1])}


def jinked():
    match = forty_five("5S JS JK AH KS", "2D 3D 4D 6D 7D", turned="9S")
    return play(match, "5S, 2D, JS, 3D, JK, 4D, AH, 6D, KS, 7D")


async def test_progress_replays_only_older_saves_and_those_only_once(player, tmp_path):
    await review_a_missed_win(player)
    keep(player, record_of(player, jinked(), "expert"))
    keep(player, replace(record_of(player, jinked()), practice=True))
    keep(player, record_of(player, play(forty("2S KS QS 7S 5S", "2H QH 6H 3H AH"), "2S, 2H")))
    with patch.object(Record, "read", side_effect=AssertionError):
        report = await report_for(player)
    assert report["Wins"] == ["Forty, beginner: 0 of 1", "Forty Five, expert: 1 of 1"]
    assert report["At the table"] == [
        "Falls: 0 for, 1 against",
        "Tricks: 5 for, 0 against",
        "Jinks: 1 for, 0 against",
    ]
    assert report["What costs you most"][0].startswith("The early deals: ")
    for path in store_of(player).paths():
        save = json.loads(path.read_text())
        del save["summary"]["counts"]
        path.write_text(json.dumps(save))
    (tmp_path / "counts.json").write_text("{")
    assert await report_for(player) == report
    with patch.object(Record, "read", side_effect=AssertionError):
        assert await report_for(player) == report


async def test_the_costliest_kind_is_the_one_to_practise(player):
    await review_a_missed_win(player)

    def add(progress):
        (review,) = progress.reviews.values()
        progress.reviews["b"] = review.model_copy(update={"costs": {"lead": 0.9, "cover": 0.8}})
        progress.reviews["c"] = review.model_copy(update={"costs": {"cover": 0.8}})

    report = ProgressReport(player, await player.progress.change(add))
    assert (await report.practise().next()).about.startswith("The cover")


async def test_cards_left_behind_are_a_kind_of_mistake_that_can_be_practised(tmp_path):
    player = player_at(tmp_path, Quick())
    rules = {"options": {"pick_up_by_hand": True}, "scores": (38, 38)}
    match = play(forty("KS 2C 3C 4C 5C", "KH 2H 3H 6H 7H", **rules), "2C, KH, KS, 6H, 3C, 3Hx3C")
    await player.review(await player.replay(keep(player, record_of(player, match)).id))
    report = ProgressReport(player, await player.progress.read())
    assert report.costliest is Theme.PICK_UP
    posed = await report.practise().next()
    assert posed.attempt("KS") == "That would leave cards to your rivals."
    await posed.ready()
    assert posed.attempt("KSxKH").startswith("Right!")
    await posed.keep()
    assert await report.practise().next(), "it was not right at the first try"
    assert "Rules: Pick up by hand." in posed.task
