import asyncio
import errno
import threading
from dataclasses import replace
from unittest.mock import patch

import pytest

from forty_tui.errors import FortyError, OpenElsewhere, SaveError
from forty_tui.games.setup import set_up
from forty_tui.storage.record import Record
from forty_tui.storage.store import Store
from forty_tui.table.venue import Opener
from tests.players import arrive, club_at, store_of, table_of, until
from tests.sitters import (
    NEARLY_OVER,
    Sitter,
    alone,
    first_moves,
    play_to_the_end,
    seated,
    table_on_return,
    two_at_a_table,
    waiting_together,
)


async def test_people_choose_seats_and_bots_fill_the_rest(tmp_path):
    club = club_at(tmp_path)
    ana, other = await arrive(club, "a", "Ana"), await arrive(club, "b", "ana")
    hers = await ana.rooms.open_table(set_up("forty", players=4), "beginner", public=False)
    assert other.listings() == []
    theirs = await (await other.find(hers.code.lower())).to()
    for seat in (0, 2, 9, -1):
        await theirs.choose_seat(seat)
    assert theirs.names == ["Ana", None, "ana 2", None]
    await theirs.start()
    assert not hers.dealt, "only whoever came first starts"
    await hers.start()
    await hers.sit_down()
    assert [(seat.name, seat.bot) for seat in table_of(ana.player).seats] == [
        ("Ana", None),
        ("Rosa", "beginner"),
        ("ana 2", None),
        ("Inés", "beginner"),
    ]


async def test_two_people_with_one_longest_name_are_told_apart(tmp_path):
    club = club_at(tmp_path, name_length=40)
    room, _ = await waiting_together(
        [await arrive(club, key, "n" * 45) for key in "ab"], NEARLY_OVER
    )
    await room.start()
    assert [name[-3:] for name in (await room.sit_down()).narrator.names] == ["nnn", "n 2"]


async def test_a_second_connection_joins_the_live_table(tmp_path):
    club = club_at(tmp_path)
    ana, _ = await two_at_a_table(club)
    again = await arrive(club, "ana's key", "whoever")
    second = await Sitter.at(again, again.come_back())
    assert (table_of(again.player), second.seat.view) == (table_of(ana.player), ana.seat.view)
    await ana.player.leave()
    assert not second.seat.away


async def test_with_nobody_left_the_table_leaves_memory(tmp_path):
    club = club_at(tmp_path)
    ana, ben = await two_at_a_table(club)
    cy = await arrive(club, None, "Cy")
    watcher = await Sitter.at(cy, cy.join(ana.seat.code))
    await ana.move()
    assert watcher.seat.view.hand == ()
    await ana.lobby.depart(dropped=False)
    await ben.lobby.depart(dropped=True)
    assert not club.tables and "have left" in watcher.seat.closed_because
    assert await table_on_return(club, "ana's key") is None
    assert len((await table_on_return(club, "ben's key")).record.match.moves) == 1


@pytest.mark.parametrize("limit", ["grace", "silence"])
async def test_a_bot_may_stand_in_only_after_the_wait(tmp_path, limit):
    ana, ben = await two_at_a_table(club_at(tmp_path))
    table = table_of(ana.player)
    if limit == "grace":
        await ben.player.leave()
    await ana.move()
    await ana.seat.let_bot_play()
    assert not table.stand_ins
    table.limits = replace(table.limits, **{limit: 0})
    await ana.seat.let_bot_play()
    await until(lambda: ana.seat.view.legal_moves)
    if limit == "grace":
        await Sitter.at(ben.lobby, ben.lobby.join(ana.seat.code))
    else:
        await ben.seat.reclaim_seat()
    await ana.move()
    await asyncio.sleep(0.05)
    last = ana.seat.talk.heard()[-1]
    assert (table.stand_ins, ana.seat.view.turn, last.kind) == (set(), 1, "returned")


