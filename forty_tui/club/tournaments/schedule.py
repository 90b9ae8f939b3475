"""The club's events in its records. A host of None is the command line."""

import json
import random
from collections.abc import Mapping
from dataclasses import replace
from datetime import datetime
from typing import Literal, NamedTuple

from forty_tui.club.codes import TABLE_CODE, as_given, new_code
from forty_tui.club.database import Db
from forty_tui.club.members import hosting, news, roll
from forty_tui.club.tournaments.plan import Plan
from forty_tui.club.tournaments.start_time import StartTime
from forty_tui.errors import FortyError, SaveError, quoted, translatable
from forty_tui.storage.format import Occupant
from forty_tui.storage.text import plain
from forty_tui.tournaments.saved import as_json, tournament_from
from forty_tui.tournaments.tournament import Place, Tournament

State = Literal["open", "playing", "finished", "cancelled", "damaged"]

LATEST_START = 3600
"""Seconds after its time in which an event still starts, if the server was down."""
EARLY_START = 12 * 3600
"""A weekly event that is started more than this ahead of its time is an extra one."""
DAMAGED = translatable("That event's record is damaged. A host can cancel it, or restore a backup.")
_NOT_OPEN: dict[State, str] = {
    "playing": translatable("That event has already started."),
    "finished": translatable("That event is over."),
    "cancelled": translatable("That event was cancelled."),
    "damaged": DAMAGED,
}


class Entry(NamedTuple):
    member: str
    name: str
    partner: str | None
    """Whom they have asked."""
    partner_name: str | None


class TournamentRecord(NamedTuple):
    code: str
    state: State
    plan: Plan
    paused: bool
    id: str | None
    entries: dict[str, Entry]
    """By member. Once it has started, a ban does not take anyone off."""
    paid: int

    def partner_of(self, member: str) -> Entry | None:
        """Once both have agreed."""
        entry = self.entries.get(member)
        other = self.entries.get(entry.partner or "") if entry else None
        return other if other and other.partner == member else None

    def asking(self, member: str) -> list[Entry]:
        """Those who wait for this member's answer."""
        asked = (each for each in self.entries.values() if each.partner == member)
        return [each for each in asked if not self.partner_of(each.member)]

    @property
    def raised(self) -> int:
        return self.plan.fee * self.paid

    def is_extra(self, now: float) -> bool:
        """Whether starting it now would leave its own week still to come."""
        start = self.plan.start
        return self.plan.weekly and start is not None and start.timestamp > now + EARLY_START

    def check(self, *allowed: State) -> None:
        if self.state not in allowed:
            raise FortyError(_NOT_OPEN.get(self.state, translatable("That event has not started.")))


def current(db: Db) -> list[TournamentRecord]:
    """Those in play come first, and then the open ones, the soonest first."""

    def order(each: TournamentRecord) -> tuple[bool, float]:
        return each.state == "open", each.plan.start.timestamp if each.plan.start else 0

    return sorted(_select(db, "WHERE state IN ('open', 'playing')"), key=order)


def latest(db: Db, most: int = -1) -> list[TournamentRecord]:
    return _select(db, "ORDER BY number DESC LIMIT ?", most)


def find(db: Db, typed: str) -> TournamentRecord | None:
    return next(iter(_select(db, "WHERE code = ?", as_given(plain(typed[:100]), TABLE_CODE))), None)


def get(db: Db, typed: str) -> TournamentRecord:
    if record := find(db, typed):
        return record
    raise FortyError(translatable("No event has the code {code}."), code=quoted(typed))


def load(db: Db, code: str) -> Tournament | None:
    """None if it never started."""
    (save,) = db.execute("SELECT CAST(save AS BLOB) FROM events WHERE code = ?", (code,)).fetchone()
    query = "SELECT member, team, seat FROM entries WHERE event = ? AND team IS NOT NULL"
    people = {member: Place(*place) for member, *place in db.execute(query, (code,))}
    try:
        return (
            replace(tournament_from(json.loads(save)), code=code, people=people) if save else None
        )
    except (ValueError, AttributeError):
        raise SaveError(DAMAGED) from None


def games_left_by_cancelled(db: Db) -> list[str]:
    query = (
        "SELECT g.id FROM games_in_play g JOIN events e ON g.id LIKE e.id || '-%' WHERE state = ?"
    )
    return [game for (game,) in db.execute(query, ("cancelled",))]


def store(db: Db, tournament: Tournament) -> None:
    code, draw = tournament.code, tournament.draw
    db.execute(
        "UPDATE events SET save = ?,"
        " state = CASE WHEN ? AND state = 'playing' THEN 'finished' ELSE state END WHERE code = ?",
        (as_json(tournament), tournament.finished, code),
    )
    db.execute("UPDATE entries SET team = NULL WHERE event = ?", (code,))
    places = {team: place for place, team, _ in draw.standings if tournament.finished}
    db.executemany(
        "INSERT INTO entries VALUES (?, ?, NULL, ?, ?, ?) ON CONFLICT (event, member)"
        " DO UPDATE SET team = excluded.team, seat = excluded.seat, place = excluded.place",
        [(code, member, *at, places.get(at.team)) for member, at in tournament.people.items()],
    )


