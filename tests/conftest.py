"""What makes the whole suite quicker and repeatable."""

import gc
import os
import shutil

gc.set_threshold(1_000_000, 10, 20)
# A second thread only spins: the matrices are small, and every core has a test to run.
os.environ["OPENBLAS_NUM_THREADS"] = "1"
# Every move is saved, so the tests' folders are kept in memory where it has room.
if os.access("/dev/shm", os.W_OK) and shutil.disk_usage("/dev/shm").free > 2**30:
    os.environ.setdefault("PYTEST_DEBUG_TEMPROOT", "/dev/shm")


def pytest_collection_modifyitems(items):
    """Each worker is dealt a stretch of the list. Two start on the tests that mostly wait."""
    first = [item for item in items if item.nodeid.startswith("tests/server")]
    second = [item for item in items if item.nodeid.startswith(("tests/web", "tests/test_in_a"))]
    waiting = {*first, *second}
    others = [item for item in items if item not in waiting]
    middle = max(len(items) // 2 - len(first), 0)
    items[:] = first + others[:middle] + second + others[middle:]


def pytest_collection_finish():
    from tests.server.harness import Server

    Server.forks = True
    # No test cuts the power. Those about syncing put their own function here.
    os.fsync = lambda descriptor: None
    gc.freeze()


def pytest_runtest_setup(item):
    from tests.repeatable import fix_the_luck

    fix_the_luck(item.nodeid)


def pytest_sessionfinish():
    # Or pytest would go through all that the tests left, five times over.
    gc.freeze()
