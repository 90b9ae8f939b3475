"""What hosts do to the club's records. Each deed is logged. A host of None is the command line."""

import time
from datetime import datetime
from typing import NamedTuple

from forty_tui.club.database import Db, write_note
from forty_tui.club.members import news, roll
from forty_tui.club.members.credentials import INVITATION_SECONDS, issue_code
from forty_tui.club.members.roll import Flag, Member
from forty_tui.club.records import game_players, history, results, slow_games
from forty_tui.errors import FortyError, quoted, translatable
from forty_tui.storage.text import folded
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
    "uninvited": translatable("{host} withdrew invitation {subject}"),
    "renamed": translatable("{host} renamed {subject}"),
    "voided": translatable("{host} voided the result of game {subject}"),
    "event edited": translatable("{host} changed {subject}"),
    "taken out": translatable("{host} took {subject} out of an event"),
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
    "pruned": translatable("{host} pruned members: {subject}"),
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


class Invitation(NamedTuple):
    id: str
    expires: float
    member: str | None
    """The name of whoever it lets back in, unless it is for a newcomer."""


def authorise(db: Db, host: str | None, action: str, subject: str = "") -> None:
    """Refuse anyone who is not a host at this moment, and otherwise log the deed."""
    member = roll.get(db, host) if host else None
    if host and not (member and member.host and not member.banned):
        raise FortyError(translatable("Only a host can do that."))
    write_log(db, member.name if member else None, action, subject)


def write_log(db: Db, name: str | None, action: str, subject: str) -> None:
    db.execute("INSERT INTO host_log VALUES (?, ?, ?, ?)", (time.time(), name, action, subject))


def act_on(db: Db, host: str | None, action: str, subject: str) -> Member:
    authorise(db, host, action, roll.names_of(db, [subject]).get(subject, ""))
    return within_power(db, host, subject)


def within_power(db: Db, host: str | None, subject: str) -> Member:
    """In the app, no host has power over another, nor over anyone in a rated game with them."""
    if (member := roll.get(db, subject)) is None:
        raise FortyError(translatable("That member is no longer here."))
    if host and member.host:
        raise FortyError(
            translatable("That can be done to a host only from the server's command line.")
        )
    if host and game_players.unfinished_together(db, host, subject, only_rated=True):
        raise FortyError(translatable("You are in a rated game with them. Finish it first."))
    return member


def set_flag(db: Db, host: str | None, subject: str, flag: Flag, value: bool) -> None:
    act_on(db, host, flag if value else f"not {flag}", subject)
    roll.set_flag(db, subject, flag, value)
    if value and flag != "host":
        slow_games.wake_those_of(db, subject)
    if value and flag in ("banned", "removed"):
        # Otherwise their place could be given away, and then claimed again.
        open_ones = "SELECT code FROM events WHERE state = 'open'"
        db.execute(f"DELETE FROM entries WHERE member = ? AND event IN ({open_ones})", (subject,))
    if flag == "removed":
        roll.set_flag(db, subject, "invited", False)
        db.execute("DELETE FROM one_time_codes WHERE member = ?", (subject,))


def invite(db: Db, host: str | None) -> str:
    authorise(db, host, "invited")
    return issue_code(db, None, INVITATION_SECONDS, by_host=True)


def invite_back(db: Db, host: str | None, subject: str) -> str:
    """Whoever has the code can see that member's cards."""
    member = act_on(db, host, "invited back", subject)
    if host and member.banned:
        raise FortyError(translatable("{name} is banned."), name=member.name)
    if host and game_players.unfinished_together(db, host, subject):
        raise FortyError(translatable("You are in a game with them. Finish it first."))
    news.add(db, subject, "let back", "")
    return issue_code(db, subject, INVITATION_SECONDS, by_host=True)


def invitations(db: Db) -> list[Invitation]:
    """The unused ones, the oldest first."""
    rows = db.execute(
        "SELECT substr(hash, 1, 6), expires, name FROM one_time_codes"
        " LEFT JOIN members ON id = member"
        " WHERE expires > ? AND (by_host OR member IS NULL) ORDER BY expires",
        (time.time(),),
    )
    return list(map(Invitation._make, rows))


def uninvite(db: Db, host: str | None, typed: str) -> None:
    authorise(db, host, "uninvited", wanted := folded(typed[:100]).strip())
    if wanted not in (each.id for each in invitations(db)):
        raise FortyError(translatable("No unused invitation has the id {id}."), id=quoted(typed))
    db.execute("DELETE FROM one_time_codes WHERE substr(hash, 1, 6) = ?", (wanted,))


def rename(db: Db, host: str | None, subject: str, name: str, longest: int) -> str:
    """Gives the name as it is kept."""
    old = within_power(db, host, subject).name
    roll.rename_exactly(db, subject, name, longest)
    new = roll.names_of(db, [subject])[subject]
    authorise(db, host, "renamed", f"{old} → {new}")
    news.add(db, subject, "renamed", new)
    slow_games.wake_those_of(db, subject)
    return new


def void(db: Db, host: str | None, typed: str) -> None:
    authorise(db, host, "voided", game := folded(typed[:100]).strip())
    if not (result := history.find(db, game)):
        raise FortyError(translatable("No result has the id {id}."), id=quoted(typed))
    people = {seat.person: seat.name for seat in result.seats if seat.person}
    if result.void:
        raise FortyError(translatable("That result is void already."))
    if host in people:
        raise FortyError(translatable("You cannot void a game that you played in."))
    results.void(db, game)
    for member in people:
        others = [name for other, name in people.items() if other != member]
        news.add(db, member, "voided", ", ".join(others) or "bots")


def post(db: Db, host: str | None, note: str, text: str) -> None:
    authorise(db, host, note, text)
    if len(text) > NOTE_LENGTHS[note]:
        raise FortyError(translatable("Say it in {most} characters."), most=NOTE_LENGTHS[note])
    write_note(db, note, text)


def deeds(db: Db, most: int) -> list[Deed]:
    rows = db.execute("SELECT * FROM host_log ORDER BY rowid DESC LIMIT ?", (most,))
    return list(map(Deed._make, rows))
