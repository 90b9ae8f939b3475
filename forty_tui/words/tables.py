"""A shared table's terms, in a few words."""

from collections.abc import Sequence
from math import ceil
from typing import Any

from forty_tui.games.rules import Options, Rules
from forty_tui.games.setup import house_rules
from forty_tui.storage.format import DAY, TableTerms
from forty_tui.words.house_rules import preset_name, rule_name, rule_value
from forty_tui.words.translator import Words

CLOCKS, SLOW_CLOCKS = (0, 15, 30, 60, 120), (DAY, 3 * DAY)


def clock_name(words: Words, seconds: int) -> str:
    if not seconds:
        return words.say("no clock")
    if seconds >= DAY:
        days = words.say("a day") if seconds == DAY else words.say("three days")
        return words.say("{days} a turn", days=days) if words.spelled else days
    if words.spelled:
        return words.say("{seconds} seconds a turn", seconds=seconds)
    return words.say("{seconds} s", seconds=seconds)


def slow_time(words: Words, seconds: float) -> str:
    """What is left of a slow turn. It never claims more than there is, but for the last minutes."""
    hours = int((seconds + 300) // 3600)
    if hours >= 48:
        return words.plural("{count} day", "{count} days", hours // 24)
    if hours:
        return words.plural("{count} hour", "{count} hours", hours)
    return words.plural("{count} minute", "{count} minutes", ceil(seconds / 60))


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


def first_of_names(names: Sequence[str]) -> str:
    """For a line with room for one name."""
    return f"{names[0]} +{len(names) - 1}" if names[1:] else "".join(names)


def game_with(words: Words, game: str, names: Sequence[str]) -> str:
    return (
        words.say("{game} with {names}", game=game, names=first_of_names(names)) if names else game
    )
