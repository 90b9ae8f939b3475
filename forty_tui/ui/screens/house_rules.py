"""Every house rule of one game, each with a line on what it does."""

from collections.abc import Callable

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Vertical

from forty_tui.games.rules import Options
from forty_tui.ui.keys import Key
from forty_tui.ui.screens.page import Page
from forty_tui.ui.widgets.form import Choice, Chooser
from forty_tui.words.house_rules import about_rule, rule_name, rule_value


class RuleRow(Chooser):
    """Its line runs under the label, to have the form's whole width."""

    choices_at = 24
    about_at = 2


class HouseRulesScreen(Page):
    """Hands each change to `agree` as it is made."""

    BINDINGS = [Binding("up", "app.focus_previous"), Binding("down", "app.focus_next")]

    def __init__(self, game: str, options: Options, agree: Callable[[Options], None]) -> None:
        super().__init__()
        self._game = game
        self._options = options
        self._agree = agree

    def titles(self) -> tuple[str, str, str]:
        return self.say("House rules"), self.words.game(self._game), ""

    def rule_topic(self) -> tuple[str | None, str | None]:
        return self._game, None

    def body(self) -> ComposeResult:
        self._rows = {
            rule: self._row(rule, values) for rule, values in self._options.choices().items()
        }
        yield Vertical(*self._rows.values(), classes="form")

    def keys(self) -> list[Key]:
        say = self.say
        return [
            *self.form_keys(),
            Key(("enter",), "enter", say("done"), say("Go back"), lambda _: self.close()),
            *super().keys(),
        ]

    def on_chooser_changed(self) -> None:
        chosen = {rule: row.value for rule, row in self._rows.items()}
        self._agree(self._options.model_copy(update=chosen))

    def _row(self, rule: str, values: tuple[object, ...]) -> RuleRow:
        words = self.words
        choices = [Choice(v, rule_value(words, v), about_rule(words, rule, v)) for v in values]
        return RuleRow(rule_name(words, rule), choices, getattr(self._options, rule))
