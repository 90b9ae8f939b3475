"""A page that keeps up with something that other players change."""

from textual.message import Message

from forty_tui.signal import Signal
from forty_tui.ui.toolkit.page import Page


class LivePage(Page):
    changed: Signal

    class Changed(Message, namespace="live"):
        def can_replace(self, message: Message) -> bool:
            return isinstance(message, LivePage.Changed)

    def catch_up(self) -> None:
        raise NotImplementedError

    async def on_mount(self) -> None:
        self.changed.listeners.add(self._post_change)
        self._post_change()

    def on_unmount(self) -> None:
        self.changed.listeners.discard(self._post_change)

    def on_live_changed(self) -> None:
        self.catch_up()

    def _post_change(self) -> None:
        # It is called in another player's task, where only posting a message is safe.
        self.post_message(self.Changed())
