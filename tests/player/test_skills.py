"""Taking a move back, the cards not seen, and calling a dicho."""

import asyncio

import pytest

from forty_tui.errors import FortyError
from forty_tui.games.match import Match
from forty_tui.games.registry import GAMES
from forty_tui.games.setup import set_up
from forty_tui.player.play.seat import Seat
from forty_tui.storage.record import Record
from forty_tui.tournaments.progressive import Progressive
from forty_tui.words.dichos import ANSWERS, EMPTY_BOASTS, FALL, THREAT
from forty_tui.words.translator import Words
from forty_tui.words.unseen import unseen_groups
from tests.players import (
    Hasty,
    club_at,
    player_at,
    record_of,
    sit_at,
    store_of,
    table_of,
    until,
    workers_of,
)
from tests.sitters import two_at_a_table
from tests.stacking import forty, forty_five, play, play_at_random

MINE, RIVALS = "4S 5S 6S JS QS", "AH 2H 3H 7H KH"
TO_THE_LAST_CARD = "JS, AH, QS, KH, 6S, 7H, 5S, 2H"


async def seated(home, match, think=None, listener=lambda _: None, **settings):
    player = player_at(home, Hasty(), **settings)
    seat = await sit_at(player, record_of(player, match), think)
    await seat.listen(listener)
    return player, seat


async def test_a_move_is_taken_back_with_the_reply_and_saved_as_practice_first(tmp_path):
    told = []

    def hear(update):
        if update.undone:
            saved = Record.read(store_of(player).paths()[0])
            told.append((update.undone, saved.match.moves, saved.practice))

    player, seat = await seated(tmp_path, play(forty(MINE, RIVALS), "JS, AH"), listener=hear)
    before = seat.view
    await seat.play("QS")
    await until(lambda: seat.has_turn)
    assert "practice" in seat.about_undoing()
    await seat.undo()
    assert told == [("Taken back: Q♠.", ["JS", "AH"], True)]
    assert seat.view == before and not seat.about_undoing()
    await seat.undo()
    with pytest.raises(FortyError, match="no move to take back"):
        await seat.undo()


async def test_a_forced_last_card_goes_back_with_the_move_before_and_the_deal_stays(tmp_path):
    match = play(forty(MINE, RIVALS), f"{TO_THE_LAST_CARD}, 4S, 3H")
    _, seat = await seated(tmp_path, match)
    dealt = seat.view.hand
    await seat.undo()
    assert seat.view.hand == ("4S", "5S")
    for move in ("5S", "4S"):
        await seat.play(move)
        await until(lambda: seat.has_turn)
    assert seat.view.hand == dealt


async def test_a_bots_move_for_an_undone_position_never_lands(tmp_path):
    thoughts = []

    async def think(level, seed, view):
        thoughts.append(asyncio.Future())
        try:
            return await asyncio.shield(thoughts[-1])
        except asyncio.CancelledError:  # As if it had been on its way already.
            return await thoughts[0]

    player, seat = await seated(tmp_path, forty(MINE, RIVALS), think)
    await seat.play("JS")
    await until(lambda: thoughts)
    await seat.undo()
    await seat.play("QS")
    thoughts[0].set_result("AH")
    await asyncio.sleep(0.05)
    assert table_of(player).record.match.moves == ["QS"]
    thoughts[1].set_result("2H")
    await until(lambda: seat.has_turn)
    assert table_of(player).record.match.moves == ["QS", "2H"]


async def test_two_connections_take_back_one_move_and_a_late_card_is_dropped(tmp_path):
    player, seat = await seated(tmp_path, play(forty(MINE, RIVALS), "JS, AH, QS, KH"))
    table = table_of(player)
    other = Seat(table, player, workers_of(player))
    await other.listen(lambda _: None)
    await asyncio.gather(seat.undo(), other.undo(), other.play("4S"))
    assert table.record.match.moves == ["JS", "AH"]
    assert other.view == seat.view and "QS" in other.view.hand


async def test_a_move_stands_in_an_event_and_in_a_finished_game(tmp_path):
    player, seat = await seated(tmp_path, play(forty(MINE, RIVALS), "JS, AH"))
    await seat.resign()
    with pytest.raises(FortyError, match="The game is over"):
        await seat.undo()
    seat = await player.start_tournament(Progressive(2, 2, seed=1))
    with pytest.raises(FortyError, match="In an event"):
        await seat.undo()
    assert not seat.may_undo
    await player.leave()


async def test_among_people_there_is_no_undo_or_count_and_a_dicho_is_chat(tmp_path):
    club = club_at(tmp_path)
    ana, ben = await two_at_a_table(club)
    with pytest.raises(FortyError, match="At a shared table"):
        await ana.seat.undo()
    with pytest.raises(FortyError, match="count the cards yourself"):
        ana.seat.unseen(ana.seat.view)
    assert ana.seat.call(THREAT, ana.seat.view) == []
    assert ben.seat.talk.spell(ben.seat.talk.heard()[-1]) == f"Ana: {THREAT}"
    await club.close()


@pytest.mark.parametrize("game", GAMES)
def test_every_unseen_card_is_listed_once(game):
    match = play_at_random(Match(set_up(game, seed=1)), moves=22)
    for _, view in match.frames(0):
        listed = [card for group in unseen_groups(Words(), view) for card in group.cards]
        assert sorted(listed) == sorted(view.unseen)


def test_the_trumps_come_first_and_each_suit_best_first():
    view = forty_five("JS 2H 3H 4H 2C", "4D 5D 6D 7D 8D", turned="9S").view(0)
    trumps, hearts, clubs, _ = unseen_groups(Words(), view)
    assert trumps.cards[:4] == ("5S", "JK", "AH", "AS") and "9S" not in trumps.cards
    assert "AH" not in hearts.cards and clubs.cards[3:5] == ("AC", "3C")


@pytest.mark.parametrize(("moves", "fell"), [("JS, AH", False), ("JS, 4H, 4S, KH", True)])
async def test_a_bot_answers_a_dicho_and_knows_an_empty_boast(tmp_path, moves, fell):
    player, seat = await seated(tmp_path, play(forty(MINE, "AH 2H 4H 7H KH"), moves))
    called, answered = seat.call(FALL, seat.view)
    assert (called.seat, answered.seat) == (0, 1)
    assert answered.text.strip("“”") in (ANSWERS[FALL] if fell else [EMPTY_BOASTS[FALL]])
    player.prefer(mute=True)
    assert seat.call(FALL, seat.view) == [called]
