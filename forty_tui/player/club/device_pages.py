"""A member's ways in: seeing them, adding one, and removing one."""

from collections.abc import Iterator
from functools import partial

from forty_tui.club.members.credentials import Credential
from forty_tui.player.club.membership import Membership
from forty_tui.player.sheets import Confirmation, Go, Notice, Option, Question, Sheet, giving
from forty_tui.words.results import day

LONGEST_CODE = 40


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

    async def sheet(self) -> Sheet:
        say, player = self._player.words.say, self._player
        about = say(
            "You are {name}. If your games are missing, this may be another key than last time: "
            "add this device from the old one, or ask the organiser for a code.",
            name=player.name,
        )
        options = [
            Option(say("Add a device"), self._add_device, say("Shows a code to type on it")),
            Option(
                say("Type a code"),
                self._ask_for_code,
                say("From your other device, or the organiser"),
            ),
            *map(self._device, await self._membership.devices()),
        ]
        return Sheet(say("Your devices"), [about], options, again=self.sheet)

    async def use_code(self, typed: str) -> Confirmation | Go | None:
        async def join() -> Go:
            await self._membership.use_code(typed)
            return self._come_back

        if not typed:
            return None
        if question := await self._membership.about_joining(typed):
            return Confirmation(self._player.words.say("Join memberships"), question, join)
        return await join()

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

    def _device(self, credential: Credential) -> Option:
        say = self._player.words.say
        kinds = {"guest": say("Guest code"), "key": say("Key"), "browser": say("Browser")}
        name = f"{kinds[credential.kind]} {credential.label}".strip()
        in_use = credential.hash == self._membership.credential.hash
        remove = partial(self._membership.remove_device, credential)

        async def ask() -> Confirmation:
            question = say("Remove {name}? It will no longer lead to your games.", name=name)
            self._membership.check_removable(credential)
            return Confirmation(say("Remove"), question, remove)

        used = say("last used {day}", day=day(credential.last_used))
        return Option(name, ask, say("this one") if in_use else used)
