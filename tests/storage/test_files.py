import errno
import os
from unittest.mock import patch

import pytest

from forty_tui.storage.files import write_whole
from forty_tui.storage.text import plain


@pytest.mark.parametrize("step", ["tempfile.mkstemp", "os.fsync", "os.replace"])
def test_a_failed_write_leaves_the_old_file_and_no_litter(step, tmp_path):
    path = tmp_path / "game.json"
    path.write_text("old")
    with patch(step, side_effect=OSError(errno.ENOSPC, "Full")), pytest.raises(OSError):
        write_whole(path, "new")
    assert (path.read_text(), list(tmp_path.iterdir())) == ("old", [path])


def test_the_old_file_stands_until_the_new_one_is_on_the_disk(tmp_path):
    path, at_sync = tmp_path / "game.json", []
    path.write_text("old")
    with patch("os.fsync", lambda file: at_sync.append((path.read_text(), os.fstat(file).st_size))):
        write_whole(path, "Inés")
    assert at_sync == [("old", 5)]
    assert path.read_text(encoding="utf-8") == "Inés"


@pytest.mark.parametrize(
    ("typed", "kept"),
    [
        ("  Seán \n Óg ", "Seán Óg"),
        ("Ine\u0301s", "Inés"),
        ("a\x1b[2J\x9bb\x00", "a[2Jb"),
        ("a\u202eb\u200d\ufe0f\ud800", "ab"),
    ],
)
def test_text_is_one_line_that_cannot_steer_a_terminal(typed, kept):
    assert plain(typed) == kept
