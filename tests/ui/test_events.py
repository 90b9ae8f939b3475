"""A club's events on the full screen, and in lines."""

import asyncio
import csv
import re

from forty_tui.club.members import roll
from forty_tui.club.tournaments import schedule
from forty_tui.tournaments.bracket import Bracket
from forty_tui.ui.app import FortyApp
from tests.club.evening import hall_at, opened, signed_up, start
from tests.players import Hasty, arrive, player_at, until
from tests.screens import app_at, using
from tests.typist import Typist
from tests.ui.phone import LEAST, by_finger, swipe_to, tap
from tests.ui.test_plain import plain_app


async def app_of(club, name, **settings):
    lobby = await arrive(club, f"{name}'s key", name)
    lobby.player.prefer(speed="instant", **settings)
    return FortyApp(lobby.player, lobby)


async def resign(user):
    await user.until(lambda: user.app.player.seat and getattr(user.app.screen, "board", None))
    await user.sees("esc menu")
    await user.app.player.seat.resign()


async def to_the_hall(user, label):
    while f"enter {label}" not in user.text:
        await user.press("enter")
        await user.until(lambda: user.app.screen.pacer.waiting or user.app.screen.over)
    await user.press("enter")


async def test_a_host_opens_a_night_and_everyone_is_brought_to_each_table(tmp_path):
    club = hall_at(tmp_path)
    app = await app_of(club, "Nora")
    club.database.call(roll.set_flag, app.player.id, "host", True)
    await club.obey_records()
    async with using(app) as user:
        for label in ("Lobby", "Events, notices, invitations", "Open a progressive", "When a host"):
            await user.click(label)
        await user.sees("Such as")
        await user.press(*"noon", "enter")
        await user.sees("'noon' is not a time")
        await user.press("ctrl+u")
        await user.click("Games")
        await user.press("ctrl+u", "2", "enter")
        await user.sees("2 games, winners move on", "0 signed up")
        (record,) = club.organiser.current
        (ben,) = await signed_up(club, record.code, ["Ben"])
        await user.click("Ask a partner")
        await user.sees("they must agree.")
        await user.press(*"ben", "enter")
        await user.sees("Unless Ben agrees")
        await ben.choose(await ben.lobby.pages.tournaments.page(record.code), "Play with Nora")
        await user.sees("Ben & Nora")
        await user.press("escape", "escape", "escape")
        await user.sees("★ Progressive night", "you are with Ben", "Play Forty")
        await user.press("r")
        await user.sees("Rulebook · ")

        live = await start(club, record.code)
        await ben.sit_down()
        await user.sees("game 1 of 2")
        await ben.player.seat.resign()
        await resign(user)
        await to_the_hall(user, "winners move on")
        await user.sees("You stay at table 1", "next game in", "enter ready")
        await ben.player.go_to_hall()
        ben.player.tournament.talk.say("[b]hard luck")
        await user.press("enter")
        await user.sees("Ben: [b]hard luck", "1 of 2 ready")
        await user.press("right", "t")
        await user.sees("resignation", "Table 2")
        ben.player.tournament.get_ready()
        await ben.sit_down()
        await user.sees("game 2 of 2")
        assert user.table is live.table_for(app.player.id)
    await club.close()


async def test_a_host_on_a_phone_opens_a_weekly_night_and_changes_its_time(tmp_path):
    async def reach(*labels):
        for label in labels:
            await user.pilot.pause()
            await swipe_to(user, label)
            await tap(user, label)

    club = hall_at(tmp_path)
    app = by_finger(await app_of(club, "Nora"))
    club.database.call(roll.set_flag, app.player.id, "host", True)
    await club.obey_records()
    async with using(app, LEAST) as user:
        await reach("Lobby", "Host", "Open a progressive")
        await user.sees("Such as", "Every week")
        # It can be weekly only once it has a time.
        assert user.text.index("When a host starts it") < user.text.index("Every week")
        await tap(user, "When a host starts it")
        await user.press(*"tuesday 19:45")
        await reach("Done", "  on  ", "Twenty Five")
        await user.until(lambda: "Twenty Five" in user.text.splitlines()[0])
        await reach("Open", "Change…")
        await user.sees("Such as", "19:45", "Change it")
        await tap(user, "19:45")
        await user.press(*"friday 21:15")
        await reach("Done", "Change it")
        await user.sees("21:15", "0 signed up")
        assert club.organiser.current[0].plan.weekly
    await club.close()


