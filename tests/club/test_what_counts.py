"""Results, ratings and standings are earned by playing."""

import asyncio
from dataclasses import replace

import pytest

from forty_tui.club.members import hosting
from forty_tui.club.records import history, results
from forty_tui.club.tournaments import seasons
from forty_tui.errors import FortyError
from forty_tui.games import chance, setup
from forty_tui.games.match import Match
from forty_tui.games.setup import set_up
from forty_tui.player.club.host_pages import HostPages
from forty_tui.tournaments.announcers import announcer_for
from forty_tui.words.advice import split
from forty_tui.words.translator import Words
from tests.club.evening import (
    NAMES,
    QUICK,
    hall_at,
    opened,
    play_it_out,
    signed_up,
    start,
    under_way,
)
from tests.players import Hasty, arrive, club_at, table_of, until
from tests.sitters import Sitter, alone, first_moves, seated, two_at_a_table

FOUR = NAMES[:4]


async def found(club):
    await club.writes.finish()
    return club.database.call(history.latest)


def rating(club, sitter):
    return club.database.call(results.ratings_of, sitter.player.id).get("forty")


async def beat(club, winner, loser):
    both = await seated(club, [winner, loser], set_up("forty", seed=1), clock=30)
    await first_moves(*both)
    await both[1].seat.resign()
    for each in both:
        await each.player.leave()
    await club.writes.finish()
    return both[0]


async def join(old, new):
    await old.lobby.membership.use_code(await new.lobby.membership.device_code())


@pytest.mark.parametrize("how", ["resigns", "runs out of time"])
async def test_going_before_a_first_move_calls_the_game_off(tmp_path, how):
    club = club_at(tmp_path, reserve=0)
    ana, ben = await two_at_a_table(club, clock=30 if how == "resigns" else 1)
    await ana.move()
    assert "called off" in ben.seat.about_resigning()
    await (ben.seat.resign() if how == "resigns" else ben.player.leave())
    await until(lambda: club.database.call(history.times_called_off, ben.player.id))
    assert "called off" in ana.seat.closed_because and await found(club) == []
    for each in (ana, ben):
        assert [entry.state for entry in each.player.library.saves()] == ["finished"]
    pages = [(await ana.lobby.pages.member(each.player.id)).lines for each in (ana, ben)]
    assert ["1 game called off" in " ".join(lines) for lines in pages] == [False, True]


async def test_a_no_show_gains_and_loses_nothing_while_the_others_are_rated(tmp_path):
    club = club_at(tmp_path, Hasty())
    ana, ben, cait, dan = await seated(club, FOUR, set_up("forty", players=4, seed=1), clock=30)
    await dan.seat.resign()
    await first_moves(ana, ben, cait)
    await ben.seat.resign()
    assert [each.rated for each in await found(club)] == [True]
    assert rating(club, dan) is None and dan.player.library.record([]) == []
    assert rating(club, ben).mean < 1500 < rating(club, ana).mean


async def test_a_game_is_unrated_unless_people_played_on_two_sides(tmp_path):
    club = club_at(tmp_path)
    ana, ben = await two_at_a_table(club, clock=30)
    await ana.move()
    await ana.seat.resign()
    assert [each.rated for each in await found(club)] == [False]
    assert (rating(club, ana), rating(club, ben)) == (None, None)


async def test_the_win_can_be_claimed_once_every_rival_has_long_gone(tmp_path):
    club = club_at(tmp_path, absence=0.05)
    ana, ben, cait, dan = sitters = await seated(club, FOUR, set_up("forty", players=4), clock=30)
    await first_moves(*sitters)
    await ben.lobby.depart(dropped=True)
    await asyncio.sleep(0.1)
    with pytest.raises(FortyError, match="every rival"):
        await ana.seat.claim_win()
    await dan.lobby.depart(dropped=True)
    assert not ana.seat.may_claim
    async with asyncio.timeout(10):
        await ana.seat.changed.until(lambda: ana.seat.may_claim)
    await ana.seat.claim_win()
    assert [(r.winner, r.ended, r.rated) for r in await found(club)] == [(0, "forfeited", True)]
    assert rating(club, dan).mean < 1500 < rating(club, cait).mean


async def test_a_rating_settles_only_against_three_people_who_have_played_others(tmp_path):
    club = club_at(tmp_path)
    for loser in ["Ben", "Cait", "Dan"] * 8:
        ana = await beat(club, "Ana", loser)
    await beat(club, "Ben", "Cait")
    assert rating(club, ana).provisional
    await beat(club, "Dan", "Eva")
    assert not (settled := rating(club, ana)).provisional
    assert club.database.call(history.ladder, "forty", 1)[0].rating == settled
    club.database.call(results.rate_afresh)
    assert rating(club, ana) == settled


async def test_joined_partners_have_one_loss_and_leave_the_winners_rated(tmp_path):
    club = club_at(tmp_path)
    ana, ben, _, dan = sitters = await seated(club, FOUR, set_up("forty", players=4), clock=30)
    await first_moves(*sitters)
    for each in (ben, dan):
        await each.seat.resign()
    for each in sitters:
        await each.player.leave()
    await found(club)
    before = rating(club, ana)
    await join(dan, ben)
    assert rating(club, ana).mean == before.mean and rating(club, ben).games == 1
    assert [(t.won, t.lost) for t in club.database.call(history.totals, ben.player.id)] == [(0, 1)]


async def test_joined_members_count_each_round_of_a_season_once(tmp_path):
    club = hall_at(tmp_path, QUICK)
    live, entrants = await under_way(club, 2, pairs=True, games=8)
    tournament = await play_it_out(club, live, entrants)
    for each in entrants:
        await each.player.leave()
    await join(*entrants)
    (line,) = club.database.call(seasons.table, 1)
    assert line.games_won == tournament.draw.standing_of(0).wins > 0


