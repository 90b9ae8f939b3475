"""A way by keys through every page, with the longest names that each can hold."""

import os
import time
from dataclasses import replace
from datetime import date, timedelta
from itertools import product
from random import Random
from unittest.mock import patch

from forty_tui.club.database import write_note
from forty_tui.club.links import ADDRESS
from forty_tui.club.members import hosting, roll
from forty_tui.club.members.hosting import NOTE_LENGTHS
from forty_tui.club.records import results
from forty_tui.club.tournaments import schedule
from forty_tui.club.tournaments.start_time import StartTime
from forty_tui.games.match import Match
from forty_tui.games.registry import GAMES
from forty_tui.games.setup import set_up
from forty_tui.lessons.forty import LESSON
from forty_tui.player.learn.learner import Learner
from forty_tui.player.learn.puzzle_runs import DailyRun
from forty_tui.player.pages.puzzles import puzzle_menu
from forty_tui.storage.format import LOCAL, Occupant, TableTerms
from forty_tui.storage.record import Record
from forty_tui.storage.text import NAME_LENGTH
from forty_tui.tournaments import names
from forty_tui.tournaments.progressive import Progressive
from forty_tui.ui.app import FortyApp
from forty_tui.ui.screens.learn.drill import DrillScreen
from forty_tui.ui.screens.learn.lesson import LessonScreen
from forty_tui.ui.screens.learn.memory import MemoryScreen
from forty_tui.ui.screens.learn.progress import ProgressScreen
from forty_tui.ui.screens.learn.puzzle import next_page
from forty_tui.ui.screens.play.replay import ReplayScreen
from forty_tui.ui.screens.sheet import SheetScreen
from tests.club.evening import hall_at, opened, start
from tests.coach.test_review import missed_win
from tests.fixtures.saves import NIGHT, put
from tests.players import Hasty, arrive, club_at, player_at, replay_of, store_of, until
from tests.puzzling import DAY, GAME, Quick, daily, review_a_missed_win, wrong_move
from tests.screens import using
from tests.sitters import waiting_together
from tests.stacking import play_at_random
from tests.ui.cuts import NAMES, TITLE

BOTS = ["".join(letters) * 2 for letters in product("ЖЩЮЯ", repeat=4)]
with_long_named_bots = patch.dict(names.NAMES, dict.fromkeys(names.NAMES, BOTS))


def long_named(match, person=LOCAL, bots=False):
    others = NAMES[1 : match.setup.players]
    rest = (
        Occupant(name=name, bot="beginner") if bots else Occupant(name=name, person=f"p{n}")
        for n, name in enumerate(others)
    )
    return Record(match, (Occupant(name=NAMES[0], person=person), *rest), TITLE)


def keep_a_game(player):
    """With the longest of scores: five sides, in a rubber."""
    match = play_at_random(Match(set_up("45", players=5, preset="rubber", seed=1)), moves=70)
    record = long_named(match, player.id)
    store_of(player).saves.mkdir(parents=True, exist_ok=True)
    store_of(player).path_for(record.id).write_text(record.as_json(), encoding="utf-8")


class Tour:
    """Goes from screen to screen by keys, and looks at each."""

    def __init__(self, user, cuts):
        self.user, self.cuts = user, cuts
        self.say = user.app.player.words.say

    async def look(self, page=None, showing=""):
        await self.user.until(lambda: page in (None, type(self.user.app.screen).__name__))
        await self.user.sees(showing)
        await self.cuts.look(self.user)

    async def press(self, keys, page=None, showing=""):
        await self.user.press(*keys.split())
        await self.look(page, showing)

    async def choose(self, label, page, showing=""):
        menu = self.user.app.focused
        menu.highlighted = [item.label for item in menu.items].index(self.say(label))
        await self.press("enter", page, showing)

    async def help(self):
        page = type(self.user.app.screen).__name__
        await self.press("question_mark", "Popup")
        await self.press("escape", page)

    def every_choice(self):
        for row in self.user.app.screen.query("Chooser"):
            chosen = row.index
            for index in range(len(row.choices)):
                row.index = index
                self.cuts.paint(row)
            row.index = chosen


