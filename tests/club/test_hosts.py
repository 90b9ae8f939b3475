import pytest

from forty_tui.club.members import hosting, roll
from forty_tui.club.members.admission import NotInvited
from forty_tui.errors import FortyError, SaveError
from tests.club.test_results import rating, recorded, tally, watching
from tests.players import arrive, club_at, table_of
from tests.sitters import first_moves, two_at_a_table

POWERS = {
    "changed the notice": lambda host, who, table: host.post("notice", "Tea at nine"),
    "named the club": lambda host, who, table: host.post("name", "Bruff"),
    "made an invitation": lambda host, who, table: host.invite(),
    "silenced Ben": lambda host, who, table: host.set_flag(who, "silenced", True),
    "unseated Ben": lambda host, who, table: host.unseat(who),
    "removed Ben": lambda host, who, table: host.set_flag(who, "removed", True),
    "banned Ben": lambda host, who, table: host.set_flag(who, "banned", True),
    "closed the table of Ana, Ben": lambda host, who, table: host.close_table(table),
}


async def make_host(club, lobby, host=True):
    club.database.call(hosting.set_flag, None, lobby.player.id, "host", host)
    await club.obey_records()
    return lobby.pages._hosts


@pytest.fixture
async def room(tmp_path):
    club = club_at(tmp_path)
    ana, ben = await two_at_a_table(club, clock=30)
    return club, await make_host(club, await arrive(club, "nora", "Nora")), ana, ben


@pytest.mark.parametrize("deed", POWERS)
async def test_each_power_is_refused_to_a_plain_member_and_logged_for_a_host(room, deed):
    club, host, ana, ben = room
    plain_member = (await arrive(club, "cy", "Cy")).pages._hosts
    table, before = table_of(ana.player), list(club.database.call(lambda db: [*db.iterdump()]))
    with pytest.raises(FortyError, match="Only a host"):
        await POWERS[deed](plain_member, ben.player.id, table)
    assert club.database.call(lambda db: [*db.iterdump()]) == before and not table.record.over
    await POWERS[deed](host, ben.player.id, table)
    assert f"Nora {deed}" in (await host._log()).lines[0]


async def test_only_a_host_is_offered_the_powers_and_none_over_another_host(room):
    club, host, ana, ben = room
    labels = [option.label for option in (await ana.lobby.pages.member(ben.player.id)).options]
    assert labels == ["Challenge", "Results", "Mute"]
    assert "Host" not in [option.label for option in ana.lobby.pages.options()]
    await make_host(club, ben.lobby)
    for deed in ("silenced Ben", "banned Ben", "unseated Ben"):
        with pytest.raises(FortyError, match="command line"):
            await POWERS[deed](host, ben.player.id, None)


async def test_the_silenced_are_heard_nowhere(room):
    _, host, _, ben = room
    await host.set_flag(ben.player.id, "silenced", True)
    for talk in (ben.lobby.talk, ben.seat.talk):
        with pytest.raises(FortyError, match="silenced"):
            talk.say("hello")
    await host.set_flag(ben.player.id, "silenced", False)
    ben.seat.talk.say("hello")


async def test_a_ban_forfeits_the_game_unrated_and_holds_on_return(room):
    club, host, ana, ben = room
    await first_moves(ana, ben)
    await host.set_flag(ben.player.id, "banned", True)
    assert "banned" in ben.lobby.membership.dismissal and ana.seat.view.winner == 0
    assert [(each.ended, each.rated) for each in await recorded(club)] == [("forfeited", False)]
    assert (tally(ben), rating(club, ana)) == ([(0, 1)], None)
    with pytest.raises(FortyError, match="banned"):
        await arrive(club, "ben's key")
    code = club.database.call(hosting.invite_back, None, ben.player.id)
    with pytest.raises(FortyError, match="banned"):
        await (await arrive(club, "new key")).membership.use_code(code)
    await host.set_flag(ben.player.id, "banned", False)
    assert len((await arrive(club, "ben's key")).player.library.saves()) == 1


async def test_the_removed_need_a_new_invitation_where_there_are_any(room, tmp_path):
    club, host, _, ben = room
    await host.set_flag(ben.player.id, "removed", True)
    assert "removed" in ben.lobby.membership.dismissal
    await club.close()
    club = club_at(tmp_path, invite_only=True)
    with pytest.raises(NotInvited):
        await arrive(club, "ben's key")
    back = await arrive(club, "ben's key", code=club.database.call(hosting.invite, None))
    assert back.player.id == ben.player.id and not back.membership.dismissal
    assert not club.database.call(roll.called, "ben").removed


async def test_a_closed_table_has_no_winner_and_cannot_be_resumed(room):
    club, host, ana, ben = room
    nora, game = await watching(club, ana.seat, "nora"), table_of(ana.player).id
    assert nora.seat.view.hand == ()
    await host.close_table(table_of(ana.player))
    await ana.move()
    assert "host has closed" in ben.seat.closed_because and ana.lobby.listings() == []
    assert [(each.ended, each.winner) for each in await recorded(club)] == [("abandoned", None)]
    with pytest.raises(FortyError, match="not played to its end"):
        await (await nora.lobby.pages.results()).options[0].act()
    for sitter in (ana, ben):
        await sitter.player.leave()
    with pytest.raises(SaveError, match="finished"):
        await ana.player.resume(game)
    assert (tally(ana), ana.player.library.latest_unfinished()) == ([], None)


@pytest.mark.parametrize("deed", list(POWERS)[-4:])
async def test_a_host_cannot_get_out_of_their_own_rated_game(room, deed):
    club, _, ana, ben = room
    with pytest.raises(FortyError, match="rated game"):
        await POWERS[deed](await make_host(club, ana.lobby), ben.player.id, table_of(ana.player))


async def test_unseating_someone_who_is_at_no_table_is_refused_and_not_logged(room):
    club, host, _, _ = room
    with pytest.raises(FortyError, match="no table"):
        await host.unseat((await arrive(club, "cy")).player.id)
    assert len(club.database.call(hosting.deeds, 9)) == 1
