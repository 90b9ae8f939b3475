"""The host's commands for events and seasons."""

import time
from typing import Any
from zoneinfo import ZoneInfo

import click

from forty_tui.cli.club_folder import iso_time, open_folder, print_code
from forty_tui.cli.common import event_options, house_rules
from forty_tui.cli.printing import (
    csv_option,
    json_option,
    print_csv,
    print_json,
    print_table,
    print_text,
)
from forty_tui.club.database import Db
from forty_tui.club.links import LinkTo
from forty_tui.club.tournaments import schedule, seasons
from forty_tui.club.tournaments.plan import Plan, kind_of
from forty_tui.club.tournaments.schedule import TournamentRecord
from forty_tui.club.tournaments.start_time import StartTime
from forty_tui.errors import SaveError, SetupError, translatable
from forty_tui.games.setup import set_up
from forty_tui.player.club.tournament_pages import STATES
from forty_tui.storage.format import LEVELS
from forty_tui.tournaments.announcers import announcer_for
from forty_tui.tournaments.export import results_rows, standings_rows
from forty_tui.tournaments.tournament import Tournament
from forty_tui.words.translator import Words, words_in

code_argument = click.argument("code")


@click.command()
@click.argument("kind")
@click.option("--game", help="45 or 25 for a progressive, and forty for a knockout.")
@click.option(
    "--games", type=int, help="In a progressive, usually 16. In a knockout, to win a match."
)
@click.option("--at", metavar="TIME", help="Such as 20:30, or 'tuesday 20:30 Europe/Dublin'.")
@click.option("--title", help="What it is called.")
@click.option("--weekly", is_flag=True, help="Open it again each week.")
@click.option("--tables", type=int, help="In a progressive: 2 to 30, filled by bots.")
@click.option("--sides", type=int, help="In a knockout: 4 to 64, filled by bots and not by byes.")
@event_options
@click.option("--level", type=click.Choice(LEVELS, case_sensitive=False), help="The bots'.")
@click.option("--clock", type=int, help="Seconds for a turn, usually 30.")
@click.option("--fee", type=int, help="The entry in euro of play money, usually 5.")
@click.option("--cause", help="What the entries are in aid of.")
@json_option
def event(kind: str, game: str | None, at: str | None, as_json: bool, **asked: Any) -> None:
    """Open an event for sign-up. KIND is progressive or knockout."""
    _, database, words = open_folder()
    given = {name: value for name, value in asked.items() if value is not None and value != ()}
    (kind, game), now = kind_of(kind, game), time.time()
    start = None if at is None else StartTime.typed(at, now)
    plan = Plan(
        kind=kind, start=start, language=words.language, **_fields(kind, game, given)
    ).checked()
    code = database.call(schedule.open_tournament, None, plan)
    message = translatable(
        "{title} is open, with the code {code}. Start it with: forty club start {code}"
    )
    if start:
        message = translatable("{title} is open, with the code {code}. It starts on {time}.")
    when = start and start.in_words(words, now)
    text = words.say(message, title=plan.title, code=code, time=when)
    print_code(database, LinkTo.EVENT, code, None if as_json else text)


@click.command()
@code_argument
@click.option("--at", metavar="TIME", help="Such as 20:30, or 'tuesday 20:30 Europe/Dublin'.")
@click.option("--title", help="What it is called.")
@click.option("--cause", help="What the entries are in aid of.")
@json_option
def edit(code: str, at: str | None, as_json: bool, **texts: str | None) -> None:
    """Change an open event. Its sign-ups stay, and its entrants are told."""
    _, database, words = open_folder()
    changes: dict[str, object] = {name: text for name, text in texts.items() if text is not None}
    if at is not None:
        before = database.call(schedule.get, code).plan.start
        zone = ZoneInfo(before.zone) if before and before.zone else None
        changes["start"] = StartTime.typed(at, time.time(), zone)
    if not changes:
        raise SetupError(translatable("Say what to change: --at, --title or --cause."))
    database.call(schedule.edit, None, code, changes)
    record = database.call(schedule.get, code)
    return print_json(_as_json(record, None)) if as_json else print_table([_line(words, record)])


@click.command()
@code_argument
def start(code: str) -> None:
    """Start an event now."""
    _, database, words = open_folder()
    database.call(schedule.start, None, code, time.time())
    print_text(words.say("It has started."))


@click.command()
@code_argument
def pause(code: str) -> None:
    """Deal no new round of an event, until it is unpaused."""
    _, database, words = open_folder()
    database.call(schedule.set_paused, None, code, True)
    print_text(words.say("No new round is dealt until you say") + ": forty club unpause")


@click.command()
@code_argument
def unpause(code: str) -> None:
    """Let a paused event go on."""
    _, database, words = open_folder()
    database.call(schedule.set_paused, None, code, False)
    print_text(words.say("It goes on."))


