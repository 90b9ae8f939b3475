"""Names, devices and codes."""

import time

import pytest

from forty_tui.club.members import merge_members, roll
from forty_tui.club.members.admission import Nameless, NotInvited
from forty_tui.club.members.hosting import invite
from forty_tui.errors import FortyError
from forty_tui.games.setup import set_up
from tests.players import arrive, club_at
from tests.sitters import NEARLY_OVER, alone, play_to_the_end, two_at_a_table


async def with_a_game(club, key, name):
    lobby = await arrive(club, key, name)
    await (await alone(lobby)).player.leave()
    return lobby


def names(club):
    return [member.name for member in club.database.call(roll.everyone)]


async def test_a_clash_of_names_gets_a_number_whatever_its_case_accents_and_spaces(tmp_path):
    club = club_at(tmp_path)
    asked = "Seán Óg", "sean og", "SEANOG"
    found = [(await arrive(club, f"key {n}", name)).player.name for n, name in enumerate(asked)]
    assert found == ["Seán Óg", "sean og 2", "SEANOG 3"]
    assert (await arrive(club, "key 1", "Other")).player.name == "sean og 2"
    for blank in ("", " ", "\u3164", "\u2800\u034f"):
        with pytest.raises(Nameless):
            await arrive(club, "key 3", blank)
    assert (await arrive(club, "key 3", "Nora")).player.name == "Nora"


async def test_nobody_passes_for_a_bot(tmp_path):
    assert (await arrive(club_at(tmp_path), "key", "Bot Rosa")).player.name == "Bot-Rosa"


async def test_many_with_one_name_are_all_told_apart(tmp_path):
    club = club_at(tmp_path, name_length=6)
    found = {(await arrive(club, None, "Michael")).player.name for _ in range(30)}
    assert len(found) == 30 and max(map(len, found)) == 6


async def test_settings_changes_the_name_on_every_device(tmp_path):
    club = club_at(tmp_path)
    await arrive(club, "a", "Mick")
    one, two = await arrive(club, "b", "Nora"), await arrive(club, "b")
    for wanted, given in (("mick", "mick 2"), ("", "mick 2"), ("Peg", "Peg")):
        one.player.prefer(name=wanted)
        await club.writes.finish()
        assert (one.player.name, two.player.name) == (given, given)


async def test_a_guest_who_never_played_frees_their_name(tmp_path):
    club = club_at(tmp_path)
    for lobby in (await arrive(club, None, "Cy"), await with_a_game(club, None, "Di")):
        await lobby.depart(dropped=False)
    assert names(club) == ["Di"]


@pytest.mark.parametrize("new_key", ["phone", None])
@pytest.mark.parametrize("old_key", ["laptop", None])
async def test_a_device_code_joins_two_members_and_keeps_the_games_of_both(
    tmp_path, old_key, new_key
):
    club = club_at(tmp_path)
    old, new = await with_a_game(club, old_key, "Mick"), await with_a_game(club, new_key, "mick")
    code = await old.membership.device_code()
    await new.membership.use_code(f" {code.lower()} ")
    assert (new.player.id, new.player.name, names(club)) == (old.player.id, "Mick", ["Mick"])
    assert [entry.seat for entry in new.player.library.saves()] == [0, 0]
    assert len(await old.membership.devices()) == 2 and not old.membership.dismissal

    later = await arrive(club, new_key)
    if not new_key:
        await later.membership.use_code(new.player.person.guest_code)
    assert later.player.id == old.player.id
    with pytest.raises(FortyError, match="used up"):
        await (await arrive(club, "third")).membership.use_code(code)
    stored = b"".join(path.read_bytes() for path in tmp_path.glob("club.*"))
    assert code.encode() not in stored and code.replace("-", "").encode() not in stored


async def test_a_device_code_lasts_ten_minutes(tmp_path, monkeypatch):
    club, now = club_at(tmp_path), time.time()
    code, other = await (await arrive(club, "a")).membership.device_code(), await arrive(club, "b")
    monkeypatch.setattr(time, "time", lambda: now + 605)
    with pytest.raises(FortyError, match="too old"):
        await other.membership.use_code(code)
    monkeypatch.setattr(time, "time", lambda: now + 595)
    await other.membership.use_code(code)


