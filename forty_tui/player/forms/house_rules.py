"""A game's house rules, as a form of their own or as one row of another."""

from collections.abc import Callable
from functools import partial

from forty_tui.errors import translatable
from forty_tui.games.registry import GAMES
from forty_tui.games.rules import Options
from forty_tui.games.setup import house_rules
from forty_tui.player.sheets import Action, Choice, Form, Pick, Text, giving
from forty_tui.words.house_rules import about_preset, about_rule, preset_name, rule_name, rule_value
from forty_tui.words.translator import Words

RULES_NAMED = 2


class HouseRules(Form):
    wordy = True

    def __init__(
        self, words: Words, game: str, options: Options, keep: Callable[[Options], object]
    ) -> None:
        self._words, self._rules, self._options, self._keep = words, GAMES[game], options, keep
        self.title, self.subtitle = words.say("House rules"), words.game(game)
        self.rule_topic = game, None

    def fields(self) -> list[Pick | Text]:
        words, options = self._words, self._options
        return [
            Pick(
                rule_name(words, rule),
                [Choice(v, rule_value(words, v), about_rule(words, rule, v)) for v in values],
                getattr(options, rule),
                partial(self._change, rule),
            )
            for rule, values in options.choices().items()
        ]

    def action(self) -> Action:
        """By which another form opens this one."""
        say, label = self._words.say, translatable("House rules…")
        return Action(label, "h", say("house rules"), say("Set each house rule"), giving(self))

    def presets(self) -> Pick:
        """With the player's own rules last, if they are no preset's."""
        words, rules, options = self._words, self._rules, self._options
        choices = [
            Choice(house_rules(rules, p, None), preset_name(words, p), about_preset(words, p))
            for p in rules.presets
        ]
        if options not in (choice.value for choice in choices):
            changed = options.model_dump(exclude_defaults=True).items()
            about = [f"{rule_name(words, rule)}: {rule_value(words, v)}" for rule, v in changed]
            if len(about) > RULES_NAMED:
                about[1:] = [words.say("and {count} more", count=len(about) - 1)]
            choices.append(Choice(options, words.say("your own"), ", ".join(about)))
        return Pick(words.say("Rules"), choices, options, self._keep)

    def _change(self, rule: str, value: object) -> None:
        self._options = self._options.model_copy(update={rule: value})
        self._keep(self._options)
