"""Which alerts become notifications, and when.

A member looks when they press a key or tap, on any device, or bring the page into view. A
connection proves nothing, since tabs and terminals are left open.
"""

import asyncio
import logging
from collections.abc import Callable
from weakref import WeakValueDictionary

from forty_tui.club.alerts import REMINDER_SECONDS, Alert
from forty_tui.club.database import Db
from forty_tui.club.members import browsers, subscriptions
from forty_tui.club.members.browsers import Policy
from forty_tui.club.members.subscriptions import Subscription
from forty_tui.player.person import Preferences
from forty_tui.server.state import ServerState
from forty_tui.server.web.push import Courier, own_keys
from forty_tui.storage.format import DAY
from forty_tui.tasks import Tasks, carried_through
from forty_tui.words.translator import words_in

log = logging.getLogger(__name__)

KEPT_SECONDS = 7 * DAY
MOST_WAITING = 10_000


class _Spell:
    """One member's time between two looks. Its alerts are sent in turn."""

    def __init__(self) -> None:
        self.over = False
        self.lock = asyncio.Lock()


class Notifier:
    """`in_view` says whether any of a member's screens may be in front of them."""

    def __init__(
        self,
        server: ServerState,
        courier: Courier,
        policy: Callable[[], Policy],
        in_view: Callable[[str], bool],
    ) -> None:
        self._club, self._run, self._limits = server.club, server.club.database.run, server.limits
        self._courier, self._policy, self._in_view = courier, policy, in_view
        self._spells: WeakValueDictionary[str, _Spell] = WeakValueDictionary()
        self._yet_to_look = server.club.database.call(subscriptions.yet_to_look)
        """As in the records, so that a key need not ask them."""
        self._tasks, self._closed = Tasks(), False

    def push(self, member: str, alert: Alert) -> None:
        if len(self._tasks) >= MOST_WAITING:
            log.warning("A notification was dropped, since too many are waiting")
        elif not self._closed:
            self._tasks.start(
                self._notify(member, alert, self._spells.setdefault(member, _Spell()))
            )

    def looked(self, member: str) -> None:
        if spell := self._spells.pop(member, None):
            spell.over = True
        if member in self._yet_to_look:
            self._yet_to_look.remove(member)
            self._club.writes.start(self._run(subscriptions.note_look, member))

    async def close(self) -> None:
        self._closed = True
        self._tasks.cancel()
        await self._tasks.finish()
        await self._courier.close()

    async def _notify(self, member: str, alert: Alert, spell: _Spell) -> None:
        if self._in_view(member):
            await asyncio.sleep(self._limits.look_seconds)
        async with spell.lock:
            found = await self._run(_within_reach, member, self._policy())
            due = [each for each in found if alert.kind == "event" or not each.notified]
            if not spell.over:
                await asyncio.gather(*(self._send(member, alert, spell, each) for each in due))

    async def _send(self, member: str, alert: Alert, spell: _Spell, to: Subscription) -> None:
        """An event's reminder cannot wait for a look, and comes only once, so it is not counted."""
        club, counts = self._club, alert.kind != "event"
        settings = (await asyncio.to_thread(Preferences, club.store(member))).settings
        message = {
            "title": club.attendance.notes.get("name") or "Forty",
            "body": alert.in_words(words_in(settings.language or to.language)),
            "path": alert.path,
        }
        seconds = KEPT_SECONDS if counts else REMINDER_SECONDS
        outcome = await self._courier.send(await self._run(own_keys), to, message, seconds)
        if outcome == "gone":
            await self._run(subscriptions.forget, to.endpoint)
            log.info("A subscription of %s has gone", member)
        elif outcome == "sent":
            if counts and not spell.over:
                self._yet_to_look.add(member)
                await carried_through(self._run(subscriptions.note_notified, to.endpoint))
            log.info("Notified %s", member)


def _within_reach(db: Db, member: str, policy: Policy) -> list[Subscription]:
    let_in = browsers.may_use_browsers(db, member, policy)
    return subscriptions.of_member(db, member) if let_in else []
