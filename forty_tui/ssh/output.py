"""What is sent to one terminal, and what is held back from a slow one."""

from contextlib import suppress

import asyncssh

from forty_tui.ssh.colours import in_256_colours
from forty_tui.ssh.limits import Limits

# No queries, which Terminal.app prints, and no reports of the mouse's every move. The last code
# has the keypad send plain digits.
TAKE_OVER = "\x1b[?1049h\x1b[?25l\x1b[?7l\x1b[?1000h\x1b[?1006h\x1b[?2004h\x1b>"
GIVE_BACK = "\x1b[?2004l\x1b[?1006l\x1b[?1000l\x1b[?7h\x1b[0m\x1b[?1049l\x1b[?25h"
NOT_FRAMES = ("\a", "\x1b]")
"""How the bell and the clipboard start. A repaint would not make up for losing them."""


class Output:
    def __init__(self, channel: asyncssh.SSHServerChannel[bytes], limits: Limits) -> None:
        self._channel = channel
        self._most_unsent = limits.unsent_bytes
        self._taken = False
        self.true_colour = False
        self.behind = False
        """The client is not keeping up, so frames are dropped until it does."""

    def take_over(self) -> None:
        self._taken = True
        self.send(TAKE_OVER)

    def give_back(self) -> None:
        if self._taken:
            self._taken = False
            self.send(GIVE_BACK)

    def draw(self, text: str) -> None:
        if self._taken and (not self.behind or text.startswith(NOT_FRAMES)):
            self.send(text if self.true_colour else in_256_colours(text))

    def send(self, text: str) -> None:
        # An app draws on for a moment after its link is lost.
        with suppress(BrokenPipeError):
            self._channel.write(text.encode(errors="replace"))
        if self._channel.get_write_buffer_size() > self._most_unsent:
            self._channel.abort()
            self._channel.get_connection().abort()
