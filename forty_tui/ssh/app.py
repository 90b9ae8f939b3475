"""The app as one connection runs it."""

import logging
from functools import partial
from typing import Any, cast

from textual import events
from textual.geometry import Size

from forty_tui.errors import FortyError, later
from forty_tui.ssh.driver import ChannelDriver
from forty_tui.ssh.internals import Tenant
from forty_tui.ssh.output import Output
from forty_tui.table.club.member import Member
from forty_tui.ui.app import FortyApp

log = logging.getLogger(__name__)


class RemoteApp(Tenant, FortyApp):
    """Its methods here are called from outside its own tasks, so they only post messages."""

    def __init__(self, member: Member, output: Output) -> None:
        super().__init__(member)
        self.member = member
        self.broken = False
        self.driver_class = cast(Any, partial(ChannelDriver, output))
        self.leave_streams_alone()

    def failed(self, error: BaseException) -> None:
        log.error("The app of %s failed", self.member.person, exc_info=error)
        self.broken = self.member.dropped = True

    def resized(self, size: Size) -> None:
        self.post_message(events.Resize(size, size))

    def repaint(self) -> None:
        self.call_later(self.refresh)

    def flooded(self) -> None:
        error = FortyError(later("That was too much input at once, so some of it was ignored."))
        self.call_later(self.complain, error)

    def save_screenshot(self, *args: Any, **options: Any) -> str:
        """The file would be written on the server."""
        return ""
