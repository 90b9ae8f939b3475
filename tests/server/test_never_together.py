"""Places and slow games, through real connections."""

import re
from functools import partial

import pytest

from tests.server.changes import INSTANT, starting_scores
from tests.server.harness import serving, until
from tests.server.test_shared_tables import (
    ASKED,
    choose,
    in_lobby,
    open_table,
    the_game,
    two_playing,
)


async def types(server, name, *lines):
    async with await server.login(name) as ssh:
        return (await ssh.run(input="".join(f"{line}\n" for line in lines))).stdout


async def test_two_who_never_meet_finish_a_game_with_a_crash_between_every_two_moves(tmp_path):
    before = *INSTANT, partial(starting_scores, 36)
    async with serving(tmp_path / "home", before=before) as server:
        await types(server, "ben", "quit")
        assert "three days" in await types(server, "ana", "challenge ben", "forty")
        assert "ana challenges you" in await types(server, "ben", "accept")
        while (game := the_game(server)).turn is not None:
            name, other = ("ana", "ben") if game.turn == 0 else ("ben", "ana")
            client = await server.connect(name)
            # Whoever was at the table in the crash is taken back to it.
            if await client.wait_for(ASKED, f"Your turn against {other}") != ASKED:
                client.press("enter")
                await client.wait_for(ASKED)
            await client.settle()
            client.press("q")
            await client.exit_status()
            async with await server.login(name) as ssh:
                process = await ssh.create_process()
                process.stdin.write(f"games\n1\n{game.legal_moves()[0]}\n")
                await until(lambda game=game: the_game(server).moves != game.moves)
                await server.kill()
            await server.start()
            await server_has_played_last_cards(server)
        assert the_game(server).moves[: len(game.moves)] == game.moves
        told = await types(server, "ana", "menu", "lobby", "results")
        assert re.search(r"(ana|ben) beat", told), told


async def server_has_played_last_cards(server):
    def rests():
        game = the_game(server)
        return game.turn is None or len(game.view(game.turn).hand) > 1

    await until(rests)


@pytest.mark.parametrize("place", ["waiting room", "table", "game over"])
async def test_a_lost_link_comes_back_to_its_place_in_plain_mode_too(tmp_path, place):
    async with serving(tmp_path / "home", before=INSTANT) as server:
        if place == "waiting room":
            ana, ben = await in_lobby(server, "ana"), await in_lobby(server, "ben")
            await open_table(ben)
            await choose(ana, "Join Forty")
            await ben.wait_for("ana")
        else:
            ana, ben = await two_playing(server)
        if place == "game over":
            ana.press("1")
            await ben.wait_for(ASKED)
            ben.press("1")
            await ana.wait_for(ASKED)
            ana.press("escape")
            await choose(ana, "Resign")
            await ana.wait_for("counts as a loss")
            ana.press("y")
            await ben.wait_for("Game over")
        ana.drop()
        await ben.wait_for("ana (away)" if place == "waiting room" else "ana is away")
        ana = await server.connect("ana")
        await ana.wait_for({"waiting room": "(you)", "table": ASKED}.get(place, "Game over"))
        ana.drop()
        await server.wait_for_log("left (link lost)", times=2)
        told = {"waiting room": "2 ana", "table": "Your throw", "game over": "Type rematch"}
        assert told[place] in await types(server, "ana", "quit")
