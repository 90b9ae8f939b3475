"""A loopback proxy that passes the server's bytes on slowly, and buffers as real links do."""

import asyncio
from contextlib import asynccontextmanager, suppress


class SlowLink:
    def __init__(self):
        self.port = 0
        self.rate = None
        """Bytes a second towards the client, or None for no limit."""


@asynccontextmanager
async def slow_link(server):
    link = SlowLink()

    async def pump(reader, writer, slow):
        with suppress(ConnectionError):
            while data := await reader.read(400):
                if slow and link.rate:
                    await asyncio.sleep(len(data) / link.rate)
                writer.write(data)
                await writer.drain()
        writer.close()

    async def join(from_client, to_client):
        from_server, to_server = await asyncio.open_connection("127.0.0.1", server.port)
        up, down = pump(from_client, to_server, False), pump(from_server, to_client, True)
        await asyncio.gather(up, down)

    async with await asyncio.start_server(join, "127.0.0.1", 0) as proxy:
        link.port = proxy.sockets[0].getsockname()[1]
        yield link
