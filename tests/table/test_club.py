import asyncio
import errno
import threading
from dataclasses import replace

import pytest

from forty_tui.errors import OpenElsewhere
from forty_tui.games.setup import set_up
from forty_tui.storage.record import Record
from forty_tui.table.club.club import Club
from forty_tui.table.club.limits import ClubError, ClubLimits


class Sitter:
    """A member at a table, with all that they have been told."""

    def __init__(self, member, table):
        self.member, self.table, self.told = member, table, []
        self.seat = table.seat_of(member.person)

    @classmethod
    async def at(cls, member, open_table):
        sitter = cls(member, await member.sit(open_table))
        await sitter.table.join(sitter.seat, sitter.hear)
        return sitter

    def hear(self, news):
        self.told.append(news)

    @property
    def view(self):
        return self.told[-1].frames[-1].view

    async def move(self):
        assert await self.table.play(self.seat, self.view.legal_moves[0], self.told[-1].number)

    async def go(self):
        self.table.leave(self.hear)
        await self.member.leave(self.table)


async def until(condition):
    async with asyncio.timeout(10):
        while not condition():
            await asyncio.sleep(0.002)


def club_at(root, **limits):
    return Club(root, replace(ClubLimits(), **limits))


async def way_back(club, key):
    return (await club.admit(key, "", "")).returning_to()


async def two_at_a_table(club, players=2, public=True):
    ana, ben = await club.admit("ana's key", "Ana", "a"), await club.admit("ben's key", "Ben", "b")
    gathering = await club.gather(ana, set_up("forty", players=players, seed=1), "beginner", public)
    await club.enter(ben, gathering)
    await club.start(ana, gathering)
    return [
        await Sitter.at(member, lambda m=member: m.resume(gathering.dealt, gathering.notice))
        for member in (ana, ben)
    ]


async def test_people_choose_seats_and_bots_fill_the_rest(tmp_path):
    club = club_at(tmp_path)
    ana, other = await club.admit("a", "Ana", "a"), await club.admit("b", "ana", "b")
    gathering = await club.gather(ana, set_up("forty", players=4), "beginner", public=False)
    await club.enter(other, club.invitation(other, gathering.notice.code.lower()))
    with pytest.raises(ClubError, match="taken"):
        gathering.seat(other, 0)
    gathering.seat(other, 2)
    await club.start(other, gathering)
    assert gathering.dealt is None, "only the opener starts"
    await club.start(ana, gathering)
    seats = Record.read(gathering.dealt).seats
    assert [(seat.name, seat.bot) for seat in seats] == [
        ("Ana 1", None),
        ("Rosa", "beginner"),
        ("ana 3", None),
        ("Inés", "beginner"),
    ]


async def test_a_second_connection_joins_the_live_table(tmp_path):
    club = club_at(tmp_path)
    ana, _ = await two_at_a_table(club)
    again = await club.admit("ana's key", "whoever", "c")
    second = await Sitter.at(again, lambda: again.resume(again.returning_to()))
    assert (second.table, second.view) == (ana.table, ana.view)
    await ana.go()
    assert second.table.away == []


async def test_with_nobody_left_the_table_leaves_memory(tmp_path):
    club = club_at(tmp_path)
    ana, ben = await two_at_a_table(club)
    watcher = await Sitter.at(await club.admit(None, "Cy", "c"), lambda: ana.table)
    await ana.move()
    assert watcher.view.hand == ()
    ben.member.dropped = True
    for sitter in (ana, ben):
        await sitter.go()
    assert not club.live and watcher.table.closed
    assert await way_back(club, "ana's key") is None
    assert len(Record.read(await way_back(club, "ben's key")).match.moves) == 1


@pytest.mark.parametrize("limit", ["grace", "silence"])
async def test_a_bot_may_stand_in_only_after_the_wait(tmp_path, limit):
    ana, ben = await two_at_a_table(club_at(tmp_path))
    table = ana.table
    if limit == "grace":
        await ben.go()
    await ana.move()
    table.let_bot_play(0)
    assert not table.stand_ins
    table.limits = replace(table.limits, **{limit: 0})
    table.let_bot_play(0)
    await until(lambda: ana.view.legal_moves)
    await Sitter.at(ben.member, lambda: table)
    await ana.move()
    await asyncio.sleep(0.05)
    assert (table.stand_ins, ana.view.turn) == (set(), 1)


async def test_one_players_delete_leaves_the_game_to_the_other(tmp_path):
    ana, ben = await two_at_a_table(club_at(tmp_path))
    mine, theirs = (sitter.member.library.saves()[0].path for sitter in (ana, ben))
    with pytest.raises(OpenElsewhere):
        ana.member.library.delete(mine)
    for sitter in (ana, ben):
        await sitter.go()
    ana.member.library.delete(mine)
    assert ana.member.library.saves() == []
    assert ben.member.replay(theirs).seat == 1
    ben.member.library.delete(theirs)
    assert not list((tmp_path / "tables").iterdir())


async def test_nobody_reaches_anothers_game(tmp_path):
    club = club_at(tmp_path)
    ana, _ = await two_at_a_table(club)
    stranger = await club.admit("another key", "Ana", "a")
    assert stranger.library.saves() == []
    with pytest.raises(ClubError, match="not among yours"):
        stranger.resume(ana.member.library.saves()[0].path)


