"""The app in this process's own terminal."""

import asyncio
import io
import os
import signal
import sys

from textual import events
from textual.binding import Binding
from textual.driver import Driver

from forty_tui.player.player import Player
from forty_tui.player.sheets import Next
from forty_tui.ui.app import FortyApp
from forty_tui.ui.internals.local_driver import LocalDriver


class LocalApp(FortyApp):
    BINDINGS = [Binding("ctrl+z", "suspend_job", priority=True)] if os.name == "posix" else []

    def get_driver_class(self) -> type[Driver]:
        return LocalDriver

    def action_suspend_job(self) -> None:
        """Stop the whole job, as the terminal would: `make play` and `uv run` are part of it.

        Textual's own way stops this process even where no shell could wake it, as under `ssh -t`.
        """
        with self.suspend():
            handler = signal.signal(signal.SIGTSTP, signal.SIG_DFL)
            os.killpg(0, signal.SIGTSTP)
            signal.signal(signal.SIGTSTP, handler)
        # The Enter after `fg` may be the first of a run.
        self.enter_pressed_at = (resumed := events.ScreenResume()).time
        self.screen.post_message(resumed)


async def run_here(player: Player, first: Next) -> int:
    """Run until the player quits, and give the exit status."""
    # Over SSH the far end's locale is often unset, and says nothing about the terminal.
    if isinstance(sys.__stderr__, io.TextIOWrapper):
        sys.__stderr__.reconfigure(encoding="utf-8")
    app, loop = LocalApp(player, first=first), asyncio.get_running_loop()
    signal.signal(signal.SIGTERM, lambda *_: loop.call_soon_threadsafe(app.exit))
    await app.run_async()
    # Bots play ahead of the screen, so the player may not have seen the end.
    if player.seat and (result := player.seat.result()):
        print(result)
    return app.return_code or 0
