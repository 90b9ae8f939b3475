"""The settings, and each game's players, rivals and house rules, in lines."""

from collections.abc import Iterator, Mapping
from functools import partial
from typing import get_args

from forty_tui.games.registry import GAMES
from forty_tui.games.setup import house_rules
from forty_tui.storage.format import LEVELS
from forty_tui.storage.text import NAME_LENGTH, Language
from forty_tui.ui.plain.console import Console, Item
from forty_tui.words.house_rules import about_preset, about_rule, preset_name, rule_name, rule_value

Choices = dict[str, dict[str, object]]
"""For each label, the settings that choosing it changes."""


async def change_settings(console: Console) -> None:
    say, words = console.say, console.player.words
    choices: Choices = {
        words.language_name(code): {"language": code} for code in get_args(Language)
    }
    for level in LEVELS:
        habits = {game: {"level": level} for game in GAMES}
        choices[say("{level} rivals", level=words.level(level))] = {"habits": habits}
    choices[say("Plain mode on every visit")] = {"plain": True}
    choices[say("The full screen, where there is a terminal")] = {"plain": False}
    choices[say("Your name")] = {"name": ""}
    await _choose(console, say("Settings"), choices)


async def change_house_rules(console: Console) -> None:
    """What is chosen here holds for every later game of that kind, alone or at a shared table."""
    game = await console.pick_game(console.say("Game"))
    title = console.say("Change what, for your next games? Enter alone goes back.")
    while game and await console.menu(title, _rows(console, game)):
        pass


def _rows(console: Console, game: str) -> Iterator[Item]:
    say, player, words = console.say, console.player, console.player.words
    setup, rules = player.usual_setup(game), GAMES[game]
    options = setup.options.model_dump()

    def row(name: str, now: object, field: str, values: Mapping[str, object]) -> Item:
        choices: Choices = {
            f"{name}: {label}": {"habits": {game: {field: v}}} for label, v in values.items()
        }
        return Item(f"{name}: {now}", partial(_choose, console, name, choices))

    tables = {f"{n}. {words.seating(n, sides)}": n for n, sides in rules.sides.items()}
    yield row(say("Players"), setup.players, "players", tables)
    levels = {f"{words.level(level)}. {words.about_level(level)}": level for level in LEVELS}
    yield row(say("Rivals"), words.level(player.settings.for_game(game).level), "level", levels)
    presets = {name: house_rules(rules, name, None).model_dump() for name in rules.presets}
    in_force = (preset_name(words, p) for p in presets if presets[p] == options)
    labelled = {f"{preset_name(words, p)}. {about_preset(words, p)}": presets[p] for p in presets}
    yield row(say("Rules"), next(in_force, say("your own")), "options", labelled)
    for rule, values in setup.options.choices().items():
        changed = {
            f"{rule_value(words, v)}. {about_rule(words, rule, v)}": options | {rule: v}
            for v in values
        }
        yield row(rule_name(words, rule), rule_value(words, options[rule]), "options", changed)


async def _choose(console: Console, title: str, choices: Choices) -> None:
    if changes := await console.pick(title, choices.items()):
        if "name" in changes:
            typed = await console.ask(console.say("Your name") + ": ")
            changes = {"name": typed[:NAME_LENGTH]}
        console.player.prefer(**changes)
