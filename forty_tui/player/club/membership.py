"""One connection's standing in a club: how it came in, and who that makes it."""

import asyncio
from contextlib import AsyncExitStack
from functools import partial
from typing import Self

from forty_tui.club.club import Club
from forty_tui.club.codes import GUEST_CODE, as_given, new_code
from forty_tui.club.links import LinkTo
from forty_tui.club.members import admission, credentials, merge_members, roll
from forty_tui.club.members.admission import BANNED, Nameless, NotInvited
from forty_tui.club.members.attendance import Profile
from forty_tui.club.members.credentials import DEVICE_SECONDS, Credential, Pass
from forty_tui.club.records import game_players
from forty_tui.errors import FortyError, translatable
from forty_tui.player.person import Person, Preferences, Terminal
from forty_tui.player.player import Player
from forty_tui.signal import Signal
from forty_tui.storage.text import plain
from forty_tui.tasks import carried_through

__all__ = ["Membership", "Nameless", "NotInvited", "Proof"]

Proof = str | Credential | None
"""The fingerprint of a key that the person proved, or their browser. A guest has neither."""
NUMBERED = translatable(
    "That name was taken, so you are {name}. Change it in Settings; "
    "or if you have been here before, type your code under Devices."
)
NOW_HOST = translatable("You are now the club's host. Choose Lobby, and then Host.")


