"""A server forked from a process that has made its imports, which are most of a start."""

import asyncio
import multiprocessing
import os

from tests.repeatable import fix_the_luck
from tests.server.changed import run

FORKS = multiprocessing.get_context("forkserver")
FORKS.set_forkserver_preload([__name__, "tests.server.imported", "tests.server.changes"])


class Forked:
    """As much of an asyncio process as the tests use. Its output is added to two files."""

    def __init__(self, changes, arguments, env, stdout, stderr):
        self._process = FORKS.Process(target=_run, args=(changes, arguments, env, stdout, stderr))
        self._process.start()
        self.pid = self._process.pid

    @property
    def returncode(self):
        return self._process.exitcode

    def send_signal(self, number):
        os.kill(self.pid, number)

    async def wait(self):
        while self.returncode is None:
            await asyncio.sleep(0.01)
        return self.returncode


def _run(changes, arguments, env, *outputs):
    os.environ.clear()
    os.environ.update(env)
    for descriptor, path in enumerate(outputs, 1):
        os.dup2(os.open(path, os.O_WRONLY | os.O_APPEND), descriptor)
    fix_the_luck("server")
    run(changes, *arguments)
