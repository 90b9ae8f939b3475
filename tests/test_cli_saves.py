import json
from pathlib import Path

import pytest
from click.testing import CliRunner

from forty_tui.cli import main
from tests.fixtures.saves import NIGHT, UNFINISHED, WON, put


@pytest.fixture
def saves(tmp_path):
    def run(*words):
        result = CliRunner().invoke(main, ["saves", *words], env={"FORTY_HOME": str(tmp_path)})
        assert result.exit_code == 0, result.output
        return result.stdout

    return run


def test_an_empty_list_says_how_to_start(saves):
    assert "forty play forty" in saves()
    assert json.loads(saves("--json"))["saves"] == []


def test_names_are_printed_as_text_and_a_bad_file_hides_nothing(saves, tmp_path):
    put(tmp_path, "a\x1b1", **WON, title="[b]Pub\x07 {night}")
    put(tmp_path, "b2", format=7)
    lines = saves().splitlines()
    assert all(line.isprintable() for line in lines)
    assert lines[1].split()[:5] == ["a1", "[b]Pub", "{night}", "40-12", "won"]
    assert lines[3].startswith("Cannot read b2.json: It is in format 7")


def test_json_is_filtered_and_documented(saves, tmp_path):
    put(tmp_path, "a1", **WON)
    put(tmp_path, "b2", UNFINISHED)
    put(tmp_path, "c3", format=7)
    found = json.loads(saves("--json", "--filter", "TONO won"))
    assert [(s["id"], s["state"], s["scores"]) for s in found["saves"]] == [("a1", "won", [40, 12])]
    assert found["record"] == [{"game": "forty", "level": "beginner", "won": 1, "lost": 0}]
    page = (Path(__file__).parents[1] / "docs/programmers/scripts.md").read_text(encoding="utf-8")
    put(tmp_path, "d4", NIGHT)
    listing = json.loads(saves("--json"))
    assert {save["kind"] for save in listing["saves"]} == {"match", "night"}
    lists = [listing[name] for name in ("saves", "unreadable", "examples", "record")]
    for field in (*listing, *(field for items in lists for item in items for field in item)):
        assert f"`{field}`" in page


def test_json_gives_the_id_that_finds_the_file(saves, tmp_path):
    put(tmp_path, "two  spaces")
    assert json.loads(saves("--json"))["saves"][0]["id"] == "two  spaces"
