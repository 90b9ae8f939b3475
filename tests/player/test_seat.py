"""A seat can do what its person may, and no more."""

import dataclasses
from pathlib import Path

import pytest

from forty_tui.errors import FortyError
from forty_tui.games.cards import Card
from forty_tui.games.match import Match
from forty_tui.games.reasons import Refused
from forty_tui.games.registry import GAMES
from forty_tui.games.rules import Rules, State
from forty_tui.games.setup import Setup, set_up
from forty_tui.storage.record import Record
from forty_tui.table.table import Table
from forty_tui.tournaments.progressive import Progressive
from tests.players import (
    Hasty,
    arrive,
    club_at,
    player_at,
    record_of,
    replay_of,
    sit_at,
    table_of,
    until,
)
from tests.sitters import two_at_a_table
from tests.stacking import forty, play


def reachable(thing, seen=None):
    """All that can be had from it by public names."""
    seen = {} if seen is None else seen
    if id(thing) in seen or isinstance(thing, type | Rules) or callable(thing):
        return seen.values()
    seen[id(thing)] = thing
    parts = []
    if isinstance(thing, dict):
        parts = [*thing, *thing.values()]
    elif isinstance(thing, list | tuple | set | frozenset):
        parts = list(thing)
    elif type(thing).__module__.startswith("forty_tui") and not isinstance(thing, str):
        # What a view has not seen is worked out from what it has, and so tells nothing.
        public = (name for name in dir(thing) if not name.startswith(("_", "model_")))
        worked_out = ("unseen", "out", "deck", "trump_order")
        parts = [getattr(thing, name) for name in public if name not in worked_out]
    for part in parts:
        reachable(part, seen)
    return seen.values()


def assert_reaches_no_secret(things, table, seat):
    state, found = table.record.match.state, list(reachable(things))
    hidden = {*state.stock, *(card for n, h in enumerate(state.hands) if n != seat for card in h)}
    hidden -= {card for _, card in table.setup.cut.cuts} if table.setup.cut else set()
    assert not hidden.intersection(each for each in found if isinstance(each, Card))
    assert not [x for x in found if isinstance(x, Table | Record | Match | State | Setup | Path)]
    assert any(isinstance(each, Card) for each in found) or seat is None


@pytest.mark.parametrize("game", GAMES)
async def test_a_seat_reaches_no_deck_and_no_other_hand(tmp_path, game):
    club = club_at(tmp_path)
    ana, ben = await two_at_a_table(club, set_up(game, players=2, seed=1, dealer=1))
    watcher, updates = await (await arrive(club, "cy")).join(ana.seat.code), []
    await watcher.listen(updates.append)
    table = table_of(ana.player)
    for sitter in (ana, ben):
        assert_reaches_no_secret([sitter.seat, sitter.told], table, sitter.seat.number)
    assert_reaches_no_secret([watcher, updates], table, None)
    for seat in (ana.seat, watcher):
        with pytest.raises(FortyError, match="Only a finished game"):
            seat.replay()


async def test_the_hall_does_not_give_away_its_seed(tmp_path):
    player, hall = player_at(tmp_path, Hasty()), Progressive(2, 2, seed=987)
    await player.start_tournament(hall)
    await until(lambda: player.tournament.announcer().tournament.results)
    assert dataclasses.replace(player.tournament.announcer().draw, seed=987) == hall
    assert not {987, hall.seed_for(1)} & {
        n for n in reachable(player.tournament.announcer()) if type(n) is int
    }
    await player.leave()


async def test_a_seat_cannot_move_for_another(tmp_path):
    club = club_at(tmp_path)
    ana, ben = await two_at_a_table(club)
    watcher = await (await arrive(club, "cy")).join(ana.seat.code)
    await watcher.listen(lambda update: None)
    for seat in (ben.seat, watcher):
        await seat.play(ana.seat.view.legal_moves[0])
    with pytest.raises(Refused):
        await ana.seat.play(ben.seat.view.hand[0])
    with pytest.raises(FortyError, match="only watching"):
        watcher.talk.say("hello")
    assert table_of(ana.player).record.match.moves == []


async def test_a_seat_that_was_left_makes_no_move(tmp_path):
    ana, ben = await two_at_a_table(club_at(tmp_path))
    await ana.player.leave()
    await ana.seat.play(ana.seat.view.legal_moves[0])
    assert table_of(ben.player).record.match.moves == []


async def test_there_is_no_hint_among_people(tmp_path):
    ana, _ = await two_at_a_table(club_at(tmp_path))
    assert ana.seat.view.legal_moves
    with pytest.raises(FortyError, match="no hints among people"):
        await ana.seat.hint()


async def test_a_win_alone_offers_stronger_rivals(tmp_path):
    player = player_at(tmp_path)
    seat = await sit_at(player, record_of(player, forty("7S 7H 7C 7D AS", "2S 3S 4S 5S 6S")))
    await seat.listen(lambda update: None)
    assert (seat.next_level, seat.result()) == ("regular", "You win! (You 0, Rosa 0)")
    await seat.move_up()
    assert (await seat.go_on()).rivals == player.settings.for_game("forty").level == "regular"


async def test_a_replay_of_an_unfinished_game_stays_in_the_players_own_seat(tmp_path):
    player = player_at(tmp_path)
    replay = replay_of(player, record_of(player, play(forty("AS 2S", "AH 2H 7H"), "AS, 7H")))
    replay.turn_hands_over()
    replay.next_seat()
    assert (replay.view(0).seat, replay.open_hands(0)) == (0, ())
    for peek in (replay.review(), player.play_on(replay, 1)):
        with pytest.raises(FortyError, match="Only a finished game"):
            await peek
