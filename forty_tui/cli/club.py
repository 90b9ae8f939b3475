"""The host's commands. They work on the data folder, whether or not the server is running."""

import csv
import io
import json
import sys
from collections.abc import Sequence
from datetime import UTC, datetime
from pathlib import Path
from typing import NamedTuple

import click

from forty_tui.cli.common import COMMON_OPTIONS, in_columns, json_option, local_player
from forty_tui.club import history, hosting, members, results, start_up, upkeep
from forty_tui.club.archive import Archive
from forty_tui.club.database import Database
from forty_tui.club.limits import ClubLimits
from forty_tui.club.members import Flag
from forty_tui.errors import SetupError, later
from forty_tui.storage.store import data_folder
from forty_tui.words.narrators import marked
from forty_tui.words.results import day
from forty_tui.words.translator import Words, words_in

_ROLES = {"host": later("host"), "member": later("member"), "guest": later("guest")}
_MARKS = {"banned": later("banned"), "removed": later("removed"), "silenced": later("silenced")}


class Folder(NamedTuple):
    archive: Archive
    database: Database
    words: Words


def _open() -> Folder:
    archive = Archive(data_folder() / "server", ClubLimits())
    database = start_up.open_database(archive)
    click.get_current_context().call_on_close(database.close)
    return Folder(archive, database, local_player().words)


@click.group()
def club() -> None:
    """Run the club that `forty serve` hosts."""


@club.command("members")
@json_option
def list_members(as_json: bool) -> None:
    """List the members."""
    _, database, words = _open()
    everyone, say = database.call(members.everyone), words.say
    if as_json:
        flags = "name", "role", "banned", "silenced", "removed"
        fields = (
            {f: getattr(m, f) for f in flags} | {"last_seen": _iso(m.last_seen)} for m in everyone
        )
        return _print_json(list(fields))
    if not everyone:
        return _print(say("Nobody has connected yet."))
    rows = [
        (
            each.name,
            say(_ROLES[each.role]),
            day(each.last_seen),
            ", ".join(say(_MARKS[f]) for f in _MARKS if getattr(each, f)),
        )
        for each in everyone
    ]
    return _print_table([(say("Name"), say("Role"), say("Last seen"), ""), *rows])


@club.command("results")
@click.option("--csv", "as_csv", is_flag=True, help="Print them for a spreadsheet.")
@json_option
def list_results(as_csv: bool, as_json: bool) -> None:
    """List the finished shared games, oldest first."""
    _, database, words = _open()
    found = database.call(history.latest)[::-1]
    if as_json:
        _print_json([_fields(each) for each in found])
    elif as_csv:
        _print_csv(found)
    elif found:
        told = (r.in_words(words) for r in found)
        lines = zip(found, told, strict=True)
        _print_table([(day(r.finished), words.game(r.game), text) for r, text in lines])
    else:
        _print(words.say("No shared game has finished yet."))


def _set_flag(name: Sequence[str], flag: Flag, value: bool, done: str) -> None:
    _, database, words = _open()
    member = database.call(members.called, " ".join(name))
    database.call(hosting.set_flag, None, member.id, flag, value)
    _print(words.say(done, name=member.name))


name_argument = click.argument("name", nargs=-1, required=True)


@club.command()
@name_argument
def host(name: Sequence[str]) -> None:
    """Make a member a host."""
    _set_flag(name, "host", True, later("{name} is now a host."))


@club.command()
@name_argument
def unhost(name: Sequence[str]) -> None:
    """Make a host a plain member again."""
    _set_flag(name, "host", False, later("{name} is no longer a host."))


@club.command()
@name_argument
def ban(name: Sequence[str]) -> None:
    """Send a member away, and keep them out."""
    _set_flag(name, "banned", True, later("{name} is banned."))


@club.command()
@name_argument
def unban(name: Sequence[str]) -> None:
    """Lift a ban."""
    _set_flag(name, "banned", False, later("{name} may come back."))


@club.command()
@click.argument("name", nargs=-1)
@json_option
def invite(name: Sequence[str], as_json: bool) -> None:
    """Make an invitation; with a NAME, a code that lets that member back in."""
    _, database, words = _open()
    member = database.call(members.called, " ".join(name)).id if name else None
    code = (
        database.call(hosting.invite_back, member)
        if member
        else database.call(hosting.invite, None)
    )
    if as_json:
        return _print_json({"code": code})
    return _print(words.say("{code} works once, for a week.", code=code))


