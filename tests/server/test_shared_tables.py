"""People at one table, each through their own connection."""

import asyncio
import re
from functools import partial

import pytest

from forty_tui import Game
from forty_tui.player.play.shared_seat import A_WAIT
from tests.server.changes import INSTANT, starting_scores
from tests.server.harness import serving, until

ASKED = "←→ select"
NO_CLOCK = [*["down"] * 4, "left", "left"]


def the_game(server):
    (path,) = server.home.glob("server/tables/*.json")
    return Game.load(path)


async def choose(client, *labels):
    """Click a line of each menu in turn."""
    for label in labels:
        await client.wait_for(label)
        # A line that has yet to come may move it.
        await client.settle(0.05)
        y, row = next((y, row) for y, row in enumerate(client.text.splitlines()) if label in row)
        at = f"{row.index(label) + 1};{y + 1}"
        client.press(f"\x1b[<0;{at}M\x1b[<0;{at}m")


async def in_lobby(server, name, **options):
    client = await server.connect(name, **options)
    await choose(client, "Lobby")
    await client.wait_for("Here now")
    return client


async def open_table(client, *form_keys):
    await choose(client, "Open a table")
    await client.wait_for("by invitation")
    for key in form_keys:
        client.press(key)
        await client.settle(0.03)
    client.press("enter")
    await client.wait_for("with the code")
    return re.search(r"code (\w+-\w+)", client.text)[1]


async def two_playing(server, *form_keys):
    ana, ben = await in_lobby(server, "ana"), await in_lobby(server, "ben")
    await open_table(ana, *form_keys)
    await choose(ben, "Join Forty")
    await ana.wait_for("ben")
    await choose(ana, "Start")
    await ana.wait_for(ASKED)
    await ben.wait_for("ana to play")
    return ana, ben


async def go_on_to(client, text):
    """Past any summary, by one Enter: a second would be meant for what comes after it."""
    if await client.wait_for(text, "enter go on") != text:
        client.press("enter")
        await client.wait_for(text)


async def test_two_people_finish_a_game_unseen_by_each_other_and_play_again(tmp_path):
    async with serving(
        tmp_path / "home", before=[*INSTANT, partial(starting_scores, 24)]
    ) as server:
        players = await two_playing(server)
        watcher = await in_lobby(server, "cy")
        await choose(watcher, "Watch Forty")
        await players[0].wait_for("1 watching")
        while (game := the_game(server)).turn is not None:
            # Later packs bring the same cards round again, so the first is the one to check.
            for seat, client in enumerate([*players, watcher] if len(game.moves) < 39 else []):
                hidden = [card for n in (0, 1) if n != seat for card in game.view(n).hand]
                sent = client.received.decode(errors="ignore")
                assert not [card for card in hidden if card.face in sent]
            client, view = players[game.turn], game.view(game.turn)
            await go_on_to(client, ASKED)
            presses = 2 if view.named_by_slot_of(view.hand[0]) else 1
            client.press(str(view.slots.index(view.hand[0]) + 1) * presses)
            if len(view.moves_with(view.hand[0])) > 1:
                await client.wait_for("choose")
                await client.settle(0.05)
                client.press("1")
            await until(lambda game=game: the_game(server).moves != game.moves)
            await until(lambda client=client: ASKED not in client.text)

        for client in players:
            await go_on_to(client, "Game over")
        assert "You win!" in players[game.winner].text
        assert "You win!" not in players[1 - game.winner].text
        players[0].press("enter")
        await players[1].wait_for("ana wants a rematch")
        players[1].press("enter")
        for client in players:
            await client.wait_for("deal 1 of 4 · ")
            await client.wait_for(ASKED, "ben to play")
        assert len(list(server.home.glob("server/tables/*.json"))) == 2