async def test_a_rematch_waits_for_all_who_stay_and_watchers_follow_it(tmp_path):
    club = club_at(tmp_path)
    ana, ben = await two_at_a_table(club, NEARLY_OVER)
    cy = await arrive(club, None, "Cy")
    watcher = await Sitter.at(cy, cy.join(ana.seat.code))
    with pytest.raises(FortyError, match="not over"):
        await ana.seat.ask_for_rematch()
    await play_to_the_end(ana, ben)
    asking = asyncio.gather(watcher.seat.go_on(), ana.seat.go_on())
    await until(lambda: ana.seat.wants_rematch)
    assert not table_of(ana.player).rematch
    seats = [await ben.seat.go_on(), *await asking]
    assert [(seat.number, seat.code) for seat in seats] == [
        (n, ana.seat.code) for n in (1, None, 0)
    ]
    (table,) = club.tables
    assert table is table_of(cy.player) and not table.record.match.moves


async def test_a_bot_takes_the_seat_of_whoever_leaves_before_the_rematch(tmp_path):
    ana, ben = await two_at_a_table(club_at(tmp_path), NEARLY_OVER)
    await play_to_the_end(ana, ben)
    asking = asyncio.create_task(ana.seat.go_on())
    await ben.player.leave()
    assert (await asyncio.wait_for(asking, 10)).narrator.bots == {1}


async def test_shared_games_do_not_count_towards_the_limit_of_saves(tmp_path):
    ana, ben = await two_at_a_table(club_at(tmp_path, saves=1), NEARLY_OVER)
    await play_to_the_end(ana, ben)
    await asyncio.gather(ana.seat.go_on(), ben.seat.go_on())
    await alone(ana.lobby)
    with pytest.raises(FortyError, match="Delete one first"):
        await alone(ana.lobby)


async def test_a_rematch_with_no_room_for_it_is_refused_to_all(tmp_path):
    ana, ben = await two_at_a_table(club := club_at(tmp_path, guest_files=1), NEARLY_OVER)
    await play_to_the_end(ana, ben)
    club.archive.guests.add(ana.player.id)
    club.archive.count_guests()
    await asyncio.gather(ana.seat.ask_for_rematch(), ben.seat.ask_for_rematch())
    talk = ben.seat.talk
    assert talk.spell(talk.heard()[-1]) == "Ana cannot join, with no room to save the game"
    assert not ana.seat.wants_rematch


async def test_one_players_delete_leaves_the_game_to_the_other(tmp_path):
    ana, ben = await two_at_a_table(club_at(tmp_path))
    (entry,) = ana.player.library.saves()
    with pytest.raises(OpenElsewhere):
        ana.player.library.delete(entry)
    for sitter in (ana, ben):
        await sitter.player.leave()
    ana.player.library.delete(entry)
    assert ana.player.library.saves() == []
    assert (await ben.player.replay(entry)).seat == 1
    ben.player.library.delete(entry)
    assert not list((tmp_path / "tables").iterdir())


async def test_nobody_reaches_anothers_game(tmp_path):
    club = club_at(tmp_path)
    ana, _ = await two_at_a_table(club)
    stranger, (entry,) = (
        (await arrive(club, "another key", "Ana")).player,
        ana.player.library.saves(),
    )
    assert stranger.library.saves() == []
    for save in (entry, ana.player.library.path_of(entry)):
        with pytest.raises(FortyError, match="not among yours"):
            await stranger.resume(save)


async def test_a_guests_code_brings_their_games_back_and_is_stored_nowhere(tmp_path):
    club = club_at(tmp_path, guesses=2)
    guest = await arrive(club, None, "Cy", "a")
    code = guest.player.person.guest_code
    guest.player.prefer(speed="fast")
    await (await alone(guest)).player.leave()
    await until(lambda: list(tmp_path.rglob("settings.json")))
    later = await arrive(club, None, "Cy", "b")
    assert later.player.library.saves() == []
    await later.membership.use_code(f" {code.lower().replace('-', ' ')} ")
    assert (len(later.player.library.saves()), later.player.settings.speed) == (1, "fast")
    assert later.player.person.guest_code == code
    kept = "".join(f"{p}{p.read_bytes() if p.is_file() else ''}" for p in tmp_path.rglob("*"))
    assert code.replace("-", "") not in kept.replace("-", "").upper()

    guesser = await arrive(club, None, "Di", "c")
    for guess, refusal in (("x", "No games"), ("../a", "No games"), (code, "Too many")):
        with pytest.raises(FortyError, match=refusal):
            await guesser.membership.use_code(guess)
    with pytest.raises(FortyError, match="Too many"):
        await guesser.find("ABC-DEF")


