"""The key file, as a host edits it under a running server."""

import pytest
from click.testing import CliRunner

from forty_tui.cli import main
from forty_tui.server.ssh import door as ssh_door
from forty_tui.server.ssh.keys import KeyFile
from forty_tui.server.web import door as web_door
from tests.server import changes
from tests.server.clock import FakeClock
from tests.server.harness import new_key, serving
from tests.web.client import Browser, address_of

KEYS = {name: new_key() for name in ("ana", "ben", "cy")}
ANA, BEN, CY = (key.export_public_key() for key in KEYS.values())


@pytest.fixture
def path(tmp_path):
    (path := tmp_path / "club.keys").write_bytes(ANA + BEN)
    return path


@pytest.fixture
def admitted(path):
    """Saves any text, waits, and gives those who may come in."""
    keys = KeyFile(path, (clock := FakeClock()).time)

    def admitted(text=None, after=0):
        if text is not None:
            path.write_bytes(text)
        clock.advance(after)
        found = [name for name, key in KEYS.items() if key.get_fingerprint() in keys]
        assert set(keys) == {KEYS[name].get_fingerprint() for name in found}
        return found

    return admitted


def test_nobody_is_shut_out_at_any_moment_of_a_save(admitted):
    whole = ANA + BEN
    for length in range(len(whole)):
        assert admitted(whole[:length]) == admitted(after=1) == ["ana", "ben"]
        assert admitted(whole, after=60) == admitted(after=60) == ["ana", "ben"]


def test_a_new_key_works_at_once(admitted):
    assert admitted(b"") == ["ana", "ben"]
    assert admitted(ANA + BEN + CY) == ["ana", "ben", "cy"]


@pytest.mark.parametrize("door", [ssh_door, web_door])
@pytest.mark.parametrize(("text", "left"), [(ANA, ["ana"]), (b"", [])], ids=["one", "all"])
def test_removed_keys_go_within_five_seconds_even_if_the_saves_go_on(admitted, door, text, left):
    for look in range(5 // door.WATCH_SECONDS):
        found = admitted(text + b"\n" * look, after=door.WATCH_SECONDS)
    assert found == left
    assert admitted(b"a slip of the pen") == left
    assert admitted(BEN) == [*left, "ben"]


def test_a_save_that_ends_in_a_bad_line_leaves_the_old_keys(admitted, caplog):
    admitted(b"")
    assert admitted(ANA + b"a slip of the pen", after=2) == admitted(after=60) == ["ana", "ben"]
    assert "Line 2 is not a public key" in caplog.text


async def test_logins_and_visits_go_on_while_the_file_is_empty(path, tmp_path):
    options = f"--authorized-keys={path}", "--web=0"
    async with serving(tmp_path / "home", *options, before=[changes.slow_editor]) as server:
        ana, phone = await server.connect("ana", key=KEYS["ana"]), Browser(address_of(server))
        await ana.wait_for("Play Forty")
        invite = CliRunner(env={"FORTY_HOME": str(server.home)}).invoke(main, "club invite ana")
        await phone.enter(code=invite.output.split()[0])
        tab = await phone.connect()
        await tab.wait_for("You are ana")
        path.write_bytes(b"")
        await server.wait_for_log("holds 0 keys")
        await (await server.connect("ben", key=KEYS["ben"])).wait_for("Play Forty")
        await (await phone.connect()).wait_for("You are ana")
        assert not (ana.closed or tab.closed)
        await phone.close()


async def test_a_change_is_noticed_while_nobody_is_connected(path, tmp_path):
    async with serving(
        tmp_path / "home", f"--authorized-keys={path}", before=[changes.slow_editor]
    ) as server:
        path.write_bytes(ANA)
        await server.wait_for_log("holds 1 keys")
