"""The code that makes the first host of a club."""

from forty_tui.club.codes import ONE_TIME_CODE, hashed, new_code, normalised
from forty_tui.club.database import Db
from forty_tui.club.members import hosting, roll


def issue_code(db: Db) -> str:
    """Empty if there is a host. It ends the last one, which may be in a log by now."""
    if roll.hosts(db):
        return ""
    code = new_code(*ONE_TIME_CODE)
    db.execute("DELETE FROM host_code")
    db.execute("INSERT INTO host_code VALUES (?)", (hashed(normalised(code)),))
    return code


def claim(db: Db, member: str, typed: str) -> bool:
    """Whether it was that code, and so the member is now the host."""
    used = db.execute("DELETE FROM host_code WHERE hash = ?", (hashed(normalised(typed)),))
    if used.rowcount:
        roll.set_flag(db, member, "host", True)
        hosting.write_log(db, None, "host", roll.names_of(db, [member])[member])
    return bool(used.rowcount)