@pytest.mark.parametrize(
    ("key", "limits", "refusal"),
    [
        ("key", {"saves": 2}, "Delete one first"),
        (None, {"guest_saves": 2}, "Delete one first"),
        (None, {"guest_files": 3}, "no more room"),
    ],
)
async def test_storage_is_limited_and_deleting_makes_room(tmp_path, key, limits, refusal):
    lobby = await arrive(club_at(tmp_path, **limits), key)
    for _ in range(2):
        await (await alone(lobby)).player.leave()
    with pytest.raises(FortyError, match=refusal):
        await alone(lobby)
    lobby.player.library.delete(lobby.player.library.saves()[0])
    await alone(lobby)


async def test_tables_are_limited_over_all_connections(tmp_path):
    club = club_at(tmp_path, tables=1)
    first, second = await arrive(club, "key"), await arrive(club, "key")
    for _ in range(2):
        await alone(first)
    room = await second.rooms.open_table(set_up("forty"), "beginner", True)
    await room.start()
    for way in (room.sit_down(), alone(second)):
        with pytest.raises(FortyError, match="Leave one first"):
            await way


async def test_names_and_chat_are_cleaned_and_limited(tmp_path):
    club = club_at(tmp_path, chat_lines=1)
    assert (await arrive(club, None, "\x1b]0;" + "x" * 99)).player.name == "]0;" + "x" * 17
    ana, ben = await two_at_a_table(club)
    with pytest.raises(FortyError, match="160"):
        ana.seat.talk.say("x" * 161)
    ana.seat.talk.say("\x1b[2J hola\r\n")
    with pytest.raises(FortyError, match="Wait"):
        ana.seat.talk.say("again")
    ben.seat.talk.say("hi")
    assert [remark.text for remark in ana.seat.talk.heard()] == ["[2J hola", "hi"]


@pytest.mark.parametrize("same_table", [True, False])
@pytest.mark.parametrize("first_to_go", ["the one that quits", "the one that drops"])
@pytest.mark.parametrize("restart", [True, False])
async def test_quitting_leaves_another_connection_its_way_back(
    tmp_path, same_table, first_to_go, restart
):
    club = club_at(tmp_path)
    drops, quits = await arrive(club, "key"), await arrive(club, "key")
    await alone(drops)
    game = table_of(drops.player).id
    await (quits.come_back() if same_table else alone(quits))
    for lobby in (quits, drops) if "quits" in first_to_go else (drops, quits):
        await lobby.depart(dropped=lobby is drops)
    assert (await table_on_return(club_at(tmp_path) if restart else club, "key")).id == game


@pytest.fixture
def fill_disk(monkeypatch):
    def full(*_, **__):
        raise OSError(errno.ENOSPC, "No space left on device")

    def fill():
        for write in ("os.fsync", "os.mkdir", "pathlib.Path.write_text"):
            monkeypatch.setattr(write, full)

    return fill


async def test_an_unsaved_game_is_kept_until_the_disk_takes_it(
    tmp_path, fill_disk, monkeypatch, caplog
):
    club = club_at(tmp_path)
    ana, ben = await two_at_a_table(club)
    fill_disk()
    await ana.move()
    await ben.move()
    for sitter in (ana, ben):
        await sitter.lobby.depart(dropped=True)
    (warning,) = caplog.messages
    assert "not being saved" in warning and "No space left on device" in warning

    again = await arrive(club, "ana's key", "Ana")
    back = await Sitter.at(again, again.come_back())
    assert len(back.seat.view.throws) == 2
    monkeypatch.setattr("forty_tui.tasks.SAVE_AGAIN_SECONDS", 0.01)
    assert "No space left" in str(await again.depart(dropped=False))
    assert club.tables
    monkeypatch.undo()
    await until(lambda: not club.tables)
    assert len(Record.read(next(tmp_path.glob("tables/*.json"))).match.moves) == 2


