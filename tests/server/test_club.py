"""The club, through real connections and the host's real commands."""

import asyncio
import re
from functools import partial

import asyncssh
import pytest

from tests.club.test_folder import command
from tests.server import changes
from tests.server.changes import INSTANT
from tests.server.harness import needs_openssh, new_key, openssh, serving, until
from tests.server.test_shared_tables import ASKED, choose, in_lobby, the_game, two_playing


async def in_lines(server, name, **options):
    """Someone in plain mode."""
    connection = await server.login(name, **options)
    process = await connection.create_process()
    process.text = ""

    async def hears(text):
        async with asyncio.timeout(20):
            while text not in process.text:
                more = await process.stdout.read(9999)
                assert more, process.text
                process.text += more
        heard, _, process.text = process.text.partition(text)
        return heard

    process.hears, process.types = (
        hears,
        lambda *lines: process.stdin.write("\n".join([*lines, ""])),
    )
    return process


async def test_a_kill_between_the_last_move_and_the_result_loses_nothing(tmp_path):
    before = (
        changes.same_cards,
        changes.dies_before_its_first_result,
        partial(changes.starting_scores, 38),
    )
    async with serving(tmp_path / "home", before=before) as server:
        players = [await in_lines(server, name) for name in ("ana", "ben")]
        for player in players:
            player.types("Lobby", "Play now")
            await player.hears("Seats:")
        await players[0].hears("Clock: 60 seconds")
        while (game := the_game(server)).turn is not None:
            # A move is on the disk before it is told, and one typed in between is out of turn.
            await players[game.turn].hears("Your throw")
            players[game.turn].types(game.legal_moves()[0])
            await until(lambda game=game: the_game(server).moves != game.moves)
        await server.process.wait()
        assert command(server.home, "results", "--json") == []
        for _ in range(2):
            await server.start()
            (result,) = command(server.home, "results", "--json")
            assert (result["sides"], result["winner"]) == ([["ana"], ["ben"]], game.winner)
            await server.kill()


async def test_a_host_runs_the_club_and_all_text_stays_text(tmp_path):
    async with serving(tmp_path / "home", before=[changes.quick_to_notice_the_host]) as server:
        assert "become the host" in server.greeting
        nora, ben = await in_lobby(server, "nora"), await in_lobby(server, "[b]=ben")
        assert "Host" not in nora.text
        command(server.home, "host", "Nora")
        await choose(nora, "Host")
        await choose(nora, "Post a notice")
        await nora.wait_for("It shows in the lobby")
        nora.press("\x1b[200~[red]Tea[/] \x1b]0;x\x07 at nine\x1b[201~", "enter")
        await ben.wait_for("[red]Tea[/]")
        assert b"\x1b]0;x" not in ben.received

        await nora.wait_for("Post a notice")
        nora.press("escape")
        await until(lambda: "Post a notice" not in nora.text)
        await nora.wait_for("Here now")
        await choose(nora, "[b]=ben")
        await choose(nora, "Ban")
        await nora.wait_for("Go back")
        nora.press("y")
        assert await ben.exit_status() == 1 and b"has banned you" in ben.received
        await nora.wait_for("Lift the ban")
        again = await server.connect("other", key=server.keys["[b]=ben"])
        assert await again.exit_status() == 1 and b"has banned you" in again.received
        assert "nora banned [b]=ben" in command(server.home, "log")

        command(server.home, "ban", "nora")
        assert await nora.exit_status() == 1
    assert " ERROR " not in server.log


@needs_openssh
async def test_an_invitation_works_once_and_guesses_are_limited(tmp_path):
    async def told(name, *typed):
        process = await asyncio.create_subprocess_exec(
            *openssh(server, name), "-T", stdin=-1, stdout=-1, stderr=-1
        )
        return (await process.communicate("\r\n".join([*typed, ""]).encode()))[0].decode()

    async with serving(tmp_path / "home", "--invite-only", guesses=4) as server:
        code = command(server.home, "invite", "--json")["code"]
        assert "Play Forty" not in await told("eve")
        first = await told("cy", "wrong", code.lower())
        own = re.search(r"guest code (\S{19})", first)[1]
        assert "You are cy" in first and "You are cy" in await told("x", own)
        refused = await told("eve", code, code, code, own)
        assert refused.count("used up") == 3 and "Play Forty" not in refused
        assert "Too many wrong codes" in await told("cy", own)
        assert [each["name"] for each in command(server.home, "members", "--json")] == ["cy"]


async def test_an_invited_key_goes_on_to_the_full_screen_and_is_then_known(tmp_path):
    async with serving(tmp_path / "home", "--invite-only") as server:
        ana = await server.connect("ana")
        await ana.wait_for("Type your invitation")
        ana.press(command(server.home, "invite", "--json")["code"], "enter")
        await choose(ana, "Lobby")
        await ana.wait_for("Here now")
        await (await server.connect("ana")).wait_for("You are ana")


async def test_a_change_to_the_key_file_needs_no_restart(tmp_path):
    old, new, listed = new_key(), new_key(), tmp_path / "keys"
    listed.write_bytes(old.export_public_key())
    async with serving(
        tmp_path / "home", f"--authorized-keys={listed}", before=[changes.quick_to_notice_the_host]
    ) as server:
        first = await in_lobby(server, "ana", key=old)
        listed.write_bytes(new.export_public_key())
        await in_lobby(server, "ben", key=new)
        assert await first.exit_status() == 1 and b"no longer on" in first.received
        with pytest.raises(asyncssh.PermissionDenied):
            await server.login("ana", key=old)
        # In one step: emptied for an instant, the file would let nobody in.
        edited = tmp_path / "edited"
        edited.write_bytes(b"a slip of the pen\n" + old.export_public_key())
        edited.replace(listed)
        await in_lobby(server, "ben", key=new)
        assert "Line 1 is not a public key" in server.log


