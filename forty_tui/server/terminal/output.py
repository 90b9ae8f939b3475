"""What is sent to one terminal, and what is held back from a slow one."""

from forty_tui.server.limits import Limits
from forty_tui.server.terminal.colours import in_256_colours
from forty_tui.server.terminal.link import Link
from forty_tui.signal import Signal
from forty_tui.tasks import Tasks

# No queries, which Terminal.app prints, and no reports of the mouse's every move. The last code
# has the keypad send plain digits.
TAKE_OVER = "\x1b[?1049h\x1b[?25l\x1b[?7l\x1b[?1000h\x1b[?1006h\x1b[?2004h\x1b>"
GIVE_BACK = "\x1b[?2004l\x1b[?1006l\x1b[?1000l\x1b[?7h\x1b[0m\x1b[?1049l\x1b[?25h"
NOT_FRAMES = ("\a", "\x1b]")
"""How the bell and the clipboard start. A repaint would not make up for losing them."""
MOST_IN_FLIGHT = 8000
"""Frames wait while the client has yet to receive this many bytes."""


class Output:
    """Buffers along a slow link hold many seconds of frames, and none of them says so.

    So the client is asked for a reply now and then, which shows that all before it has arrived.
    """

    def __init__(self, link: Link, limits: Limits) -> None:
        self._link = link
        self._most_unsent = limits.unsent_bytes
        self.needs_repaint = Signal()
        self._on_screen = False
        self._in_flight = 0
        self._receipts = Tasks()
        """Each ends when the link does, at the latest."""
        self._asking = False
        self._held: str | None = ""
        """The frames that are waiting, or None once they have been dropped."""
        self._largest_frame = 0
        """Its length, taken as the cost of a repaint."""
        self.true_colour = False

    def take_over(self) -> None:
        self._on_screen = True
        self.send(TAKE_OVER)

    def give_back(self) -> None:
        if self._on_screen:
            self._on_screen = False
            self.send(GIVE_BACK)

    def draw(self, text: str) -> None:
        if self._on_screen and text.startswith(NOT_FRAMES):
            self.send(text)
        elif self._on_screen and self._held is not None:
            frame = text if self.true_colour else in_256_colours(text)
            self._held += frame
            self._largest_frame = max(self._largest_frame, len(frame))
            self.flush()

    def flush(self) -> None:
        """Send the waiting frames, if the client is ready for them."""
        behind = max(self._in_flight, self._link.unsent) > MOST_IN_FLIGHT
        if behind and self._held and len(self._held) > self._largest_frame:
            # One repaint is shorter.
            self._held = None
        if behind or not self._on_screen:
            return
        held, self._held = self._held, ""
        if held is None:
            self.needs_repaint.fire()
        elif held:
            self.send(held)

    def send(self, text: str) -> None:
        data = text.encode(errors="replace")
        self._link.write(data)
        if self._link.unsent > self._most_unsent:
            self._link.abort()
        self._in_flight += len(data)
        self._ask_for_receipt()

    def _ask_for_receipt(self) -> None:
        if self._on_screen and not self._asking and self._in_flight > MOST_IN_FLIGHT // 2:
            self._asking = True
            self._receipts.start(self._await_receipt())

    async def _await_receipt(self) -> None:
        sent = self._in_flight
        await self._link.round_trip()
        self._in_flight -= sent
        self._asking = False
        self._ask_for_receipt()
        self.flush()