async def test_a_guest_whose_game_was_never_written_gets_it_back(tmp_path, fill_disk):
    club = club_at(tmp_path)
    guest = await arrive(club, None)
    fill_disk()
    sitter = await alone(guest)
    await guest.depart(dropped=False)
    later = await arrive(club, None)
    await later.membership.use_code(guest.player.person.guest_code)
    assert (await Sitter.at(later, later.come_back())).seat.view == sitter.seat.view
    assert "No space left" in str(await club.close())


async def test_a_slow_save_holds_up_nobody_elses_table(tmp_path):
    club, read = club_at(tmp_path), threading.Event()

    def slowly():
        read.wait(20)
        raise FortyError("It was damaged too.")

    opening = asyncio.create_task((await arrive(club, "slow")).player.sit(Opener(slowly, "long")))
    try:
        ana, _ = await asyncio.wait_for(two_at_a_table(club), 10)
        await asyncio.wait_for(ana.player.leave(), 10)
        assert not opening.done()
    finally:
        read.set()
        await asyncio.gather(opening, return_exceptions=True)


async def test_nobody_hands_their_own_seat_to_a_bot(tmp_path):
    ana, ben = await two_at_a_table(club_at(tmp_path, silence=0))
    assert (ana.seat.overdue, ben.seat.overdue) == (None, 0)
    await ana.seat.let_bot_play()
    assert not ana.seat.stand_ins


async def test_leaving_withdraws_a_wish_for_a_rematch(tmp_path):
    ana, ben = await two_at_a_table(club_at(tmp_path), NEARLY_OVER)
    await play_to_the_end(ana, ben)
    asking = asyncio.create_task(ana.seat.ask_for_rematch())
    await until(lambda: ana.seat.wants_rematch)
    asking.cancel()
    await ana.player.leave()
    assert not (await Sitter.at(ana.lobby, ana.lobby.join(ana.seat.code))).seat.wants_rematch


async def test_a_shared_game_opens_after_the_folder_has_moved(tmp_path):
    for sitter in await two_at_a_table(club_at(tmp_path / "old")):
        await sitter.lobby.depart(dropped=True)
    (tmp_path / "old").rename(tmp_path / "new")
    assert len((await table_on_return(club_at(tmp_path / "new"), "ben's key")).people) == 2


async def test_a_full_disk_is_told_without_its_folders_and_ends_in_no_more_tables(
    tmp_path, fill_disk, monkeypatch
):
    monkeypatch.setattr("forty_tui.club.club.MOST_UNSAVED", 1)
    lobby = await arrive(club := club_at(tmp_path), "key")
    fill_disk()
    told = lobby.player.report((await alone(lobby)).told[0].faults[0])
    assert "No space left" in told and str(tmp_path) not in told
    await lobby.player.leave()
    with pytest.raises(FortyError, match="cannot save games just now"):
        await alone(lobby)
    await club.close()


async def test_a_table_that_another_connection_stays_at_still_counts(tmp_path):
    club = club_at(tmp_path, tables=1)
    first, second = await arrive(club, "key"), await arrive(club, "key")
    await alone(first)
    await second.come_back()
    with pytest.raises(FortyError, match="Leave one first"):
        await alone(second)


async def test_two_connections_cannot_both_open_the_last_table_allowed(tmp_path):
    club = club_at(tmp_path, challenges=1)
    lobbies = [await arrive(club, "key") for _ in range(2)]
    opening = (lobby.rooms.open_table(NEARLY_OVER, "beginner", True) for lobby in lobbies)
    await asyncio.gather(*opening, return_exceptions=True)
    assert len([*club.waiting]) == 1


