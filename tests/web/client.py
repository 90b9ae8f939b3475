"""What a browser does over HTTP and its socket, without one."""

import asyncio
import json
import re

import aiohttp

from tests.server.harness import Client


def address_of(server):
    return re.search(r"In a browser: (\S+)", server.greeting)[1]


class Browser:
    def __init__(self, address, ssl=True, source=None, **headers):
        self.address, self.tabs = address, []
        self.http = aiohttp.ClientSession(
            address,
            connector=aiohttp.TCPConnector(ssl=ssl, local_addr=source and (source, 0)),
            cookie_jar=aiohttp.CookieJar(unsafe=True),
            headers={name.replace("_", "-"): value for name, value in headers.items()},
        )

    @property
    def token(self):
        return next((cookie.value for cookie in self.http.cookie_jar), None)

    async def get(self, path="/", **options):
        async with self.http.get(path, **options) as response:
            response.page = await response.text()
        return response

    async def enter(self, name="", code="", path="/", origin=None):
        await self.get(path)
        return await self.post(name, code, path, origin)

    async def post(self, name="", code="", path="/", origin=None):
        form, headers = {"name": name, "code": code}, {"Origin": origin or self.address}
        async with self.http.post(
            path, data=form, headers=headers, allow_redirects=False
        ) as answer:
            answer.page = await answer.text()
        return answer

    async def socket(self, origin=None, headers=None, autoping=True, compress=0, **query):
        return await self.http.ws_connect(
            "/socket",
            params={"width": 80, "height": 24, **query},
            origin=origin or self.address,
            headers=headers,
            autoping=autoping,
            compress=compress,
        )

    async def connect(self, client=None, **options):
        """The same client as reads an SSH session, on a socket."""
        client = client or Client()
        client.channel = client.connection = Tab(await self.socket(**options), client)
        self.tabs.append(client.channel)
        return client

    async def refusal(self, **options):
        """The status of a socket that is not opened."""
        try:
            await (await self.socket(**options)).close()
        except aiohttp.WSServerHandshakeError as error:
            return error.status
        return None

    async def close(self):
        for tab in self.tabs:
            tab.abort()
        await self.http.close()


class Tab:
    def __init__(self, socket, client):
        self.socket, self.state, self._sending = socket, {}, set()
        self.pongs, self.files = 0, {}
        self._reading = asyncio.create_task(self._read(client))

    def send(self, *message):
        self._sending.add(task := asyncio.create_task(self.socket.send_json(message)))
        task.add_done_callback(self._sending.discard)

    def write(self, data):
        self.send("stdin", data.decode())

    def abort(self):
        self._reading.cancel()
        if connection := self.socket._response.connection:
            connection.close()

    async def _read(self, client):
        async for message in self.socket:
            if message.type is aiohttp.WSMsgType.BINARY:
                client.data_received(message.data, None)
            elif message.type is aiohttp.WSMsgType.TEXT:
                told = json.loads(message.data)
                if file := told.pop("file", None):
                    self.files[file["name"]] = file["text"]
                self.state = told or self.state
                self.pongs += message.data == "{}"
        client.closed = True