def open_tournament(db: Db, host: str | None, plan: Plan) -> str:
    plan = plan.checked()
    hosting.authorise(db, host, "event opened", plan.title)
    return _add(db, plan)


def start(db: Db, host: str | None, code: str, now: float) -> None:
    record = _locked(db, code)
    hosting.authorise(db, host, "event started", record.plan.title)
    record.check("open")
    if not record.entries:
        raise FortyError(translatable("Nobody has signed up yet."))
    _start(db, record, now)


def edit(db: Db, host: str | None, code: str, changes: Mapping[str, object]) -> Plan:
    """Its time, title or cause. The sign-ups stay."""
    record = _locked(db, code)
    hosting.authorise(db, host, "event edited", record.plan.title)
    record.check("open")
    plan = record.plan.model_copy(update=changes).checked()
    _set_plan(db, record, plan)
    if plan != record.plan:
        _tell_entrants(
            db,
            record._replace(plan=plan),
            "event changed" if plan.start == record.plan.start else "event moved",
        )
    return plan


def take_out(db: Db, host: str | None, code: str, member: str) -> None:
    """Of an event in play, the server then gives their place to a bot."""
    record = _locked(db, code)
    hosting.act_on(db, host, "taken out", member)
    record.check("open", "playing")
    if record.state == "open":
        withdraw(db, code, member)
    news.add(db, member, "taken out", record.plan.title)


def start_those_due(db: Db, now: float) -> None:
    """One that nobody has entered is cancelled, and so is one whose time is long gone."""
    for due in filter(lambda each: is_due(each, now), current(db)):
        if is_due(record := _locked(db, due.code), now):
            if record.entries and not is_due(record, now - LATEST_START):
                _start(db, record, now)
            else:
                why = "event missed" if record.entries else "event empty"
                hosting.write_log(db, None, why, record.plan.title)
                _tell_entrants(db, record, "event cancelled")
                db.execute(
                    "UPDATE events SET state = 'cancelled', lapsed = ? WHERE code = ?",
                    (_repeat(db, record.plan, now), record.code),
                )


def reopen_those_to_come(db: Db, now: float) -> None:
    """Undo what a clock that ran ahead has cancelled, and the later week that it opened."""
    reopened = []
    for record in _select(db, "WHERE lapsed IS NOT NULL ORDER BY number DESC"):
        if record.plan.start and record.plan.start.timestamp > now:
            reopened.append(record.code)
            db.execute(
                "DELETE FROM events WHERE code = (SELECT lapsed FROM events WHERE code = ?)"
                " AND state = 'open' AND code NOT IN (SELECT event FROM entries)",
                (record.code,),
            )
            query = "UPDATE events SET state = 'open', lapsed = NULL WHERE code = ?"
            db.execute(query, (record.code,))
    for record in filter(None, (find(db, code) for code in reopened)):
        hosting.write_log(db, None, "event reopened", record.plan.title)


def is_due(record: TournamentRecord, now: float) -> bool:
    start = record.plan.start
    return record.state == "open" and start is not None and start.timestamp <= now


def note_reminder(db: Db, code: str, start: float) -> bool:
    """False if its entrants have been told of this start already."""
    query = "UPDATE events SET reminded = :start WHERE code = :code AND reminded IS NOT :start"
    return bool(db.execute(query, {"code": code, "start": start}).rowcount)


def cancel(db: Db, host: str | None, code: str, now: float, repeat: bool = False) -> None:
    """It ends a weekly event's run, unless `repeat`. One in play has opened the next already."""
    record = _locked(db, code)
    hosting.authorise(db, host, "event cancelled", record.plan.title)
    record.check("open", "playing", "damaged")
    _set_state(db, record, "cancelled")
    _tell_entrants(db, record, "event cancelled")
    if repeat and record.state == "open":
        _repeat(db, record.plan, now)


def set_paused(db: Db, host: str | None, code: str, paused: bool) -> None:
    record = _locked(db, code)
    hosting.authorise(db, host, "event paused" if paused else "event resumed", record.plan.title)
    record.check("playing")
    db.execute("UPDATE events SET paused = ? WHERE code = ?", (paused, record.code))


def sign_up(db: Db, code: str, member: str, partner: str | None = None) -> None:
    """Signing up again changes nothing, unless it names a partner."""
    record = _locked(db, code)
    record.check("open")
    if member not in record.entries and len(record.entries) >= record.plan.room:
        raise FortyError(
            translatable("That event is full, with {most} people."), most=record.plan.room
        )
    db.execute("INSERT OR IGNORE INTO entries (event, member) VALUES (?, ?)", (code, member))
    if partner is None:
        return
    if not record.plan.in_pairs:
        raise FortyError(translatable("That event is played singly."))
    if partner == member:
        raise FortyError(translatable("You cannot be your own partner."))
    if not (asked := roll.get(db, partner)) or asked.banned or asked.removed:
        raise FortyError(translatable("That member is no longer here."))
    if (taken := record.partner_of(partner)) and taken.member != member:
        raise FortyError(translatable("They are playing with {name}."), name=taken.name)
    if (old := record.partner_of(member)) and old.member != partner:
        _ask(db, code, old.member, None)
    _ask(db, code, member, partner)


