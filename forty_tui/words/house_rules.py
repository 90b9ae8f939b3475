"""The presets and the house rules: a name for each, and a line on what it does."""

from forty_tui.games.registry import GAMES
from forty_tui.words.translator import Words

# A name means the same in every game that has it.
_PRESETS = {name: preset for game in GAMES.values() for name, preset in game.presets.items()}
_OPTIONS = {rule: game.options for game in GAMES.values() for rule in game.options.model_fields}


def preset_name(words: Words, preset: str) -> str:
    return words.say(_PRESETS[preset].name)


def about_preset(words: Words, preset: str) -> str:
    return words.say(_PRESETS[preset].about)


def rule_name(words: Words, rule: str) -> str:
    return words.say(_OPTIONS[rule].described(rule).name)


def rule_value(words: Words, value: object) -> str:
    return words.on_or_off(value) if isinstance(value, bool) else str(value)


def about_rule(words: Words, rule: str, value: object) -> str:
    described, classic = _OPTIONS[rule].described(rule), _OPTIONS[rule].model_fields[rule].default
    return words.say((value == classic and described.about_classic) or described.about, value=value)
