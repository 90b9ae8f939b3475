"""How shared games end, what is recorded, and seats that change hands."""

import asyncio
import sqlite3

import pytest

from forty_tui.club.records import history, results
from forty_tui.errors import FortyError
from forty_tui.games.setup import set_up
from forty_tui.storage.record import Record
from forty_tui.words.translator import Words
from tests.players import Hasty, arrive, club_at, table_of, until
from tests.sitters import (
    NEARLY_OVER,
    Sitter,
    first_moves,
    play_to_the_end,
    seated,
    table_on_return,
    two_at_a_table,
    waiting_together,
)

FOUR = ["Ana", "Ben", "Cy", "Di"]


async def recorded(club):
    await club.writes.finish()
    return club.database.call(history.latest)


def tally(sitter):
    library = sitter.player.library
    return [(line.won, line.lost) for line in library.record(library.saves())]


def rating(club, sitter):
    found = club.database.call(results.ratings_of, sitter.player.id)
    return next((each.mean for each in found.values()), None)


async def play_on(sitter):
    """To the end, while bots play all the other seats."""
    while sitter.seat.view.winner is None:
        await until(lambda: sitter.seat.view.legal_moves or sitter.seat.view.winner is not None)
        if sitter.seat.view.legal_moves:
            await sitter.move()


@pytest.mark.parametrize(
    ("clock", "seats", "rated"), [(30, (0, 1), True), (0, (0, 1), False), (30, (0, 2), False)]
)
async def test_a_table_is_rated_with_a_clock_and_people_on_two_sides(tmp_path, clock, seats, rated):
    club = club_at(tmp_path)
    lobbies = [await arrive(club, key, key) for key in "ab"]
    first, second = await waiting_together(lobbies, set_up("forty", players=4), clock=clock)
    await second.choose_seat(seats[1])
    assert ("rated" in first.terms, "rated" in lobbies[1].listings()[0].terms) == (rated, rated)
    await first.start()
    assert (await first.sit_down()).rated == rated


async def test_a_result_is_written_once_and_outlasts_its_save(tmp_path):
    club = club_at(tmp_path)
    sitters = await two_at_a_table(club, NEARLY_OVER, clock=30)
    await play_to_the_end(*sitters)
    winner = sitters[0].seat.view.winner
    club.database.call(results.write, table_of(sitters[0].player).record.as_save())
    for sitter in sitters:
        await sitter.player.leave()
    for sitter in sitters:
        sitter.player.library.delete(sitter.player.library.saves()[0])
    (result,) = await recorded(club)
    assert (result.winner, result.ended, result.rated) == (winner, "played", True)
    assert (tally(sitters[winner]), tally(sitters[1 - winner])) == ([(1, 0)], [(0, 1)])
    ratings = [rating(club, sitter) for sitter in sitters]
    assert ratings[winner] > 1500 > ratings[1 - winner]
    assert sum("is now" in sitters[0].seat.talk.spell(r) for r in sitters[0].seat.talk.heard()) == 2
    club.database.call(results.rate_afresh)
    assert [rating(club, sitter) for sitter in sitters] == ratings


async def test_leaving_gains_nothing_from_a_bots_win_and_takes_its_loss(tmp_path):
    seen = set()
    for seed in range(8):
        club = club_at(tmp_path / str(seed), Hasty(), reserve=0)
        ana, ben = await two_at_a_table(club, set_up("forty", seed=seed, scores=(24, 24)), clock=30)
        await first_moves(ana, ben)
        table_of(ana.player)._clock._seconds = 0
        await ben.player.leave()
        await play_on(ana)
        (result,), (entry,) = await recorded(club), ben.player.library.saves()
        seen.add(result.winner)
        if result.winner == 1:
            assert (tally(ben), rating(club, ben), entry.state) == ([], None, "finished")
        else:
            assert (tally(ben), entry.state) == ([(0, 1)], "lost") and rating(club, ben) < 1500
    assert seen == {0, 1}


async def test_a_result_that_cannot_be_written_yet_is_tried_again(tmp_path, monkeypatch, caplog):
    club, write, tries = club_at(tmp_path), results.write, []

    def failing(db, save):
        tries.append(save)
        if len(tries) < 3:
            raise sqlite3.OperationalError("database or disk is full")
        return write(db, save)

    monkeypatch.setattr(results, "write", failing)
    monkeypatch.setattr("forty_tui.tasks.SAVE_AGAIN_SECONDS", 0)
    await play_to_the_end(*await two_at_a_table(club, NEARLY_OVER))
    await until(lambda: club.database.call(history.latest))
    assert len(await recorded(club)) == 1 and caplog.text.count("disk is full") == 1


