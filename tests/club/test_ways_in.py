"""The code that a member keeps, the first host's code, and a name that cannot be had."""

import re

import pytest

from forty_tui.club.codes import GUEST_CODE, ONE_TIME_CODE, looks_like_a_code, new_code
from forty_tui.club.members import first_host, hosting, roll
from forty_tui.club.members.credentials import Credential
from forty_tui.errors import FortyError
from tests.players import arrive, club_at
from tests.typist import Typist


@pytest.fixture
async def club(tmp_path):
    yield (club := club_at(tmp_path))
    await club.close()


def hosts(club):
    return [each.name for each in club.database.call(roll.everyone) if each.host]


def is_reminded(lobby):
    return bool([*lobby.pages.devices.reminder()])


async def test_only_a_member_with_nothing_but_browsers_is_reminded_to_keep_a_code(club):
    assert not is_reminded(await arrive(club, "key", "Ana"))
    assert not is_reminded(await arrive(club, None, "Ben"))
    maria = await arrive(club, Credential.browser("token", ""), "Maria")
    (reminder,) = maria.pages.devices.reminder()
    assert "Write this down" in (await reminder.act()).text and not is_reminded(maria)
    assert "The old one stops working" in (await reminder.act()).question


async def test_a_kept_code_works_again_and_again_until_it_is_replaced(club):
    ana = await Typist.at(club, "Ana")
    await ana.types("Devices", "A code to keep", until_told="becomes you")
    code = re.search(r"(\w{4}-){3}\w{4}", ana.told)[0]
    for key in ("laptop", None, None):
        assert (await arrive(club, key, "", code=code)).player.name == "Ana"
    await ana.types("A code to keep", until_told="The old one stops working")
    await ana.types("yes", until_told="becomes you")
    with pytest.raises(FortyError, match="No games"):
        await arrive(club, "another", code=code)
    await ana.goes()


async def test_a_kept_code_does_not_get_round_a_ban(club):
    ana = await arrive(club, "key", "Ana")
    code = await ana.membership.code_to_keep()
    club.database.call(hosting.set_flag, None, ana.player.id, "banned", True)
    with pytest.raises(FortyError, match="banned"):
        await arrive(club, "another", code=code)


def test_a_code_in_place_of_a_name_is_known_for_one():
    for kind in (GUEST_CODE, ONE_TIME_CODE):
        assert all(looks_like_a_code(new_code(*kind)) for _ in range(500))
    assert looks_like_a_code("7hq2 m4xd 91ab") and looks_like_a_code("abcd-efgh-jkmn")
    assert not any(map(looks_like_a_code, ("Mary Anne Ryan", "Jean-Paul Roux", "Margaret1957")))


async def test_the_hosts_code_works_once_at_the_door_or_under_devices(tmp_path, club):
    nora, code = await Typist.at(club, "Nora"), club.database.call(first_host.issue_code)
    await nora.types("Devices", "Type a code", code, until_told="now the club's host")
    assert nora.player.person.host and not club.database.call(first_host.issue_code)
    with pytest.raises(FortyError, match="No games"):
        await arrive(club, "key", "Eve", code=code)
    await nora.goes()

    closed = club_at(tmp_path / "closed", invite_only=True)
    peg = await arrive(closed, None, "Peg", code=closed.database.call(first_host.issue_code))
    assert hosts(closed) == ["Peg"] and "now the club's host" in peg.membership.greeting[0]
    await closed.close()


async def test_the_hosts_code_ends_when_a_command_makes_a_host(club):
    code, nora = club.database.call(first_host.issue_code), await arrive(club, "key", "Nora")
    club.database.call(hosting.set_flag, None, nora.player.id, "host", True)
    with pytest.raises(FortyError, match="No games"):
        await arrive(club, "other", "Eve", code=code)


async def test_settings_refuses_an_empty_or_a_taken_name(club):
    await arrive(club, "key", "Nina")
    ana = (await arrive(club, "other", "Ana")).player
    for name, cause in (("nína", "is taken"), (" ", "Type a name")):
        with pytest.raises(FortyError, match=cause):
            await ana.rename(name)
    await ana.rename("ANA")
    await club.writes.finish()
    assert ana.name == "ANA"
