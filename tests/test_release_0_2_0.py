"""A local folder and a club from release 0.2.0, compared with what that release said of them."""

import json
import shutil
import time
from datetime import date, datetime
from functools import partial
from pathlib import Path
from unittest.mock import patch

import pytest
from click.testing import CliRunner

from forty_tui import Game
from forty_tui.cli import main
from forty_tui.club.members.credentials import Credential
from forty_tui.club.records import results
from forty_tui.errors import FortyError
from forty_tui.player.learn.puzzle_runs import DailyRun, Practice
from tests.club.evening import Entrant, finished, hall_at
from tests.players import Hasty, arrive, player_in, until
from tests.server import changes
from tests.server.harness import new_key, serving
from tests.web.client import Browser, address_of

RELEASE = Path(__file__).parent / "fixtures" / "release-0.2.0"


def recorded(name):
    return json.loads((RELEASE / name).read_bytes())


PEOPLE, FACTS = recorded("club-people.json"), recorded("club-facts.json")
COMMANDS = recorded("club-commands.json")
POSITIONS = recorded("local-positions.json") | recorded("club-positions.json")
DAY = date.fromisoformat(FACTS["day"])
BANNED = "Mal"


@pytest.fixture(autouse=True)
def on_the_day_it_was_made(monkeypatch):
    monkeypatch.setattr(time, "time", lambda: FACTS["time"])


@pytest.fixture
def local(tmp_path):
    return shutil.copytree(RELEASE / "local", tmp_path / "local")


@pytest.fixture
def home(tmp_path):
    return shutil.copytree(RELEASE / "club", tmp_path / "home", symlinks=True)


@pytest.fixture
async def club(home):
    yield (club := hall_at(home / "server"))
    await club.close()


def printed(home, *words):
    run = CliRunner().invoke(main, [*words, "--json"], env={"FORTY_HOME": str(home)})
    assert run.exit_code == 0, run.output
    return json.loads(run.output)


def without_additions(now, then):
    """A later release may add fields."""
    if isinstance(now, dict) and isinstance(then, dict):
        return {key: without_additions(now[key], then[key]) for key in then if key in now}
    if isinstance(now, list) and isinstance(then, list) and len(now) == len(then):
        return list(map(without_additions, now, then))
    return now


def ways_in(name):
    """Each is a key or a browser, and a code."""
    person = PEOPLE[name]
    if "fingerprint" in person:
        yield person["fingerprint"], ""
    if "browser" in person:
        yield Credential.browser(person["browser"]["token"]), ""
    if "guest_code" in person:
        yield None, person["guest_code"]


async def lobby_of(club, name):
    proof, code = next(ways_in(name))
    return await arrive(club, proof, code=code)


async def entrant_called(club, name):
    with patch("tests.club.evening.arrive", lambda *_: lobby_of(club, name)):
        return await Entrant.arriving(club, name)


async def check_position(seat, game):
    await seat.listen(lambda update: None)
    position = POSITIONS[game]
    assert (list(seat.view.scores), seat.view.turn) == (position["scores"], position["turn"])
    assert seat.number != position["turn"] or list(seat.view.hand) == position["hand"]


async def check_progress(player, folder, streak):
    then, progress = recorded(folder / "progress.json"), await player.progress.read()
    del then["format"]
    assert without_additions(progress.model_dump(mode="json"), then) == then
    counts = {game: list(each) for game, each in (await player.progress.counts()).items()}
    assert counts == recorded(folder / "counts.json")["saves"]
    assert f"{streak} days" in (await DailyRun(player, "forty", DAY).standing(progress))[0]
    assert (await Practice(player, only_mistakes=True).next()).title == "From your game"
    assert player.progress.new_fault() is None


def test_every_save_holds_the_position_that_it_did():
    for name, position in POSITIONS.items():
        game = Game.load(next(RELEASE.rglob(f"{name}.json")))
        hand = [] if game.turn is None else list(game.view(game.turn).hand)
        found = len(game.moves), list(game.scores), game.winner, game.turn, hand
        assert found == tuple(position.values()), name


def test_the_local_list_and_record_are_whole(local):
    then = recorded("local-saves.json")
    assert without_additions(printed(local, "saves"), then) == then


def test_every_local_setting_is_kept_through_a_change(local):
    player_in(local).prefer(mute=True)
    then = recorded("local/settings.json") | {"mute": True}
    assert without_additions(player_in(local).settings.model_dump(), then) == then


async def test_every_local_game_and_event_goes_on_where_it_stopped(local):
    player, saves = player_in(local, Hasty()), recorded("local-saves.json")["saves"]
    games = (each for each in saves if each["kind"] == "match")
    for save in (each for each in games if each["state"] == "unfinished"):
        await check_position(await player.resume(save["night"] or save["id"]), save["id"])
        assert (player.tournament and player.tournament.id) == save["night"]
    await player.leave()


async def test_local_progress_is_whole(local):
    await check_progress(player_in(local), Path("local"), streak=3)


@pytest.mark.parametrize("command", COMMANDS)
def test_the_hosts_commands_print_what_they_did(home, command):
    then = COMMANDS[command]
    now = printed(home, "club", command)
    if command == "log":
        *now, one, other = now
        assert [one["subject"], other["subject"]] == ["N\u043era", "O’Brien"]
    assert without_additions(now, then) == then


