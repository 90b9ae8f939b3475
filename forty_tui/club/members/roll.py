"""The club's members, and their names."""

import secrets
import time
from collections.abc import Iterable, Iterator
from typing import Literal, NamedTuple

from forty_tui.club.database import Db
from forty_tui.club.members.credentials import Credential, note_use
from forty_tui.club.members.names import key_of, look_of, visible
from forty_tui.errors import FortyError, quoted, translatable
from forty_tui.storage.text import plain

Flag = Literal["host", "banned", "removed", "silenced", "invited"]

UNNAMED = "Guest"
FORMER_NAMES = 10
BOT_MARKS = "bot", "bots"
RESERVED = "You", "Tú"
"""What the table calls each player to themselves."""
_COLUMNS = """id, name, named, host, banned, removed, silenced, last_seen,
    NOT EXISTS (SELECT 1 FROM ways_in WHERE member = id AND kind != 'guest')"""


class Member(NamedTuple):
    id: str
    name: str
    named: bool
    host: bool
    banned: bool
    removed: bool
    """Until they come back, which in a club by invitation takes a new one."""
    silenced: bool
    last_seen: float
    guest: bool
    """Whether they have neither a key nor a browser."""

    @property
    def role(self) -> str:
        return "host" if self.host else "guest" if self.guest else "member"

    @property
    def marks(self) -> list[str]:
        """What hosts have done to them, untranslated."""
        marks = translatable("banned"), translatable("removed"), translatable("silenced")
        return [mark for mark in marks if getattr(self, mark)]


def get(db: Db, member: str) -> Member | None:
    return next(_select(db, "WHERE id = ?", member), None)


def get_all(db: Db, members: Iterable[str]) -> list[Member]:
    """Those that there still are."""
    return [each for member in members if (each := get(db, member))]


def names_of(db: Db, members: Iterable[str]) -> dict[str, str]:
    return {each.id: each.name for each in get_all(db, members)}


def called(db: Db, name: str) -> Member:
    """Of two stored names that clash, the later is found only as it is written."""
    clause = "WHERE name_key = ? OR (name_look = ? AND name = ?) ORDER BY name_key DESC"
    if member := next(_select(db, clause, key_of(name), look_of(name), plain(name)), None):
        return member
    raise FortyError(translatable("No member is called {name}."), name=quoted(name))


def matching(db: Db, part: str, most: int) -> list[Member]:
    """Those with this in their name or in a former one, the last seen first."""
    former = "SELECT member FROM former_names WHERE instr(name_key, ?1)"
    clause = f"WHERE instr(name_key, ?1) OR id IN ({former}) ORDER BY last_seen DESC LIMIT {most}"
    return list(_select(db, clause, key_of(part)))


def everyone(db: Db) -> list[Member]:
    return list(_select(db, "ORDER BY name_key"))


def lately_seen(db: Db, most: int) -> list[Member]:
    return list(_select(db, f"WHERE NOT (banned OR removed) ORDER BY last_seen DESC LIMIT {most}"))


def hosts(db: Db) -> list[Member]:
    return list(_select(db, "WHERE host"))


def add(
    db: Db, credential: Credential, name: str, longest: int, member: str = "", seen: float = 0
) -> str:
    member, seen = member or f"{credential.kind}-{secrets.token_hex(16)}", seen or time.time()
    unique = _unique(db, member, name, longest)
    db.execute(
        "INSERT INTO members (id, name, name_key, name_look, named, last_seen)"
        " VALUES (?, ?, ?, ?, ?, ?)",
        (member, unique, key_of(unique), look_of(unique), bool(key_of(name)), seen),
    )
    note_use(db, member, credential, seen)
    return member


def rename(db: Db, member: str, name: str, longest: int) -> None:
    """By the member. One who is silenced would use their name to talk."""
    if key_of(name) and (found := get(db, member)) and not found.silenced:
        _set_name(db, member, _unique(db, member, name, longest))


def rename_exactly(db: Db, member: str, name: str, longest: int) -> None:
    """By a host, who is told if the name cannot be had."""
    name = visible(plain(name[:1000])).strip()
    if not (key_of(name) and len(name) <= longest):
        raise FortyError(translatable("A name has 1 to {most} characters."), most=longest)
    if _unique(db, member, name, longest) != name:
        raise FortyError(
            translatable("The name {name} is taken, or is too like another."), name=quoted(name)
        )
    _set_name(db, member, name)
    # Results fall back on these once a member is pruned.
    db.execute("UPDATE result_seats SET name = ? WHERE member = ?", (name, member))


