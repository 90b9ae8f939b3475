import json
import os
from functools import partial

import pytest

from forty_tui import Game, shipped
from forty_tui.errors import OpenElsewhere, SaveError
from forty_tui.player.saves.entry import BadFile
from forty_tui.player.saves.rows import matching, rows
from forty_tui.storage.files import SIZE_LIMIT
from forty_tui.storage.record import Record
from forty_tui.storage.store import Store
from tests.fixtures.saves import LOST, UNFINISHED, WON, put
from tests.players import arrive, club_at, player_at, store_of
from tests.stacking import saved_game


@pytest.fixture
def player(tmp_path):
    return player_at(tmp_path)


@pytest.fixture
def library(player):
    return player.library


def test_the_last_played_comes_first_whenever_its_file_was_written(library, tmp_path):
    for name, year in [("b", 2022), ("c", 2023), ("a", 2021)]:
        put(tmp_path, name, updated=f"{year}-01-01T00:00:00Z")
    assert [entry.id for entry in library.saves()] == ["c", "b", "a"]


def test_a_second_listing_sees_what_changed(library, tmp_path):
    put(tmp_path, "a")
    gone = put(tmp_path, "b")
    library.saves()
    gone.unlink()
    put(tmp_path, "a", title="Rematch")
    assert [entry.title for entry in library.saves()] == ["Rematch"]


def test_the_record_counts_only_the_players_own_finished_games(library, tmp_path):
    me, bot, friend = {"person": "local"}, {"bot": "regular"}, {"person": "friend"}
    put(tmp_path, "a", **WON)
    put(tmp_path, "b", **WON)
    put(tmp_path, "c", **LOST)
    put(tmp_path, "second-seat", **LOST, seats=[bot, me, bot, bot])
    put(tmp_path, "people", **LOST, seats=[me, friend, bot, friend])
    put(tmp_path, "practice", **WON, practice=True)
    put(tmp_path, "a-friends", **WON, seats=[friend, bot, bot, bot])
    put(tmp_path, "unfinished", UNFINISHED)
    assert library.record([*library.saves(), *library.examples()]) == [
        ("forty", "beginner", 2, 1),
        ("forty", "regular", 1, 0),
        ("forty", None, 0, 1),
    ]


@pytest.mark.parametrize(
    "change", [{"scores": []}, {"scores": [1, 2, 3]}, {"games_won": [0]}, {"winner": 2}]
)
def test_a_summary_must_fit_the_sides(library, tmp_path, change):
    put(tmp_path, "a", summary={**WON["summary"], **change})
    (entry,) = library.saves()
    assert str(entry.error).startswith("Cannot read a.json: At summary")


def test_files_that_cannot_be_read_are_listed_and_left(library, tmp_path):
    put(tmp_path, "sound")
    put(tmp_path, "newer", format=4)
    put(tmp_path, "huge").write_bytes(b" " * (SIZE_LIMIT + 1))
    (tmp_path / "saves/folder.json").mkdir()
    bad = [entry for entry in library.saves() if isinstance(entry, BadFile)]
    assert {entry.id for entry in bad} == {"newer", "huge", "folder"}
    for path in [*map(library.path_of, bad), put(tmp_path, "illegal", moves=["rob"])]:
        with pytest.raises(SaveError, match=f"Cannot read {path.name}"):
            library.delete(path)
        with pytest.raises(SaveError, match=f"Cannot read {path.name}"):
            library.rename(path, "Mended")
    assert len(library.saves()) == 5


def test_renaming_changes_the_name_alone(library, tmp_path):
    path = put(tmp_path, "a")
    # The format 1 file leaves out the house rules, which any write spells out.
    path.write_text(Record.read(path).as_json(), encoding="utf-8")
    os.utime(path, (1000, 1000))
    before = json.loads(path.read_bytes())
    library.saves()
    library.rename(path, " Pub\x1b\nnight ")
    assert json.loads(path.read_bytes()) == {**before, "title": "Pub night"}
    assert (path.stat().st_mtime, library.saves()[0].title) == (1000, "Pub night")
    for title in (" ", "x" * 81):
        with pytest.raises(SaveError, match="1 to 80"):
            library.rename(path, title)


