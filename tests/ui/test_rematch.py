"""A rematch keeps the table's screen, since a closed one is garbage that a server must collect."""

import gc
import re
import weakref

import pytest

from forty_tui.club.members import hosting
from forty_tui.games.setup import set_up
from forty_tui.ui.app import FortyApp
from tests.players import arrive, club_at, table_of, until
from tests.screens import using
from tests.sitters import waiting_together


async def app_of(club, name):
    lobby = await arrive(club, f"{name}'s key", name)
    lobby.player.prefer(speed="instant", play_last_card=False)
    await lobby.come_back()
    return FortyApp(lobby.player, lobby)


async def seat_ana_and_ben(club, setup):
    """Gives Ben's seat."""
    ana, ben = [await arrive(club, f"{name}'s key", name) for name in ("Ana", "Ben")]
    hers, his = await waiting_together([ana, ben], setup)
    await hers.start()
    seats = [await room.sit_down() for room in (hers, his)]
    for seat in seats:
        await seat.listen(lambda update: None)
    return seats[1]


async def play_to_the_end(user, ben):
    ana = user.app.player.seat
    while not ana.finished:
        await until(lambda: ana.has_turn or ben.has_turn or ana.finished)
        for seat in (ana, ben):
            if seat.has_turn:
                await seat.play(seat.view.legal_moves[0])
    while "rematch" not in user.text:
        await user.press("enter")


@pytest.mark.parametrize(
    ("game", "scores", "new_partners"),
    [("forty", (38, 38), False), ("45", (40, 40), False), ("forty", (38, 38), True)],
)
async def test_it_looks_as_a_new_screen_would(tmp_path, game, scores, new_partners):
    club = club_at(tmp_path)
    ben = await seat_ana_and_ben(club, set_up(game, players=4, seed=1, scores=scores))
    async with using(await app_of(club, "Ana")) as user:
        await user.sees("Ben")
        screen, first = user.app.screen, user.app.player.seat
        await play_to_the_end(user, ben)
        await ben.ask_for_rematch(new_partners)
        await first.ask_for_rematch()
        ben = await ben.go_on()
        await ben.listen(lambda update: None)
        await user.until(lambda: user.app.player.seat not in (first, None))
        await until(lambda: user.app.player.seat.has_turn or ben.has_turn)
        async with using(await app_of(club, "Ana")) as afresh:
            await afresh.sees("Ben")
            await user.until(lambda: user.text == afresh.text)
        assert (user.app.screen is screen) is not new_partners

        ben.stand_up()
        await user.sees("Ben is away")


async def test_a_closed_table_is_freed_without_a_collection(tmp_path):
    ana = await arrive(club_at(tmp_path), "Ana's key", "Ana")
    (room,) = await waiting_together([ana], set_up("forty", seed=1))
    await room.start()
    await (await room.sit_down()).listen(lambda update: None)
    table = weakref.ref(table_of(ana.player))
    gc.disable()
    try:
        await ana.player.seat.resign()
        await ana.player.leave()
        del room
        await until(lambda: table() is None)
    finally:
        gc.enable()


async def test_a_name_that_a_host_has_changed_leaves_the_table(tmp_path):
    club = club_at(tmp_path)
    await seat_ana_and_ben(club, set_up("forty", seed=1))
    async with using(await app_of(club, "Ana")) as user:
        await user.sees("Ben")
        ben = next(seat.person for seat in user.table.seats if seat.name == "Ben")
        club.database.call(hosting.rename, None, ben, "Jack", 20)
        await club.obey_records()
        await user.until(lambda: "Jack" in user.text and "Ben" not in user.text)


@pytest.mark.parametrize("players", [2, 4])
async def test_the_keys_of_a_rematch_that_waits_stay_inside_the_card(tmp_path, players):
    club = club_at(tmp_path)
    ben = await seat_ana_and_ben(club, set_up("forty", players=players, seed=1, scores=(38, 38)))
    async with using(await app_of(club, "Ana")) as user:
        await user.sees("Ben")
        await play_to_the_end(user, ben)
        await user.app.player.seat.ask_for_rematch()
        ben.stand_up("away")
        await user.sees("a  go on with a bot")
        for key in ("enter  waiting for the others", "a  go on with a bot", "e  review"):
            assert re.search(f"│ .*{key}.* │", user.text), user.text
