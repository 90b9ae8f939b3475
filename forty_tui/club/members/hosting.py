"""What hosts do to the club's records. Each deed is logged. A host of None is the command line."""

import time
from datetime import datetime
from typing import NamedTuple

from forty_tui.club.database import Db, write_note
from forty_tui.club.members import roll
from forty_tui.club.members.credentials import INVITATION_SECONDS, issue_code
from forty_tui.club.members.roll import Flag
from forty_tui.club.records import game_players, slow_games
from forty_tui.errors import FortyError, translatable
from forty_tui.words.translator import Words

NOTE_LENGTHS = {"name": 40, "notice": 150}
DEEDS = {
    "host": translatable("{host} made {subject} a host"),
    "not host": translatable("{host} made {subject} a plain member"),
    "banned": translatable("{host} banned {subject}"),
    "not banned": translatable("{host} lifted the ban on {subject}"),
    "removed": translatable("{host} removed {subject}"),
    "silenced": translatable("{host} silenced {subject}"),
    "not silenced": translatable("{host} let {subject} speak again"),
    "unseated": translatable("{host} unseated {subject}"),
    "closed": translatable("{host} closed the table of {subject}"),
    "invited": translatable("{host} made an invitation"),
    "invited back": translatable("{host} made a code for {subject}"),
    "name": translatable("{host} named the club: {subject}"),
    "notice": translatable("{host} changed the notice: {subject}"),
    "event opened": translatable("{host} opened {subject}"),
    "event started": translatable("{host} started {subject}"),
    "event paused": translatable("{host} paused {subject}"),
    "event resumed": translatable("{host} let {subject} go on"),
    "event cancelled": translatable("{host} cancelled {subject}"),
    "event missed": translatable("{subject} was cancelled, since its time was long past"),
    "event empty": translatable("{subject} was cancelled, since nobody had signed up"),
    "event reopened": translatable("{subject} is open again, since the clock was put back"),
    "joined": translatable("{host} joined the membership of {subject}"),
    "lookalike": translatable("The name {subject} looks like an earlier member's"),
    "season": translatable("{host} began a season: {subject}"),
    "pruned": translatable("{host} pruned guests: {subject}"),
}


class Deed(NamedTuple):
    time: float
    host: str | None
    action: str
    subject: str

    def in_words(self, words: Words) -> str:
        host = self.host or words.say("The command line")
        told = words.say(DEEDS[self.action], host=host, subject=self.subject)
        return f"{datetime.fromtimestamp(self.time):%Y-%m-%d %H:%M}  {told}"


def authorise(db: Db, host: str | None, action: str, subject: str = "") -> None:
    """Refuse anyone who is not a host at this moment, and otherwise log the deed."""
    member = roll.get(db, host) if host else None
    if host and not (member and member.host and not member.banned):
        raise FortyError(translatable("Only a host can do that."))
    write_log(db, member.name if member else None, action, subject)


def write_log(db: Db, name: str | None, action: str, subject: str) -> None:
    db.execute("INSERT INTO host_log VALUES (?, ?, ?, ?)", (time.time(), name, action, subject))


def act_on(db: Db, host: str | None, action: str, subject: str) -> None:
    """In the app, no host has power over another, nor over anyone in a rated game with them."""
    member = roll.get(db, subject)
    authorise(db, host, action, member.name if member else "")
    if member is None:
        raise FortyError(translatable("That member is no longer here."))
    if host and member.host:
        raise FortyError(
            translatable("That can be done to a host only from the server's command line.")
        )
    if host and game_players.unfinished_together(db, host, subject, only_rated=True):
        raise FortyError(translatable("You are in a rated game with them. Finish it first."))


def set_flag(db: Db, host: str | None, subject: str, flag: Flag, value: bool) -> None:
    act_on(db, host, flag if value else f"not {flag}", subject)
    roll.set_flag(db, subject, flag, value)
    if value and flag in ("banned", "removed"):
        slow_games.wake_those_of(db, subject)
        # Otherwise their place could be given away, and then claimed again.
        open_ones = "SELECT code FROM events WHERE state = 'open'"
        db.execute(f"DELETE FROM entries WHERE member = ? AND event IN ({open_ones})", (subject,))
    if flag == "removed":
        roll.set_flag(db, subject, "invited", False)
        db.execute("DELETE FROM one_time_codes WHERE member = ?", (subject,))


def invite(db: Db, host: str | None) -> str:
    authorise(db, host, "invited")
    return issue_code(db, None, INVITATION_SECONDS, by_host=True)


def invite_back(db: Db, subject: str) -> str:
    """Only from the command line, since whoever has the code can see that member's cards."""
    act_on(db, None, "invited back", subject)
    return issue_code(db, subject, INVITATION_SECONDS, by_host=True)


def post(db: Db, host: str | None, note: str, text: str) -> None:
    authorise(db, host, note, text)
    if len(text) > NOTE_LENGTHS[note]:
        raise FortyError(translatable("Say it in {most} characters."), most=NOTE_LENGTHS[note])
    write_note(db, note, text)


def deeds(db: Db, most: int) -> list[Deed]:
    rows = db.execute("SELECT * FROM host_log ORDER BY rowid DESC LIMIT ?", (most,))
    return list(map(Deed._make, rows))