def test_a_game_in_play_is_neither_renamed_nor_deleted(player, library, tmp_path):
    path = put(tmp_path, "a", UNFINISHED)
    claim = store_of(player).lock(path)
    with pytest.raises(OpenElsewhere):
        library.rename(path, "Mine")
    with pytest.raises(OpenElsewhere):
        library.delete(path)
    claim.release()
    library.delete(path)
    assert library.saves() == []


def test_examples_are_found_but_never_changed(library, tmp_path, monkeypatch):
    path = put(tmp_path / "shipped", "show", title="A show")
    monkeypatch.setattr(shipped, "EXAMPLES", path.parent)
    assert library.find("SHOW") == library.find("a show") == path
    with pytest.raises(SaveError, match="your own"):
        library.delete(path)
    with pytest.raises(SaveError, match="your own"):
        library.rename(path, "Mine")
    own = put(tmp_path, "own", title="A show")
    assert library.find("a show") == own


def test_an_export_never_replaces_a_file(player, library, tmp_path):
    path, text, copy = put(tmp_path, "a"), tmp_path / "a.txt", tmp_path / "copy.json"
    export = library.export(path, player.words)
    library.write_transcript(export, str(text))
    library.write_save(path, str(copy))
    for write in (partial(library.write_transcript, export), partial(library.write_save, path)):
        with pytest.raises(SaveError, match="already exists"):
            write(str(text))
        with pytest.raises(SaveError, match="Cannot write"):
            write(str(tmp_path / "no/folder"))
    assert text.read_text(encoding="utf-8").strip() == export.transcript.strip()
    assert Game.load(copy).moves == Game.load(path).moves


def test_an_unfinished_game_keeps_its_file_whatever_its_summary_says(player, library, tmp_path):
    path = put(tmp_path, "a", UNFINISHED, **WON)
    assert not library.export(path, player.words).finished
    with pytest.raises(SaveError, match="not finished"):
        library.write_save(path, str(tmp_path / "copy.json"))
    assert not (tmp_path / "copy.json").exists()


async def test_a_remote_player_writes_no_file_and_learns_no_folder(tmp_path):
    player = (await arrive(club_at(tmp_path), "key")).player
    library, path = player.library, put(store_of(player).root, "a")
    export = library.export(path, player.words)
    for write in (partial(library.write_transcript, export), partial(library.write_save, path)):
        with pytest.raises(SaveError, match="Copy the transcript"):
            write(str(tmp_path / "out"))
    with pytest.raises(SaveError, match=r"^Cannot read b\.json"):
        library.export(put(store_of(player).root, "b", decks=[]), player.words)


@pytest.mark.parametrize(
    ("text", "found"),
    [("", "ab"), ("ANO tono", "a"), ("in play", "b"), ("won 2021", "a"), ("won play", "")],
)
def test_the_filter_wants_every_word(player, library, tmp_path, text, found):
    put(tmp_path, "a", **WON, updated="2021-06-01T00:00:00Z")
    put(tmp_path, "b", UNFINISHED)
    shown = matching(rows(player.words, library.saves()), text)
    assert {row.entry.id for row in shown} == set(found)


def test_the_latest_unfinished_game_passes_over_finished_and_broken_ones(library, tmp_path):
    store = Store(tmp_path)
    assert library.latest_unfinished() is None
    for time, (name, moves) in enumerate([("old", 1), ("new", 1), ("over", 999), ("broken", 1)]):
        saved_game(store.path_for(name), moves=moves)
        os.utime(store.path_for(name), (time, time))
    store.path_for("broken").write_text("{")
    assert library.latest_unfinished().id == "new"


def test_a_save_is_found_by_path_id_or_name(library, tmp_path):
    store = Store(tmp_path)
    saved_game(tmp_path / "outside.json")
    for name, game in [("a1", "forty"), ("b2", "forty"), ("c3", "45")]:
        saved_game(store.path_for(name), game)
    assert library.find(str(tmp_path / "outside.json")) == tmp_path / "outside.json"
    assert library.find("A1") == store.path_for("a1")
    assert library.find("forty five") == store.path_for("c3")
    with pytest.raises(SaveError, match=r"Give an id: (a1, b2|b2, a1)"):
        library.find("Forty")
    with pytest.raises(SaveError, match="no file or saved game 'd4'"):
        library.find("d4")
