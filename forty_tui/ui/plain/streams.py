"""This process's own standard streams, as plain mode's lines."""

import asyncio
import os
import signal
import threading
from contextlib import suppress

from forty_tui.storage.text import plain
from forty_tui.ui.plain.console import LONGEST_LINE


class StandardStreams:
    def __init__(self) -> None:
        self._lines: asyncio.Queue[bytes] = asyncio.Queue()
        self._wanted = threading.Semaphore(0)
        if os.name == "posix":
            # Without some handler of its own, the loop can sleep through a Ctrl+C.
            asyncio.get_running_loop().add_signal_handler(signal.SIGWINCH, lambda: None)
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
