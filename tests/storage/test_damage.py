"""However a save is damaged, it opens as a legal game or gets a short, plain message."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from forty_tui.errors import SaveError
from forty_tui.player.saves.entry import Entry
from forty_tui.player.saves.rows import rows
from forty_tui.storage.record import Record
from forty_tui.words.reasons import report
from tests.fixtures.saves import FORMAT_1
from tests.players import player_at, store_of

SAVES = [path.read_bytes() for path in sorted(FORMAT_1.glob("saves/*unfinished.json"))]
ODD = [None, True, -1, 0, 3, 10**30, 1.5, "", "AS", "\x1b[2J", "\ud800", "{0}", "x" * 999, [], {}]
seeded = settings(max_examples=100, derandomize=True, database=None, deadline=None)


@pytest.fixture(scope="module")
def player(tmp_path_factory):
    player = player_at(tmp_path_factory.mktemp("home"))
    store_of(player).saves.mkdir()
    store_of(player).path_for("sound").write_bytes(SAVES[0])
    return player


@st.composite
def with_a_part_changed(draw, files):
    whole = part = json.loads(draw(st.sampled_from(files)))
    while True:
        key = draw(st.sampled_from(list(part) if isinstance(part, dict) else range(len(part))))
        if not (part[key] and isinstance(part[key], dict | list) and draw(st.integers(0, 4))):
            break
        part = part[key]
    if draw(st.integers(0, 4)):
        part[key] = draw(st.sampled_from([*ODD, *([value] for value in ODD)]))
    else:
        del part[key]
    return json.dumps(whole).encode()


@st.composite
def with_bytes_changed(draw):
    save = draw(st.sampled_from(SAVES))
    start = draw(st.integers(0, len(save)))
    lost = draw(st.sampled_from([0, 1, 12, len(save)]))
    return save[:start] + draw(st.binary(max_size=3)) + save[start + lost :]


def assert_short_and_plain(player, error, path):
    message = report(player.words, error)
    assert path.name in message
    assert message.isprintable()
    assert len(message.replace(str(path), "")) < 250


@seeded
@given(with_a_part_changed(SAVES) | with_bytes_changed())
def test_a_damaged_save_is_left_alone_and_hides_nothing(player, content):
    path = store_of(player).path_for("damaged")
    path.write_bytes(content)
    listed = {entry.id: entry for entry in player_at(store_of(player).root).library.saves()}
    assert isinstance(listed["sound"], Entry)
    assert "".join(rows(player.words, [listed["damaged"]])[0].cells).isprintable()
    try:
        record = Record.read(path)
    except SaveError as error:
        assert_short_and_plain(player, error, path)
        with pytest.raises(SaveError):
            player.library.delete(path)
    else:
        assert len(record.match.moves) == len(json.loads(content)["moves"])
    assert path.read_bytes() == content


@seeded
@given(with_a_part_changed([(FORMAT_1 / "settings.json").read_bytes()]))
def test_damaged_settings_are_reported_and_never_overwritten(player, content):
    path = store_of(player).settings_path
    path.write_bytes(content)
    again = player_at(store_of(player).root)
    if again.preferences.fault:
        assert_short_and_plain(player, again.preferences.fault, path)
        with pytest.raises(SaveError):
            again.prefer(speed="slow")
    assert again.usual_setup(again.settings.game).players >= 2
    assert path.read_bytes() == content