class Membership:
    def __init__(self, club: Club, player: Player, credential: Credential) -> None:
        self.player = player
        self.credential = credential
        self.dismissed = Signal()
        self.dismissal = ""
        """Why the connection must end, once it must."""
        self.greeting: list[str] = []
        """What the player must be told of how they were let in."""
        self._club, self._attendance = club, club.attendance
        self._joining = False
        self._attendance.changed.listeners.add(self._reload)
        player.renamed.listeners.add(self._rename)
        self._reload()

    @classmethod
    async def arrive(
        cls, club: Club, key: Proof, name: str, terminal: Terminal, code: str = ""
    ) -> Self:
        """Raises NotInvited if the club wants a code, and Nameless if it wants a name."""
        credential = Credential.key(key) if isinstance(key, str) else key
        guest_code = None if credential else new_code(*GUEST_CODE)
        found = await club.attendance.look_up(code, "", terminal.address) if code else None
        if found and not (found.once or credential):
            guest_code = as_given(code, GUEST_CODE)
        credential, name = credential or Credential.guest(guest_code or ""), plain(name[:200])
        profile, numbered = await club.attendance.arrive(credential, name, code)
        store = club.store(profile.member.id)
        preferences = await asyncio.to_thread(Preferences, store)
        player = Player(_person(profile, guest_code), preferences, terminal, store, club)
        club.changed.fire()
        self = cls(club, player, credential)
        if numbered:
            self.greeting.append(player.words.say(NUMBERED, name=player.name))
        if found and found.makes_host:
            self.greeting.append(player.words.say(NOW_HOST))
        return self

    @property
    def lacks_a_code(self) -> bool:
        """Whether the member has only browsers, any of which may forget them."""
        profile = self._attendance.here.get(self.player.id)
        return bool(profile and set(profile.ways_in.values()) == {"browser"})

    async def depart(self) -> None:
        self._attendance.changed.listeners.discard(self._reload)
        await self._attendance.depart(self.player.id, partial(self._club.knows, self.player.id))

    async def look_up(self, typed: str) -> Pass:
        return await self._attendance.look_up(typed, self.player.id, self.player.terminal.address)

    async def owner_of_link(self, code: str) -> str | None:
        """None if it is dead, or is no member's."""
        found = await self._attendance.look_up_link(code, self.player.terminal.address)
        return found.member if found else None

    async def become_host(self, typed: str) -> None:
        await self._attendance.become_host(self.player.id, typed)

    async def about_joining(self, typed: str) -> str:
        """What to ask before `use_code`. Empty for a guest who has nothing yet."""
        club, person, say = self._club, self.player.person, self.player.words.say
        found = await self.look_up(typed)
        if found.member == person.id and not found.once:
            return ""
        self._check_not_playing()
        other = await club.database.run(
            admission.member_to_join, person.id, typed, self._attendance.invite_only
        )
        if await self._is_empty_guest():
            return ""
        question = say(
            "That code is {other}'s. Go on only if you are {other}. {name} will then be gone for "
            "good, and their games, results and devices will be {other}'s.",
            name=person.name,
            other=other.name,
        )
        if person.host and not other.host:
            return f"{question} {say('You will no longer be a host.')}"
        return question

    async def use_code(self, typed: str) -> None:
        """Become part of the member whose code it is, and keep the games of both."""
        # A lost link must not leave the connection as a member that is gone.
        await carried_through(self._use_code(typed))

    async def device_code(self) -> str:
        return await self._club.database.run(credentials.issue_code, self.player.id, DEVICE_SECONDS)

    async def code_to_keep(self) -> str:
        code = await self._club.database.run(credentials.issue_kept_code, self.player.id)
        await self._attendance.refresh([self.player.id])
        return code

    def device_link(self, code: str) -> str:
        return self._club.link(LinkTo.DEVICE, code)

    async def devices(self) -> list[Credential]:
        return await self._club.database.run(credentials.of_member, self.player.id)

    def check_removable(self, credential: Credential) -> None:
        if credential.hash == self.credential.hash:
            raise FortyError(translatable("You came in by that one. Remove it from another."))

    async def remove_device(self, credential: Credential) -> None:
        self.check_removable(credential)
        await self._club.database.run(credentials.remove, self.player.id, credential)
        await self._attendance.refresh([self.player.id])

    async def set_muted(self, other: str, muted: bool) -> None:
        await self._club.database.run(roll.set_muted, self.player.id, other, muted)
        await self._attendance.refresh([self.player.id])

    async def _is_empty_guest(self) -> bool:
        person = self.player.person
        return bool(person.guest_code) and not (person.host or await self._club.knows(person.id))

    def _check_not_playing(self) -> None:
        club, me = self._club, self.player.id
        if me in club.organiser.players() or any(me in t.record.people for t in club.tables):
            raise FortyError(
                translatable("One of your games is being played. Try again once it stops.")
            )

    async def _use_code(self, typed: str) -> None:
        club, player, old = self._club, self.player, self.player.id
        found = await self.look_up(typed)
        if found.member == old and not found.once:
            return
        self._check_not_playing()
        await player.leave()  # They may be watching a table, which knows them by their old id.
        async with AsyncExitStack() as locks:
            # None of their games may open until its file has their new id.
            for game in sorted(await club.database.run(game_players.unfinished_of, old)):
                await locks.enter_async_context(club.lock("game", game))
            self._check_not_playing()
            await self._join(typed, found)

    async def _join(self, typed: str, found: Pass) -> None:
        club, player, old = self._club, self.player, self.player.id
        # A guest who types their old code goes on with it, and needs no second one.
        guest_code, credential, spare = player.person.guest_code, self.credential, None
        if guest_code and not found.once:
            guest_code, credential = as_given(typed, GUEST_CODE), Credential.guest(typed)
            spare = self.credential if await self._is_empty_guest() else None
        self._joining = True
        try:
            profile = await self._attendance.join(old, typed, spare)
            store, self.credential = club.store(profile.member.id), credential
            player.become(_person(profile, guest_code), player.preferences, store)
        finally:
            self._joining = False
        await club.waiting.merge(old, player.id)
        await self._attendance.refresh()
        await club.organiser.reload()
        await asyncio.to_thread(merge_members.move_files, club.database, club.archive)
        player.preferences = await asyncio.to_thread(Preferences, store)
        self._reload()
        club.writes.start(self._attendance.count_guests())

    def _rename(self) -> None:
        name = self.player.settings.name
        self._club.writes.start(self._attendance.rename(self.player.id, name))

    def _reload(self) -> None:
        player, profile = self.player, self._attendance.here.get(self.player.id)
        if self._joining:
            return
        if profile is None or self.credential.hash not in profile.ways_in:
            self._dismiss(translatable("Your ways in have changed. Connect again to go on."))
        elif profile.member.banned:
            self._dismiss(BANNED)
        elif profile.member.removed:
            self._dismiss(translatable("A host has removed you from the club."))
        else:
            player.person = _person(profile, player.person.guest_code)
            if player.settings.name != player.person.name:
                named = {"name": player.person.name}
                player.preferences.settings = player.settings.model_copy(update=named)

    def _dismiss(self, why: str) -> None:
        self.dismissal = why
        self.dismissed.fire()


def _person(profile: Profile, guest_code: str | None) -> Person:
    member = profile.member
    return Person(member.id, member.name, guest_code, member.host, member.silenced, profile.muted)
