"""Deciding which member a connection is."""

import time

from forty_tui.club.database import Db
from forty_tui.club.members import credentials, first_host, hosting, merge_members, roll
from forty_tui.club.members.credentials import Credential
from forty_tui.club.members.names import key_of
from forty_tui.club.members.roll import Member
from forty_tui.errors import FortyError, translatable

BANNED = translatable("A host has banned you from this club.")
NO_NAME = translatable("Type a name, for the others to know you by.")
NO_SUCH_CODE = translatable(
    "No games are kept under that code. A code that works once may be used up."
)


class NotInvited(FortyError):
    """A club by invitation wants a code from this person."""


class Nameless(FortyError):
    """A newcomer has given no name that can be seen."""


def admit(
    db: Db, credential: Credential, name: str, longest: int, code: str, invite_only: bool
) -> str:
    """The member whose way in this is, or whose code; or else a new one."""
    member = roll.get(db, credentials.owner_of(db, credential) or "")
    if member and member.banned:
        raise FortyError(BANNED)
    if invite_only and (member is None or member.removed) and not code:
        raise NotInvited(translatable("This club is by invitation."))
    if code and (owner := _redeem(db, code, invite_only)):
        if member and member.id != owner.id:
            raise FortyError(translatable("That code is for another member."))
        credentials.note_use(db, owner.id, credential, time.time())
        member = owner
    if member is None and not key_of(name[:longest]):
        raise Nameless(NO_NAME)
    admitted = member.id if member else roll.add(db, credential, name, longest)
    if member and not member.named:
        roll.rename(db, admitted, name, longest)
    if member and member.removed:
        roll.set_flag(db, admitted, "removed", False)
    if code:
        first_host.claim(db, admitted, code)
    return admitted


def member_to_join(db: Db, old: str, code: str, invite_only: bool) -> Member:
    """The member whose code it is. It raises if the two cannot be joined."""
    owner = _owner(db, code, invite_only)
    if owner is None or owner.id == old:
        raise FortyError(translatable("That code is for someone else to type."))
    merge_members.check_apart(db, old, owner.id)
    return owner


def join(db: Db, old: str, code: str, spare: Credential | None, invite_only: bool) -> str:
    """Make a member part of the one whose code it is. `spare` is a way in to be dropped."""
    owner = member_to_join(db, old, code, invite_only)
    credentials.use_up(db, code)
    if spare:
        credentials.remove(db, old, spare)
    elif gone := roll.get(db, old):
        hosting.write_log(db, gone.name, "joined", owner.name)
    merge_members.join_records(db, old, owner.id)
    roll.set_flag(db, owner.id, "removed", False)
    return owner.id


def note_visit(db: Db, member: str, credential: Credential) -> None:
    roll.note_seen(db, member)
    if credentials.owner_of(db, credential) == member:
        credentials.note_use(db, member, credential, time.time())


def note_departure(db: Db, member: str, left_nothing: bool) -> None:
    """A guest who never played is forgotten, which frees their name."""
    found = roll.get(db, member)
    marked = found and (found.banned or found.silenced or found.removed)
    traces = (
        f"SELECT 1 FROM {table} WHERE member = ?" for table in ("result_seats", "one_time_codes")
    )
    traced = any(db.execute(query, (member,)).fetchone() for query in traces)
    if left_nothing and found and found.role == "guest" and not (marked or traced):
        roll.forget(db, member)
    roll.note_seen(db, member)


def _redeem(db: Db, code: str, invite_only: bool) -> Member | None:
    """A later refusal undoes the using up of the code."""
    owner = _owner(db, code, invite_only)
    credentials.use_up(db, code)
    return owner


def _owner(db: Db, code: str, invite_only: bool) -> Member | None:
    """The code's member, if it has one."""
    if not (found := credentials.look_up(db, code)):
        raise FortyError(NO_SUCH_CODE)
    owner = roll.get(db, found.member or "")
    if owner and owner.banned:
        raise FortyError(BANNED)
    if owner and owner.removed and invite_only and not found.once:
        raise FortyError(
            translatable("A host has removed you. Ask the organiser for a code to come back.")
        )
    return owner
