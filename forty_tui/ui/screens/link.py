"""A link to pass on, with a QR code for a phone's camera."""

import segno
from textual.app import ComposeResult

from forty_tui.player.sheets import Notice
from forty_tui.ui.keys import Key
from forty_tui.ui.paint.canvas import Canvas, wrapped
from forty_tui.ui.toolkit.drawing import Picture
from forty_tui.ui.toolkit.page import Page

QUIET_ZONE = 2
LEAST_TEXT = 30
"""Columns that the text needs, to stand beside the code."""
_HALVES = {(0, 0): " ", (1, 0): "▀", (0, 1): "▄", (1, 1): "█"}


class LinkScreen(Page):
    def __init__(self, notice: Notice) -> None:
        super().__init__()
        self._notice, self.link = notice, notice.link
        rows = list(segno.make_qr(notice.link, error="l").matrix_iter(border=QUIET_ZONE))
        rows.append((0,) * len(rows))
        self._code = [
            "".join(_HALVES[pair] for pair in zip(top, bottom, strict=True))
            for top, bottom in zip(rows[::2], rows[1::2], strict=True)
        ]

    def titles(self) -> tuple[str, str, str]:
        return self._notice.title, "", ""

    def body(self) -> ComposeResult:
        yield Picture(self._paint, id="link")

    def keys(self) -> list[Key]:
        copy = Key(
            "c", self.say("copy"), self.say("Copy the link"), lambda: self.app.copy(self.link)
        )
        return [
            *([] if self.player.terminal.browser else [copy]),  # The page has its own button.
            Key("enter", "", self.say("Go back"), self.close),
            self.help_key(),
            self.back_key(),
        ]

    def _paint(self, canvas: Canvas) -> None:
        side, tall = len(self._code[0]), len(self._code)
        # Unbroken where it fits, so that a terminal can offer it as a link.
        link = wrapped(self.link, canvas.width - 2)
        canvas.centre_lines(1, link, "gold", bold=True)
        top, beside = len(link) + 2, canvas.width >= side + LEAST_TEXT + 6
        left = side + 5 if beside else 1
        lines = self._lines(canvas.width - left - 1)
        # Block characters would be lost to the ASCII deck, and a code needs all its rows.
        fits = tall + (0 if beside else len(lines)) <= canvas.height - top and side <= canvas.width
        if not fits or self.player.settings.deck == "ascii":
            left, lines = 1, self._lines(canvas.width - 2)
        else:
            x = 2 if beside else (canvas.width - side) // 2
            for y, row in enumerate(self._code, top):
                canvas.write(x, y, row, "black", "ivory")
            top += 1 if beside else tall + (tall + len(lines) < canvas.height - top)
        for y, line in enumerate(lines, top):
            canvas.write(left, y, line, "ink")

    def _lines(self, width: int) -> list[str]:
        """An upright phone has no rows to spare for blank ones."""
        parts = (part for part in self._notice.text.splitlines() if part or not self.app.upright)
        return [line for part in parts for line in wrapped(part.strip(), width)]
