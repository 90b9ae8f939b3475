"""Plain mode, and each player's own language, over SSH."""

from tests.server.changes import INSTANT
from tests.server.harness import Client, serving
from tests.server.test_shared_tables import ASKED, choose, in_lobby, open_table


async def without_terminal(server, name):
    client = await Client((200, 100)).open(await server.login(name), term_type=None, term_size=())
    client.screen.set_mode(20)  # A bare line feed starts a line, as it does in a pipe's reader.
    server.clients.append(client)
    return client


async def test_a_pipe_plays_and_its_end_quits(server):
    async with await server.login() as ssh:
        result = await ssh.run(input="Play Forty\r\n1\n1\nscore")
    assert result.exit_status == 0
    assert "Score: ana" in result.stdout and "\x1b" not in result.stdout


async def test_the_setting_gives_lines_at_a_terminal_with_echo_and_erase(server):
    async with await server.login() as ssh:
        await ssh.run(input="settings\nplain mode on every visit\n")
    ana = await server.connect("ana")
    await ana.wait_for("Type a number")
    ana.press("rulex\x7fbook", "enter")
    await ana.wait_for("> rulebook")
    await ana.wait_for("4. 110")
    await ana.wait_for("5. 120")
    ana.press("ctrl+c")
    assert await ana.exit_status() == 0
    assert b"\x1b" not in ana.received


async def test_a_plain_player_shares_a_table_and_its_chat_with_a_screen(tmp_path):
    async with serving(tmp_path / "home", before=INSTANT) as server:
        ana, ben = await in_lobby(server, "ana"), await without_terminal(server, "ben")
        code = await open_table(ana)
        ben.press(f"lobby\n3\n{code}\n")
        await ana.wait_for("ben")
        await choose(ana, "Start")
        await ben.wait_for("Forty: ana against ben")
        ben.press("1\nsay hola\n")
        await ben.wait_for("It is not your turn.")
        await ana.wait_for("ben: hola")
        await ana.wait_for(ASKED)
        ana.press("1")
        await ben.wait_for("Your throw.")
        ben.drop()
        await ana.wait_for("ben is away")
        await (await without_terminal(server, "ben")).wait_for("Your throw.")


async def test_each_player_has_the_language_of_their_own_locale(server):
    quique = await server.connect("quique", env={"LANG": "es_EC.UTF-8"})
    await quique.wait_for("Cuarenta y Cinco")
    await (await server.connect("brid")).wait_for("Play Forty Five")