async def test_someone_in_the_hall_sees_the_card_fill_in_and_watches_a_table(tmp_path):
    club = hall_at(tmp_path)
    code = await opened(club, games=1, title="Bruff")
    (ana,) = await signed_up(club, code, ["Ana"])
    await start(club, code)
    async with using(await app_of(club, "Wat")) as user:
        await user.click("come and watch")
        await user.sees("Winners of game 1", "1 playing", "2 bots", "1 table is playing")
        await user.click("playing, ")
        await user.sees("watching")
        await user.press("w")
        await user.sees("Winners of game 1")
        ana.play_on()
        await user.sees("The night is over", "€5 each in play money: €5 in all")
        await ana.stop()
        await user.press("enter")
        await user.sees("Play Forty")
        await user.until(lambda: "Bruff" not in user.text)
    await club.close()


async def test_every_match_of_sixty_four_can_be_reached_and_replayed_and_exported(tmp_path):
    player = player_at(tmp_path, Hasty())
    await player.start_tournament(Bracket(64, 2, seed=1))
    async with using(FortyApp(player)) as user:
        await resign(user)
        await to_the_hall(user, "the bracket")
        await user.sees("the final", "Your last match: Round of 64.")
        event = player.tournament.announcer().tournament
        await user.press("tab", *["left"] * 5, "home")
        for round_ in range(6):
            for fixture in event.fixtures(round_):
                await user.sees(player.tournament.announcer().fixture(fixture))
                assert "▸" in user.text
                await user.press("down")
            await user.press("right", "home")
        await user.press("v")
        await user.sees("Replay")
        await user.press("escape", "o", "enter")
        await user.sees("File")
        await user.press("ctrl+u", *str(file := tmp_path / "cup.csv"), "enter")
        await user.sees("Written to")
    rows = list(csv.DictReader(file.read_text(encoding="utf-8").splitlines()))
    assert (len(rows), rows[0]["won"]) == (64, "6")


async def test_home_starts_a_knockout(tmp_path):
    async with using(app_at(tmp_path, workers=Hasty())) as user:
        await user.click("More games", "Knockout")
        await user.sees("3 wins take the title")
        await user.press("left", "down", "right", "down", "right", "enter")
        await user.sees("Semi-finals")
        assert (len(user.table.seats), user.table.setup.options.thirty_eight) == (2, True)


async def test_in_lines_a_bye_goes_to_the_hall_and_its_pages(tmp_path):
    club = hall_at(tmp_path)
    code = await opened(club, "knockout", players=2)
    typists = [await Typist.at(club, name) for name in ("a", "b", "c", "d", "e")]
    for each in typists:
        await each.types(f"join {code}", "Settings", until_told="Your name")
    await start(club, code)
    await until(lambda: all(each.lobby.player.tournament for each in typists))
    waiting = next(each for each in typists if not each.lobby.player.seat)
    await waiting.hears("You have a bye.")
    await waiting.types("hall", "Games", "1", until_told=": playing")
    await waiting.types("1", until_told="Knockout: Quarter-finals.")
    loser = next(each for each in typists if each is not waiting and each.lobby.player.seat)
    await loser.types("resign", "yes", until_told="You are out.")
    await waiting.hears("Press Enter if you are ready, or type hall to withdraw.")
    await asyncio.sleep(0.05)
    assert "Knockout: Semi-finals." not in waiting.told
    for each in typists:
        await each.types("")
    await waiting.hears("Knockout: Semi-finals.")
    await club.organiser.change(schedule.cancel, None, code, 0)
    await loser.hears("A host has cancelled it")
    for each in typists:
        await each.types("quit")
        await each.visit
    await club.close()


async def test_in_lines_a_knockout_is_told_to_its_final_and_a_defeat_only_once(tmp_path):
    app, script = plain_app(tmp_path, ["resign", "yes"], Hasty())
    await app.player.start_tournament(Bracket(5, 2, seed=1))
    await app.run()
    assert script.told.count("You are out.") == 1
    assert re.search(r"Final: \w+ beat \w+, \d+-\d+.\n\w+ wins the final", script.told)