async def test_resigning_alone_ends_the_game_and_a_rematch_can_follow(tmp_path):
    club = club_at(tmp_path)
    ana, ben = await two_at_a_table(club, clock=30)
    await first_moves(ana, ben)
    await ben.seat.resign()
    assert ana.seat.view.winner == 0 and not ben.seat.outdated
    saved = Record.read(next(tmp_path.glob("tables/*.json")))
    assert (saved.match.state.winner, saved.ending) == (0, "resigned")
    assert [(each.winner, each.ended) for each in await recorded(club)] == [(0, "resigned")]
    assert rating(club, ben) < 1500 < rating(club, ana)
    await asyncio.gather(ana.seat.go_on(), ben.seat.go_on())


@pytest.mark.parametrize("partner_agrees", [True, False])
async def test_in_pairs_the_partner_must_agree_or_a_bot_takes_the_seat(tmp_path, partner_agrees):
    club = club_at(tmp_path, Hasty())
    setup = set_up("forty", players=4, seed=2, scores=(38, 0))
    ana, ben, cy, di = sitters = await seated(club, FOUR, setup, clock=30)
    await first_moves(*sitters)
    assert "bot plays on" in ana.seat.about_resigning()
    await ana.seat.resign()
    assert ben.seat.view.winner is None and ben.seat.stand_ins == {0} and ana.seat.outdated
    watching = await Sitter.at(ana.lobby, ana.seat.go_on())
    assert watching.seat.number is None
    if partner_agrees:
        await cy.seat.resign()
    while (turn := ben.seat.view.turn) is not None:
        await (sitters[turn].move() if turn else asyncio.sleep(0.002))
    (result,) = await recorded(club)
    assert (result.winner, result.ended) == ((1, "resigned") if partner_agrees else (0, "played"))
    assert tally(ana) == [(0, 1)] and rating(club, ana) < 1500
    assert tally(cy) == ([(0, 1)] if partner_agrees else [(1, 0)]) != tally(di)
    assert (await watching.seat.go_on()).number == 0, "she has her seat for a rematch"
    assert ("bot for Ana" in result.in_words(Words())) != partner_agrees


async def test_of_three_sides_the_last_that_has_not_resigned_wins(tmp_path):
    ana, ben, cy = await seated(club_at(tmp_path), FOUR[:3], set_up("45", players=3, seed=1))
    await first_moves(ana, ben, cy)
    await ana.seat.resign()
    assert ben.seat.view.winner is None
    await cy.seat.resign()
    assert ben.seat.view.winner == 1


async def test_whoever_has_resigned_cannot_run_down_the_others_clocks(tmp_path):
    club = club_at(tmp_path)
    ana, *others = await seated(club, FOUR[:3], set_up("45", players=3, seed=1), clock=30)
    await ana.seat.resign()
    for sitter in others:
        await sitter.player.leave()
    assert not club.tables
    with pytest.raises(FortyError, match="no seat"):
        await ana.lobby.join(ana.seat.code)


async def test_a_table_keeps_its_code_and_terms_through_a_restart(tmp_path):
    ana, ben = await two_at_a_table(club_at(tmp_path), clock=60)
    terms = table_of(ana.player).terms
    for sitter in (ana, ben):
        await sitter.lobby.depart(dropped=True)
    club = club_at(tmp_path)
    stranger = await arrive(club, "cy")
    with pytest.raises(FortyError, match="paused"):
        await (await stranger.find(terms.code.lower())).to()
    assert (await table_on_return(club, "ben's key")).terms == terms
    assert [listing.code for listing in stranger.listings()] == [terms.code]


async def test_a_rematch_can_draw_new_partners(tmp_path):
    sitters = await seated(club_at(tmp_path), FOUR, set_up("forty", players=4, scores=(38, 38)))
    await play_to_the_end(*sitters)
    await asyncio.gather(
        *(each.seat.ask_for_rematch(new_partners=each is sitters[3]) for each in sitters)
    )
    ana, _, cy, _ = [await each.seat.go_on() for each in sitters]
    assert (ana.number - cy.number) % 2 == 1


async def watching(club, seat, key="cy", name="Cy"):
    lobby = await arrive(club, key, name)
    return await Sitter.at(lobby, lobby.join(seat.code))