async def test_no_rematch_is_dealt_once_everyone_has_left(tmp_path):
    ana, ben = await two_at_a_table(club_at(tmp_path), NEARLY_OVER)
    await play_to_the_end(ana, ben)
    asking = asyncio.create_task(ana.seat.ask_for_rematch())
    await until(lambda: ana.seat.wants_rematch)
    await asyncio.gather(ana.player.leave(), ben.player.leave())
    await asyncio.wait([asking], timeout=0.2)
    asking.cancel()
    assert len(list(tmp_path.glob("tables/*.json"))) == 1


async def test_a_code_leads_to_the_rematch_while_someone_lingers_at_the_old_table(tmp_path):
    club = club_at(tmp_path)
    ana, ben = await two_at_a_table(club, NEARLY_OVER)
    await play_to_the_end(ana, ben)
    await asyncio.gather(ana.seat.go_on(), ben.seat.ask_for_rematch())
    cy = await arrive(club, "cy's key")
    (listing,) = cy.listings()
    await cy.join(listing.code)
    assert table_of(cy.player) is table_of(ana.player)


async def test_a_rematch_does_not_take_the_name_that_the_last_game_was_given(tmp_path):
    ana, ben = await two_at_a_table(club_at(tmp_path), NEARLY_OVER)
    table_of(ana.player).record.title = "The final"
    await play_to_the_end(ana, ben)
    await asyncio.gather(ana.seat.go_on(), ben.seat.go_on())
    assert table_of(ana.player).record.title == "Forty"


async def test_the_first_to_leave_an_unsaved_game_is_told_too(tmp_path, fill_disk):
    ana, _ = await two_at_a_table(club := club_at(tmp_path))
    fill_disk()
    await ana.move()
    assert "No space left" in str(await ana.lobby.depart(dropped=True))
    await club.close()


async def test_a_guests_settings_outlast_a_write_that_fails(tmp_path):
    guest = await arrive(club := club_at(tmp_path), None)
    guest.player.prefer(speed="fast")
    await until(lambda: store_of(guest.player)._unwritten)
    with patch.object(Store, "change_settings", side_effect=SaveError("No room.")) as write:
        await alone(guest)
        await until(lambda: write.called)
    await alone(guest)
    await club.close()
    assert store_of(guest.player).read_settings().speed == "fast"


async def test_someone_who_is_straight_back_has_the_settings_that_a_slow_disk_still_owes(tmp_path):
    ana = await arrive(club := club_at(tmp_path), "ana's key", "Ana")
    disk = threading.Event()
    with patch("os.fsync", lambda descriptor: disk.wait(20)):
        ana.player.prefer(speed="fast")
        await ana.depart(dropped=True)
        again = asyncio.create_task(arrive(club, "ana's key", "Ana"))
        await asyncio.wait_for(arrive(club, "ben's key", "Ben"), 10)
        await asyncio.wait([again], timeout=0.05)
        disk.set()
        assert (await again).player.settings.speed == "fast"
    await club.close()


async def test_nobody_replays_or_exports_anothers_game(tmp_path):
    club = club_at(tmp_path)
    ana = (await alone(await arrive(club, "ana's key"))).player
    stranger, (entry,) = (await arrive(club, "another key")).player, ana.library.saves()
    await stranger.deal(NEARLY_OVER)
    store_of(stranger).saves.mkdir()
    for save in (ana.library.path_of(entry), f"../../{ana.id}/saves/{entry.id}"):
        with pytest.raises(FortyError, match="not among yours"):
            await stranger.replay(save)
        with pytest.raises(FortyError, match="not among yours"):
            stranger.library.export(save, stranger.words)
    assert (await stranger.replay(stranger.library.examples()[0])).finished


async def test_someone_who_has_resigned_sees_no_more_of_their_seats_cards(tmp_path):
    names, setup = ["Ana", "Ben", "Cy", "Di"], set_up("forty", players=4, seed=1)
    ana, *_ = sitters = await seated(club_at(tmp_path), names, setup)
    await first_moves(*sitters)
    seen = len(ana.told)
    await ana.seat.resign()
    await until(lambda: ana.told[seen:])
    assert not any(view.hand for update in ana.told[seen:] for _, view in update.frames)
