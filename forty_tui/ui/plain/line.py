"""Where plain mode reads and writes, and how it asks."""

import asyncio
import os
import threading
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from typing import NamedTuple, Protocol

from forty_tui.errors import FortyError
from forty_tui.storage.files import without_folder
from forty_tui.storage.text import folded, plain
from forty_tui.table.player import Player
from forty_tui.ui.escapes import without_sequences
from forty_tui.words.reasons import report

LONGEST_LINE = 1000


class Line(Protocol):
    def write(self, text: str) -> None: ...

    async def read(self) -> str | None:
        """The next line that is typed, or None at the end. Cancelling it loses nothing."""


class Quit(Exception):
    """The player asked to go, or their input has ended."""


class StandardStreams:
    def __init__(self) -> None:
        self._lines: asyncio.Queue[bytes] = asyncio.Queue()
        self._wanted = threading.Semaphore(0)
        # A daemon, since nothing can interrupt a read when the player quits by Ctrl+C.
        threading.Thread(target=self._pump, args=[asyncio.get_running_loop()], daemon=True).start()

    def write(self, text: str) -> None:
        try:
            with open(1, "wb", closefd=False) as screen:
                screen.write(text.encode())
        except BrokenPipeError:
            # Nobody is listening, which ends the visit as the end of its input does.
            self._lines.put_nowait(b"")

    async def read(self) -> str | None:
        self._wanted.release()
        typed = (await self._lines.get()).decode("utf-8-sig", errors="replace")
        if not (typed and os.isatty(0)):
            # Nobody has pressed Enter here, so the output would run on from the prompt.
            self.write(f"{plain(typed)}\n")
        return typed or None

    def _pump(self, loop: asyncio.AbstractEventLoop) -> None:
        while self._wanted.acquire():
            line = b""
            with suppress(OSError), open(0, "rb", buffering=0, closefd=False) as keyboard:
                line = keyboard.readline(LONGEST_LINE)
            with suppress(RuntimeError):
                loop.call_soon_threadsafe(self._lines.put_nowait, line)


class Offer(NamedTuple):
    label: str
    act: Callable[[], Awaitable[object]]


class Talk:
    """One player's conversation."""

    def __init__(self, player: Player, line: Line) -> None:
        self.player = player
        self._line = line

    def say(self, message: str, /, **details: object) -> str:
        return self.player.words.say(message, **details)

    def tell(self, *lines: str) -> None:
        self._line.write("".join(f"{line}\n" for line in lines if line))

    def complain(self, error: FortyError) -> None:
        self.tell(report(self.player.words, without_folder(error) if self.player.remote else error))

    async def ask(self, prompt: str = "> ") -> str:
        self._line.write(prompt)
        typed = await self._line.read()
        typed = typed and without_sequences(typed)
        if typed is None or self.means(typed, "quit", self.say("quit"), "q"):
            raise Quit
        return plain(typed)

    def means(self, typed: str, *commands: str) -> bool:
        return folded(plain(typed)) in map(folded, commands)

    async def pick(self, title: str, labels: Sequence[str]) -> int | None:
        """The index of the chosen label, or None if the player goes back."""
        self.tell(title, *(f"{number}. {label}" for number, label in enumerate(labels, 1)))
        while typed := await self.ask():
            for index, label in enumerate(labels):
                if self.means(typed, str(index + 1), label):
                    return index
            self.tell(self.say("Type a number from 1 to {last}, or quit.", last=len(labels)))
        return None

    async def offer(self, title: str, offers: Sequence[Offer]) -> None:
        index = await self.pick(title, [offer.label for offer in offers])
        try:
            if index is not None:
                await offers[index].act()
        except FortyError as error:
            self.complain(error)
