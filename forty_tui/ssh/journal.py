"""The server's log. It never holds a card, a code or anything that a player typed."""

import asyncio
import logging
import sys
import traceback
from typing import Any

log = logging.getLogger(__name__)


class Discreet(logging.Formatter):
    def formatException(self, ei: Any) -> str:
        """Where it happened and what kind it was. The message may quote a hand."""
        lines: list[str] = []
        error, seen = ei[1], set()
        while error and id(error) not in seen:
            seen.add(id(error))
            kind = type(error).__name__
            if isinstance(error, OSError) and error.strerror:
                kind += f": {error.strerror}"
            lines = [*traceback.format_tb(error.__traceback__), kind + "\n", *lines]
            error = error.__cause__ or error.__context__
        return "".join(lines).rstrip()


def start_journal() -> None:
    handler = logging.StreamHandler(sys.stderr)
    handler.setFormatter(Discreet("%(asctime)s %(levelname)s %(message)s", "%Y-%m-%d %H:%M:%S"))
    logging.getLogger().addHandler(handler)
    logging.getLogger("forty_tui").setLevel(logging.INFO)
    asyncio.get_running_loop().set_exception_handler(_unhandled)


def _unhandled(loop: asyncio.AbstractEventLoop, context: dict[str, Any]) -> None:
    # asyncio's own report quotes the arguments of the call.
    if error := context.get("exception"):
        log.error("A background task failed", exc_info=error)
    else:
        log.error("%s", context["message"])
