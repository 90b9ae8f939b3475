"""OpenSSH at the far end of 8 kB a second."""

import asyncio
import re
import time

from forty_tui.server.terminal.output import GIVE_BACK
from tests.server.harness import needs_openssh, openssh
from tests.server.slow_link import slow_link
from tests.terminal import Terminal


def turn_pages_and_quit(server, link, turns=11):
    """Give the bytes of one page, all that came on the slow link, and the wait after Ctrl+C."""
    with Terminal(*openssh(server, "cy", port=link.port), home=server.home, size=(140, 45)) as ssh:
        for sign, key in (("Play Forty", "enter"), ("esc menu", "r"), ("Quick start", "right")):
            ssh.wait_for(sign)
            ssh.settle(0.2)
            ssh.press(key)
        page = len(ssh.read(5) + ssh.settle(0.3))
        link.rate, start = 8000, len(ssh.received)
        for _ in range(turns):
            ssh.press("right")
            time.sleep(0.15)
        ssh.press("ctrl+c")
        pressed = time.monotonic()
        assert ssh.exit_status() == 0
        return page, ssh.received[start:], time.monotonic() - pressed


@needs_openssh
async def test_frames_do_not_pile_up(server):
    async with slow_link(server) as link:
        page, received, _ = await asyncio.to_thread(turn_pages_and_quit, server, link)
    assert len(received) < 5 * page


def quit_behind_a_whole_screen(server, link):
    with Terminal(*openssh(server, "cy", port=link.port), home=server.home, size=(200, 60)) as ssh:
        ssh.wait_for("Play Forty")
        ssh.settle(0.2)
        ssh.press("enter")
        ssh.wait_for("←→ select", "play again")
        ssh.settle(0.2)
        link.rate = 8000
        ssh.resize(199, 59)
        ssh.read(10)
        ssh.press("q")
        assert ssh.exit_status() == 0
        return ssh.received


@needs_openssh
async def test_the_terminal_is_given_back_and_the_last_words_arrive(server):
    async with slow_link(server) as link:
        received = await asyncio.to_thread(quit_behind_a_whole_screen, server, link)
    assert re.search(rb"guest code (\w{4}-){3}\w{4}", received.partition(GIVE_BACK.encode())[2])