async def test_a_guests_code_brings_their_games_back_and_is_stored_nowhere(tmp_path):
    club = club_at(tmp_path, guesses=2)
    guest = await club.admit(None, "Cy", "a")
    guest.prefer(speed="fast")
    await (await Sitter.at(guest, lambda: guest.new_table(set_up("forty")))).go()
    later = await club.admit(None, "Cy", "b")
    await later.use_code(f" {guest.guest_code.lower().replace('-', ' ')} ")
    assert (len(later.library.saves()), later.settings.speed) == (1, "fast")
    assert later.guest_code == guest.guest_code
    kept = "".join(f"{p}{p.read_text() if p.is_file() else ''}" for p in tmp_path.rglob("*"))
    assert guest.guest_code.replace("-", "") not in kept.replace("-", "").upper()

    guesser = await club.admit(None, "Di", "c")
    for code, refusal in (("x", "No games"), ("../a", "No games"), (guest.guest_code, "Too many")):
        with pytest.raises(ClubError, match=refusal):
            await guesser.use_code(code)
    with pytest.raises(ClubError, match="Too many"):
        club.invitation(guesser, "ABC-DEF")


@pytest.mark.parametrize(
    ("key", "limits", "refusal"),
    [
        ("key", {"saves": 2}, "Delete one first"),
        (None, {"guest_saves": 2}, "Delete one first"),
        (None, {"guest_files": 3}, "no more room"),
    ],
)
async def test_storage_is_limited_and_deleting_makes_room(tmp_path, key, limits, refusal):
    member = await club_at(tmp_path, **limits).admit(key, "Cy", "a")

    async def play():
        await (await Sitter.at(member, lambda: member.new_table(set_up("forty")))).go()

    await play()
    await play()
    with pytest.raises(ClubError, match=refusal):
        await play()
    member.library.delete(member.library.saves()[0].path)
    await play()


async def test_tables_are_limited_over_all_connections(tmp_path):
    club = club_at(tmp_path, tables=1)
    first, second = await club.admit("key", "Cy", "a"), await club.admit("key", "Cy", "a")
    await Sitter.at(first, lambda: first.new_table(set_up("forty")))
    with pytest.raises(ClubError, match="Leave one first"):
        await club.gather(second, set_up("forty"), "beginner", public=True)


async def test_names_and_chat_are_cleaned_and_limited(tmp_path):
    club = club_at(tmp_path, chat_lines=1)
    assert (await club.admit(None, "\x1b]0;" + "x" * 99, "a")).name == "]0;" + "x" * 17
    table = (await two_at_a_table(club))[0].table
    with pytest.raises(ClubError, match="160"):
        table.say(0, "x" * 161)
    table.say(0, "\x1b[2J hola\r\n")
    with pytest.raises(ClubError, match="Wait"):
        table.say(0, "again")
    table.say(1, "hi")
    assert [remark.text for remark in table.chat] == ["[2J hola", "hi"]


async def test_two_people_with_one_longest_name_are_told_apart(tmp_path):
    club = club_at(tmp_path, name_length=40)
    ana, twin = await club.admit("a", "n" * 45, "a"), await club.admit("b", "n" * 45, "b")
    gathering = await club.gather(ana, set_up("forty"), "beginner", public=True)
    await club.enter(twin, gathering)
    await club.start(ana, gathering)
    assert [seat.name[-3:] for seat in Record.read(gathering.dealt).seats] == ["n 1", "n 2"]


@pytest.mark.parametrize("same_table", [True, False])
@pytest.mark.parametrize("first_to_go", ["the one that quits", "the one that drops"])
@pytest.mark.parametrize("restart", [True, False])
async def test_quitting_leaves_another_connection_its_way_back(
    tmp_path, same_table, first_to_go, restart
):
    club = club_at(tmp_path)
    stays, quits = await club.admit("key", "Cy", "a"), await club.admit("key", "Cy", "a")
    table = await stays.sit(lambda: stays.new_table(set_up("forty", seed=1)))
    await table.join(0, lambda news: None)
    await quits.sit(lambda: table if same_table else quits.new_table(set_up("forty")))
    stays.dropped = True
    for member in (quits, stays) if "quits" in first_to_go else (stays, quits):
        await club.dismiss(member)
    assert (await way_back(club_at(tmp_path) if restart else club, "key")).stem == table.id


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
        sitter.member.dropped = True
        await sitter.go()
        await club.dismiss(sitter.member)
    (warning,) = caplog.messages
    assert "not being saved" in warning and "No space left on device" in warning

    again = await club.admit("ana's key", "Ana", "a")
    back = await Sitter.at(again, lambda: again.resume(again.returning_to()))
    assert back.told[-1].number == 2
    monkeypatch.setattr("forty_tui.table.club.club.SAVE_AGAIN_SECONDS", 0.01)
    await back.go()
    assert club.live
    monkeypatch.undo()
    await until(lambda: not club.live)
    assert len(Record.read(again.returning_to()).match.moves) == 2


async def test_a_guest_whose_game_was_never_written_gets_it_back(tmp_path, fill_disk):
    club = club_at(tmp_path)
    guest = await club.admit(None, "Cy", "a")
    fill_disk()
    sitter = await Sitter.at(guest, lambda: guest.new_table(set_up("forty", seed=1)))
    await sitter.go()
    later = await club.admit(None, "Cy", "a")
    await later.use_code(guest.guest_code)
    assert later.resume(later.returning_to()) is sitter.table
    await club.close()


async def test_a_slow_save_holds_up_nobody_elses_table(tmp_path):
    club, read = club_at(tmp_path), threading.Event()
    slow = await club.admit("slow", "Cy", "c")
    opening = asyncio.create_task(slow.sit(lambda: read.wait(20) and None, "long"))
    try:
        ana, _ = await asyncio.wait_for(two_at_a_table(club), 10)
        await asyncio.wait_for(ana.go(), 10)
        assert not opening.done()
    finally:
        read.set()
        await opening
