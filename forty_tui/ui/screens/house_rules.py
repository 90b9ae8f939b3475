"""Every house rule of one game, each with a line on what it does."""

from collections.abc import Callable
from functools import partial

from textual.app import ComposeResult
from textual.containers import Vertical

from forty_tui.games.rules import Options
from forty_tui.ui.screens.form_page import FormPage
from forty_tui.ui.toolkit.form import Choice, Chooser
from forty_tui.words.house_rules import about_rule, rule_name, rule_value


class RuleRow(Chooser):
    """Its line runs under the label, to have the form's whole width."""

    choices_at = 24
    about_at = 2


class HouseRulesScreen(FormPage):
    def __init__(self, game: str, options: Options, on_change: Callable[[Options], None]) -> None:
        super().__init__()
        self._game = game
        self._options = options
        self._on_change = on_change

    def titles(self) -> tuple[str, str, str]:
        return self.say("House rules"), self.words.game(self._game), ""

    def rule_topic(self) -> tuple[str | None, str | None]:
        return self._game, None

    def body(self) -> ComposeResult:
        rows = (self._row(rule, values) for rule, values in self._options.choices().items())
        yield Vertical(*rows, classes="form")

    def _row(self, rule: str, values: tuple[object, ...]) -> RuleRow:
        words, now = self.words, getattr(self._options, rule)
        choices = [Choice(v, rule_value(words, v), about_rule(words, rule, v)) for v in values]
        return RuleRow(rule_name(words, rule), choices, now, partial(self._change, rule))

    def _change(self, rule: str, value: object) -> None:
        self._options = self._options.model_copy(update={rule: value})
        self._on_change(self._options)