async def test_a_latecomer_takes_a_bots_seat_at_the_next_deal_and_sees_only_that_hand(tmp_path):
    club = club_at(tmp_path, Hasty())
    (ana,) = await seated(club, ["Ana"], set_up("45", players=3, seed=1, dealer=2))
    cy, table = await watching(club, ana.seat, name="Mick"), table_of(ana.player)
    assert ana.seat.narrator.names == ["Ana", "bot Bríd", "bot Mick"] and cy.seat.vacant == [1, 2]
    await cy.seat.take_seat(1)
    with pytest.raises(FortyError, match="already"):
        await (await watching(club, ana.seat)).seat.take_seat(2)
    while ana.seat.view.hand_number == 1:
        assert not cy.seat.outdated
        await (ana.move() if ana.seat.view.legal_moves else asyncio.sleep(0.002))
    assert ana.seat.outdated and not ana.seat.may_hint
    as_watcher = [frame for update in cy.told for frame in update.frames]
    cy = await Sitter.at(cy.lobby, cy.seat.go_on())
    ana = await Sitter.at(ana.lobby, ana.seat.go_on())
    assert cy.seat.number == 1 and ana.seat.narrator.names == ["Ana", "Mick", "bot Nora"]
    assert len(cy.seat.view.hand) == 5 and not any(f.view.hand for f in as_watcher)
    assert [remark.kind for remark in ana.seat.talk.heard()] == ["waits", "sat down"]
    assert Record.read(cy.player.library.path_of(table.id)).seats == table.seats


async def test_whoever_abandoned_a_seat_loses_all_sight_of_it(tmp_path):
    club = club_at(tmp_path, Hasty(), grace=0)
    ana, ben = await two_at_a_table(club, set_up("45", players=2, seed=1, dealer=0))
    cy, game = await watching(club, ana.seat), table_of(ana.player).id
    await ben.lobby.depart(dropped=True)
    assert cy.seat.vacant == []
    await ana.seat.let_bot_play()
    await cy.seat.take_seat(1)
    slow = await (await arrive(club, "ben's key")).join(ana.seat.code)
    while ana.seat.view.hand_number == 1:
        await (ana.move() if ana.seat.view.legal_moves else asyncio.sleep(0.002))
    await slow.listen(lambda update: None)
    assert slow.view.hand == () and slow.outdated
    back = await arrive(club, "ben's key")
    assert (await back.come_back(), back.player.library.saves()) == (None, [])
    with pytest.raises(FortyError, match="not among yours"):
        await back.player.replay(game)
    assert (await back.join(ana.seat.code)).number is None


@pytest.mark.parametrize("why", ["rated", "said no"])
async def test_no_latecomer_sits_at_a_rated_table_or_one_that_said_no(tmp_path, why):
    club = club_at(tmp_path)
    lobbies = [await arrive(club, key, key) for key in "ab"]
    lobbies[0].player.prefer(latecomers=why == "rated")
    room, _ = await waiting_together(lobbies, set_up("45"), clock=30 * (why == "rated"))
    await room.start()
    cy = await watching(club, await room.sit_down())
    assert cy.seat.vacant == []
    with pytest.raises(FortyError, match="taken"):
        await cy.seat.take_seat(3)


async def test_play_now_starts_when_the_table_is_full_or_after_a_wait(tmp_path):
    club = club_at(tmp_path, play_now=0.3)
    ana, ben, cy = [await arrive(club, name, name) for name in FOUR[:3]]
    first, again, second = (
        await ana.rooms.play_now(),
        await ana.rooms.play_now(),
        await ben.rooms.play_now(),
    )
    assert first.names == again.names == ["Ana", "Ben"]
    assert first.dealt and (await second.sit_down()).rated
    third = await cy.rooms.play_now()
    assert not third.dealt and third.starts_in == 1
    await until(lambda: third.dealt)
    assert (await third.sit_down()).narrator.names == ["Cy", "bot Rosa"]
    assert cy.player.library.saves()[0].names == ("Cy", "bot Rosa")


@pytest.mark.parametrize("public", [True, False])
async def test_a_private_game_opens_only_for_its_players(tmp_path, public):
    club = club_at(tmp_path)
    ana, ben = await two_at_a_table(club, NEARLY_OVER, public=public)
    await play_to_the_end(ana, ben)
    await recorded(club)
    (own,) = (await ana.lobby.pages.results()).options
    (others,) = (await (await arrive(club, "cy")).pages.results()).options
    assert " beat " in own.detail and (await own.act()).subject.finished
    if public:
        assert (await others.act()).subject.finished
    else:
        with pytest.raises(FortyError, match="private"):
            await others.act()


async def test_a_members_page_has_the_record_partners_rivals_and_money(tmp_path):
    club = club_at(tmp_path)
    for _ in range(2):
        sitters = await seated(club, FOUR, set_up("45", players=4, preset="rubber"), clock=30)
        await first_moves(*sitters)
        for loser in sitters[1::2]:
            await loser.seat.resign()
    await recorded(club)
    page = await sitters[1].lobby.pages.member(sitters[0].player.id)
    assert page.lines[0].endswith("Play money: €4 up") and page.chart[1] > page.chart[0] > 1500
    assert page.lines[1].startswith("Forty Five: won 2, lost 0, rating 15")
    assert page.lines[2:4] == ["With: Cy 2-0", "Against: Ben 2-0, Di 2-0"]
    ladder = await sitters[1].lobby.pages.ladder("forty-five")
    assert {option.label.split()[-1] for option in ladder.options[:2]} == {"Ana", "Cy"}
