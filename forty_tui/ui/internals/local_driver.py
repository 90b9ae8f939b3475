"""Textual's drivers for this process's own terminal, reading through the key parser."""

import os
import select
import sys
from contextlib import suppress
from typing import IO, Any, cast

from forty_tui.ui.internals.key_parser import KeyParser
from forty_tui.ui.terminal.escapes import ESCAPE_DELAY

KITTY_KEYS = "\x1b[>"
"""How the request starts that would have every key sent as an escape sequence."""
NUMERIC_KEYPAD = "\x1b>"


class _SafeStderr:
    """If a write failed, Textual's writer thread would end, and the app would wait for it."""

    def write(self, text: str) -> None:
        with suppress(OSError):
            cast(IO[str], sys.__stderr__).write(text)

    def flush(self) -> None:
        with suppress(OSError):
            cast(IO[str], sys.__stderr__).flush()


if sys.platform == "win32":
    from textual.drivers import win32
    from textual.drivers.windows_driver import WindowsDriver as LocalDriver

    win32.XTermParser = lambda debug: KeyParser()
else:
    from textual.drivers.linux_driver import LinuxDriver

    class LocalDriver(LinuxDriver):
        def __init__(self, *args: Any, **options: Any) -> None:
            super().__init__(*args, **options)
            self._file = cast(Any, _SafeStderr())

        def write(self, data: str) -> None:
            super().write(NUMERIC_KEYPAD if data.startswith(KITTY_KEYS) else data)

        def run_input_thread(self) -> None:
            parser = KeyParser()
            while not self.exit_event.is_set():
                if not select.select([self.fileno], [], [], ESCAPE_DELAY)[0]:
                    messages = parser.tick()
                elif data := self._read():
                    messages = parser.feed(data)
                else:
                    self._lose_terminal()
                    return
                for message in messages:
                    self.process_message(message)

        def _read(self) -> bytes:
            try:
                return os.read(self.fileno, 4096)
            except OSError:
                return b""

        def _lose_terminal(self) -> None:
            """The terminal has gone, so discard all further output and quit."""
            with open(os.devnull, "wb") as nowhere:
                os.dup2(nowhere.fileno(), 1)
                os.dup2(nowhere.fileno(), 2)
            self._loop.call_soon_threadsafe(self._app.exit)


__all__ = ["LocalDriver"]
