"""The server's log. It never holds a card, a code or anything that a player typed."""

import asyncio
import logging
import sys
from typing import Any

from forty_tui.errors import LogFormatter

log = logging.getLogger(__name__)


def start_log() -> None:
    handler = logging.StreamHandler(sys.stderr)
    handler.setFormatter(LogFormatter())
    logging.getLogger().addHandler(handler)
    logging.getLogger("forty_tui").setLevel(logging.INFO)
    asyncio.get_running_loop().set_exception_handler(_unhandled)


def _unhandled(loop: asyncio.AbstractEventLoop, context: dict[str, Any]) -> None:
    # asyncio's own report quotes the arguments of the call.
    if error := context.get("exception"):
        log.error("A background task failed", exc_info=error)
    else:
        log.error("%s", context["message"])