@club.command()
@json_option
def log(as_json: bool) -> None:
    """List what hosts have done, oldest first."""
    _, database, words = _open()
    deeds = database.call(hosting.deeds, -1)[::-1]
    if as_json:
        return _print_json([deed._asdict() | {"time": _iso(deed.time)} for deed in deeds])
    return _print("\n".join(deed.in_words(words) for deed in deeds) or words.say("Nothing yet."))


@club.command()
def rerate() -> None:
    """Work all the ratings out afresh from the results."""
    _, database, words = _open()
    _print(words.say("Rated games: {count}.", count=database.call(results.rate_afresh)))


@club.command()
@click.argument("file", type=click.Path(path_type=Path))
@json_option
def backup(file: Path, as_json: bool) -> None:
    """Write one archive of the whole club, which only you can read."""
    archive, database, words = _open()
    if not ((data_folder() / "ssh_host_key").exists() or database.call(members.everyone)):
        message = later("There is no club in {folder}. Set FORTY_HOME to the server's folder.")
        raise SetupError(message, folder=data_folder())
    upkeep.back_up(database, archive, file)
    if as_json:
        return _print_json({"file": str(file)})
    return _print(words.say("Written to {file}", file=file))


@club.command()
@click.option(
    "--days", type=click.IntRange(1, 100_000), required=True, help="Since the last visit."
)
@click.option("--yes", is_flag=True, help="At a terminal, do not ask first.")
@click.option("--dry-run", is_flag=True, help="Only say what would go.")
@json_option
def prune(days: int, yes: bool, dry_run: bool, as_json: bool) -> None:
    """Remove guests who have not been seen for so long, with their games."""
    archive, database, words = _open()
    guests, say = database.call(upkeep.stale_guests, days), words.say
    going = [(g.name, g.last_seen, len(archive.store(g.id).paths())) for g in guests]
    if as_json:
        _print_json([{"name": n, "last_seen": _iso(seen), "saves": s} for n, seen, s in going])
    elif guests:
        rows = [(name, day(seen), str(saves)) for name, seen, saves in going]
        _print_table([(say("Name"), say("Last seen"), say("Saved games")), *rows])
    if guests and not (yes or dry_run) and sys.stdin.isatty():
        click.confirm(say("Remove these guests and their games?"), abort=True, err=True)
    pruned = upkeep.prune(database, archive, guests) if guests and not dry_run else 0
    if not as_json:
        _print(say("Guests removed: {count}.", count=pruned))


for command in club.commands.values():
    command.params += COMMON_OPTIONS


def _fields(result: history.Result) -> dict[str, object]:
    return {
        "id": result.id,
        "game": result.game,
        "finished": _iso(result.finished),
        "sides": [[marked(words_in("en"), seat) for seat in side] for side in result.sides],
        "scores": result.scores,
        "winner": result.winner,
        "ended": result.ended,
        "rated": result.rated,
        "uncredited": [result.seats[seat].name for seat in result.uncredited],
    }


def _print_csv(found: list[history.Result]) -> None:
    text, english = io.StringIO(), words_in("en")
    rows = csv.writer(text)
    rows.writerow(["id", "game", "finished", "ended", "rated", "side", "won", "score", "players"])
    for r in found:
        for side, players in enumerate(r.names(english)):
            game = r.id, r.game, _iso(r.finished), r.ended, int(r.rated)
            names = " & ".join(players)
            # A spreadsheet would take a cell that begins with one of these for a formula.
            cell = "'" * names.startswith(("=", "+", "-", "@")) + names
            rows.writerow([*game, side, int(side == r.winner), r.scores[side], cell])
    click.echo(text.getvalue().encode(), nl=False)


def _iso(timestamp: float) -> str:
    return datetime.fromtimestamp(timestamp, UTC).isoformat(timespec="seconds")


def _print_json(value: object) -> None:
    click.echo(json.dumps(value, indent=2))


def _print_table(rows: Sequence[Sequence[str]]) -> None:
    _print(in_columns(rows))


def _print(text: str) -> None:
    click.echo(text.encode())
