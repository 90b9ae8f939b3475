"""The browsers that have asked for notifications."""

from typing import NamedTuple

from forty_tui.club.database import Db
from forty_tui.club.members.credentials import Credential
from forty_tui.storage.text import Language

MOST_EACH = 5
_OF_MEMBER = "browser IN (SELECT hash FROM ways_in WHERE member = ?)"


class Subscription(NamedTuple):
    endpoint: str
    public_key: str
    secret: str
    language: Language
    notified: bool = False


def add(db: Db, member: str, browser: Credential, subscription: Subscription) -> None:
    """It replaces any other of that browser's."""
    db.execute(
        "REPLACE INTO subscriptions SELECT NULL, hash, ?, ?, ?, ?, ? FROM ways_in WHERE hash = ?",
        (*subscription, browser.hash),
    )
    keep_the_newest(db, member)


def keep_the_newest(db: Db, member: str) -> None:
    db.execute(
        "DELETE FROM subscriptions WHERE number IN (SELECT number FROM subscriptions"
        f" WHERE {_OF_MEMBER} ORDER BY number DESC LIMIT -1 OFFSET ?)",
        (member, MOST_EACH),
    )


def remove(db: Db, browser: Credential) -> None:
    db.execute("DELETE FROM subscriptions WHERE browser = ?", (browser.hash,))


def forget(db: Db, endpoint: str) -> None:
    db.execute("DELETE FROM subscriptions WHERE endpoint = ?", (endpoint,))


def endpoint_of(db: Db, browser: Credential) -> str | None:
    query = "SELECT endpoint FROM subscriptions WHERE browser = ?"
    row = db.execute(query, (browser.hash,)).fetchone()
    return row[0] if row else None


def of_member(db: Db, member: str) -> list[Subscription]:
    """None for as long as they are banned or removed."""
    rows = db.execute(
        "SELECT endpoint, public_key, secret, language, notified FROM subscriptions"
        " JOIN ways_in ON hash = browser JOIN members ON id = member"
        " WHERE member = ? AND NOT (banned OR removed)",
        (member,),
    )
    return list(map(Subscription._make, rows))


def note_notified(db: Db, endpoint: str) -> None:
    db.execute("UPDATE subscriptions SET notified = 1 WHERE endpoint = ?", (endpoint,))


def note_look(db: Db, member: str) -> None:
    db.execute(f"UPDATE subscriptions SET notified = 0 WHERE {_OF_MEMBER}", (member,))


def yet_to_look(db: Db) -> set[str]:
    query = "SELECT member FROM subscriptions JOIN ways_in ON hash = browser WHERE notified"
    return {member for (member,) in db.execute(query)}
