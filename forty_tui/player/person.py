"""Who someone is, what they prefer, and which terminal they are at."""

import re
import time
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import UTC, datetime
from functools import cached_property
from typing import Protocol
from zoneinfo import ZoneInfo

from forty_tui.errors import SaveError
from forty_tui.storage.format import LOCAL
from forty_tui.storage.settings import Settings
from forty_tui.storage.store import Store

_ZONE = re.compile(r":?(?:/.*/zoneinfo/)?([A-Z][\w+-]{0,30}(?:/[\w+-]{1,30}){0,2})", re.ASCII)


@dataclass(frozen=True)
class Person:
    id: str = LOCAL
    name: str = ""
    """In a club, where no two are alike. Elsewhere their settings give it."""
    guest_code: str | None = None
    host: bool = False
    silenced: bool = False
    muted: frozenset[str] = frozenset()
    """The people whom they do not want to hear."""


class Preferences:
    """`overrides` apply over the stored settings, for this visit only."""

    def __init__(self, store: Store, overrides: Mapping[str, object] | None = None) -> None:
        self._store = store
        self.fault: SaveError | None = None
        """Until the player has been told of it."""
        try:
            stored = store.read_settings()
        except SaveError as error:
            stored, self.fault = Settings(), error
        self.settings = stored.model_copy(update=overrides)

    def new_fault(self) -> SaveError | None:
        fault, self.fault = self.fault, None
        return fault

    def change(self, changes: dict[str, object]) -> None:
        """Raises SaveError. Valid changes hold for now, even if they could not be kept."""
        self.settings = self.settings.changed(changes)
        self._store.change_settings(changes)


class Browser(Protocol):
    def show_notifications(self) -> None:
        """Open the page's own bar, which turns them on and off."""

    def download(self, name: str, text: str) -> None: ...


@dataclass(frozen=True)
class Terminal:
    environment: Mapping[str, str] = field(default_factory=dict)
    address: str | None = None
    """Its network address, or None for this process's own terminal."""
    piped: bool = False
    touch: bool = False
    """Whether it is a browser that is worked by a finger."""
    browser: Browser | None = None

    @property
    def lines_only(self) -> bool:
        return self.piped or self.environment.get("TERM") == "dumb"

    @cached_property
    def zone(self) -> ZoneInfo | None:
        """None unless its TZ names one, and then this machine's stands in."""
        if named := _ZONE.fullmatch(self.environment.get("TZ", "")[:200]):
            with suppress(LookupError, ValueError, OSError):
                return ZoneInfo(named[1])
        return None

    def now(self) -> datetime:
        """By the clock on the player's wall."""
        return datetime.fromtimestamp(time.time(), UTC).astimezone(self.zone)
