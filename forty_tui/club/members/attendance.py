"""Who is here, and what the records say of them."""

import asyncio
from collections import Counter
from collections.abc import AsyncIterator, Awaitable, Callable, Iterable, Mapping
from contextlib import asynccontextmanager, suppress
from typing import NamedTuple
from weakref import WeakValueDictionary

from forty_tui.club.archive import Archive
from forty_tui.club.codes import normalised
from forty_tui.club.database import Database, Db, read_notes
from forty_tui.club.members import admission, browsers, credentials, first_host, roll
from forty_tui.club.members.browsers import Policy
from forty_tui.club.members.credentials import Credential, Pass
from forty_tui.club.members.names import key_of
from forty_tui.club.members.roll import Member
from forty_tui.club.records import results
from forty_tui.club.records.ratings import Rating
from forty_tui.errors import FortyError, SaveError, quoted, translatable
from forty_tui.signal import Signal
from forty_tui.table.window_limit import WindowLimit

GUESSERS = 10
"""How many people's allowances of wrong codes one address has."""
TOO_MANY = translatable("Too many wrong codes. Try again in ten minutes.")


class Profile(NamedTuple):
    member: Member
    ways_in: Mapping[str, str]
    """The kind of each, by its hash."""
    muted: frozenset[str]
    ratings: dict[str, Rating]


