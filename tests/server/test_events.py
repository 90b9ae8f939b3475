import asyncio

from tests.club.test_folder import command
from tests.server.harness import serving, until
from tests.server.test_club import in_lines


async def play_in_lines(player, until_told):
    """Try each slot in turn whenever the clock is read out. Gives all that was told."""
    told = ""
    async with asyncio.timeout(60):
        while until_told not in told:
            more = await player.stdout.read(9999)
            assert more, told
            told += more
            if "Clock: " in more:
                player.types(*"12345")
    return told


async def test_a_night_in_plain_mode_outlasts_a_kill_and_a_partner_who_never_comes(tmp_path):
    async with serving(tmp_path / "home", reserve=0.5, grace=0.5) as server:
        code = command(server.home, "event", "progressive", "--games", 2, "--json")["code"]
        ana, ben, cy = [await in_lines(server, name) for name in ("ana", "ben", "cy")]
        for player in (ana, ben, cy):
            player.types(f"join {code.lower()}")
            await player.hears("You are signed up.")
        cy.types("quit")
        await server.wait_for_log("left")
        command(server.home, "start", code)
        for player in (ana, ben):
            await player.hears("Progressive night: game 1 of 2, table 1, 0 won.")
        await server.kill()

        await server.start()
        players = [await in_lines(server, name) for name in ("ana", "ben")]
        for told in await asyncio.gather(*(play_in_lines(p, "in play money") for p in players)):
            assert "Winners of game 1" in told and "game 2 of 2" in told and "You won" in told
        await until(lambda: command(server.home, "events", "--json")[0]["state"] == "finished")
        (event,) = command(server.home, "events", "--json")
        assert sum(line["wins"] for line in event["standings"]) == 4
        assert " ERROR " not in server.log