async def forms(home, language, cuts):
    every_rule = {rule: max(values) for rule, values in set_up("forty").options.choices().items()}
    habits = {"forty": {"options": every_rule}}
    player = player_at(home, language=language, name=NAMES[1], habits=habits)
    async with using(FortyApp(player)) as user:
        tour = Tour(user, cuts)
        await tour.look("HomeScreen")
        await tour.choose("More games", "SheetScreen")
        await tour.choose("New game…", "FormScreen")
        for _ in GAMES:
            tour.every_choice()
            await tour.press("h", "FormScreen")
            tour.every_choice()
            await tour.press("escape right", "FormScreen")
        await tour.press("escape", "SheetScreen")
        await tour.choose("Progressive night", "FormScreen")
        tour.every_choice()
        await tour.press("r", "RulebookScreen")
        await tour.help()
        for _ in GAMES:
            await tour.press("tab")
        await tour.press("slash")
        await tour.press("escape escape escape", "SheetScreen")
        await tour.choose("Knockout", "FormScreen")
        tour.every_choice()
        await tour.press("escape escape", "HomeScreen")
        await tour.choose("Learn", "SheetScreen")
        await user.app.switch_screen(DrillScreen(Random(2)))
        await tour.look()
        await tour.press("1")
        await user.app.switch_screen(MemoryScreen(Random(2)))
        await tour.look()
        await tour.press("enter")
        await tour.press("0")
        await user.app.switch_screen(
            LessonScreen(Learner(replace(LESSON, steps=LESSON.steps[:1]), player))
        )
        await tour.look()
        await tour.press("enter", "Popup")


async def saves(home, language, cuts):
    player = player_at(home, language=language)
    hall = {"title": TITLE, "tables": 30, "pairs": [NAMES[:2], NAMES[2:4], NAMES[4:]] * 30}
    put(home, "long", NIGHT, **hall, games=50, winners=[[1] * 30] * 12)
    put(home, "over", NIGHT, **hall, games=1, winners=[[1] * 30])
    (damaged := put(home, "x")).write_text("{")
    os.utime(damaged, (0, 0))
    keep_a_game(player)
    async with using(FortyApp(player)) as user:
        tour = Tour(user, cuts)
        await tour.look("HomeScreen", tour.say("Continue"))
        await tour.choose("Your games", "SheetScreen")
        await tour.choose("Saved games", "SavesScreen", tour.say("Your record: won-lost"))
        await tour.help()
        await tour.press("n", "TextDialog")
        await tour.press("escape d", "ConfirmDialog")
        await tour.press("escape e", "SheetScreen")
        await tour.press("t", "TextDialog")
        await tour.press("enter", "SheetScreen", tour.say("Written to {file}", file="").strip())
        await tour.press("t", "TextDialog")
        await user.press("enter")
        await user.until(lambda: str(user.app.screen.query_one(".problem").render()))
        await tour.look()
        await tour.press("escape escape", "SavesScreen")
        for _ in range(2):
            await tour.press("down d", "ConfirmDialog")
            await tour.press("escape p", "HallScreen")
            await tour.press("right")
            await tour.press("right")
            await tour.press("escape", "SavesScreen")
        await tour.press("down", showing=tour.say("This file is left as it is"))


@with_long_named_bots
async def night_and_review(home, language, cuts):
    player = player_at(home, Hasty(), language=language, name=NAMES[1])
    replay = replay_of(player, long_named(missed_win()))
    await player.start_tournament(Progressive(2, 50, seed=1))
    async with using(FortyApp(player)) as user:
        tour = Tour(user, cuts)
        await tour.look("TableScreen", "1-5")
        await tour.press("o", "UnseenCards")
        await tour.press("escape", "TableScreen")
        await tour.press("d", "NumberedMenu")
        await tour.press("escape", "TableScreen")
        await tour.press("escape", "Popup")
        await tour.choose("The hall", "HallScreen")
        await user.app.push_screen(ReplayScreen(replay))
        await tour.help()
        await tour.press("e", "ReportScreen", tour.say("Every move"))
        await tour.press("enter", "AnnotatedReplay")
        await tour.press("t", "RetryScreen")
        await tour.press("h")
        await tour.press("a", "Comparison")


