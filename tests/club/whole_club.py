"""A whole club in virtual time. `python -m tests.club.whole_club MINUTES` runs it for that long."""

import asyncio
import json
import logging
import shutil
import sys
import time
from contextlib import ExitStack
from functools import partial
from pathlib import Path
from random import Random
from tempfile import mkdtemp
from unittest.mock import patch

from hypothesis import HealthCheck, Phase, seed, settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    rule,
    run_state_machine_as_test,
)

from forty_tui.club.members import hosting, roll
from forty_tui.club.records import results, slow_games
from forty_tui.club.tournaments import schedule
from forty_tui.club.tournaments.plan import Plan
from forty_tui.games.setup import set_up
from forty_tui.player.pages.lobby import LobbyPage
from forty_tui.player.saves.entry import Entry
from forty_tui.player.sheets import Go
from forty_tui.storage.format import DAY
from forty_tui.storage.record import Record
from forty_tui.table.shared import SharedTable
from tests.club.device import Device
from tests.club.virtual_time import VirtualLoop
from tests.players import Hasty, club_at
from tests.repeatable import fix_the_luck

NAMES = "Ana", "Ben", "Cait", "Dan", "Eva", "Fay"
SETUPS = (
    {"game": "forty", "scores": (30, 30)},
    {"game": "forty", "players": 4, "scores": (30, 30)},
    {"game": "forty-five", "players": 3, "scores": (25, 25, 25)},
    {"game": "forty-five", "scores": (25, 25, 25)},
)
PLANS = (
    Plan(kind="progressive", games=2),
    Plan(kind="knockout", players=2),
    Plan(kind="knockout", players=4),
)
SETTLING = 20
"""Seconds in which whatever is under way must be done."""
LONGEST_TURN = 900
SHORT_DAY = 200
"""What a slow game's day lasts here."""

anyone = st.integers(0, 11)
clocks = st.sampled_from((0, 30, 30, DAY))
pauses = st.sampled_from((0, 0, 0.02, 0.1, 0.5, 3, 3, 10, 40, 150))


class Slow(Hasty):
    async def choose(self, level, seed, view):
        await asyncio.sleep(Random(seed).random() * 3)
        return await super().choose(level, seed, view)


class Errors(logging.Handler):
    def __init__(self):
        super().__init__(logging.ERROR)
        self.logged = []

    def emit(self, record):
        self.logged.append(self.format(record))


