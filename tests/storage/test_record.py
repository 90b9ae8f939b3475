import json
import re
from pathlib import Path

import pytest

from forty_tui import Game
from forty_tui.errors import SaveError
from forty_tui.storage.files import SIZE_LIMIT
from forty_tui.storage.format import Occupant, Save, SavedSetup, Summary
from forty_tui.storage.record import Record
from forty_tui.tournaments.saved import read_outline
from tests.stacking import saved_game


@pytest.fixture
def path(tmp_path):
    return tmp_path / "game.json"


def edit(path, place, value):
    """Change one value in a save. Its place is written as in the messages: setup.players."""
    part = save = json.loads(path.read_bytes())
    *keys, last = (int(key) if key.isdigit() else key for key in place.split("."))
    for key in keys:
        part = part[key]
    part[last] = value
    path.write_text(json.dumps(save))


def test_what_a_save_holds(path):
    game = saved_game(path, "45", players=2, scores=[5, 10], seed=2**70)
    save = json.loads(path.read_bytes())
    assert next(iter(save.items())) == ("format", 3)
    assert (save["kind"], save["title"], save["practice"]) == ("match", "Forty Five", False)
    assert (save["setup"]["game"], save["setup"]["scores"]) == ("forty-five", [5, 10])
    assert len(save["setup"]["cut"]) >= 2
    assert [(seat["person"], seat["bot"]) for seat in save["seats"]] == [
        ("local", None),
        (None, "beginner"),
    ]
    assert (save["moves"], save["summary"]["scores"]) == (game.moves, list(game.scores))
    assert Record.read(path).match.setup.seed == 2**70


def test_the_docs_name_every_field():
    page = (Path(__file__).parents[2] / "docs/programmers/save-format.md").read_text(
        encoding="utf-8"
    )
    for model in (Save, SavedSetup, Occupant, Summary):
        for field in model.model_fields:
            assert re.search(rf"[`.]{field}[`.]", page), field


def test_loading_recomputes_the_summary(path):
    game = saved_game(path)
    edit(path, "summary", {"scores": [40, 0], "games_won": [1, 0], "winner": 0})
    assert (Game.load(path).scores, Game.load(path).winner) == (game.scores, None)


def test_text_is_cleaned_on_its_way_in(path):
    saved_game(path)
    edit(path, "title", "Pub\x1b\nnight")
    edit(path, "seats.0.name", "Nora\x07")
    record = Record.read(path)
    assert (record.title, record.seats[0].name) == ("Pub night", "Nora")


@pytest.mark.parametrize(
    ("place", "value", "message"),
    [
        ("format", 4, "in format 4, from a newer release"),
        ("format", "1", "no format number"),
        ("id", "../game", "At id:"),
        ("updated", "0001-01-01T00:00:00Z", "At updated:"),
        ("cheats", True, "At cheats:"),
        ("setup.game", "poker", "no game called 'poker'"),
        ("setup.players", 3, "6 seats for 3 players"),
        ("setup.options", {"wild": 1}, "no house rule 'wild'"),
        ("setup.dealer", 5, "The cut gives the deal to seat"),
        ("setup.cut", ["2S", "2H", "9D"], "The cut stops"),
        ("seats.1.bot", "os:system", "At seats.1.bot:"),
        ("seats.0.bot", "regular", "At seats.0: a seat holds either a person or a bot."),
        ("seats.0.name", "n" * 41, "at most 40"),
        ("decks", [], "Deck 1 is missing."),
        ("decks.0", ["AS"], "Deck 1 has 1 of its 53 cards"),
        ("moves.2", "rob", "Move 3, 'rob', cannot be played. 'rob' is not a move"),
    ],
)
def test_an_impossible_save_is_refused_with_its_cause(path, place, value, message):
    saved_game(path, "45")
    edit(path, place, value)
    with pytest.raises(ValueError, match=r"Cannot read .*game\.json: .*" + re.escape(message)):
        Game.load(path)


def test_a_lost_deck_is_never_shuffled_anew(path):
    saved_game(path, moves=45)
    edit(path, "decks", json.loads(path.read_bytes())["decks"][:1])
    with pytest.raises(ValueError, match="Deck 2 is missing"):
        Game.load(path)


@pytest.mark.parametrize(
    ("content", "message"),
    [
        pytest.param(b"", "It is empty", id="empty"),
        pytest.param(b'{\n"format": 1,', "cut short at line 2", id="cut short"),
        pytest.param(b"[]", "not a JSON object", id="a list"),
        pytest.param(b"\x89PNG\xff", "not a JSON object", id="binary"),
        pytest.param(b"[" * 200_000, "not a JSON object", id="deep"),
        pytest.param(b" " * (SIZE_LIMIT + 1), "over the limit of 2 MB", id="huge"),
    ],
)
def test_a_file_that_is_no_save(path, content, message):
    path.write_bytes(content)
    with pytest.raises(ValueError, match=message):
        Game.load(path)


def test_a_heading_replays_nothing_but_names_a_real_game(path):
    saved_game(path)
    edit(path, "moves", ["nonsense"])
    edit(path, "setup.game", "Cuarenta")
    assert read_outline(path).setup.game == "forty"
    edit(path, "setup.game", "poker")
    with pytest.raises(SaveError, match="no game called 'poker'"):
        read_outline(path)
