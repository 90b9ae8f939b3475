"""Files of format 1, which every later release must open."""

import codecs
import json

import pytest

from forty_tui.storage.record import Record
from forty_tui.storage.settings import GameSettings
from forty_tui.storage.store import Store
from forty_tui.tournaments.saved import read_outline
from tests.fixtures.saves import FINISHED, FORMAT_1

FORMS = {
    "one line": lambda text: json.dumps(json.loads(text)).encode(),
    "tabs and sorted": lambda text: json.dumps(
        json.loads(text), indent="\t", sort_keys=True
    ).encode(),
    "CRLF": lambda text: text.replace("\n", "\r\n").encode(),
    "byte-order mark": lambda text: codecs.BOM_UTF8 + text.encode(),
    "UTF-16": lambda text: text.encode("utf-16"),
}


@pytest.mark.parametrize(
    ("name", "moves", "scores", "winner"),
    [
        ("forty-finished", 117, (40, 8), 0),
        ("forty-unfinished", 45, (22, 20), None),
        ("forty-five-finished", 68, (5, 45, 20), 1),
        ("forty-five-unfinished", 20, (15, 0, 0, 0, 0), None),
    ],
)
def test_a_save_plays_out_as_it_did(name, moves, scores, winner):
    path = FORMAT_1 / f"saves/{name}.json"
    match = Record.read(path).match
    assert (len(match.moves), match.state.scores, match.state.winner) == (moves, scores, winner)
    assert read_outline(path).summary.scores == list(scores)


@pytest.mark.parametrize("form", FORMS.values(), ids=FORMS)
def test_a_file_saved_another_way_reads_the_same(tmp_path, form):
    for source in (FINISHED, FORMAT_1 / "settings.json"):
        (tmp_path / source.name).write_bytes(form(source.read_text(encoding="utf-8")))
    record = Record.read(tmp_path / FINISHED.name)
    assert (record.title, record.as_json()) == ("Año nuevo", Record.read(FINISHED).as_json())
    settings = Store(tmp_path).read_settings()
    assert (settings.name, settings.speed, settings.game) == ("Toño", "fast", "forty-five")
    assert settings.for_game("forty") == GameSettings(level="regular", players=2)