async def test_every_way_in_leads_to_the_same_member_with_the_same_games(club):
    for name, then in PEOPLE.items():
        for proof, code in ways_in(name) if name != BANNED else ():
            player = (await arrive(club, proof, "Someone", code=code)).player
            assert (player.id, player.name) == (then["id"], name)
            assert {save.id: save.state for save in player.library.saves()} == then["saves"]
            assert sorted(player.person.muted) == then["muted"]
            for game in (game for game, state in then["saves"].items() if state != "unfinished"):
                assert (await player.replay(game)).finished


async def test_the_server_knows_the_old_keys_and_cookies(home):
    keyed = [each for name, each in PEOPLE.items() if "public_key" in each and name != BANNED]
    # The private keys are gone, so the server takes each new one for an old public key.
    old = {new_key(): person for person in keyed}
    public = {key.get_fingerprint(): person["public_key"] for key, person in old.items()}
    as_before = (
        partial(changes.stopped_clock, FACTS["time"]),
        partial(changes.old_public_keys, public),
    )
    options = "--web=0", "--public", "--trust-proxy=127.0.0.1"
    async with serving(home, *options, before=as_before) as server:
        for person in (each for each in PEOPLE.values() if "browser" in each):
            cookie, token = person["browser"].values()
            site = {"Host": "localhost", "X_Forwarded_Proto": "https"}
            if cookie == "forty-8080":
                site = {"Host": "localhost:8080"}
            browser = Browser(address_of(server), Cookie=f"{cookie}={token}", **site)
            try:
                await browser.http.ws_connect("/socket?plain")
                await server.wait_for_log(f"{person['id']} joined")
            finally:
                await browser.close()
        for key, person in old.items():
            async with await server.login(key=key) as ssh:
                arrivals = server.log.count(f"{person['id']} joined")
                await ssh.create_process()
                await server.wait_for_log(f"{person['id']} joined", arrivals + 1)
    assert " ERROR " not in server.log


async def test_what_the_host_did_still_holds(club):
    with pytest.raises(FortyError, match="banned"):
        await lobby_of(club, BANNED)
    lobby = await lobby_of(club, "Síle")
    with pytest.raises(FortyError, match="silenced"):
        lobby.talk.say("hello")
    assert (lobby.title, lobby.notice) == (FACTS["name"], FACTS["notice"])
    assert (await lobby.pages.tournaments.season()).title == "Winter"
    assert (await lobby_of(club, "Nora")).player.person.host


async def test_the_invitation_still_works_once(home):
    club = hall_at(home / "server", invite_only=True)
    assert (await arrive(club, "a new key", "Zed", code=FACTS["invitation"])).player.name == "Zed"
    with pytest.raises(FortyError, match="used up"):
        await arrive(club, "another key", code=FACTS["invitation"])
    await club.close()


async def test_the_ratings_are_as_they_were(club):
    for person in PEOPLE.values():
        now = club.database.call(results.ratings_of, person["id"])
        assert {game: (each.mean, each.games) for game, each in now.items()} == {
            game: (pytest.approx(each["mean"]), each["games"])
            for game, each in person["ratings"].items()
        }


async def test_the_paused_game_goes_on_between_its_players(club):
    game = FACTS["paused_game"]
    nora, bea = [await lobby_of(club, name) for name in game["players"]]
    # Nora left the table, and Bea lost her link.
    hers, noras = await bea.come_back(), await nora.player.resume(game["id"])
    for seat in (hers, noras):
        await check_position(seat, game["id"])
        assert (seat.code, seat.clock, seat.rated) == (game["code"], game["clock"], True)
    before = noras.view
    await hers.play(hers.view.legal_moves[0])
    await until(lambda: noras.view != before)


async def test_the_half_played_event_goes_on_to_its_end(club, home):
    (then,) = (each for each in COMMANDS["events"] if each["code"] == FACTS["half_played_event"])
    await club.obey_records()
    entrants = [await entrant_called(club, name) for name in then["entrants"]]
    in_play = {f"{entrants[0].player.tournament.id}-2-{table}" for table in (1, 2)}
    for each in entrants:
        each.play_on()
    await finished(club, then["code"])
    for each in entrants:
        await each.stop()
    (now,) = printed(home, "club", "events", then["code"])
    assert (now["state"], now["played"]) == ("finished", then["rounds"])
    wins = {tuple(line["names"]): line["wins"] for line in now["standings"]}
    assert all(wins[tuple(line["names"])] >= line["wins"] for line in then["standings"])
    assert in_play < {each["id"] for each in printed(home, "club", "results")}
    for file in (f"server/tables/{game}.json" for game in in_play):
        begun = Game.load(RELEASE / "club" / file).moves
        assert Game.load(home / file).moves[: len(begun)] == begun


async def test_the_weekly_event_starts_with_its_pair_and_opens_the_next(club, home, monkeypatch):
    (then,) = (each for each in COMMANDS["events"] if each["code"] == FACTS["weekly_event"])
    monkeypatch.setattr(time, "time", datetime.fromisoformat(then["starts"]).timestamp)
    await club.obey_records()
    await club.organiser.keep_time()
    (now,) = printed(home, "club", "events", then["code"])
    following = printed(home, "club", "events")[-1]
    assert now["state"] == "playing"
    assert set(then["entrants"][:2]) in [set(line["names"]) for line in now["standings"]]
    assert (following["title"], following["starts"]) == (then["title"], "2027-01-12T20:30:00+00:00")


async def test_a_members_progress_and_the_daily_solvers_are_whole(club):
    nora = (await lobby_of(club, "Nora")).player
    await check_progress(nora, Path("club/server/players", nora.id), streak=2)
    solvers = await nora.progress.club_solvers("forty", DAY)
    assert list(map(list, solvers)) == FACTS["daily_solvers"]
