"""Links into the club, for browsers. The server notes its address when it starts."""

from collections.abc import Mapping
from enum import StrEnum

ADDRESS = "address"
"""The name of that note. It is empty if the server has no door for browsers."""


class LinkTo(StrEnum):
    TABLE = "t"
    EVENT = "e"
    GAME = "g"
    INVITATION = "i"
    DEVICE = "d"
    HOST = "h"


WAYS_IN = LinkTo.INVITATION, LinkTo.DEVICE, LinkTo.HOST
"""The links that hold a code which works once."""


def link(notes: Mapping[str, str], kind: LinkTo, code: str) -> str:
    """Empty if there can be none."""
    return f"{notes[ADDRESS]}/{kind}/{code}" if notes.get(ADDRESS) else ""
