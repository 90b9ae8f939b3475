"""What the screens that show a board share."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from textual.app import ComposeResult

from forty_tui.games.rules import Family, Options, Rules
from forty_tui.ui.boards.families import board_for
from forty_tui.ui.boards.part import BoardPart
from forty_tui.ui.keys import Key
from forty_tui.ui.paint.canvas import short
from forty_tui.ui.screens.play.unseen import UnseenCards
from forty_tui.ui.toolkit.page import Page, Popup
from forty_tui.words.narrator import Narrator
from forty_tui.words.tables import rules_in_force
from forty_tui.words.unseen import Group

if TYPE_CHECKING:
    from forty_tui.words.advice import Hint


NAME_WIDTH = 14


def with_short_names(narrator: Narrator[Any]) -> Narrator[Any]:
    """On the full screen a sentence has only a line or two."""
    narrator.names = [short(name, NAME_WIDTH) for name in narrator.full_names]
    return narrator


class BoardPage(Page):
    """`side` takes the place of the play log."""

    one_game = False
    """It shows a position, and not a match."""

    def __init__(
        self,
        rules: Rules[Any],
        options: Options,
        narrator: Narrator[Any],
        side: BoardPart[Any, Any] | None = None,
    ) -> None:
        super().__init__()
        self.game, self.narrator = rules.name, with_short_names(narrator)
        self.board = board_for(rules, narrator, side)
        self.selector = self.board.selector
        self.house_rules = options
        self._in_force = rules_in_force(narrator.words, rules, options, self.one_game)

    def aside(self) -> list[str]:
        first, *rest = self._in_force
        briefly = f"{first} {self.say('and {count} more', count=len(rest))}"
        return [", ".join(self._in_force), briefly, self.say("house rules")]

    @property
    def headline(self) -> str:
        return self.narrator.headline(self.board.view) if self.board.view else ""

    def body(self) -> ComposeResult:
        yield self.board

    def rule_topic(self) -> tuple[str | None, str | None]:
        return self.game, self.board.rule_topic()

    def popup_keys(self) -> list[Key]:
        return self.board.popup_keys(lambda *popup: self.open(Popup(*popup)))

    def compare_key(self, act: Callable[[], object], shown: bool = True) -> Key:
        label = self.say("all moves") if shown else ""
        return Key("a", label, self.say("Compare every move, with its chance"), act)

    def compare(self, hint: "Hint") -> None:
        from forty_tui.ui.screens.play.comparison import Comparison

        self.open(Comparison(self.words, hint))

    def show_unseen(self, family: Family, groups: list[Group]) -> None:
        self.open(UnseenCards(family, groups))

    def on_board_keys_changed(self) -> None:
        self.refresh_bars()