@pytest.mark.parametrize("players", [2, 4])
async def test_nobody_who_never_came_goes_through_a_knockout(tmp_path, players):
    club = hall_at(tmp_path, QUICK, absence=0.2)
    code = await opened(club, "knockout", players=players)
    ana, *others = await signed_up(club, code, NAMES[: 2 * players])
    for each in others:
        await each.drop()
    tournament = await play_it_out(club, await start(club, code), [ana])
    through = {team for winners in tournament.draw.card for team in winners}
    assert {person for person, at in tournament.people.items() if at.team in through} == {ana.id}
    played = await found(club)
    assert "walkover" in [each.ended for each in played] and not any(r.rated for r in played)
    assert (
        "Ana"
        in next(r for r in played if r.ended == "walkover").in_words(Words()).split(" beat")[0]
    )
    await club.close()


async def test_a_pair_that_never_came_stands_as_bots_and_keeps_its_ratings(tmp_path):
    club = hall_at(tmp_path, QUICK)
    live, entrants = await under_way(club, 4, pairs=True, games=2)
    for each in entrants[2:]:
        await each.drop()
    tournament = await play_it_out(club, live, entrants[:2])
    team = announcer_for(Words(), tournament).team
    assert [team(tournament.team_of(each.id)).startswith("bots") for each in entrants[::2]] == [
        False,
        True,
    ]
    assert not any(each.rated for each in await found(club))


async def test_a_clubs_event_gives_no_help_to_someone_alone_among_bots(tmp_path):
    club = hall_at(tmp_path)
    _, (ana,) = await under_way(club, 1)
    await ana.sit_down()
    with pytest.raises(FortyError, match="no hints"):
        await ana.player.seat.hint()
    with pytest.raises(FortyError, match="count the cards"):
        ana.player.seat.unseen(ana.player.seat.view)
    await club.close()


@pytest.mark.parametrize("flag", ["removed", "banned", "silenced"])
async def test_a_host_has_no_power_over_their_rival_in_a_paused_game(tmp_path, flag):
    club = club_at(tmp_path)
    ana, ben = await two_at_a_table(club, clock=30)
    club.database.call(hosting.set_flag, None, ana.player.id, "host", True)
    for each in (ana, ben):
        await each.player.leave()
    with pytest.raises(FortyError, match="rated game with them"):
        await HostPages(ana.player, club).set_flag(ben.player.id, flag, True)


async def test_the_first_dealer_is_drawn_by_lot_and_a_rematch_passes_the_deal_on(
    tmp_path, monkeypatch
):
    monkeypatch.setattr(setup, "random_for", chance.random_for)
    club, firsts = club_at(tmp_path), set()
    for _ in range(8):
        both = await two_at_a_table(club, set_up("forty"))
        firsts.add(first := both[0].seat.view.turn)
        await first_moves(*both)
        await both[0].seat.resign()
        again = await asyncio.gather(*(Sitter.at(each.lobby, each.seat.go_on()) for each in both))
        assert again[0].seat.view.turn == 1 - first
        for each in both:
            await each.player.leave()
    assert firsts == {0, 1}


async def test_a_resigned_game_is_not_blamed_on_the_cards_nor_counted_as_a_whole_one(tmp_path):
    ana = await alone(await arrive(club_at(tmp_path), "a", "Ana"))
    await ana.move()
    await ana.seat.resign()
    review = await ana.player.review(ana.seat.replay())
    assert review.conceding == -review.own[-1].chance and abs(review.cards) < 0.2
    assert f"the resignation took {-100 * review.conceding:.0f} points" in split(Words(), review)
    assert (await ana.player.progress.read()).reviews == {}


async def test_after_resigning_the_seats_later_cards_stay_hidden(tmp_path):
    club = club_at(tmp_path, Hasty())
    ana, *rest = sitters = await seated(club, FOUR, set_up("forty", players=4, seed=1))
    await first_moves(*sitters)
    seen, record = set(ana.told[0].frames[0].view.hand), table_of(ana.player).record
    await ana.seat.resign()
    while len(record.match.moves) < 22:
        await first_moves(rest[0], *rest[1:])
    later = {card for _, state in record.match.steps for card in state.hands[0]} - seen
    hidden = later.intersection(record.match.view(0).hand)
    for replay in (await ana.player.replay(record.id), await ana.lobby.pages.game(record.id)):
        assert {card for at in range(len(replay.stops)) for card in replay.view(at).hand} == seen
    text = ana.player.library.export(record.id, Words()).transcript
    assert hidden and not any(card.face in text for card in hidden)
    assert replace(record).as_seen_by(rest[0].player.id).match is record.match


async def test_a_game_that_is_won_as_it_is_dealt_has_its_result(tmp_path):
    setups = (set_up("forty", seed=seed, scores=(38, 38)) for seed in range(200))
    club = club_at(tmp_path)
    await two_at_a_table(club, next(each for each in setups if Match(each).finished), clock=30)
    assert [(each.ended, each.rated) for each in await found(club)] == [("played", False)]


async def test_ratings_follow_when_an_unrated_no_show_joins_their_rival(tmp_path):
    club = club_at(tmp_path, Hasty())
    ana, ben, cait, dan = sitters = await seated(club, FOUR, set_up("forty", players=4), clock=30)
    await dan.seat.resign()
    await first_moves(ana, ben, cait)
    await ben.seat.resign()
    for each in sitters:
        await each.player.leave()
    await found(club)
    await join(dan, ana)
    assert [each.rated for each in await found(club)] == [False] and rating(club, cait) is None