async def test_a_removed_device_is_sent_away_and_comes_back_a_stranger(tmp_path):
    club = club_at(tmp_path)
    laptop, phone = await with_a_game(club, "laptop", "Mick"), await arrive(club, "phone")
    await laptop.membership.use_code(await phone.membership.device_code())
    with pytest.raises(FortyError, match="came in by that"):
        await phone.membership.remove_device(phone.membership.credential)
    await phone.membership.remove_device(laptop.membership.credential)
    assert laptop.membership.dismissal and not phone.membership.dismissal
    assert (await arrive(club, "laptop")).player.library.saves() == []
    assert len(phone.player.library.saves()) == 1


async def test_one_member_cannot_come_by_two_seats_or_a_rating_by_joining(tmp_path):
    club = club_at(tmp_path)
    ana, ben = await two_at_a_table(club, NEARLY_OVER, clock=30)
    code = await ana.lobby.membership.device_code()
    with pytest.raises(FortyError, match="being played"):
        await ben.lobby.membership.use_code(code)
    for sitter in (ana, ben):
        await sitter.player.leave()
    with pytest.raises(FortyError, match="both have seats"):
        await ben.lobby.membership.use_code(code)

    for sitter in (ana, ben):
        sitter.seat = await (await sitter.lobby.find(ana.seat.code)).to()
        await sitter.seat.listen(sitter.told.append)
    await play_to_the_end(ana, ben)
    for sitter in (ana, ben):
        await sitter.player.leave()
    await club.writes.finish()
    assert ana.lobby.own_rating()
    await ben.lobby.membership.use_code(code)
    assert not ana.lobby.own_rating() and len(ana.player.library.saves()) == 1


async def test_a_seat_follows_its_member_through_a_joining_though_the_save_was_deleted(tmp_path):
    club = club_at(tmp_path)
    ana, ben = await two_at_a_table(club, clock=30)
    for sitter in (ana, ben):
        await sitter.player.leave()
    ben.player.library.delete(ben.player.library.saves()[0])
    fresh = await arrive(club, None)
    code = await fresh.membership.device_code()
    await fresh.depart(dropped=False)
    await ben.lobby.membership.use_code(code)
    await ana.lobby.join(ana.seat.code)
    assert (await ben.lobby.join(ana.seat.code)).number == 1


@pytest.mark.parametrize("files_moved", [0, 1, 2])
async def test_a_joining_that_is_cut_short_is_finished_at_the_next_start(
    tmp_path, monkeypatch, files_moved
):
    club, rename, calls = club_at(tmp_path), merge_members._rename_person, []
    old, new = await with_a_game(club, "old", "Mick"), await with_a_game(club, "new", "M")
    for _ in range(2):
        await (await alone(new, set_up("45"))).player.leave()

    def dying(*arguments):
        rename(*arguments)
        calls.append(arguments)
        if len(calls) > files_moved:
            raise InterruptedError

    with monkeypatch.context() as patched, pytest.raises(FortyError):
        patched.setattr(merge_members, "_rename_person", dying)
        await new.membership.use_code(await old.membership.device_code())
    saves = (await arrive(club_at(tmp_path), "new")).player.library.saves()
    assert [entry.seat for entry in saves] == [0] * 4


async def test_a_club_by_invitation_admits_members_and_each_invitation_once(tmp_path):
    guest = await with_a_game(club_at(tmp_path), None, "Cy")
    await arrive(club_at(tmp_path), "member")
    club = club_at(tmp_path, invite_only=True, guesses=2)
    await arrive(club, "member")
    for key in ("stranger", None):
        with pytest.raises(NotInvited):
            await arrive(club, key)
    back = await arrive(club, None, code=guest.player.person.guest_code)
    assert back.player.person == guest.player.person

    code = club.database.call(invite, None)
    await arrive(club, "stranger", code=code)
    await arrive(club, "stranger")
    for typed, refusal in ((code, "used up"), ("AAAA", "used up"), (code, "Too many")):
        with pytest.raises(FortyError, match=refusal):
            await arrive(club, "another", code=typed)


async def test_anyone_can_mute_one_person(tmp_path):
    club = club_at(tmp_path)
    ana, ben, cy = [await arrive(club, name, name) for name in ("Ana", "Ben", "Cy")]
    await ana.membership.set_muted(ben.player.id, True)
    for lobby in (ben, cy):
        lobby.talk.say("hello")
    assert [remark.name for remark in (await arrive(club, "Ana")).talk.heard()] == ["Cy"]
    assert len(cy.talk.heard()) == 2


async def test_the_log_warns_once_before_guests_fill_the_server(tmp_path, caplog):
    lobby = await arrive(club_at(tmp_path, guest_files=10), None)
    for files in range(2, 11):
        await (await alone(lobby)).player.leave()
        assert caplog.text.count("forty club prune") == (files >= 8)
