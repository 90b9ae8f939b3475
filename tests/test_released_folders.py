"""Whole data folders from the first release, opened as their owners would open them."""

import json
import re
import shutil
from functools import partial

import pytest
from click.testing import CliRunner

from forty_tui import Game
from forty_tui.cli import main
from tests.fixtures.saves import FORMAT_1
from tests.server import changes
from tests.server.harness import new_key, serving
from tests.ui.test_plain import piped

FOLDERS = FORMAT_1 / "folders"
PEOPLE = json.loads((FOLDERS / "server-people.json").read_text())


@pytest.fixture
def local(tmp_path):
    return shutil.copytree(FOLDERS / "local", tmp_path / "local")


@pytest.mark.parametrize("folder", ["local", "server"])
def test_every_save_holds_the_position_that_it_did(folder):
    for name, position in json.loads((FOLDERS / f"{folder}-positions.json").read_text()).items():
        game = Game.load(next((FOLDERS / folder).rglob(f"{name}.json")))
        hand = [] if game.turn is None else list(game.view(game.turn).hand)
        found = len(game.moves), list(game.scores), game.winner, game.turn, hand
        assert found == tuple(position.values())


def test_the_local_list_and_record_are_whole(local):
    run = CliRunner().invoke(main, ["saves", "--json"], env={"FORTY_HOME": str(local)})
    listing = json.loads(run.output)
    assert (len(listing["saves"]), listing["unreadable"]) == (9, [])
    assert [(line["game"], line["won"], line["lost"]) for line in listing["record"]] == [
        ("forty", 0, 1),
        ("forty-five", 1, 0),
        ("twenty-five", 0, 1),
    ]


def test_every_local_setting_is_kept_through_a_change(local):
    before = json.loads((local / "settings.json").read_text())
    told = piped(local, "Ajustes\nEspañol\nJugar Cuarenta\n".encode())
    assert "Toño e Inés contra" in told
    assert before.items() <= json.loads((local / "settings.json").read_text()).items()


def test_the_local_night_goes_on_in_its_second_game(local):
    told = piped(local, b"score\n", "resume", "8861af7973", "--lang", "en")
    assert "king of clubs" in told and "jack of clubs" in told and "six of clubs" in told
    assert len(list((local / "saves").iterdir())) == 9


async def test_everyone_on_the_server_finds_their_games_and_settings(tmp_path):
    home = shutil.copytree(FOLDERS / "server", tmp_path / "home", symlinks=True)
    keys = {name: new_key() for name in PEOPLE["fingerprints"]}
    # The old keys are gone, so new ones are given their fingerprints.
    old = {keys[name].get_fingerprint(): was for name, was in PEOPLE["fingerprints"].items()}

    async def told(name, typed):
        async with await server.login(name, key=keys.get(name), guest=name not in keys) as ssh:
            return (await ssh.run(input=typed)).stdout

    async with serving(home, before=[partial(changes.old_fingerprints, old)]) as server:
        ana = await told("ana", "menú\nPartidas guardadas\n")
        assert "cuatro de diamantes" in ana, "she is back in the seat that she dropped from"
        assert all(score in ana for score in ("5-10-0", "32-40", "45-15"))

        ben = await told("ben", "Saved games\n")
        assert all(score in ben for score in ("10-0-5", "40-32", "1 of 1", "45-25-20"))

        number = re.search(r"(\d+)\. Guest code", await told("cy", "quit\n"))[1]
        cy = await told("cy", f"{number}\n{PEOPLE['guest_code']}\nSaved games\n")
        assert "2-4" in cy and "0-5-10" in cy
    assert " ERROR " not in server.log
