"""What a host does from day to day, in the app and by command."""

import time

import pytest

from forty_tui.club.members import hosting, roll
from forty_tui.club.records import history, results
from forty_tui.club.tournaments import schedule
from forty_tui.club.tournaments.start_time import StartTime
from forty_tui.errors import FortyError
from forty_tui.storage.format import DAY
from forty_tui.tournaments.tournament import Fixture
from tests.club.evening import hall_at, opened, play_it_out, saved_game, signed_up, start, under_way
from tests.club.test_folder import command
from tests.players import arrive, club_at, until
from tests.sitters import NEARLY_OVER, Sitter, first_moves, play_to_the_end, two_at_a_table
from tests.typist import Typist


@pytest.fixture
async def club(tmp_path):
    yield (club := hall_at(tmp_path / "server"))
    await club.close()


@pytest.fixture
async def nora(club):
    nora = await Typist.at(club, "Nora")
    club.database.call(hosting.set_flag, None, nora.player.id, "host", True)
    await club.obey_records()
    yield nora
    await nora.goes()


async def rated_game(club):
    ana, ben = await two_at_a_table(club, clock=30)
    await first_moves(ana, ben)
    await ben.seat.resign()
    await club.writes.finish()
    return ana, ben


async def news_of(club, lobby):
    await lobby.agenda.open()
    return " ".join(lobby.agenda.lines())


def page_of(name):
    return "Lobby", "Members", "Find a member", name


async def test_members_lists_everyone_and_find_takes_part_of_a_name_or_a_former_one(club, nora):
    people = [await arrive(club, name, name) for name in ("Seán Óg", "Mary", "Maryanne")]
    await club.attendance.rename(people[0].player.id, "Jack")
    club.database.call(hosting.set_flag, None, people[1].player.id, "silenced", True)
    for each in people:
        await each.depart(dropped=False)
    await nora.types("Lobby", "Members", until_told="6. Maryanne")
    assert "4. Jack: 20" in nora.told and ", silenced" in nora.told
    await nora.types("Find a member", "SEAN", until_told="Jack\nLast seen")
    await nora.types("", "Find a member", "ary", until_told="2. Maryanne")
    await nora.types("", "Find a member", "mary", until_told="Mary\nLast seen")
    await nora.types("", "Find a member", "%", until_told="No member is called '%'")


async def test_an_insult_in_a_name_does_not_outlast_its_owners_ban(club, nora, tmp_path):
    _, ben = await rated_game(club)
    ben.player.prefer(name="Nora is a cheat")
    await club.writes.finish()
    await nora.types(*page_of("cheat"), "Silence", until_told="Let them speak")
    with pytest.raises(FortyError, match="silenced"):
        ben.player.prefer(name="Nora is worse")
    await club.attendance.rename(ben.player.id, "Nora is worse")
    await nora.types("Ban", "yes", "Rename", "ana", until_told="'ana' is taken")
    await nora.types("Rename", " Ben ", until_told="Ben\nLast seen")
    assert "Ana beat Ben" in command(tmp_path, "results")
    assert "Nora renamed Nora is a cheat → Ben" in command(tmp_path, "log")


@pytest.mark.parametrize(
    ("new", "cause"),
    [(" ", "1 to 20"), ("x" * 21, "1 to 20"), ("NORA", "taken"), ("bot Rosa", "taken")],
)
async def test_a_wrong_new_name_changes_nothing(club, nora, tmp_path, new, cause):
    ana = await arrive(club, "a", "Ana")
    assert cause in command(tmp_path, "rename", "ana", new, status=1)
    assert "renamed" not in command(tmp_path, "log")
    assert "now called Anita B" in command(tmp_path, "rename", "ana", "Anita  B")
    await club.obey_records()
    assert ana.player.name == "Anita B" and "your name to Anita B" in await news_of(club, ana)


