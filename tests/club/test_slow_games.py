"""Challenges, and games between people who are not there together."""

import asyncio
import gc
import time
from contextlib import contextmanager
from unittest.mock import patch

import pytest

from forty_tui.club.members import hosting
from forty_tui.club.records import history, slow_games
from forty_tui.club.tables.slow_table import SlowTable
from forty_tui.errors import FortyError
from forty_tui.games.setup import set_up
from forty_tui.storage.format import DAY
from forty_tui.storage.record import Record
from tests.players import arrive, club_at, table_of, until
from tests.sitters import NEARLY_OVER, Sitter
from tests.typist import Typist

AT_HOME, IN_ROOM = "Type a number, or quit", "Type a number to move"
SIX = "Ana", "Ben", "Cait", "Dan", "Eva", "Fay"


async def visit(club, name):
    lobby = await arrive(club, name, name)
    await lobby.come_back()
    return lobby


async def enrol(club, *names):
    """Gives their ids. They have come and gone."""
    lobbies = [await visit(club, name) for name in names]
    for lobby in lobbies:
        await lobby.depart(dropped=False)
    return [lobby.player.id for lobby in lobbies]


async def challenge(club, name, rival, setup=None):
    lobby = await visit(club, name)
    await lobby.rooms.challenge(rival, setup or set_up("forty", seed=1), "beginner", 30)
    await lobby.depart(dropped=False)


async def accept(club, name):
    lobby = await visit(club, name)
    await (await lobby.agenda.answer(True, "")).to()
    await lobby.depart(dropped=False)


async def slow_game(club, setup=None):
    """Ana has the first turn."""
    ids = await enrol(club, "Ana", "Ben")
    await challenge(club, "Ana", ids[1], setup)
    await accept(club, "Ben")
    await keep_time(club)
    return ids


async def take_turn(club, name):
    """Gives whether there was one."""
    lobby = await visit(club, name)
    if onward := lobby.agenda.next_turn():
        await (await Sitter.at(lobby, onward.to())).move()
    await lobby.depart(dropped=False)
    await keep_time(club)
    return bool(onward)


async def keep_time(club):
    """Until bots and the clock have done all that is due."""
    while await club.keep_slow_time() or club.tables:
        await asyncio.sleep(0.002)
    await club.writes.finish()


@contextmanager
def later(days):
    real = time.monotonic
    with patch("forty_tui.club.tables.slow_clock.time") as clock:
        clock.monotonic = lambda: real() + days * DAY
        yield


def the_game(club):
    (path,) = club.archive.tables.glob("*.json")
    return Record.read(path)


def alerts_of(club):
    sent = []
    club.alerts.push = lambda member, alert: sent.append((member, alert.kind, alert.subject))
    return sent


async def test_a_challenge_to_someone_asleep_is_for_three_days_and_is_read_out(tmp_path):
    club = club_at(tmp_path)
    (ben,), sent = await enrol(club, "Ben"), alerts_of(club)
    ana = await Typist.at(club, "Ana")
    await ana.types("challenge  BEN ", "Forty", until_told="2 Ben (asked)")
    await ana.goes()
    typist = await Typist.at(club, "Ben")
    await typist.hears("Ana challenges you: Forty, classic, three days a turn, rated.")
    await typist.types("accept", until_told="Ana has 3 days to move")
    await typist.types("say see you tomorrow", "menu", "games", until_told="with Ana: Ana's turn")
    assert sent == [(ben, "challenge", "Ana"), (ana.player.id, "turn", "Ben")]
    ana = await Typist.at(club, "Ana")
    await ana.hears("Your turn against Ben.")
    await ana.types("games", until_told="1. Forty with Ben: your turn")
    await ana.types("1", until_told="Your throw")
    assert "Ben: see you tomorrow" in ana.told


async def test_a_live_challenge_calls_its_maker_to_the_table(tmp_path):
    club = club_at(tmp_path)
    ana, ben = await Typist.at(club, "Ana"), await Typist.at(club, "Ben")
    await ana.types("challenge Ben", "Forty", until_told="30 seconds a turn")
    await ana.types("menu", until_told=AT_HOME)
    await ben.hears("Ana challenges you")
    await ben.types("accept", until_told="Ana against Ben")
    await ana.hears("Your throw")


