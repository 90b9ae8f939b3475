"""What a screen or a widget may ask of the app that it is in."""

from collections.abc import Awaitable, Callable
from typing import TYPE_CHECKING, Protocol, cast

from textual.dom import DOMNode

from forty_tui.errors import FortyError
from forty_tui.games.rules import Options
from forty_tui.player.player import Player
from forty_tui.player.replay import Replay
from forty_tui.player.seat import Seat
from forty_tui.ui.palette import Palette

if TYPE_CHECKING:
    from forty_tui.player.library import Saved
    from forty_tui.player.lobby import Lobby
    from forty_tui.player.waiting_room import WaitingRoom

Way = Callable[[], Awaitable["Seat | WaitingRoom | None"]]


class Host(Protocol):
    player: Player
    lobby: "Lobby | None"
    palette: Palette
    entered_at: float

    def go(self, way: Way) -> None: ...
    def go_home(self) -> None: ...
    def open_replay(self, save: "Saved") -> None: ...
    def open_review(self, replay: Replay) -> None: ...
    def open_rules(self, game: str | None, topic: str | None, options: Options | None) -> None: ...
    def prefer(self, **changes: object) -> None: ...
    def show_error(self, error: FortyError) -> None: ...


def host_of(node: DOMNode) -> Host:
    return cast(Host, node.app)