@pytest.mark.parametrize("flag", ["silenced", "banned"])
async def test_silence_and_a_ban_take_their_lines_out_of_every_chat(club, flag):
    ana, ben = await two_at_a_table(club, clock=DAY)
    for talk in (ben.seat.talk, ben.lobby.talk, ana.seat.talk):
        talk.say("a line")
    assert len(ana.seat.talk.news()) == 2
    await first_moves(ana, ben)
    for each in (ana, ben):
        await each.player.leave()
    club.database.call(hosting.set_flag, None, ben.player.id, flag, True)
    await club.obey_records()
    while await club.keep_slow_time():
        await until(lambda: not club.tables)
    club.database.call(hosting.set_flag, None, ben.player.id, flag, False)
    ana = await Sitter.at(ana.lobby, ana.player.resume(ana.seat.game, finished_too=True))
    assert not ana.lobby.talk.heard() and "Ben" not in [each.name for each in ana.seat.talk.heard()]


async def test_unused_invitations_are_listed_without_their_codes_and_withdrawn(
    club, nora, tmp_path
):
    codes = [command(tmp_path, "invite", "--json")["code"] for _ in range(3)]
    first, _, third = listed = command(tmp_path, "invitations", "--json")
    assert not any(code in str(listed) for code in codes) and first["expires"]
    assert "No unused invitation" in command(tmp_path, "uninvite", "", status=1)
    command(tmp_path, "uninvite", f" {first['id'].upper()}")
    await nora.types("Lobby", "Host", "Invitations", "1", "yes", until_told=f"1. {third['id']}")
    for code in codes[:2]:
        with pytest.raises(FortyError):
            await arrive(club, "new", "Cy", code=code)
    await arrive(club, "new", "Cy", code=codes[2])
    assert command(tmp_path, "invitations", "--json") == []


async def test_a_void_result_counts_for_nobody(club, nora, tmp_path):
    ana, ben = await rated_game(club)
    assert club.database.call(results.ratings_of, ana.player.id)
    assert "No result has the id 'x'" in command(tmp_path, "void", "x", status=1)
    await nora.types("Lobby", "Host", "Void a result", "1", "yes")
    await until(lambda: club.database.call(history.latest)[0].void)
    (result,) = command(tmp_path, "results", "--json")
    assert result["void"] and not (result["rated"] or result["uncredited"])
    assert not club.database.call(results.ratings_of, ana.player.id)
    assert not club.database.call(history.totals, ben.player.id)
    assert "voided your game with Ana" in await news_of(club, ben.lobby)
    assert "void already" in command(tmp_path, "void", result["id"], status=1)


async def test_a_host_cannot_void_their_own_loss(club):
    _, ben = await rated_game(club)
    club.database.call(hosting.set_flag, None, ben.player.id, "host", True)
    with pytest.raises(FortyError, match="that you played in"):
        club.database.call(hosting.void, ben.player.id, ben.seat.game)


async def test_a_night_of_twenty_five_has_its_rules_and_a_void_game_leaves_its_season(
    club, tmp_path
):
    words = "event", "progressive", "--game", "25", "--rule", "penalties=on", "--games=1", "--json"
    code = command(tmp_path, *words)["code"]
    await club.obey_records()
    entrants = await signed_up(club, code, ["Ana", "Ben", "Cait"])
    night = await play_it_out(club, await start(club, code), entrants)
    setup = saved_game(club, night, Fixture(0, 0)).match.setup
    assert (setup.rules.name, setup.options.penalties) == ("twenty-five", True)
    assert night.bots_game(Fixture(0, 1), "").match.finished
    before = command(tmp_path, "season", "--json")
    assert {line["game"] for line in before} == {"twenty-five"}
    assert command(tmp_path, "season", "--new", "Winter 2027", "--json") == []
    assert command(tmp_path, "season", "season", "1", "--json") == before
    assert "Choose from: Winter 2027, Season 1" in command(tmp_path, "season", "x", status=1)
    for name in (" ", "winter 2027"):
        command(tmp_path, "season", "--new", name, status=1)
    command(tmp_path, "void", command(tmp_path, "results", "--json")[0]["id"])
    assert command(tmp_path, "season", "1", "--json") == []


