"""Which browsers get in. None does whose member could not come by SSH, or by invitation."""

from typing import NamedTuple

from forty_tui.club.database import Db
from forty_tui.club.members import admission, credentials, roll
from forty_tui.club.members.admission import BANNED, NotInvited
from forty_tui.club.members.credentials import Credential
from forty_tui.errors import FortyError, quoted, translatable


class Policy(NamedTuple):
    invite_only: bool
    listed: frozenset[str] | None
    """With a key file, the hashes of its keys."""

    @property
    def needs_code(self) -> bool:
        return self.invite_only or self.listed is not None


def member_of(db: Db, credential: Credential, policy: Policy) -> str | None:
    """None if it must first give a name or a code. It raises for a member who is banned."""
    if not (member := roll.get(db, credentials.owner_of(db, credential) or "")):
        return None
    if member.banned:
        raise FortyError(BANNED)
    kept_out = (member.removed and policy.needs_code) or not is_vouched_for(db, credential, policy)
    return None if kept_out else member.id


def is_vouched_for(db: Db, credential: Credential, policy: Policy) -> bool:
    """Under a key file: by a host's invitation, or by a key of the same member's."""
    return policy.listed is None or may_use_browsers(
        db, credentials.owner_of(db, credential) or "", policy
    )


def may_use_browsers(db: Db, member: str, policy: Policy) -> bool:
    if policy.listed is None:
        return True
    invited = db.execute("SELECT 1 FROM members WHERE id = ? AND invited", (member,)).fetchone()
    return bool(invited) or any(
        credential.hash in policy.listed for credential in credentials.of_member(db, member)
    )


def enrol(
    db: Db, credential: Credential, name: str, longest: int, code: str, policy: Policy
) -> None:
    """Make it a way in of the member whose code it is, or of a new one. A refusal uses no code."""
    if policy.needs_code and not code:
        raise NotInvited(translatable("This club is by invitation."))
    found = credentials.look_up(db, code) if code else None
    owner = credentials.owner_of(db, credential)
    if found and found.member:
        credentials.remove(db, owner or "", credential)
    elif not (owner or roll.is_free(db, "", name, longest)):
        message = translatable(
            "The name {name} is taken. If it is yours, type your code below. "
            "If not, add a surname or an initial."
        )
        raise FortyError(message, name=quoted(name))
    member = admission.admit(db, credential, name, longest, code, policy.needs_code)
    # A member who has a listed key stays only for as long as it is listed.
    if found and found.by_host and not (policy.listed and is_vouched_for(db, credential, policy)):
        roll.set_flag(db, member, "invited", True)
    if not is_vouched_for(db, credential, policy):
        raise FortyError(
            translatable("That member has no key on this server's list. Ask for an invitation.")
        )