def is_free(db: Db, member: str, name: str, longest: int) -> bool:
    """Whether the member could have this name with no number after it."""
    name = visible(name)[:longest].strip()
    return not (_is_one_of(name, RESERVED) or _is_taken(db, member, name))


def key_names_afresh(db: Db) -> list[str]:
    """Stored names stay as they are. Gives each that now clashes with an earlier member's."""
    named, clashing = db.execute("SELECT id, name FROM members ORDER BY rowid").fetchall(), []
    db.execute("UPDATE members SET name_key = ' ' || id, name_look = ''")
    for member, name in named:
        key = key_of(name)
        if _is_taken(db, member, name):
            clashing.append(name)
            key += f" {member}"  # No name's own key has a space.
        query = "UPDATE members SET name_key = ?, name_look = ? WHERE id = ?"
        db.execute(query, (key, look_of(name), member))
    return clashing


def note_seen(db: Db, member: str) -> None:
    db.execute("UPDATE members SET last_seen = ? WHERE id = ?", (time.time(), member))


def set_flag(db: Db, member: str, flag: Flag, value: bool) -> None:
    db.execute(f"UPDATE members SET {flag} = ? WHERE id = ?", (value, member))


def forget(db: Db, member: str) -> None:
    """Their results stay, under the names that they played with."""
    db.execute("DELETE FROM members WHERE id = ?", (member,))


def muted_by(db: Db, member: str) -> frozenset[str]:
    rows = db.execute("SELECT muted FROM mutes WHERE member = ?", (member,))
    return frozenset(muted for (muted,) in rows)


def set_muted(db: Db, member: str, other: str, muted: bool) -> None:
    db.execute("DELETE FROM mutes WHERE member = ? AND muted = ?", (member, other))
    if muted:
        db.execute("INSERT INTO mutes SELECT ?, id FROM members WHERE id = ?", (member, other))


def _set_name(db: Db, member: str, name: str) -> None:
    db.execute("REPLACE INTO former_names SELECT id, name_key FROM members WHERE id = ?", (member,))
    db.execute(
        "DELETE FROM former_names WHERE rowid IN"
        " (SELECT rowid FROM former_names WHERE member = ? ORDER BY rowid DESC LIMIT -1 OFFSET ?)",
        (member, FORMER_NAMES),
    )
    db.execute(
        "UPDATE members SET name = ?, name_key = ?, name_look = ?, named = 1 WHERE id = ?",
        (name, key_of(name), look_of(name), member),
    )


def _select(db: Db, clause: str, *values: str) -> Iterator[Member]:
    rows = db.execute(f"SELECT {_COLUMNS} FROM members {clause}", values).fetchall()
    for member, name, *flags, seen, guest in rows:
        yield Member._make((member, name, *map(bool, flags), seen, bool(guest)))


def _unique(db: Db, member: str, wanted: str, longest: int) -> str:
    """A clash gets a number. Past 9 they are drawn at random, so as not to try thousands."""
    first, _, rest = visible(wanted).partition(" ")
    wanted = f"{first}-{rest}" if rest and _is_one_of(first, BOT_MARKS) else visible(wanted)
    name = wanted = (wanted if key_of(wanted[:longest]) else UNNAMED)[:longest].strip()
    number = 1
    while _is_one_of(name, RESERVED) or _is_taken(db, member, name):
        number += 1 if number < 9 else 1 + secrets.randbelow(number)
        name = f"{wanted[: max(longest - len(str(number)) - 1, 0)].strip()} {number}".strip()
    return name


def _is_one_of(name: str, names: tuple[str, ...]) -> bool:
    return any(key_of(name) == key_of(each) or look_of(name) == look_of(each) for each in names)


def _is_taken(db: Db, member: str, name: str) -> bool:
    query = (
        "SELECT 1 FROM members WHERE id != :member"
        " AND (name_key IN (:key, :look) OR name_look IN (:key, :look))"
    )
    keys = {"member": member, "key": key_of(name), "look": look_of(name)}
    return db.execute(query, keys).fetchone() is not None
