import errno
import subprocess
import sys
from unittest.mock import patch

import pytest

from forty_tui.errors import OpenElsewhere, SaveError
from forty_tui.storage.store import Store

HOLDER = """
import pathlib, sys
from forty_tui.storage.store import Store
store = Store(pathlib.Path(sys.argv[1]))
claim = store.lock(store.path_for("game"))
print("held", flush=True)
sys.stdin.read()
"""


def lock(root, name="game"):
    store = Store(root)
    return store.lock(store.path_for(name))


def read_only():
    return patch("filelock.FileLock.acquire", side_effect=OSError(errno.EROFS, "Read-only"))


def test_a_game_is_open_in_one_place_at_a_time(tmp_path):
    first = lock(tmp_path)
    with pytest.raises(OpenElsewhere, match="open elsewhere"):
        lock(tmp_path)
    lock(tmp_path, "another").release()
    first.release()
    lock(tmp_path).release()


def test_another_process_holds_the_game_until_it_is_killed(tmp_path):
    command = [sys.executable, "-c", HOLDER, tmp_path]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as holder:
        assert holder.stdout.readline().strip() == b"held"
        with pytest.raises(OpenElsewhere):
            lock(tmp_path)
        holder.kill()
    mine = lock(tmp_path)
    mine.write("mine")
    assert mine.path.read_text() == "mine"


def test_a_lock_that_the_disk_refused_is_taken_later(tmp_path):
    with read_only():
        late = lock(tmp_path)
        with pytest.raises(SaveError, match="Read-only"):
            late.write("early")
    late.write("late")
    assert late.path.read_text() == "late"
    with pytest.raises(OpenElsewhere):
        lock(tmp_path)


def test_a_late_lock_never_overwrites_moves_made_elsewhere(tmp_path):
    with read_only():
        late = lock(tmp_path)
    other = lock(tmp_path)
    other.write("theirs")
    with pytest.raises(OpenElsewhere, match="open elsewhere"):
        late.write("mine")
    other.release()
    with pytest.raises(OpenElsewhere, match="played on elsewhere"):
        late.write("mine")
    assert late.path.read_text() == "theirs"


def test_a_disk_without_locks_is_not_taken_for_another_copy(tmp_path):
    with patch("fcntl.flock", side_effect=OSError(errno.ENOLCK, "No locks available")):
        mine = lock(tmp_path)
        with pytest.raises(SaveError, match="No locks available"):
            mine.write("mine")
