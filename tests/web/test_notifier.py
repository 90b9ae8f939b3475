"""Who is notified, and when, on a loop where waiting takes no time."""

import asyncio
import time
from datetime import datetime
from unittest.mock import patch

from forty_tui.club.alerts import Alert
from forty_tui.club.members import credentials, hosting, roll, subscriptions
from forty_tui.club.members.browsers import Policy
from forty_tui.club.members.credentials import Credential
from forty_tui.club.members.subscriptions import MOST_EACH, Subscription
from forty_tui.club.tournaments import schedule
from forty_tui.club.tournaments.plan import Plan
from forty_tui.club.tournaments.start_time import StartTime
from forty_tui.server.limits import Limits
from forty_tui.server.state import ServerState
from forty_tui.server.web.notifier import Notifier
from tests.club.virtual_time import VirtualLoop
from tests.players import arrive, club_at

TURN = Alert("turn", "AAA-AAA", "Ana")
LOOK = Limits.look_seconds


class Hall:
    """A club, with itself for a courier."""

    def __init__(self, folder):
        self.folder, self.sent, self.in_view = folder, [], False
        self.policy = Policy(invite_only=False, listed=None)
        self.open()

    def open(self):
        self.club = club_at(self.folder / "server")
        self.run, server = self.club.database.run, ServerState(self.club, Limits(), time)
        self.notifier = Notifier(server, self, lambda: self.policy, lambda member: self.in_view)
        self.club.alerts.push = self.notifier.push

    async def send(self, keys, to, message, seconds):
        await asyncio.sleep(1)
        self.sent.append((to.endpoint, message["body"]))
        return "sent"

    async def member(self, name):
        lobby = await arrive(self.club, Credential.browser(name), name)
        await self.subscribe(lobby.player.id, name)
        return lobby

    async def subscribe(self, member, name):
        browser = Credential.browser(name)
        await self.run(credentials.note_use, member, browser, 0)
        await self.run(subscriptions.add, member, browser, Subscription(name, "", "", "en"))

    async def reached(self, member):
        """The browsers that a turn goes to, after a look."""
        self.sent.clear()
        self.notifier.looked(member)
        self.club.alerts.send(member, TURN)
        await asyncio.sleep(LOOK)
        return {endpoint for endpoint, _ in self.sent}

    async def close(self):
        pass


def in_a_hall(test):
    def run(tmp_path):
        async def main():
            await test(hall := Hall(tmp_path))
            await hall.notifier.close()
            await hall.club.close()

        with asyncio.Runner(loop_factory=lambda: VirtualLoop(1)) as runner:
            runner.run(main())

    return run


@in_a_hall
async def test_someone_in_view_is_notified_only_if_they_do_not_look_in_time(hall):
    ben, hall.in_view = (await hall.member("Ben")).player.id, True
    hall.club.alerts.send(ben, TURN)
    await asyncio.sleep(LOOK - 1)
    hall.notifier.looked(ben)
    await asyncio.sleep(2 * LOOK)
    assert hall.sent == []
    hall.club.alerts.send(ben, TURN)
    await asyncio.sleep(2 * LOOK)
    assert hall.sent == [("Ben", "Your turn against Ana")]


@in_a_hall
async def test_alerts_that_come_together_make_one_notification(hall):
    ben = (await hall.member("Ben")).player.id
    for code in ("AAA-AAA", "BBB-BBB"):
        hall.club.alerts.send(ben, TURN._replace(code=code))
    await asyncio.sleep(LOOK)
    assert len(hall.sent) == 1


@in_a_hall
async def test_a_look_while_one_is_on_its_way_lets_the_next_come(hall):
    ben = (await hall.member("Ben")).player.id
    hall.club.alerts.send(ben, TURN)
    await asyncio.sleep(0.9)
    hall.notifier.looked(ben)
    await asyncio.sleep(LOOK)
    hall.club.alerts.send(ben, TURN)
    await asyncio.sleep(LOOK)
    assert len(hall.sent) == 2


@in_a_hall
async def test_a_look_after_a_restart_lets_the_next_come(hall):
    ben = (await hall.member("Ben")).player.id
    assert await hall.reached(ben) == {"Ben"}
    await hall.club.close()
    hall.open()
    assert await hall.reached(ben) == {"Ben"}


@in_a_hall
async def test_stopping_drops_those_that_wait(hall):
    ben, hall.in_view = (await hall.member("Ben")).player.id, True
    hall.club.alerts.send(ben, TURN)
    await hall.notifier.close()
    hall.club.alerts.send(ben, TURN)
    await asyncio.sleep(2 * LOOK)
    assert hall.sent == []


@in_a_hall
async def test_entrants_are_reminded_once_ten_minutes_before_even_with_no_look(hall):
    ben, _ = [(await hall.member(name)).player.id for name in ("Ben", "Cy")]
    start = StartTime.at(datetime.fromtimestamp(time.time() + 3600), "")
    plan = Plan(kind="progressive", title="Tuesday", start=start)
    await hall.run(schedule.sign_up, await hall.run(schedule.open_tournament, None, plan), ben)
    await hall.reached(ben)

    async def told_with(seconds_left):
        hall.sent.clear()
        with patch("time.time", lambda: start.timestamp - seconds_left):
            await hall.club.organiser.keep_time()
        await asyncio.sleep(LOOK)
        return hall.sent

    assert await told_with(601) == []
    assert await told_with(599) == [("Ben", "Tuesday starts in ten minutes")]
    assert await told_with(597) == []
    await hall.club.close()
    hall.open()
    assert await told_with(500) == []


@in_a_hall
async def test_nobody_who_is_shut_out_is_notified(hall):
    ben = (await hall.member("Ben")).player.id
    for flag in ("banned", "removed"):
        await hall.run(hosting.set_flag, None, ben, flag, True)
        assert await hall.reached(ben) == set()
        await hall.run(hosting.set_flag, None, ben, flag, False)
        assert await hall.reached(ben) == {"Ben"}
    hall.policy = Policy(invite_only=False, listed=frozenset())
    assert await hall.reached(ben) == set()


@in_a_hall
async def test_a_subscription_follows_its_browser(hall):
    ben, other = await hall.member("Ben"), await hall.member("Benny")
    await other.membership.use_code(await ben.membership.device_code())
    await arrive(hall.club, Credential.browser("Ben"))
    assert await hall.reached(ben.player.id) == {"Ben", "Benny"}
    await ben.membership.remove_device(Credential.browser("Benny"))
    assert await hall.reached(ben.player.id) == {"Ben"}
    await hall.run(roll.forget, ben.player.id)
    assert await hall.run(subscriptions.endpoint_of, Credential.browser("Ben")) is None


@in_a_hall
async def test_only_a_members_newest_browsers_are_kept_even_when_two_members_are_joined(hall):
    ben, names = await hall.member("Ben"), [str(n) for n in range(MOST_EACH)]
    for name in names:
        await hall.subscribe(ben.player.id, name)
    assert await hall.reached(ben.player.id) == {*names}
    await (await hall.member("Benny")).membership.use_code(await ben.membership.device_code())
    assert await hall.reached(ben.player.id) == {*names[1:], "Benny"}