def turn_down(db: Db, code: str, member: str) -> None:
    """Refuse whoever has asked for this member, and play with a partner drawn by lot."""
    _locked(db, code).check("open")
    db.execute(
        "UPDATE entries SET partner = NULL WHERE event = ? AND ? IN (member, partner)",
        (code, member),
    )


def withdraw(db: Db, code: str, member: str) -> None:
    turn_down(db, code, member)
    db.execute("DELETE FROM entries WHERE event = ? AND member = ?", (code, member))


def _ask(db: Db, code: str, member: str, partner: str | None) -> None:
    query = "UPDATE entries SET partner = ? WHERE event = ? AND member = ?"
    db.execute(query, (partner, code, member))


def _locked(db: Db, code: str) -> TournamentRecord:
    """The server and a host's command may both want it, so it is read under the write lock."""
    if not db.in_transaction:
        db.execute("BEGIN IMMEDIATE")
    return get(db, code)


def _add(db: Db, plan: Plan) -> str:
    while find(db, code := new_code(*TABLE_CODE)):
        pass
    query = "INSERT INTO events (code, state, plan) VALUES (?, 'open', ?)"
    db.execute(query, (code, plan.model_dump_json()))
    return code


def _start(db: Db, record: TournamentRecord, now: float) -> None:
    plan = record.plan
    draw = plan.draw(len(record.entries))
    teams = _teams_by_lot(record, draw.team_size)
    if plan.kind == "knockout":
        # A progressive's bots fill its last tables, but a bracket's fall anywhere.
        teams = random.sample(teams + [[]] * (draw.teams - len(teams)), draw.teams)
    tournament = Tournament.among(draw, teams, plan.level, plan.title, record.code)
    db.execute(
        "UPDATE events SET state = 'playing', id = ?, season = (SELECT max(number) FROM seasons)"
        " WHERE code = ?",
        (tournament.id, record.code),
    )
    if not is_due(record, now):
        today = StartTime.at(datetime.fromtimestamp(now), "")
        _set_plan(db, record, plan.model_copy(update={"start": today}))
    store(db, tournament)
    if record.is_extra(now):
        _add(db, plan)
    else:
        _repeat(db, plan, now)


def _teams_by_lot(record: TournamentRecord, size: int) -> list[list[Occupant]]:
    """Partners stay together. Someone who is left over comes last, beside the bots."""
    entries = random.sample(list(record.entries.values()), len(record.entries))
    pairs = [[a, b] for a in entries if (b := record.partner_of(a.member)) and a.member < b.member]
    singles = [each for each in entries if not record.partner_of(each.member)]
    teams = pairs + [singles[n : n + size] for n in range(0, len(singles), size)]
    teams = sorted(random.sample(teams, len(teams)), key=len, reverse=True)
    return [[Occupant(name=each.name, person=each.member) for each in team] for team in teams]


def _repeat(db: Db, plan: Plan, now: float) -> str:
    """Give the code of next week's, if it had to be opened."""
    if not (plan.weekly and plan.start):
        return ""
    following = plan.model_copy(update={"start": plan.start.next_week(now)})
    return "" if any(each.plan == following for each in current(db)) else _add(db, following)


def _tell_entrants(db: Db, record: TournamentRecord, kind: news.Kind) -> None:
    for member in record.entries:
        news.add(db, member, kind, record.plan.title)


def _set_plan(db: Db, record: TournamentRecord, plan: Plan) -> None:
    db.execute("UPDATE events SET plan = ? WHERE code = ?", (plan.model_dump_json(), record.code))


def _set_state(db: Db, record: TournamentRecord, state: State) -> None:
    db.execute("UPDATE events SET state = ? WHERE code = ?", (state, record.code))


def _select(db: Db, clause: str, *values: object) -> list[TournamentRecord]:
    paying = "SELECT count(*) FROM entries WHERE event = code"
    query = f"SELECT code, state, CAST(plan AS BLOB), paused, id, ({paying}) FROM events {clause}"
    records = []
    for code, state, text, paused, id, paid in db.execute(query, values).fetchall():
        try:
            plan = Plan.model_validate_json(text)
            plan.draw(0)
        except ValueError:
            plan = Plan(kind="progressive", title=code)
            state = state if state == "cancelled" else "damaged"
        entries = _entries(db, code, started=id is not None)
        records.append(TournamentRecord(code, state, plan, bool(paused), id, entries, paid))
    return records


def _entries(db: Db, code: str, started: bool) -> dict[str, Entry]:
    rows = db.execute(
        "SELECT member, own.name, partner, asked.name FROM entries"
        " JOIN members own ON own.id = member LEFT JOIN members asked ON asked.id = partner"
        " WHERE event = ? AND (? OR NOT (own.banned OR own.removed)) ORDER BY entries.rowid",
        (code, started),
    )
    return {row[0]: Entry(*row) for row in rows}
