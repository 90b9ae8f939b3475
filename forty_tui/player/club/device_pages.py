"""A member's ways in: seeing them, adding one, and removing one."""

from collections import Counter
from collections.abc import Iterator, Sequence
from datetime import datetime
from functools import partial

from forty_tui.club.links import LinkTo
from forty_tui.club.members.credentials import Credential
from forty_tui.player.club.membership import NOW_HOST, Membership
from forty_tui.player.sheets import Confirmation, Go, Notice, Option, Question, Sheet, giving

LONGEST_CODE = 200
"""Its whole link may be pasted."""


class DevicePages:
    def __init__(self, membership: Membership, come_back: Go) -> None:
        self._come_back = come_back
        self._membership, self._player = membership, membership.player

    def options(self) -> Iterator[Option]:
        """For the home screen."""
        say, code = self._player.words.say, self._player.person.guest_code
        if code:
            about = say(
                "You came with no SSH key, so this code is the only way back to your games. "
                "Write it down:\n\n    {code}\n\nIf you have been here before, type your old code, "
                "or one from your other device.",
                code=code,
            )
            title, label = say("Your guest code"), say("Old code")
            ask = Question(title, about, label, LONGEST_CODE, self.use_code, mostly_read=True)
            detail = say("{code}: keep it, or type an old one", code=code)
            yield Option(say("Guest code"), giving(ask), detail, name="guest code")
        yield Option(say("Devices"), self.sheet, say("Have your games on another device too"))

    def reminder(self) -> Iterator[Option]:
        """For the home screen of someone who could be shut out."""
        if self._membership.lacks_a_code:
            yield self._keep_a_code()

    async def sheet(self) -> Sheet:
        say, player, ways = self._player.words.say, self._player, await self._membership.devices()
        about = say(
            "You are {name}. If your games are missing, this may be another browser or key than "
            "last time: add this device from the old one, or ask the organiser for a code.",
            name=player.name,
        )
        options = [
            Option(say("Add a device"), self._add_device, say("Shows a code to type on it")),
            Option(
                say("Type a code"),
                self._ask_for_code,
                say("From your other device, or the organiser"),
            ),
            *self._devices([each for each in ways if each.kind != "kept"]),
        ]
        if not player.person.guest_code:
            options.append(self._keep_a_code(any(each.kind == "kept" for each in ways)))
        return Sheet(say("Your devices"), [about], options, again=self.sheet)

    async def use_code(self, typed: str) -> Confirmation | Go | Notice | None:
        say, join = self._player.words.say, partial(self._join, typed)
        if not typed:
            return None
        if (await self._membership.look_up(typed)).makes_host:
            await self._membership.become_host(typed)
            return Notice(say("Host"), say(NOW_HOST))
        if question := await self._membership.about_joining(typed):
            return Confirmation(say("Join memberships"), question, join)
        return await join()

    async def follow_link(self, kind: str, code: str) -> Confirmation | Notice | None:
        """It always asks, since joining hands this member to whoever sent the link."""
        say, player = self._player.words.say, self._player
        owner = await self._membership.owner_of_link(code)
        if owner not in (None, player.id):
            warning = say("If you did not ask for this link, go back.")
            question = f"{await self._membership.about_joining(code)} {warning}"
            return Confirmation(say("Join memberships"), question, partial(self._join, code))
        if kind != LinkTo.DEVICE:
            return None
        if owner:
            text = say(
                "That link adds a new device. This browser is already {name}.", name=player.name
            )
        else:
            text = say(
                "That link has been used, or is too old. This browser is {name}.", name=player.name
            )
        return Notice(say("Add a device"), text)

    async def _join(self, code: str) -> Go:
        await self._membership.use_code(code)
        return self._come_back

    def _keep_a_code(self, has_one: bool = False) -> Option:
        say = self._player.words.say
        about = say("Your way back in, from any browser")
        if has_one:
            about = say("You have one. Replace it if it is lost")
        return Option(say("A code to keep"), self._offer_a_code, about, name="kept code")

    async def _offer_a_code(self) -> Confirmation | Notice:
        """It looks again, since another tab may have made one since this page was drawn."""
        say = self._player.words.say
        if not any(each.kind == "kept" for each in await self._membership.devices()):
            return await self._show_new_code()
        question = say(
            "Your code cannot be shown again. Make a new one? The old one stops working."
        )
        return Confirmation(say("New code"), question, self._show_new_code)

    async def _show_new_code(self) -> Notice:
        say = self._player.words.say
        text = say(
            "Write this down, or take a picture of it:\n\n    {code}\n\nIf the club ever asks "
            "your name again, type this code. Keep it secret: whoever has it becomes you.",
            code=await self._membership.code_to_keep(),
        )
        return Notice(say("A code to keep"), text)

    async def _add_device(self) -> Notice:
        say = self._player.words.say
        code = await self._membership.device_code()
        text = say(
            "On the other device, choose Devices or Guest code (the full screen has them under "
            "Your games), and type:\n\n"
            "    {code}\n\nIt works once, for ten minutes. Whoever types it becomes you.",
            code=code,
        )
        if link := self._membership.device_link(code):
            text = say(
                "Open this link on the other device, or type this code under Devices:"
                "\n\n    {code}\n\nIt works once, for ten minutes. Whoever uses it becomes you.",
                code=code,
            )
        return Notice(say("Add a device"), text, link)

    async def _ask_for_code(self) -> Question:
        say = self._player.words.say
        about = say("This device joins the member whose code it is. The games of both are kept.")
        return Question(say("Type a code"), about, say("Code"), LONGEST_CODE, self.use_code)

    def _devices(self, ways: Sequence[Credential]) -> Iterator[Option]:
        """Those of a kind are numbered in the order in which they were added."""
        say, seen = self._player.words.say, Counter[str]()
        kinds = {"guest": say("Guest code"), "key": say("Key"), "browser": say("Browser")}
        for each in ways:
            name = f"{kinds[each.kind]} {each.label}".strip()
            seen[name] += 1
            yield self._device(each, f"{name} ({seen[name]})" if seen[name] > 1 else name)

    def _device(self, credential: Credential, name: str) -> Option:
        say = self._player.words.say
        in_use = credential.hash == self._membership.credential.hash
        remove = partial(self._membership.remove_device, credential)

        async def ask() -> Confirmation:
            question = say("Remove {name}? It will no longer lead to your games.", name=name)
            self._membership.check_removable(credential)
            return Confirmation(say("Remove"), question, remove)

        when = datetime.fromtimestamp(credential.last_used, self._player.terminal.zone)
        used = say("last used {day}", day=f"{when:%Y-%m-%d %H:%M}")
        return Option(name, ask, say("this one") if in_use else used)