async def test_a_device_is_added_from_the_screen_to_plain_mode(server):
    laptop = await server.connect("mick")
    await choose(laptop, "Your games", "Devices")
    await choose(laptop, "Add a device")
    await laptop.wait_for("works once")
    phone = await in_lines(server, "Mick", key=new_key())
    await phone.hears("You are Mick 2")
    phone.types("Devices", "Type a code", re.search(r"(\w{4}-){2}\w{4}", laptop.text)[0])
    await phone.hears("That code is mick's")
    phone.types("yes", "Devices")
    assert "You are mick." in await phone.hears("4. Key")
    assert len(command(server.home, "members", "--json")) == 1


async def test_play_goes_on_in_view_while_a_line_is_typed_and_arrows_gain_no_time(tmp_path):
    before = *INSTANT, partial(changes.seconds_for_a_turn, 2), changes.never_called_off
    async with serving(tmp_path / "home", before=before, reserve=0.1) as server:
        ana, ben = await two_playing(server)
        ben.press("/")
        await ben.wait_for("Enter sends")
        ben.press("hurry up")
        await ben.wait_for(" 1 s")
        async with asyncio.timeout(20):
            while not the_game(server).moves:
                ana.press("right")
                await asyncio.sleep(0.1)
        await ben.wait_for("Your throw")
        assert "hurry up" in ben.text and "ran out of time" in ben.text
        ben.press("enter", "enter")
        await ana.wait_for("ben: hurry up")
        await ana.wait_for(ASKED)
        assert "ben ran out of time" in ana.text, "the doubled Enter played no card"


async def test_plain_mode_has_latecomers_and_resigning(tmp_path):
    async with serving(tmp_path / "home", before=[changes.same_cards]) as server:
        ana, cy = await in_lines(server, "ana"), await in_lines(server, "cy")
        ana.types("Lobby", "1", "Forty", "say anyone?", "start")
        code = re.search(r"code (\S+)", await ana.hears("ana: anyone?"))[1]
        await ana.hears("against bot Rosa")
        cy.types(f"join {code}")
        await cy.hears("Type sit")
        cy.types("sit", "1")
        await ana.hears("cy joins at the next deal")
        while len((game := the_game(server)).moves) < 10:
            if game.turn == 0:
                ana.types(game.legal_moves()[0])
            # A turn is saved before it is told, so a move may be early and need typing again.
            await asyncio.sleep(0.1)
        await asyncio.gather(ana.hears("ana against cy"), cy.hears("ana against cy"))
        while len((game := the_game(server)).moves) < 12:
            (ana, cy)[game.turn].types(game.legal_moves()[0])
            await asyncio.sleep(0.1)
        cy.types("resign", "no", "resign", "yes")
        await ana.hears("You win!")
        ana.types("menu", "Lobby", "Results")
        await ana.hears("ana beat cy, by resignation")


async def test_each_power_is_refused_to_someone_who_is_no_longer_a_host(tmp_path):
    async with serving(tmp_path / "home", before=[changes.never_notices_the_host]) as server:
        await (await in_lines(server, "nora")).hears("You are")
        command(server.home, "host", "nora")
        nora, ben = await in_lines(server, "nora"), await in_lines(server, "ben")
        ben.types("Lobby", "1", "Forty")
        await ben.hears("Type start")
        nora.types("Lobby", "Host")
        await nora.hears("Post a notice")
        # The server has not noticed, so the powers are still on offer.
        command(server.home, "unhost", "nora")
        tools = ["Post a notice", "x"], ["Name the club", "x"], ["Invite"]
        closing = ["Close a table", "1", "yes"]
        silence = ["", "", "Lobby", "Members", "ben", "Silence"]
        others = ["Unseat", "yes"], ["Remove", "yes"], ["Ban", "yes"]
        for lines in (*tools, closing, silence, *others):
            nora.types(*lines)
            await nora.hears("Only a host can do that.")
        assert len(command(server.home, "log", "--json")) == 2


async def test_one_member_gets_one_seat_and_no_rating_by_leaving(tmp_path):
    before = [
        changes.same_cards,
        partial(changes.seconds_for_a_turn, 0),
        changes.first_seat_never_taken_for_gone,
        partial(changes.starting_scores, 0, 38),
        changes.never_called_off,
    ]
    async with serving(tmp_path / "home", before=before, reserve=0.05) as server:
        ana = await in_lines(server, "ana")
        ana.types("Lobby", "1", "Forty")
        code = re.search(r"code (\S+)", await ana.hears("Type start"))[1]
        again, ben = await in_lines(server, "ana"), await in_lines(server, "ben")
        again.types(f"join {code}")
        await again.hears("Seats: 1 ana, 2 empty")
        ben.types(f"join {code}")
        await again.hears("2 ben")
        again.types("start")
        await ana.hears("ana against ben")
        await ben.hears("Type help")
        ben.close()
        await again.hears("ben wins")
        again.types("menu", "Lobby", "Ladder", "Forty")
        await again.hears("Nobody is rated yet")
        again.types("", "Lobby", "Members", "Find a member", "ben")
        await again.hears("No shared game finished yet.")