@click.command()
@code_argument
@click.option("--this-week", is_flag=True, help="For a weekly event, open next week's.")
def cancel(code: str, this_week: bool) -> None:
    """Cancel an event. Its games in play end with no winner."""
    _, database, words = open_folder()
    database.call(schedule.cancel, None, code, time.time(), this_week)
    print_text(words.say("It is now cancelled."))


@click.command("events")
@click.argument("code", required=False)
@click.option("--csv", "in_csv", is_flag=True, help="Print the standings for a spreadsheet.")
@click.option("--results-csv", is_flag=True, help="Print every game for a spreadsheet.")
@json_option
def list_events(code: str | None, in_csv: bool, results_csv: bool, as_json: bool) -> None:
    """List the events, oldest first; with a CODE, that one and its standings."""
    _, database, words = open_folder()
    records = [database.call(schedule.get, code)] if code else database.call(schedule.latest)[::-1]
    found = [database.call(_with_its_play, record) for record in records]
    if as_json:
        return print_json([_as_json(*each) for each in found])
    if in_csv or results_csv:
        rows = results_rows if results_csv else standings_rows
        return print_csv(rows(tournament for _, tournament in found if tournament))
    if not found:
        return print_text(words.say("No event yet. Open one with: forty club event progressive"))
    print_table([_line(words, record) for record, _ in found])
    if code and (tournament := found[0][1]):
        team = announcer_for(words, tournament).team
        print_table([(str(p), team(t), str(wins)) for p, t, wins in tournament.draw.standings])
    return None


@click.command()
@click.argument("name", nargs=-1)
@click.option("--new", metavar="NAME", help="End this season, and begin one with that name.")
@csv_option
@json_option
def season(name: tuple[str, ...], new: str | None, in_csv: bool, as_json: bool) -> None:
    """Print the season's table; with a NAME, that of an earlier season."""
    _, database, words = open_folder()
    wanted = database.call(seasons.called, " ".join(name), words) if name else None
    if new is not None:
        database.call(seasons.begin, None, new)
    lines = database.call(seasons.table, (wanted or database.call(seasons.every_season)[0]).number)
    heads, *rows = seasons.as_rows(lines)
    if as_json:
        return print_json([dict(zip(heads, row, strict=True)) for row in rows])
    if in_csv:
        return print_csv([heads, *rows])
    say = words.say
    if not lines:
        empty = translatable("No event has finished in this season yet.")
        return print_text(say(empty) if new is None else say("A new season has begun."))
    heads = say("Game"), "", say("Name"), say("Games won"), say("Events won"), say("Events")
    cells = ([words.game(str(game)), *map(str, rest)] for game, *rest in rows)
    return print_table([list(map(str, heads)), *cells])


COMMANDS = [event, edit, start, pause, unpause, cancel, list_events, season]


def _fields(kind: str, game: str, given: dict[str, Any]) -> dict[str, Any]:
    """The options, as a plan names them."""
    others = ("sides", "players") if kind == "progressive" else ("tables",)
    if wrong := next((name for name in others if name in given), None):
        raise SetupError(
            translatable("A {kind} takes no {option}."), kind=kind, option=f"--{wrong}"
        )
    given["size"] = given.pop("tables" if kind == "progressive" else "sides", None)
    rules: dict[str, object] = {**house_rules(given.pop("rules", ()))}
    if kind == "progressive":
        given["game"] = game
    elif "games" in given:
        rules["games_to_win"] = given.pop("games")
    setup = set_up(game, preset=given.pop("preset", None), options=rules)
    return given | {"options": setup.options.model_dump()}


def _with_its_play(db: Db, record: TournamentRecord) -> tuple[TournamentRecord, Tournament | None]:
    try:
        return record, schedule.load(db, record.code)
    except SaveError:
        return record._replace(state="damaged"), None


def _line(words: Words, record: TournamentRecord) -> tuple[str, ...]:
    start, say = record.plan.start, words.say
    when = start.in_words(words, time.time()) if start else ""
    entered = say("{count} signed up", count=len(record.entries))
    return record.code, record.plan.title, say(STATES[record.state]), when, entered


def _as_json(record: TournamentRecord, tournament: Tournament | None) -> dict[str, object]:
    plan, standings = record.plan, []
    if tournament:
        names = announcer_for(words_in("en"), tournament).members
        standings = [
            {"place": p, "names": names(t), "wins": w} for p, t, w in tournament.draw.standings
        ]
    draw = tournament.draw if tournament else plan.draw(len(record.entries))
    return {
        "code": record.code,
        "state": record.state,
        "kind": plan.kind,
        "game": draw.game,
        "title": plan.title,
        "starts": iso_time(plan.start.timestamp) if plan.start else None,
        "weekly": plan.weekly,
        "paused": record.paused,
        "entrants": [entry.name for entry in record.entries.values()],
        "rounds": draw.rounds,
        "played": draw.played,
        "raised": record.raised,
        "cause": plan.cause,
        "standings": standings,
    }
