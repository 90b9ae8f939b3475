"""The host's commands. They work on the data folder, whether or not the server is running."""

import sys
from collections.abc import Iterator, Sequence
from pathlib import Path

import click

from forty_tui.cli.club_folder import NO_CLUB, iso_time, open_folder, print_code
from forty_tui.cli.club_tournaments import COMMANDS
from forty_tui.cli.common import COMMON_OPTIONS, local_player
from forty_tui.cli.printing import (
    csv_option,
    json_option,
    print_csv,
    print_json,
    print_table,
    print_text,
)
from forty_tui.club.links import LinkTo
from forty_tui.club.members import hosting, roll
from forty_tui.club.members.roll import Flag
from forty_tui.club.records import history, results
from forty_tui.club.upkeep import backups, damage, pruning
from forty_tui.errors import SetupError, translatable
from forty_tui.storage.store import data_folder
from forty_tui.storage.text import Row
from forty_tui.words.narrators import marked
from forty_tui.words.results import day
from forty_tui.words.translator import words_in

_ROLES = {
    "host": translatable("host"),
    "member": translatable("member"),
    "guest": translatable("guest"),
}


@click.group(commands=COMMANDS)
def club() -> None:
    """Run the club that `forty serve` hosts."""


@club.command("members")
@json_option
def list_members(as_json: bool) -> None:
    """List the members."""
    _, database, words = open_folder()
    everyone, say = database.call(roll.everyone), words.say
    if as_json:
        flags = "name", "role", "banned", "silenced", "removed"
        fields = (
            {f: getattr(m, f) for f in flags} | {"last_seen": iso_time(m.last_seen)}
            for m in everyone
        )
        return print_json(list(fields))
    if not everyone:
        return print_text(say("Nobody has connected yet."))
    rows = [
        (
            each.name,
            say(_ROLES[each.role]),
            day(each.last_seen),
            ", ".join(map(say, each.marks)),
        )
        for each in everyone
    ]
    return print_table([(say("Name"), say("Role"), say("Last seen"), ""), *rows])


@club.command("results")
@csv_option
@json_option
def list_results(in_csv: bool, as_json: bool) -> None:
    """List the finished shared games, oldest first."""
    _, database, words = open_folder()
    found = database.call(history.latest)[::-1]
    if as_json:
        print_json([_fields(each) for each in found])
    elif in_csv:
        print_csv(_rows(found))
    elif found:
        print_table([(day(r.finished), words.game(r.game), r.in_words(words), r.id) for r in found])
    else:
        print_text(words.say("No shared game has finished yet."))


def _set_flag(name: Sequence[str], flag: Flag, value: bool, done: str) -> None:
    _, database, words = open_folder()
    member = database.call(roll.called, " ".join(name))
    database.call(hosting.set_flag, None, member.id, flag, value)
    print_text(words.say(done, name=member.name))


name_argument = click.argument("name", nargs=-1, required=True)


@club.command()
@name_argument
def host(name: Sequence[str]) -> None:
    """Make a member a host."""
    _set_flag(name, "host", True, translatable("{name} is now a host."))


@club.command()
@name_argument
def unhost(name: Sequence[str]) -> None:
    """Make a host a plain member again."""
    _set_flag(name, "host", False, translatable("{name} is no longer a host."))


@club.command()
@name_argument
def ban(name: Sequence[str]) -> None:
    """Send a member away, and keep them out."""
    _set_flag(name, "banned", True, translatable("{name} is banned."))


@club.command()
@name_argument
def unban(name: Sequence[str]) -> None:
    """Lift a ban."""
    _set_flag(name, "banned", False, translatable("{name} may come back."))


@club.command()
@click.argument("name", nargs=-1)
@json_option
def invite(name: Sequence[str], as_json: bool) -> None:
    """Make an invitation; with a NAME, a code that lets that member back in."""
    _, database, words = open_folder()
    if name:
        member = database.call(roll.called, " ".join(name))
        code, leads_to = database.call(hosting.invite_back, None, member.id), LinkTo.DEVICE
    else:
        code, leads_to = database.call(hosting.invite, None), LinkTo.INVITATION
    text = words.say("{code} works once, for a week.", code=code)
    print_code(database, leads_to, code, None if as_json else text)


@club.command()
@json_option
def invitations(as_json: bool) -> None:
    """List the invitations that have not been used."""
    _, database, words = open_folder()
    found, say = database.call(hosting.invitations), words.say
    if as_json:
        print_json([each._asdict() | {"expires": iso_time(each.expires)} for each in found])
    elif found:
        rows = [(each.id, day(each.expires), each.member or say("a newcomer")) for each in found]
        print_table([(say("Id"), say("Until"), say("For")), *rows])
    else:
        print_text(say("No invitation is unused."))


@club.command()
@click.argument("id")
def uninvite(id: str) -> None:
    """Withdraw an invitation, by the ID that `invitations` gives."""
    _, database, words = open_folder()
    database.call(hosting.uninvite, None, id)
    print_text(words.say("It is withdrawn."))


