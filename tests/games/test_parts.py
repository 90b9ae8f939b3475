"""Every registered game has all of its parts."""

from typing import get_args

import pytest
from click.testing import CliRunner

from forty_tui import make_bot
from forty_tui.bots.levels import BOTS, rate
from forty_tui.cli import main
from forty_tui.games.house_rules import HouseRule
from forty_tui.games.match import Match
from forty_tui.games.registry import GAMES
from forty_tui.games.setup import set_up
from forty_tui.rulebook.book import read_book
from forty_tui.storage.text import Language
from forty_tui.table.seating import seat_bots
from forty_tui.ui.boards.families import board_for
from forty_tui.words import house_rules
from forty_tui.words.advice import hint
from forty_tui.words.narrators import narrator_for
from forty_tui.words.translator import Words

each_game = pytest.mark.parametrize("name", GAMES)


@pytest.mark.parametrize(
    ("name", "players"), [(name, count) for name in GAMES for count in GAMES[name].sides]
)
def test_every_turn_of_a_first_deal_has_bots_a_hint_and_a_board(name, players):
    match = Match(set_up(name, players=players, seed=1))
    rules, seats = match.rules, seat_bots(match.setup, {}, "regular")
    narrator = narrator_for(Words(), rules, seats, 0)
    board = board_for(rules, narrator)
    while match.turn is not None and len(match.moves) < 4 * players:
        view = match.view(match.turn)
        assert view.family is rules.family
        values = rate(view, 0, 0.02)
        assert set(values.chances) == set(view.legal_moves)
        assert all(0 <= chance <= 1 for chance in values.chances.values())
        assert hint(narrator, view, values).text and narrator.request(view)
        board.set_reactive(type(board).view, view)
        assert board.selector.first_selection(view)
        assert board.rule_topic() in rules.contents.split()
        moves = [make_bot(level, 0).choose(view) for level in BOTS if level != "expert"]
        assert set(moves) <= set(view.legal_moves)
        match.play(moves[-1])


@each_game
@pytest.mark.parametrize("language", get_args(Language))
def test_it_has_names_and_a_rulebook(name, language):
    words = Words(language)
    assert words.game(name) and words.about(name) and 0 < len(words.game_briefly(name)) <= 12
    assert read_book(name, words)[0].topic == "quick-start"


@each_game
def test_its_house_rules_and_presets_are_told_in_its_own_words(name):
    """They are looked up by name alone, so two games may not give one name two meanings."""
    rules, words = GAMES[name], Words()
    for rule, values in rules.options.choices().items():
        told = rules.options.described(rule)
        assert isinstance(told, HouseRule) and set() < set(told.topics) <= {*rules.contents.split()}
        assert house_rules.rule_name(words, rule) == told.name
        lines = {house_rules.about_rule(words, rule, value) for value in values}
        own = {line.format(value=v) for line in (told.about, told.about_classic) for v in values}
        assert len(lines) == len(values) and lines <= own
    for preset, told in rules.presets.items():
        assert house_rules.about_preset(words, preset) == told.about
    assert rules.suggested_preset in rules.presets


@each_game
@pytest.mark.parametrize("command", ["play", "rules"])
def test_the_help_names_it(name, command):
    assert name in CliRunner().invoke(main, [command, "--help"]).stdout.replace("-\n  ", "-")