class WholeClub(RuleBasedStateMachine):
    @initialize(luck=st.integers(0, 2**32))
    def open_the_club(self, luck):
        fix_the_luck(luck)
        self.random, self.loop, self.errors = Random(luck), VirtualLoop(luck), Errors()
        self.folder, self.restarts = Path(mkdtemp(dir=_memory())), 0
        self.shown, self.leaks, self.since = {}, [], {}
        self.patches = ExitStack()
        self.patches.enter_context(patch("time.monotonic", self.loop.time))
        self.patches.enter_context(patch("time.time", lambda: 1.8e9 + self.loop.now))
        self.patches.enter_context(patch("os.fsync", lambda descriptor: None))
        logging.getLogger().addHandler(self.errors)
        self.run(self._start(self.folder / "0"))
        for person in range(len(NAMES)):
            self.arrive(person, 0.5)
        self.gather_at_a_table(0, luck % 3 + 1, SETUPS[luck % 4], (0, DAY, 30, 30, 30)[luck % 5], 3)

    def teardown(self):
        if not hasattr(self, "loop"):
            return
        try:
            if not sys.exception():
                self._see_it_all_end()
        finally:
            self.run(self._stop())
            self.loop.close()
            logging.getLogger().removeHandler(self.errors)
            self.patches.close()
            shutil.rmtree(self.folder)

    # What people do. Each is only begun, so that the next may meet it half way.

    @rule(who=anyone, pause=pauses)
    def arrive(self, who, pause):
        """It may be on a second device."""
        name = NAMES[who % len(NAMES)]

        async def connect():
            self.devices.append(Device(self.club, f"{name}'s key", name, self.random, self._see))

        self.run(connect())
        self.wait(pause)

    @rule(who=anyone, pause=pauses)
    def drop(self, who, pause):
        if device := self._one_of(self.devices, who):
            device.drop()
            self.devices.remove(device)
            self.gone.append(device)
        self.wait(pause)

    @rule(who=anyone, attentive=st.booleans(), pause=pauses)
    def look_away_or_back(self, who, attentive, pause):
        if device := self._one_of(self.devices, who):
            device.attentive = attentive
        self.wait(pause)

    @rule(who=anyone, setup=st.sampled_from(SETUPS), clock=clocks, pause=pauses)
    def open_a_table(self, who, setup, clock, pause):
        async def act(device):
            device.player.prefer(clock=clock)
            return Go(partial(device.lobby.rooms.open_table, set_up(**setup), "regular", True))

        self._ask(who, act, pause)

    @rule(who=anyone, which=anyone, pause=pauses)
    def choose_a_table(self, who, which, pause):
        async def act(device):
            options = LobbyPage(device.lobby).options()
            tables = [each for each in options if each.below] or options[:1]
            return await self._one_of(tables, which).act()

        self._ask(who, act, pause)

    @rule(
        who=anyone,
        guests=st.integers(1, 3),
        setup=st.sampled_from(SETUPS),
        clock=clocks,
        pause=pauses,
    )
    def gather_at_a_table(self, who, guests, setup, clock, pause):
        self.open_a_table(who, setup, clock, 1)
        for guest in range(guests):
            self.choose_a_table(who + 1 + guest, 0, 1)
        self.start(who, pause)

    @rule(who=anyone, rival=anyone, setup=st.sampled_from(SETUPS), clock=clocks, pause=pauses)
    def challenge(self, who, rival, setup, clock, pause):
        async def act(device):
            member = self._one_of(self.club.database.call(roll.everyone), rival)
            if device.room and device.room.number is not None:
                return await device.room.keep_seat(member.name)
            return await device.lobby.rooms.challenge(member.id, set_up(**setup), "regular", clock)

        self._ask(who, act, pause)

    @rule(people=st.sets(anyone, min_size=2), listed=st.booleans(), pause=pauses)
    def see_what_waits(self, people, listed, pause):
        """A turn, a challenge to accept or decline, a table or news."""

        async def act(device):
            agenda = device.lobby.agenda
            options = (await agenda.games()).options if listed else agenda.options()
            return await self.random.choice(options).act() if options else None

        for who in people:
            self._ask(who, act, 0.1)
        self.wait(pause)

    @rule(who=anyone, pause=pauses)
    def give_up_a_seat(self, who, pause):
        async def act(device):
            return device.room and await device.room.leave()

        self._ask(who, act, pause)

    @rule(who=anyone, pause=pauses)
    def start(self, who, pause):
        async def act(device):
            return device.room and await device.room.start()

        self._ask(who, act, pause)

    @rule(
        who=anyone,
        word=st.sampled_from(
            ("resign", "rematch", "partners", "claim", "bot", "sit", "hall", "next")
        ),
        pause=pauses,
    )
    def press(self, who, word, pause):
        self._ask(who, lambda device: device.press(word), pause)

    @rule(word=st.sampled_from(("claim", "bot", "sit", "partners")), pause=pauses)
    def seize_a_rare_chance(self, word, pause):
        for who in range(len(self.devices)):
            self.press(who, word, 0)
        self.wait(pause)

    @rule(who=anyone, word=st.sampled_from(("claim", "bot")), pause=pauses)
    def be_left_waiting(self, who, word, pause):
        self.drop(who, 130)
        self.seize_a_rare_chance(word, pause)

    @rule(who=anyone, which=anyone, pause=pauses)
    def come_late(self, who, which, pause):
        self.choose_a_table(who, which, 3)
        self.press(who, "sit", pause)

    @rule(pause=pauses)
    def all_ask_for_a_rematch(self, pause):
        for who in range(len(self.devices)):
            self.press(who, "rematch", 0)
        self.wait(pause)

    @rule(who=anyone, pause=pauses)
    def go_home(self, who, pause):
        async def act(device):
            return Go(device.player.leave)

        self._ask(who, act, pause)

    @rule(
        who=anyone, which=anyone, how=st.sampled_from(("resume", "replay", "delete")), pause=pauses
    )
    def use_a_save(self, who, which, how, pause):
        async def act(device):
            player = device.player
            saves = await asyncio.to_thread(player.library.saves)
            if not isinstance(entry := self._one_of(saves, which), Entry):
                return None
            if how == "resume":
                return Go(partial(player.resume, entry))
            if how == "delete":
                return await asyncio.to_thread(player.library.delete, entry)
            return self._check_replay(player, entry, await player.replay(entry))

        self._ask(who, act, pause)

    @rule(plan=st.sampled_from(PLANS), entrants=st.sets(anyone, min_size=1), pause=pauses)
    def hold_an_event(self, plan, entrants, pause):
        if self.club.organiser.current:
            return
        code = self.run(self.club.organiser.change(schedule.open_tournament, None, plan))
        for who in entrants:
            self._ask(who, lambda device: device.lobby.find(code), 0.3)
        self.wait(3)
        entered = self.club.organiser.current[0].entries
        self._command(schedule.start if entered else schedule.cancel, None, code, time.time())
        self.wait(pause)

    @rule(who=anyone, pause=pauses)
    def withdraw_or_come_late(self, who, pause):
        async def act(device):
            if not (place := device.player.tournament) or len(options := place.options()) < 3:
                return await self._attend(device)
            found = await options[0].act()
            return await found.options[0].act() if getattr(found, "options", None) else found

        self._ask(who, act, pause)

    @rule(who=anyone, other=anyone, pause=pauses)
    def join_memberships(self, who, other, pause):
        async def act(device):
            if (owner := self._one_of(self.devices, other)).connected:
                code = await owner.lobby.membership.device_code()
                return await device.lobby.pages.devices.use_code(code)
            return None

        self._ask(who, act, pause)

    @rule(who=anyone, name=st.sampled_from((*NAMES, "bot Rosa", "You", "")), pause=pauses)
    def rename(self, who, name, pause):
        async def act(device):
            device.player.prefer(name=name)

        self._ask(who, act, pause)

    @rule(who=anyone, banned=st.booleans(), pause=pauses)
    def ban_or_forgive(self, who, banned, pause):
        if member := self._one_of(self.club.database.call(roll.everyone), who):
            self._command(hosting.set_flag, None, member.id, "banned", banned)
        self.wait(pause)

    @rule(crash=st.booleans(), back=st.sets(anyone, min_size=3), pause=pauses)
    def restart(self, crash, back, pause):
        root, shown = self.club.archive.root, dict(self.shown)
        self.restarts += 1
        if crash:
            root = shutil.copytree(root, self.folder / str(self.restarts))
        self.run(self._stop())
        if crash:
            self.shown = shown
        self.loop.now += pause
        self.run(self._start(root))
        self._check_shown(self.shown)
        for who in back:
            self.arrive(who, 0.02)

    @rule(pause=st.sampled_from((10, 40, 150)))
    def wait(self, pause):
        self.run(asyncio.sleep(pause))

    # What must always hold.

    @invariant()
    def nobody_has_seen_anothers_card(self):
        assert not self.leaks

    @invariant()
    def nothing_was_logged_as_an_error(self):
        assert not self.errors.logged, "\n".join(self.errors.logged)

    @invariant()
    def no_shown_move_is_lost(self):
        self._check_shown({table.id: self.shown.get(table.id, []) for table in self.club.tables})

    @invariant()
    def each_game_has_one_result_and_ratings_follow_from_them(self):
        def check(db):
            ratings = "SELECT * FROM ratings ORDER BY member, game"
            before = db.execute(ratings).fetchall()
            results.rate_afresh(db)
            after = db.execute(ratings).fetchall()
            db.rollback()
            assert before == after, {*before} ^ {*after}
            twice = (
                "SELECT result FROM result_seats GROUP BY result, member HAVING count(member) > 1"
            )
            assert not db.execute(twice).fetchall()
            both = "SELECT id FROM results WHERE id IN (SELECT game FROM called_off)"
            assert not db.execute(both).fetchall()

        self.club.database.call(check)

    @invariant()
    def nobody_banned_is_seated_and_nothing_is_stuck(self):
        club, now = self.club, self.loop.now
        banned = {each.id for each in club.database.call(roll.everyone) if each.banned}
        tables = [t for t in club.tables if isinstance(t, SharedTable) and not t.record.over]
        seated = {person for table in tables for person in table.record.playing}
        seated |= {member for table in club.waiting for member in table.members}
        seated |= {each.player.id for each in self.devices if each.connected}
        states = {("a banned member is in", each): SETTLING for each in banned & seated}
        for table in tables:
            turn, moves = table.record.match.turn, len(table.record.match.moves)
            if table.halted:
                continue
            if table.terms.slow and not table.present and table.at_rest:
                states["a slow game is held in memory", table] = SETTLING
            if table.terms.clock:
                states["stuck", table, moves] = LONGEST_TURN
            elif table.seats[turn].bot or turn in {*table.stand_ins, *table.record.gave_up}:
                states["a bot is stuck", table, moves] = SETTLING
        for person in seated:
            live = [each for each in tables if each.holds(person) and not each.record.night]
            if len(live) > 1:
                states["in two live games", person] = SETTLING
        for device in (*self.devices, *self.gone):
            if device.connected and device.busy_since:
                states["kept waiting", device, device.busy_since] = SETTLING
            if not device.connected and device.tasks:
                states["never left", device] = SETTLING
        self.since = {state: self.since.get(state, now) for state in states}
        wrong = [state for state, most in states.items() if now - self.since[state] > most]
        assert not wrong, wrong

    def _see_it_all_end(self):
        """With everyone gone, each event and slow game ends, each table closes, and all count."""
        while self.devices:
            self.drop(0, 0)
        for _ in range(100):
            self.wait(300)
            if not (self.club.organiser.in_play or self.club.database.call(slow_games.soonest, 1)):
                break
        self.wait(SETTLING)
        assert not (self.club.organiser.in_play or self.club.tables)
        self.nothing_was_logged_as_an_error()
        self._check_shown(self.shown)
        recorded = dict(
            self.club.database.call(lambda db: [*db.execute("SELECT id, winner FROM results")])
        )
        for record in map(Record.read, self.club.archive.tables.glob("*.json")):
            assert record.over or not record.table.slow, record
            if record.ending != "called off":
                winner = record.match.state.winner if record.over else "none"
                assert recorded.get(record.id, "none") == winner, record

    def run(self, work):
        return self.loop.run_until_complete(work)

    async def _start(self, root):
        self.club, self.devices, self.gone, self.since = (
            club_at(root, Slow(), day=SHORT_DAY),
            [],
            [],
            {},
        )
        await self.club.obey_records()
        self.club.tasks.start(self.club.watch_records())

    async def _stop(self):
        for device in self.devices:
            device.drop()
        async with asyncio.timeout(600):
            for device in (*self.devices, *self.gone):
                await device.tasks.finish()
            await self.club.close()
        await asyncio.sleep(SETTLING)
        assert asyncio.all_tasks() == {asyncio.current_task()}, "a task has no owner"

    def _command(self, query, *details):
        """As a host's command does, with the server following when it next looks."""
        self.club.database.call(query, *details)
        self.loop.call_later(
            self.random.random(),
            lambda club=self.club: club is self.club and club.tasks.start(club.obey_records()),
        )

    def _ask(self, who, act, pause):
        if device := self._one_of(self.devices, who):
            device.do(partial(act, device))
        self.wait(pause)

    async def _attend(self, device):
        for option in device.lobby.pages.tournaments.next_one():
            return await option.act()
        return None

    def _one_of(self, things, number):
        return things[number % len(things)] if things else None

    def _see(self, device, table, update):
        record = table.record
        self.shown[table.id] = list(record.match.moves)
        for _, view in update.frames:
            if view.seat is None:
                own = not view.hand
            else:
                kept = view.seat not in record.gave_up or record.over
                own = kept and record.seats[view.seat].person == device.player.id
            if not own:
                self.leaks.append((device.key, table.id, view))

    def _check_replay(self, player, entry, replay):
        record = Record.read(player.library.path_of(entry))
        if not (replay.finished or record.match.finished):
            seat = record.seat_of(player.id)
            last = max(record.own_moves(seat), default=0) if seat in record.gave_up else 10**6
            if replay.seat != seat or (entry.state == "lost" and replay.stops[-1].moves > last):
                self.leaks.append((player.id, entry.id, "a replay"))

    def _check_shown(self, games):
        for game, shown in games.items():
            # A file is gone only when all its players have deleted it.
            if (path := self.club.archive.table_file(game)).exists():
                assert json.loads(path.read_bytes())["moves"][: len(shown)] == shown


def _memory():
    return "/dev/shm" if Path("/dev/shm").is_dir() else None


def run(first_seed, examples, shrink=False):
    phases = [Phase.generate, *([Phase.shrink] if shrink else [])]
    quiet = {"deadline": None, "database": None, "suppress_health_check": list(HealthCheck)}
    chosen = settings(max_examples=examples, stateful_step_count=50, phases=phases, **quiet)
    run_state_machine_as_test(seed(first_seed)(WholeClub), settings=chosen)


if __name__ == "__main__":
    ends, number = time.perf_counter() + 60 * float(sys.argv[1]), int(sys.argv[2])
    while time.perf_counter() < ends:
        print("Seed", number, flush=True)
        run(number, examples=10)
        number += 1
