"""How members prove who they are: keys, browsers, codes to keep, and codes that work once."""

import time
from contextlib import suppress
from typing import Literal, NamedTuple, Self

from forty_tui.club.codes import GUEST_CODE, ONE_TIME_CODE, hashed, new_code, normalised
from forty_tui.club.database import Db
from forty_tui.errors import FortyError, translatable

DEVICE_SECONDS = 10 * 60
INVITATION_SECONDS = 7 * 24 * 3600
LABEL_LENGTH = 15


class Credential(NamedTuple):
    hash: str
    kind: Literal["key", "guest", "browser", "kept"]
    """A kept code works as a guest's does, but its member is no guest."""
    label: str = ""
    """The start of a key's fingerprint, or a browser's kind, to tell it from their others."""
    last_used: float = 0

    @classmethod
    def key(cls, fingerprint: str) -> Self:
        return cls(f"key-{hashed(fingerprint)}", "key", fingerprint[:LABEL_LENGTH])

    @classmethod
    def browser(cls, token: str, label: str = "") -> Self:
        return cls(f"browser-{hashed(token)}", "browser", label)

    @classmethod
    def guest(cls, code: str) -> Self:
        return cls(f"guest-{hashed(normalised(code))}", "guest")


class Pass(NamedTuple):
    """What a typed code turned out to be."""

    member: str | None
    """None for an invitation to a newcomer."""
    once: bool
    by_host: bool = False
    makes_host: bool = False


def owner_of(db: Db, credential: Credential) -> str | None:
    row = db.execute("SELECT member FROM ways_in WHERE hash = ?", (credential.hash,)).fetchone()
    return row[0] if row else None


def note_use(db: Db, member: str, credential: Credential, when: float) -> None:
    # REPLACE would delete the row, and a browser's subscription with it.
    db.execute(
        "INSERT INTO ways_in VALUES (?, ?, ?, ?, ?) ON CONFLICT (hash) DO UPDATE"
        " SET member = excluded.member, label = excluded.label, last_used = excluded.last_used",
        (credential.hash, member, credential.kind, credential.label, when),
    )


def of_member(db: Db, member: str) -> list[Credential]:
    """The oldest first."""
    query = "SELECT hash, kind, label, last_used FROM ways_in WHERE member = ? ORDER BY rowid"
    return [Credential(*row) for row in db.execute(query, (member,))]


def remove(db: Db, member: str, credential: Credential) -> None:
    db.execute("DELETE FROM ways_in WHERE hash = ? AND member = ?", (credential.hash, member))


def issue_code(db: Db, member: str | None, seconds: float, by_host: bool = False) -> str:
    """A member's new code ends their last one, so that nobody can pile them up."""
    code, now = new_code(*ONE_TIME_CODE), time.time()
    db.execute("DELETE FROM one_time_codes WHERE expires < ? OR member = ?", (now, member))
    db.execute(
        "INSERT INTO one_time_codes VALUES (?, ?, ?, ?)",
        (hashed(normalised(code)), member, now + seconds, by_host),
    )
    return code


def issue_kept_code(db: Db, member: str) -> str:
    """It lasts until the member's next one."""
    code = new_code(*GUEST_CODE)
    db.execute("DELETE FROM ways_in WHERE member = ? AND kind = 'kept'", (member,))
    note_use(db, member, Credential.guest(code)._replace(kind="kept"), time.time())
    return code


def look_up(db: Db, typed: str) -> Pass | None:
    """A code that its member keeps, or one that works once and has not been used."""
    if member := owner_of(db, Credential.guest(typed)):
        return Pass(member, once=False)
    key = (hashed(normalised(typed)),)
    if db.execute("SELECT 1 FROM host_code WHERE hash = ?", key).fetchone():
        return Pass(None, once=True, by_host=True, makes_host=True)
    query = "SELECT member, expires, by_host FROM one_time_codes WHERE hash = ?"
    if not (row := db.execute(query, key).fetchone()):
        return None
    if row[1] < time.time():
        raise FortyError(translatable("That code is too old. Ask for a new one."))
    return Pass(row[0], once=True, by_host=bool(row[2]))


def look_up_link(db: Db, code: str) -> Pass | None:
    """No link holds a code that lasts, so no link may be used to guess at one."""
    with suppress(FortyError):
        if (found := look_up(db, code)) and found.once:
            return found
    return None


def use_up(db: Db, typed: str) -> None:
    db.execute("DELETE FROM one_time_codes WHERE hash = ?", (hashed(normalised(typed)),))