class Attendance:
    def __init__(self, database: Database, archive: Archive, invite_only: bool) -> None:
        self.here: dict[str, Profile] = {}
        self.notes = database.call(read_notes)
        self.invite_only = invite_only
        self.changed = Signal()
        """Fires when the records have been read again."""
        self._database, self._archive = database, archive
        self._longest_name = archive.limits.name_length
        self._connections: Counter[str] = Counter()
        self._door = asyncio.Lock()
        """A guest who comes back must not be forgotten by the departure that they overtook."""
        self.dead_links = WindowLimit(1, seconds=600)
        """Many at one address may open the same old link, which is one wrong guess."""
        self._dead_links_here = WindowLimit(GUESSERS * archive.limits.guesses, seconds=600)
        self._guessing: WeakValueDictionary[str | None, asyncio.Lock] = WeakValueDictionary()
        self._guesses = WindowLimit(archive.limits.guesses, seconds=600)
        self._guesses_here = WindowLimit(GUESSERS * archive.limits.guesses, seconds=600)

    def connections_of(self, member: str) -> int:
        return self._connections[member]

    @asynccontextmanager
    async def guessing(self, who: str, address: str | None) -> AsyncIterator[None]:
        """A refusal inside counts as a wrong guess. Each address has one guess at a time.

        Anyone can be a new member, so all at one address also share a larger allowance.
        """
        async with self._guessing.setdefault(address, asyncio.Lock()):
            guesser = who or address
            if not (self._guesses.allows(guesser) and self._guesses_here.allows(address)):
                raise FortyError(TOO_MANY)
            try:
                yield
            except FortyError:
                self._guesses.spend(guesser)
                self._guesses_here.spend(address)
                raise

    async def look_up(self, typed: str, who: str, address: str | None) -> Pass:
        """`who` is a member, or empty for a stranger, who is known only by their address."""
        async with self.guessing(who, address):
            if not (found := await self._database.run(credentials.look_up, typed)):
                raise FortyError(admission.NO_SUCH_CODE)
        return found

    async def look_up_link(self, code: str, address: str | None) -> Pass | None:
        """None if it is dead. That is no wrong guess, but an address may open only so many."""
        found = await self._database.run(credentials.look_up_link, code)
        if not self._dead_links_here.allows(address):
            raise FortyError(TOO_MANY)
        if not found and self.dead_links.allows(key := (address, normalised(code))):
            self.dead_links.spend(key)
            self._dead_links_here.spend(address)
        return found

    async def arrive(self, credential: Credential, name: str, code: str) -> tuple[Profile, bool]:
        """Also gives whether their name got a number. Any code must have been looked up."""
        longest, invite_only = self._longest_name, self.invite_only

        def admit(db: Db) -> tuple[Profile | None, bool]:
            owned = code and (found := credentials.look_up(db, code)) and found.member
            known = owned or credentials.owner_of(db, credential)
            numbered = not (known or roll.is_free(db, "", name, longest))
            member = admission.admit(db, credential, name, longest, code, invite_only)
            return profile_of(db, member), numbered

        async with self._door:
            found, numbered = await self._database.run(admit)
            profile = self._count_in(found)
        # A full disk must not keep members from the games that wait for them in memory.
        with suppress(SaveError):
            await self._database.run(admission.note_visit, profile.member.id, credential)
        return profile, numbered

    async def enrol(
        self, credential: Credential, name: str, code: str, address: str, policy: Policy
    ) -> None:
        """A browser's first visit, before it connects."""
        if code:
            await self.look_up(code, "", address)
        await self._database.run(browsers.enrol, credential, name, self._longest_name, code, policy)

    async def join(self, old: str, code: str, spare: Credential | None) -> Profile:
        def join(db: Db) -> Profile | None:
            return profile_of(db, admission.join(db, old, code, spare, self.invite_only))

        profile = self._count_in(await self._database.run(join))
        self._count_out(old)
        return profile

    async def depart(self, member: str, has_games: Callable[[], Awaitable[bool]]) -> None:
        async with self._door:
            # In a club by invitation, a guest's code is their membership.
            last = self._connections[member] == 1
            left_nothing = last and not (self.invite_only or await has_games())
            self._count_out(member)
            if left_nothing:
                self._archive.guests.discard(member)
            with suppress(SaveError):
                await self._database.run(admission.note_departure, member, left_nothing)

    async def become_host(self, member: str, code: str) -> None:
        if not await self._database.run(first_host.claim, member, code):
            raise FortyError(admission.NO_SUCH_CODE)
        await self.refresh([member])

    async def check_name(self, member: str, name: str) -> None:
        if not key_of(name):
            raise FortyError(admission.NO_NAME)
        if not await self._database.run(roll.is_free, member, name, self._longest_name):
            message = translatable("The name {name} is taken, or is too like another.")
            raise FortyError(message, name=quoted(name))

    async def rename(self, member: str, name: str) -> None:
        with suppress(SaveError):
            await self._database.run(roll.rename, member, name, self._longest_name)
        await self.refresh([member])

    async def refresh(self, only: Iterable[str] | None = None) -> None:
        wanted = [member for member in (self.here if only is None else only) if member in self.here]

        def read(db: Db) -> tuple[dict[str, str], list[Profile | None]]:
            return read_notes(db), [profile_of(db, member) for member in wanted]

        self.notes, found = await self._database.run(read)
        for member, profile in zip(wanted, found, strict=True):
            if profile and member in self.here:
                self.here[member] = profile
            else:
                self.here.pop(member, None)
        self.changed.fire()

    async def count_guests(self) -> None:
        """It reads every guest's folder, so nothing waits for it."""
        everyone = await self._database.run(roll.everyone)
        now = [*everyone, *(profile.member for profile in self.here.values())]
        self._archive.guests = {member.id for member in now if member.guest}
        await asyncio.to_thread(self._archive.count_guests)

    def _count_in(self, profile: Profile | None) -> Profile:
        assert profile
        member, guests = profile.member, self._archive.guests
        self.here[member.id] = profile
        self._connections[member.id] += 1
        (guests.add if member.guest else guests.discard)(member.id)
        return profile

    def _count_out(self, member: str) -> None:
        self._connections[member] -= 1
        if not self._connections[member]:
            del self._connections[member]
            self.here.pop(member, None)


def profile_of(db: Db, member: str) -> Profile | None:
    if not (found := roll.get(db, member)):
        return None
    ways = {credential.hash: credential.kind for credential in credentials.of_member(db, member)}
    return Profile(found, ways, roll.muted_by(db, member), results.ratings_of(db, member))
