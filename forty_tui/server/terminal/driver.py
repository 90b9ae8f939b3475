"""Textual's driver for a terminal at the far end of a link."""

from typing import Any

from textual.app import App
from textual.driver import Driver

from forty_tui.server.terminal.output import Output


class LinkDriver(Driver):
    def __init__(self, output: Output, app: App[Any], **options: Any) -> None:
        super().__init__(app, **options)
        self._output = output

    def write(self, data: str) -> None:
        self._output.draw(data)

    def start_application_mode(self) -> None:
        self._output.take_over()

    def stop_application_mode(self) -> None:
        self._output.give_back()

    def disable_input(self) -> None:
        """Input is posted straight to the app, which ignores it once it has closed."""

    def open_url(self, url: str, new_tab: bool = True) -> None:
        """The browser would open on the server."""

    def deliver_binary(self, *args: Any, **options: Any) -> None:
        """The file would be written on the server."""
