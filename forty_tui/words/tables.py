"""A shared table's terms, in a few words."""

from typing import Any

from forty_tui.games.rules import Options, Rules
from forty_tui.games.setup import house_rules
from forty_tui.storage.format import TableTerms
from forty_tui.words.house_rules import preset_name, rule_name, rule_value
from forty_tui.words.translator import Words

CLOCKS = (0, 15, 30, 60, 120)


def clock_name(words: Words, seconds: int) -> str:
    if not seconds:
        return words.say("no clock")
    if words.spelled:
        return words.say("{seconds} seconds a turn", seconds=seconds)
    return words.say("{seconds} s", seconds=seconds)


def rules_in_force(
    words: Words, rules: Rules[Any], options: Options, one_game: bool = False
) -> list[str]:
    """The nearest preset, and each rule that differs from it. Classic is named only when alone.

    With `one_game`, the length of the match does not count.
    """

    def changes(preset: str) -> list[str]:
        usual = house_rules(rules, preset, None)
        return [
            rule_name(words, rule) + ("" if value is True else f": {rule_value(words, value)}")
            for rule, value in options
            if value != getattr(usual, rule) and not (one_game and rule == "games_to_win")
        ]

    nearest = min(rules.presets, key=lambda preset: len(changes(preset)))
    changed = changes(nearest)
    return changed if changed and nearest == "classic" else [preset_name(words, nearest), *changed]


def terms_in_words(
    words: Words, rules: Rules[Any], options: Options, terms: TableTerms, most_rules: int = 99
) -> str:
    named = rules_in_force(words, rules, options)
    if len(named) > most_rules:
        named = [words.say("house rules")]
    stake = -rules.winnings(2, won=False) if options.games_to_win > 1 else 0
    parts = [
        *named,
        words.say("€{euro} stake", euro=stake) if stake else "",
        clock_name(words, terms.clock),
        words.say("rated") if terms.rated else "",
    ]
    return (", " if words.spelled else " · ").join(filter(None, parts))