async def test_a_declined_challenge_is_told_once_and_is_gone(tmp_path):
    club = club_at(tmp_path)
    await challenge(club, "Ana", *await enrol(club, "Ben"))
    ben = await Typist.at(club, "Ben")
    await ben.types("decline", "accept", until_told="No such challenge")
    ana = await Typist.at(club, "Ana")
    await ana.types("games", until_told="You have no unfinished game")
    await ana.hears(AT_HOME, ana.told.index("no unfinished"))
    assert ana.told.count("Ben has declined your challenge") == 1


async def test_a_member_who_has_muted_the_challenger_is_not_bothered(tmp_path):
    club = club_at(tmp_path)
    (ana,), sent, ben = await enrol(club, "Ana"), alerts_of(club), await Typist.at(club, "Ben")
    await ben.lobby.membership.set_muted(ana, True)
    await challenge(club, "Ana", ben.player.id)
    await ben.types("games", "accept", until_told="No such challenge")
    assert "Ana" not in ben.told and "\a" not in ben.told and not sent


@pytest.mark.parametrize("fate", ["banned", "renamed", "joined", "joined to the challenger"])
async def test_a_challenge_follows_what_becomes_of_the_rival(tmp_path, fate):
    club = club_at(tmp_path)
    (rival,) = await enrol(club, "Ben")
    await challenge(club, "Ana", rival)
    ben, ana = await visit(club, "Ben"), await visit(club, "Ana")
    if fate == "banned":
        club.database.call(hosting.set_flag, None, rival, "banned", True)
        await club.obey_records()
    elif fate == "renamed":
        await club.attendance.rename(rival, "Benito")
    else:
        other = await visit(club, "Cy") if fate == "joined" else ana
        await ben.membership.use_code(await other.membership.device_code())
        await ben.come_back()
    await ana.agenda.open()
    listed = [f"{each.label}: {each.detail}" for each in (await ana.agenda.games()).options]
    expected = {
        "banned": "News: Ben can no longer take the seat that you kept",
        "renamed": "Forty with Benito: waiting for Benito",
        "joined": "Forty with Cy: waiting for Cy",
        "joined to the challenger": "Forty: not dealt yet",
    }
    assert listed == [expected[fate]]
    assert len(ben.agenda.challenges) == (fate in ("renamed", "joined"))


async def test_a_name_that_a_host_has_changed_leaves_a_slow_game(tmp_path):
    _, ben = await slow_game(club := club_at(tmp_path))
    await take_turn(club, "Ana")
    club.database.call(hosting.rename, None, ben, "Benito", 20)
    await club.obey_records()
    await keep_time(club)
    (game,) = (await (await visit(club, "Ana")).agenda.games()).options
    assert game.label == "Forty with Benito"


async def test_challenges_and_slow_games_are_limited(tmp_path):
    club = club_at(tmp_path, challenges=2, slow_games=3)
    ben, cait, dan, eva = await enrol(club, *SIX[1:5])
    await challenge(club, "Ana", ben)
    with pytest.raises(FortyError, match="Ben has yet to answer"):
        await challenge(club, "Ana", ben)
    await challenge(club, "Ana", cait)
    with pytest.raises(FortyError, match="waiting at 2 tables"):
        await challenge(club, "Ana", dan)
    await accept(club, "Ben")
    await accept(club, "Cait")
    await challenge(club, "Ana", dan)
    with pytest.raises(FortyError, match="You have 3 slow games"):
        await challenge(club, "Ana", eva)


async def test_six_who_never_meet_finish_forty_five(tmp_path):
    club = club_at(tmp_path)
    ids, ana = await enrol(club, *SIX), await Typist.at(club, "Ana")
    await ana.types("challenge Ben", "Forty Five", until_told=IN_ROOM)
    await ana.types(*(f"keep {name}" for name in SIX[2:]), until_told="6 Fay (asked)")
    await ana.goes()
    for name in SIX[1:]:
        await accept(club, name)
    await keep_time(club)
    while not the_game(club).over:
        assert await take_turn(club, SIX[the_game(club).match.turn])
    (result,) = club.database.call(history.latest)
    assert [seat.person for seat in result.seats] == ids and not the_game(club).by_bot
    told = [(await visit(club, name)).agenda.lines() for name in SIX]
    assert sum("is over" in "".join(lines) for lines in told) >= 5


async def test_only_a_last_card_plays_itself(tmp_path):
    await slow_game(club := club_at(tmp_path))
    for name in ("Ana", "Ben") * 3 + ("Ana",):
        assert await take_turn(club, name)
    assert len(the_game(club).match.moves) == 7
    await take_turn(club, "Ben")
    assert len(the_game(club).match.moves) > 8 and not the_game(club).by_bot


