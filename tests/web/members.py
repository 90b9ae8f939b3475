"""Members who use the plain page, for tests that are not about the screen."""

import re

from tests.server.harness import Client, until

MENU = "Play Forty Five"


class Member:
    @classmethod
    async def joining(cls, server, name, code="", **headers):
        self = cls()
        self.browser, self._service = server.browser(**headers), server.service
        assert (await self.browser.enter(name, code)).status == 303
        return self

    async def connect(self, until_told=MENU):
        self.client = await self.browser.connect(Client(), plain=1)
        await self.hears(until_told)
        return self

    async def hears(self, pattern, start=0):
        def heard():
            return self.client.received[start:].decode(errors="replace")

        return await until(lambda: re.search(pattern, heard()), heard)

    async def types(self, line, answer):
        start = len(self.client.received)
        self.client.press(f"{line}\n")
        return await self.hears(answer, start)

    async def tells(self, *message):
        """As the page's script does. It returns once the server has taken it."""
        state = self.client.channel
        await state.socket.send_json(message)
        answers = state.pongs
        await state.socket.send_json(["ping"])
        await until(lambda: state.pongs > answers)

    async def challenge(self, name):
        """Give the table's path."""
        await self.types(f"challenge {name}", "Forty Five")
        return (await self.types("1", r"(/t/\S+)\n"))[1]

    async def asks(self, method, origin=None, **options):
        headers = {"Origin": origin or self.browser.address}
        async with self.browser.http.request(
            method, "/notifications", headers=headers, **options
        ) as answer:
            return await answer.json() if answer.status == 200 else answer.status

    async def subscribe(self):
        phone = self._service.phone()
        assert await self.asks("PUT", json=phone.subscription) == 204
        return phone

    async def other_browser(self, server):
        return await Member.joining(server, "", await self.device_code())

    async def device_code(self):
        await self.types("devices", "Add a device")
        code = (await self.types("1", r"/d/(\S+)\n"))[1]
        await self.types("", MENU)
        return code


async def challenger(server, name, rival):
    """A new member, who has challenged that one. `path` leads to their table."""
    member = await (await Member.joining(server, name)).connect()
    member.path = await member.challenge(rival)
    return member
