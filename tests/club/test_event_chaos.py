"""Events with random arrivals, departures, resignations, restarts and crashes."""

import asyncio
import shutil
import threading
from collections import Counter
from contextlib import suppress
from random import Random

import pytest

from forty_tui.club.database import Database
from forty_tui.club.records import history
from forty_tui.club.tournaments import schedule
from forty_tui.errors import FortyError
from forty_tui.storage.save_lock import SaveLock
from tests.club.evening import NAMES, QUICK, Entrant, finished, hall_at, saved_game, under_way


@pytest.fixture
def disk(monkeypatch):
    """A lock that every write holds, so that a copy made under it is what a crash would leave."""
    lock = threading.Lock()

    def locked(write):
        def under_lock(*arguments):
            with lock:
                return write(*arguments)

        return under_lock

    monkeypatch.setattr(SaveLock, "write", locked(SaveLock.write))
    monkeypatch.setattr(Database, "_transact", locked(Database._transact))
    return lock


class Evening:
    def __init__(self, folder, disk, random):
        self.folder, self.disk, self.random, self.restarts = folder, disk, random, 0
        self.club, self.here, self.shown = hall_at(folder / "0", QUICK), {}, {}
        self.withdrew = set()

    @property
    def live(self):
        return next(iter(self.club.organiser.in_play.values()), None)

    def note_what_was_shown(self, entrants):
        for game, moves in (item for each in entrants for item in each.shown.items()):
            self.shown[game] = max(self.shown.get(game, []), moves, key=len)

    async def come_or_go(self):
        if (name := self.random.choice(NAMES)) in self.here:
            await (leaving := self.here.pop(name)).drop()
            self.note_what_was_shown([leaving])
            return
        self.here[name] = newcomer = await Entrant.arriving(self.club, name, playing=True)
        if (live := self.live) and (places := live.tournament.places_for(newcomer.id, live.dealt)):
            with suppress(FortyError):
                await live.admit(newcomer.id, name, self.random.choice(places))

    async def give_up(self):
        if self.here and (live := self.live):
            someone = self.random.choice(list(self.here.values()))
            if self.random.random() < 0.5:
                self.withdrew.add(someone.id)
                await live.withdraw(someone.id, "resigned")
            elif table := live.table_for(someone.id):
                await table.resign(table.seat_of(someone.id))

    async def restart(self):
        old, self.restarts = self.club, self.restarts + 1
        root, crash = self.folder / str(self.restarts), self.random.random() < 0.7
        if crash:
            with self.disk:
                self.note_what_was_shown(self.here.values())
                shutil.copytree(old.archive.root, root, symlinks=True)
        for each in self.here.values():
            await each.stop()
        await old.close()
        if not crash:
            self.note_what_was_shown(self.here.values())
            root = old.archive.root
        self.club = hall_at(root, QUICK)
        await self.club.obey_records()
        back = [name for name in self.here if self.random.random() < 0.8]
        self.here = {name: await Entrant.arriving(self.club, name, playing=True) for name in back}


@pytest.mark.parametrize("seed", range(8))
async def test_everyone_is_in_one_place_each_game_counts_once_and_it_ends(
    tmp_path, disk, seed, caplog
):
    random = Random(seed)
    evening = Evening(tmp_path, disk, random)
    plan = {"games": 3} if seed % 2 else {"kind": "knockout", "players": random.choice((2, 4))}
    live, entrants = await under_way(evening.club, random.randint(3, 11), **plan)
    evening.here, code = {each.name: each for each in entrants}, live.tournament.code
    for each in entrants:
        each.play_on()
    for _ in range(25):
        await asyncio.sleep(random.random() / 20)
        happenings = evening.come_or_go, evening.give_up, evening.restart
        await random.choices(happenings, (12, 2, 4))[0]()
    await finished(club := evening.club, code)
    for each in evening.here.values():
        await each.stop()

    tournament = club.database.call(schedule.load, code)
    results = Counter((each.id, each.winner) for each in club.database.call(history.latest))
    played, wins = Counter(), Counter()
    for round_ in range(tournament.draw.rounds):
        people, teams = Counter(), Counter()
        for fixture in tournament.fixtures(round_):
            saved, by_bots = (
                saved_game(club, tournament, fixture),
                tournament.bots_game(fixture, ""),
            )
            assert bool(saved) != bool(by_bots)
            match, shown = (saved or by_bots).match, evening.shown.get(saved and saved.id, [])
            assert match.moves[: len(shown)] == shown
            wins[tournament.teams_at(fixture)[match.state.winner]] += 1
            teams.update(tournament.teams_at(fixture))
            if saved:
                played[saved.id, match.state.winner] += 1
                people.update(saved.people)
        assert set(teams.values()) == {1} and set(people.values()) <= {1}
        stayed = {each.id for each in entrants} - evening.withdrew
        if tournament.draw.kind == "knockout":
            stayed &= set(tournament.people)  # Whoever never came has lost their place.
        assert {person for person in stayed if tournament.people[person].team in teams} <= set(
            people
        )
    assert results == played and evening.restarts
    assert {team: won for _, team, won in tournament.draw.standings if won} == wins
    assert not [record for record in caplog.records if record.levelname == "ERROR"]
    await club.close()
