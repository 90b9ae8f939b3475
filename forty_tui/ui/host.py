"""What a screen or a widget may ask of the app that it is in."""

from collections.abc import Callable
from pathlib import Path
from typing import Protocol, cast

from textual.dom import DOMNode

from forty_tui.errors import FortyError
from forty_tui.games.setup import Setup
from forty_tui.storage.format import Level
from forty_tui.table.player import Player
from forty_tui.table.table import Table
from forty_tui.ui.look import Look


class Host(Protocol):
    player: Player
    look: Look
    entered_at: float

    def deal(self, setup: Setup, level: Level | None = None) -> None: ...
    def sit(self, open_table: Callable[[], Table | None], game: str = "") -> None: ...
    def resume(self, path: Path) -> None: ...
    def replay(self, path: Path) -> None: ...
    def arrive(self) -> None: ...
    def go_home(self) -> None: ...
    def prefer(self, **changes: object) -> None: ...
    def complain(self, error: FortyError) -> None: ...


def host_of(node: DOMNode) -> Host:
    return cast(Host, node.app)
