"""The steps that most visits by a browser share."""

import socket

from tests.commands import command


def free_ports():
    with (
        socket.create_server(("127.0.0.1", 0)) as one,
        socket.create_server(("127.0.0.1", 0)) as two,
    ):
        return one.getsockname()[1], two.getsockname()[1]


async def member(server, name="Ana", **options):
    browser = server.browser(**options)
    assert (await browser.enter(name)).status == 303
    return browser


async def at_home(browser, **options):
    client = await browser.connect(**options)
    await client.wait_for("Play Forty")
    return client


def names(server):
    return [each["name"] for each in command(server.home, "members", "--json")]


async def choose(client, *labels):
    for label in labels:
        await client.wait_for(label)
        await client.settle(0.05)
        y, row = [(y, row) for y, row in enumerate(client.text.splitlines()) if label in row][-1]
        at = f"{row.index(label) + 1};{y + 1}"
        client.press(f"\x1b[<0;{at}M\x1b[<0;{at}m")