async def test_a_changed_event_keeps_its_entrants_who_are_told(club, nora, tmp_path):
    ana, ben = await signed_up(club, code := await opened(club), ["Ana", "Ben"])
    for wrong in ([], ["--at", "teatime"], ["--title", "x" * 41, "--cause", "a roof"]):
        command(tmp_path, "edit", code, *wrong, status=1)
    assert not await news_of(club, ana.lobby)
    event = command(tmp_path, "edit", code.lower(), "--at", "tomorrow 20:30", "--json")
    assert event["starts"] and event["entrants"] == ["Ana", "Ben"] and not event["cause"]
    await club.obey_records()
    await nora.types(
        "", "Next event", "Change", "Title", "Bruff", "Change it", until_told="Bruff\n"
    )
    await nora.types("Take someone out", "Ben", "yes", until_told="1 signed up (Ana)")
    assert command(tmp_path, "events", "--json")[0]["starts"] == event["starts"]
    command(tmp_path, "cancel", code)
    assert await news_of(club, ana.lobby) == (
        "Progressive night has a new time. You are still signed up. "
        "The title or the cause of Bruff has changed. Bruff has been cancelled."
    )
    assert (await news_of(club, ben.lobby)).endswith("A host has taken you out of Bruff.")
    assert "was cancelled" in command(tmp_path, "edit", code, "--cause", "x", status=1)


async def test_a_new_time_is_in_the_events_own_zone(club, tmp_path):
    at = "--at", "tomorrow 20:30 Asia/Kolkata"
    code = command(tmp_path, "event", "progressive", *at, "--json")["code"]
    moved = command(tmp_path, "edit", code, "--at", "tomorrow 19:30", "--json")
    assert "T14:00" in moved["starts"]


async def test_an_entrant_is_taken_out_of_an_event_in_play_and_its_takings_stay(
    club, nora, tmp_path
):
    live, (_, ben, _) = await under_way(club, 3)
    await nora.types("", "Next event", "hall", "Take someone out", "Ben", "yes")
    await until(lambda: ben.id not in live.tournament.people)
    command(tmp_path, "ban", "Ana")
    (event,) = command(tmp_path, "events", "--json")
    assert (event["raised"], len(event["entrants"])) == (15, 3)


@pytest.mark.parametrize(("hours", "weeks_on"), [(1, 1), (72, 0)])
async def test_starting_a_weekly_event_days_early_leaves_its_week(club, hours, weeks_on):
    when = StartTime.typed(
        time.strftime("%F %R", time.localtime(time.time() + hours * 3600)), time.time()
    )
    await signed_up(club, code := await opened(club, start=when, weekly=True), ["Ana"])
    await start(club, code)
    playing, following = club.organiser.current
    assert playing.plan.start.timestamp == pytest.approx(time.time(), abs=60)
    assert (following.plan.start.wall - when.wall).days == 7 * weeks_on


async def test_a_banned_member_cannot_be_asked_to_partner(club):
    (ana,) = await signed_up(club, code := await opened(club), ["Ana"])
    mal = (await arrive(club, "m", "Mal")).player.id
    club.database.call(roll.set_flag, mal, "banned", True)
    with pytest.raises(FortyError, match="no longer here"):
        club.database.call(schedule.sign_up, code, ana.id, mal)


async def test_a_member_is_let_back_in_unless_the_host_is_in_a_game_with_them(tmp_path):
    ana, ben = await two_at_a_table(club := club_at(tmp_path), NEARLY_OVER)
    club.database.call(hosting.set_flag, None, ana.player.id, "host", True)
    with pytest.raises(FortyError, match="in a game with them"):
        club.database.call(hosting.invite_back, ana.player.id, ben.player.id)
    await play_to_the_end(ana, ben)
    await club.writes.finish()
    code = club.database.call(hosting.invite_back, ana.player.id, ben.player.id)
    again = await arrive(club, "a new key", code=code)
    assert again.player.id == ben.player.id and "made a code" in await news_of(club, again)
    assert club.database.call(hosting.deeds, 1)[0][1:] == ("Ana", "invited back", "Ben")


async def test_a_half_filled_form_waits_for_its_host(club, nora):
    form = "Lobby", "Host", "Open a knockout"
    await nora.types(*form, "Title", "Quito", "", "", until_told="Type a number, or quit")
    await nora.types(*form, until_told="1. Title: Quito")