async def puzzles(home, language, cuts):
    player = player_at(home, Quick(), language=language, name=NAMES[1])
    for _ in range(2):
        await review_a_missed_win(player)
    async with using(FortyApp(player)) as user:
        tour = Tour(user, cuts)
        await tour.look("HomeScreen")
        await user.app.push_screen(ProgressScreen())
        await tour.look("ProgressScreen", tour.say("At the table"))
        await tour.press("p", "PuzzleScreen")
        await tour.press("h")
        await user.app.switch_screen(SheetScreen(await puzzle_menu(player)))
        await tour.look("SheetScreen", tour.say("Your mistakes"))
        await tour.choose("Stopping the high man", "PuzzleScreen")
        puzzle = user.app.screen
        puzzle.board.selector.make(wrong_move(puzzle._puzzle))
        await tour.look(showing=tour.say("try again"))
        await tour.press("w", "LineScreen")
        await tour.press("right")
        await tour.press("escape", "PuzzleScreen")
        await daily(player, "right", day=DAY - timedelta(1))
        await user.app.switch_screen(await next_page(DailyRun(player, GAME, DAY)))
        await tour.press("h", "ConfirmDialog")


async def club_pages(tour, club, host):
    await club.database.run(roll.set_flag, host.id, "host", True)
    for note, length in NOTE_LENGTHS.items():
        await club.database.run(
            hosting.post, None, note, (TITLE if note == "name" else "word " * length)[:length]
        )
    everyone = [Occupant(name=p.member.name, person=m) for m, p in club.attendance.here.items()]
    for seed in range(3):
        match = play_at_random(Match(set_up("45", preset="rubber", seed=seed, scores=(40,) * 3)))
        seats, terms = Random(seed).sample(everyone, 6), TableTerms(code="A", rated=True)
        await club.database.run(results.write, Record(match, seats, "", table=terms).as_save())
    await club.obey_records()
    await tour.look("LobbyScreen", "word word")

    async def visit(*labels):
        for label in labels:
            before = tour.user.app.screen
            menu = tour.user.app.focused
            shown = [item.label for item in menu.items]
            menu.highlighted = label if isinstance(label, int) else shown.index(tour.say(label))
            await tour.user.press("enter")
            await tour.user.until(lambda before=before: tour.user.app.screen is not before)
            await tour.look()
        await tour.press("escape " * len(labels), "LobbyScreen")

    await visit("Ladder", 1, 0, "Results")
    await visit("Members", 3, "Ban")
    await visit("Members", "Your devices", "Add a device")
    for tool in ("Post a notice", "Invite", "Close a table", "Log"):
        await visit("Host", tool)
    await club.database.run(write_note, ADDRESS, "https://cards.bruff-parents.example.org")
    await club.obey_records()
    await visit("Members", "Your devices", "Add a device")
    await visit("Host", "Invite")
    await club.database.run(write_note, ADDRESS, "")
    await club.obey_records()


