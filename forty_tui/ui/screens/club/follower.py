"""A page that keeps up with something that other players change."""

from typing import cast

from textual.message import Message

from forty_tui.table.club.member import Member
from forty_tui.table.club.signal import Signal
from forty_tui.ui.screens.page import Page


class Follower(Page):
    class Changed(Message, namespace="followed"):
        def can_replace(self, message: Message) -> bool:
            return isinstance(message, Follower.Changed)

    @property
    def member(self) -> Member:
        return cast(Member, self.host.player)

    def signal(self) -> Signal:
        raise NotImplementedError

    def catch_up(self) -> None:
        raise NotImplementedError

    async def on_mount(self) -> None:
        self.signal().listeners.add(self._hear)
        self._hear()

    def on_unmount(self) -> None:
        self.signal().listeners.discard(self._hear)

    def on_followed_changed(self) -> None:
        self.catch_up()

    def _hear(self) -> None:
        # It is called in another player's task, where only posting a message is safe.
        self.post_message(self.Changed())