async def test_a_player_is_shown_what_has_happened_since_their_last_move(tmp_path):
    await slow_game(club := club_at(tmp_path))
    for name in ("Ana", "Ben"):
        await take_turn(club, name)
    lobby = await visit(club, "Ana")
    ana = await Sitter.at(lobby, lobby.agenda.next_turn().to())
    hands = [view.hand_sizes[1] for _, view in ana.told[0].frames]
    assert (hands[0], hands[-1]) == (5, 4)


async def test_one_key_goes_to_the_next_game(tmp_path):
    club = club_at(tmp_path)
    for name, rival in zip(SIX[1:3], await enrol(club, *SIX[1:3]), strict=True):
        await challenge(club, "Ana", rival)
        await accept(club, name)
    await keep_time(club)
    ana = await Typist.at(club, "Ana")
    await ana.hears("Your turn in 2 games")
    await ana.types("games", "1", until_told="Your throw")
    await ana.types("1", until_told="Ben has 3 days")
    await ana.types("next", until_told="Ana against Cait")


async def test_a_bot_moves_when_time_runs_out_and_the_game_always_ends(tmp_path):
    await slow_game(club := club_at(tmp_path))
    for name in ("Ana", "Ben"):
        await take_turn(club, name)
    for days, by_bot in ((2.9, []), (3.1, [3])):
        with later(days):
            await keep_time(club)
        assert the_game(club).by_bot == by_bot
    for days in range(7, 30, 4):
        with later(days):
            await keep_time(club)
    assert the_game(club).over and len(club.database.call(history.latest)) == 1


async def test_a_game_that_is_never_begun_is_called_off(tmp_path):
    await slow_game(club := club_at(tmp_path))
    with later(3.1):
        await keep_time(club)
    assert the_game(club).ending == "called off"
    ben = await Typist.at(club, "Ben")
    await ben.types("games", "1", until_told="The game is called off")


async def test_time_for_which_the_server_was_down_is_not_counted(tmp_path):
    await slow_game(club := club_at(tmp_path))
    with later(2):
        await club.close()
    with later(30):
        await keep_time(club := club_at(tmp_path))
        lobby = await visit(club, "Ana")
        ana = await Sitter.at(lobby, lobby.agenda.next_turn().to())
        assert ana.seat.time_left.turn == pytest.approx(DAY, abs=60)


async def test_a_game_that_nobody_looks_at_holds_nothing_and_is_no_open_table(tmp_path):
    club = club_at(tmp_path, tables=1)
    tasks = asyncio.all_tasks()
    await slow_game(club)
    await take_turn(club, "Ana")
    await until(lambda: asyncio.all_tasks() == tasks)
    gc.collect()
    assert not [x for x in gc.get_objects() if type(x) is SlowTable and x.id == the_game(club).id]
    assert await (await visit(club, "Ben")).player.deal(NEARLY_OVER)


async def test_the_last_fifty_lines_of_chat_are_kept_until_the_game_ends(tmp_path):
    await slow_game(club := club_at(tmp_path, chat_lines=100))
    lobby = await visit(club, "Ana")
    ana = await Sitter.at(lobby, lobby.agenda.next_turn().to())
    for number in range(60):
        ana.seat.talk.say(f"line {number}")
    await lobby.depart(dropped=True)
    await club.close()
    lobby = await arrive(club := club_at(tmp_path), "Ana")
    ana = await Sitter.at(lobby, lobby.come_back())
    assert [each.text for each in ana.seat.talk.heard()] == [f"line {n}" for n in range(10, 60)]
    await ana.seat.resign()
    await club.writes.finish()
    assert not club.database.call(slow_games.state_of, table_of(ana.player).id).chat


async def test_a_slow_rematch_is_a_challenge_that_passes_the_deal_on(tmp_path):
    await slow_game(club := club_at(tmp_path), NEARLY_OVER)
    while not the_game(club).over:
        await take_turn(club, SIX[the_game(club).match.turn])
    first = the_game(club)
    name = SIX[1 - first.movers()[-1]]
    loser = await Typist.at(club, name)
    await loser.types("games", "1", until_told="Type rematch")
    await loser.types("rematch", until_told="(asked)")
    await accept(club, SIX[first.movers()[-1]])
    await loser.hears("against", loser.told.index("(asked)"))
    again = table_of(loser.player)
    assert again.terms.slow and again.setup.dealer != first.match.setup.dealer
