"""What makes the whole suite quicker and repeatable."""

import gc
import os

# A second thread only spins: the matrices are small, and every core has a test to run.
os.environ["OPENBLAS_NUM_THREADS"] = "1"


def pytest_collection_finish():
    from forty_tui.server.terminal.internals import (
        drop_strip_caches,
        set_up_reactives_once,
        share_stylesheets,
    )
    from tests.server.harness import Server

    Server.forks = True
    # No test cuts the power. Those about syncing put their own function here.
    os.fsync = lambda descriptor: None
    share_stylesheets()
    drop_strip_caches()
    set_up_reactives_once()
    gc.freeze()
    gc.set_threshold(1_000_000, 10, 20)


def pytest_runtest_setup(item):
    from tests.repeatable import fix_the_luck

    fix_the_luck(item.nodeid)


def pytest_sessionfinish():
    # Or pytest would go through all that the tests left, five times over.
    gc.freeze()