async def server(home, language, cuts):
    club = club_at(home, name_length=NAME_LENGTH, grace=0)
    lobby, *others = [await arrive(club, None, name) for name in NAMES]
    guest = lobby.player
    guest.prefer(language=language, speed="instant", game="110")
    keep_a_game(guest)
    room, *_ = await waiting_together(others, set_up("45", seed=1, dealer=5))
    async with using(FortyApp(guest, lobby)) as user:
        tour = Tour(user, cuts)
        await tour.look("HomeScreen", guest.person.guest_code)
        await tour.choose("Your games", "SheetScreen")
        await tour.choose("Guest code", "TextDialog")
        await tour.press("x enter")
        await tour.press("escape escape", "HomeScreen")
        await tour.choose("Settings", "FormScreen")
        tour.every_choice()
        await tour.press("up", showing=tour.say("When a slot's number is also another card's rank"))
        await tour.press("escape", "HomeScreen")
        await tour.choose("Lobby", "LobbyScreen")
        await club_pages(tour, club, guest)
        await tour.choose("Open a table…", "FormScreen")
        tour.every_choice()
        await tour.press("escape", "LobbyScreen")
        await tour.choose("Join by code…", "TextDialog")
        await tour.press("escape home down enter", "WaitingScreen", room.code)
        await room.start()
        await tour.look("TableScreen", tour.say("let a bot play"))
        table = user.table
        await tour.help()
        await tour.press("escape", "Popup", room.code)
        table.chat.say(others[0].player.id, NAMES[1], "word " * (club.limits.chat_length // 5))
        await tour.press("escape slash", "TableScreen")
        await tour.press("escape", "TableScreen")
        for seat in (1, 2, 3, 4, None):
            await table.join(seat, lambda _: None)
        await tour.look()
        await tour.press("a")
        await user.until(lambda: table.stand_ins)
        await tour.look()
        table.stand_ins.add(table.seat_of(guest.id))
        await tour.look()
    await club.close()


async def every_tab(tour):
    for _ in range(3):
        await tour.press("tab")
        await tour.press("end")
    await tour.help()
    await tour.press("o", "SheetScreen")
    await tour.press("escape", "HallScreen")


async def resign_after_a_move(table):
    """Only those who have played are in the season's table."""
    told = []
    for seat in table.people:
        await table.join(seat, lambda news: told.append(news))
    await until(lambda: table.record.match.turn in table.people)
    match = table.record.match
    await table.play(match.turn, match.view(match.turn).legal_moves[0], told[-1].number)
    for seat in table.people:
        await table.resign(seat)


@with_long_named_bots
async def club_events(home, language, cuts):
    club = hall_at(home, name_length=NAME_LENGTH, guest_saves=99)
    lobby, partner, *_ = lobbies = [await arrive(club, None, name) for name in NAMES]
    me, longest = lobby.player, {"title": TITLE[:40], "cause": TITLE[:40], "fee": 1000}
    me.prefer(language=language, speed="instant", game="110")
    keep_a_game(me)
    await club.database.run(roll.set_flag, me.id, "host", True)
    await club.obey_records()
    due = StartTime.typed(f"{date.today() + timedelta(300)} 20:30 America/Guayaquil", time.time())
    async with using(FortyApp(me, lobby)) as user:
        tour = Tour(user, cuts)
        for plan in ({"size": 30, "games": 50}, {"kind": "knockout", "size": 64}):
            code = await opened(club, start=due, **plan, **longest)
            for each in lobbies:
                await each.find(code)
            await club.organiser.change(schedule.sign_up, code, partner.player.id, me.id)
            await tour.look("HomeScreen", "★")
            await user.click(f"★ {TITLE[0]}")
            await tour.look("SheetScreen", code)
            # Two pairs of people who were drawn together could not both be knocked out.
            with patch.object(schedule, "random", Random(1)):
                live = await start(club, code)
            await tour.look("TableScreen")
            await until(lambda live=live: len(live.tournament.results) > 20)
            await tour.press("w", "HallScreen")
            await every_tab(tour)
            for table in list(live.tables.values()):
                await resign_after_a_move(table)
            await until(lambda live=live: live.tournament.draw.played)
            while me.seat:
                user.app.go(me.go_to_hall)
                await user.pilot.pause()
            await user.until(lambda: len(user.app.screen_stack) == 2 and not user.app._moving)
            await tour.look("HallScreen")
            if "games" in plan:
                await tour.press(
                    "enter", showing=tour.say("{ready} of {all} ready", ready=1, all=6)
                )
            else:
                await tour.look(showing=tour.say("The night is over"))
            await every_tab(tour)
            if "games" in plan:
                await club.organiser.change(schedule.cancel, None, code, 0)
            await tour.press("escape", "HomeScreen")
        await tour.choose("Lobby", "LobbyScreen")
        await tour.choose("Events", "SheetScreen", tour.say("cancelled"))
        await tour.choose("The season's table", "SheetScreen", tour.say("Standings as CSV"))
        await tour.press("escape escape", "LobbyScreen")
        await tour.choose("Host", "SheetScreen")
        for form in ("Open a progressive", "Open a knockout"):
            await tour.choose(form, "FormScreen", tour.say("Every week"))
            await tour.press("escape", showing=tour.say("Post a notice"))
    await club.close()


VISITS = forms, saves, night_and_review, puzzles, server, club_events
