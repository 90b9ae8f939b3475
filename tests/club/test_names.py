"""Nobody can pass for another member, or for a bot."""

import pytest

from forty_tui.club.members import hosting, roll
from forty_tui.errors import FortyError
from forty_tui.games.setup import set_up
from tests.players import arrive, club_at


async def name_given(club, wanted):
    return (await arrive(club, f"key of {wanted!r}", wanted)).player.name


@pytest.mark.parametrize(
    "real, fake",
    [
        ("Nora", "Nora\u3164"),
        ("Nora", "Nora\u034f"),
        ("Nora", "Nora\u2800"),
        ("Nora", "N\u043era"),
        ("Nora", "\u039dora"),
        ("Nora", "N0ra"),
        ("Nora", "\uff2e\uff4f\uff52\uff41"),
        ("Hugo", "\u041dugo"),
        ("Bill", "BiII"),
        ("Ian", "i\u0430n"),
        ("José", "J\u043esé"),
        ("O'Brien", "O’Brien"),
        ("Нина", "НИНА"),
    ],
)
async def test_a_lookalike_gets_a_number(tmp_path, real, fake):
    club = club_at(tmp_path)
    assert await name_given(club, real) == real
    assert (await name_given(club, fake)).endswith(" 2")


async def test_real_names_in_any_script_are_kept(tmp_path):
    club = club_at(tmp_path)
    names = [
        "Nora",
        "Нора",
        "Νίκος",
        "李明",
        "李朋",
        "김민준",
        "محمد",
        "שרה",
        "सीमा",
        "Ñusta",
        "Bothwell",
    ]
    assert [await name_given(club, name) for name in names] == names


@pytest.mark.parametrize(
    "wanted, given",
    [
        ("You", "You 2"),
        ("tú", "tú 2"),
        ("b\u043et Rosa", "b\u043et-Rosa"),
        ("bot\u2800Rosa", "bot-Rosa"),
        ("\u3164bot Rosa", "bot-Rosa"),
        ("bots Rosa", "bots-Rosa"),
    ],
)
async def test_a_name_is_never_a_bots_nor_the_readers_own(tmp_path, wanted, given):
    assert await name_given(club_at(tmp_path), wanted) == given


async def test_either_apostrophe_finds_a_name(tmp_path):
    club = club_at(tmp_path)
    await name_given(club, "O’Brien")
    assert club.database.call(roll.called, "o'brien").name == "O’Brien"


async def test_joining_names_the_other_is_logged_and_passes_on_no_role(tmp_path):
    club = club_at(tmp_path)
    nora, mick = await arrive(club, "n", "Nora"), await arrive(club, "m", "Mick")
    club.database.call(hosting.set_flag, None, nora.player.id, "host", True)
    await club.obey_records()
    asked = await nora.pages.devices.use_code(await mick.membership.device_code())
    assert "code is Mick's" in asked.question and "no longer be a host" in asked.question
    assert len(club.database.call(roll.everyone)) == 2
    await asked.act()
    assert [(m.name, m.host) for m in club.database.call(roll.everyone)] == [("Mick", False)]
    assert club.database.call(hosting.deeds, 1)[0][1:] == ("Nora", "joined", "Mick")


async def test_wrong_codes_are_each_members_own_and_an_address_still_guesses_slowly(tmp_path):
    club = club_at(tmp_path, guesses=2)
    room = await (await arrive(club, "host")).rooms.open_table(set_up("forty"), "regular", False)

    async def refusals(key):
        lobby, told = await arrive(club, key), []
        for _ in range(3):
            with pytest.raises(FortyError) as refused:
                await lobby.find("ZZZ-ZZZ")
            told.append("Too many" in str(refused.value))
        return told

    assert await refusals("clumsy") == [False, False, True]
    assert await (await arrive(club, "careful")).find(room.code)
    assert [await refusals(f"new {n}") for n in range(10)][-2:] == [
        [False, False, True],
        [True] * 3,
    ]