@club.command()
@click.argument("name")
@click.argument("new")
def rename(name: str, new: str) -> None:
    """Rename a member. Put a name of several words in quotes."""
    archive, database, words = open_folder()
    member = database.call(roll.called, name)
    new = database.call(hosting.rename, None, member.id, new, archive.limits.name_length)
    print_text(words.say("{name} is now called {new}.", name=member.name, new=new))


@club.command()
@click.argument("id")
def void(id: str) -> None:
    """Take a result out of the ratings and the season, by the ID that `results` gives."""
    _, database, words = open_folder()
    database.call(hosting.void, None, id)
    print_text(words.say("It no longer counts."))


@club.command()
@json_option
def log(as_json: bool) -> None:
    """List what hosts have done, oldest first."""
    _, database, words = open_folder()
    deeds = database.call(hosting.deeds, -1)[::-1]
    if as_json:
        return print_json([deed._asdict() | {"time": iso_time(deed.time)} for deed in deeds])
    return print_text(*[deed.in_words(words) for deed in deeds] or [words.say("Nothing yet.")])


@club.command()
def rerate() -> None:
    """Work all the ratings out afresh from the results."""
    _, database, words = open_folder()
    print_text(words.say("Rated games: {count}.", count=database.call(results.rate_afresh)))


@club.command()
@click.argument("file", type=click.Path(path_type=Path))
@json_option
def backup(file: Path, as_json: bool) -> None:
    """Write one archive of the whole club, which only you can read."""
    archive, database, words = open_folder(needs_club=True)
    backups.back_up(database, archive, file)
    if as_json:
        return print_json({"file": str(file)})
    return print_text(words.say("Written to {file}", file=file))


@club.command()
@json_option
def check(as_json: bool) -> None:
    """Read the whole club, and name whatever is damaged."""
    if not (data_folder() / "server").is_dir():
        raise SetupError(NO_CLUB, folder=data_folder())
    player = local_player()
    found = [player.report(error) for error in damage.find(data_folder())]
    if as_json:
        print_json({"damaged": found})
    else:
        print_text(*found or [player.words.say("Nothing is damaged.")])
    sys.exit(bool(found))


@club.command()
@click.argument("file", type=click.Path(path_type=Path))
@json_option
def restore(file: Path, as_json: bool) -> None:
    """Check a backup, and unpack it into an empty data folder."""
    player, folder = local_player(), data_folder()
    found = [player.report(error) for error in backups.restore(file, folder)]
    if as_json:
        return print_json({"folder": str(folder), "damaged": found})
    done = translatable("The club is in {folder}. Start it with: forty serve")
    return print_text(*found, player.words.say(done, folder=folder))


@club.command()
@click.option(
    "--days", type=click.IntRange(1, 100_000), required=True, help="Since the last visit."
)
@click.option("--yes", is_flag=True, help="At a terminal, do not ask first.")
@click.option("--dry-run", is_flag=True, help="Only say what would go.")
@json_option
def prune(days: int, yes: bool, dry_run: bool, as_json: bool) -> None:
    """Remove guests, and browser members who never played, if not seen for so long."""
    archive, database, words = open_folder()
    guests, say = database.call(pruning.stale_members, archive, days), words.say
    going = [(g.name, g.last_seen, len(archive.saves_of(g.id))) for g in guests]
    if as_json:
        print_json([{"name": n, "last_seen": iso_time(seen), "saves": s} for n, seen, s in going])
    elif guests:
        rows = [(name, day(seen), str(saves)) for name, seen, saves in going]
        print_table([(say("Name"), say("Last seen"), say("Saved games")), *rows])
    if guests and not (yes or dry_run) and sys.stdin.isatty():
        click.confirm(say("Remove these people and their games?"), abort=True, err=True)
    pruned = pruning.prune(database, archive, guests) if guests and not dry_run else 0
    if not as_json:
        print_text(say("Guests removed: {count}.", count=pruned))


for command in club.commands.values():
    command.params += COMMON_OPTIONS


def _fields(result: history.Result) -> dict[str, object]:
    return {
        "id": result.id,
        "game": result.game,
        "finished": iso_time(result.finished),
        "sides": [[marked(words_in("en"), seat) for seat in side] for side in result.sides],
        "scores": result.scores,
        "winner": result.winner,
        "ended": result.ended,
        "rated": result.rated,
        "void": result.void,
        "uncredited": [result.seats[seat].name for seat in result.uncredited],
    }


def _rows(found: list[history.Result]) -> Iterator[Row]:
    yield "id", "game", "finished", "ended", "rated", "side", "won", "score", "players"
    for r in found:
        for side, players in enumerate(r.names(words_in("en"))):
            game = r.id, r.game, iso_time(r.finished), r.ended, int(r.rated)
            yield *game, side, int(side == r.winner), r.scores[side], " & ".join(players)