async def test_a_dropped_seat_is_kept_and_a_bot_stands_in_until_they_return(tmp_path):
    async with serving(tmp_path / "home", before=INSTANT, grace=0.2) as server:
        ana, ben = await two_playing(server, *NO_CLOCK)
        ben.drop()
        await ana.wait_for("ben is away")
        ana.press("1")
        await ana.wait_for("a let a bot play")
        ana.press("a")
        await ana.wait_for("a bot plays for ben")
        await ana.wait_for(ASKED)
        ben = await server.connect("ben")
        await ana.wait_for("ben is back")
        ana.press("right", "enter")
        await ben.wait_for(ASKED)
        for card in the_game(server).view(1).hand:
            await ben.wait_for(card.face)


async def test_both_return_to_their_seats_after_a_kill_or_beside_a_hanging_link(tmp_path):
    async with serving(tmp_path / "home", before=INSTANT) as server:
        ana, ben = await two_playing(server)
        ana.press("1")
        await ben.wait_for(ASKED)
        await (await server.connect("ben")).wait_for(ASKED)
        await server.kill()
        await server.start()
        ana, ben = await server.connect("ana"), await server.connect("ben")
        await ana.wait_for("ben to play")
        await ben.wait_for(ASKED)
        ben.press("1")
        await ana.wait_for(ASKED)
        assert len(the_game(server).moves) == 2


async def test_chat_stays_text_can_be_muted_and_the_bell_rings(tmp_path):
    async with serving(tmp_path / "home", before=INSTANT) as server:
        ana, ben = await two_playing(server)
        ana.press("/")
        await ana.wait_for("Enter sends")
        ana.press("[/] [b]hola", "enter")
        await ben.wait_for("ana: [/] [b]hola")
        ben.press("m")
        await ben.wait_for("Chat, muted")
        assert "hola" not in ben.text
        await asyncio.gather(asyncio.sleep(A_WAIT), ana.wait_for(ASKED))
        rung = ben.received.count(b"\a")
        ana.press("1")
        await until(lambda: ben.received.count(b"\a") > rung)


async def test_an_invitation_table_is_hidden_and_a_guest_returns_by_their_code(tmp_path):
    async with serving(tmp_path / "home", before=INSTANT) as server:
        ana = await in_lobby(server, "ana")
        invitation = await open_table(ana, "down", "down", "down", "right")
        guest = await server.connect("cy", guest=True)
        await guest.wait_for("under the guest code")
        code = re.search(r"(\w{4}-){3}\w{4}", guest.text)[0]
        await choose(guest, "Lobby")
        await guest.wait_for("None is open yet")
        await choose(guest, "Join by code")
        await guest.wait_for("Whoever opened")
        guest.press(invitation.lower(), "enter")
        await guest.wait_for("ana starts the game")
        await choose(ana, "Start")
        await guest.wait_for("ana to play")
        guest.drop()

        guest = await server.connect("cy", guest=True)
        await choose(guest, "Your games", "Guest code")
        await guest.wait_for("Old code")
        guest.press(code, "enter")
        await guest.wait_for("ana to play")
        assert code not in server.log


@pytest.mark.parametrize(
    ("game", "steps", "score"), [("Twenty Five", 2, 20), ("110", 3, 105), ("120", 4, 115)]
)
async def test_the_related_games_are_shared_and_played_to_the_end(tmp_path, game, steps, score):
    near_the_end = partial(starting_scores, score)
    async with serving(tmp_path / "home", before=[*INSTANT, near_the_end]) as server:
        ana, ben = await in_lobby(server, "ana"), await in_lobby(server, "ben")
        await open_table(ana, *["right"] * steps)
        await choose(ben, f"Join {game}")
        await ana.wait_for("ben")
        await choose(ana, "Start")
        async with asyncio.timeout(60):
            while playing := [client for client in (ana, ben) if "Game over" not in client.text]:
                for client in playing:
                    # Enter passes, keeps all, plays the selected card and goes on from a summary.
                    if not await client.settle(0.03) and "Game over" not in client.text:
                        client.press(*["right", "left"] * ("stop a second" in client.text))
                        # A bagged dealer has three cards too many.
                        client.press(*"678" * ("Marked: 0" in client.text), "enter")
        games = map(Game.load, server.home.glob("server/tables/*.json"))
        assert any(game.winner is not None for game in games)
