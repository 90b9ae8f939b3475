"""Plain mode has what the full screen has."""

import re

import pytest

from forty_tui.errors import SaveError
from forty_tui.games.setup import set_up
from forty_tui.lessons import forty, forty_five, forty_pairs
from forty_tui.lessons.course import Ask
from tests.coach.test_review import missed_win
from tests.fixtures.saves import NIGHT, put
from tests.players import arrive, club_at, record_of, store_of, table_of, until
from tests.sitters import NEARLY_OVER
from tests.typist import Typist
from tests.ui.test_plain import plain_app


async def test_people_join_by_code_and_play_again_and_a_watcher_follows(tmp_path):
    club = club_at(tmp_path)
    ana, ben, cy = [await Typist.at(club, name) for name in ("ana", "ben", "cy")]
    ana.lobby.player.usual_setup = lambda game: NEARLY_OVER
    await ana.types("lobby", "open a table", "forty", until_told="Type start")
    code = re.search(r"code (\S+)", ana.told)[1]
    await ben.types("join ABC-DEF", until_told="No open table has that code.")
    await ben.types(f" JOIN {code.lower()} ", until_told="Seats: 1 ana, 2 ben")
    await ana.types("start", until_told="Your throw")
    await cy.types("lobby", f"join {code}", until_told="ana against ben")
    await ben.types("rematch", until_told="The game is not over yet.")
    match = table_of(ana.lobby.player).record.match
    while not match.finished:
        made, typist = len(match.moves), (ana, ben)[match.turn]
        await until(lambda seat=typist.lobby.player.seat: seat.view == match.view(match.turn))
        await typist.types(match.view(match.turn).legal_moves[0])
        await until(lambda made=made: len(match.moves) > made)
    for typist in (ana, ben):
        await typist.hears("Type rematch, review, replay or menu.")
    await ana.types("Rematch", until_told="ana wants a rematch")
    await ben.types("rematch", until_told="Forty: ana against ben")
    await until(lambda: cy.told.count("Forty: ana against ben") == 2)
    assert len({table_of(typist.lobby.player) for typist in (ana, ben, cy)}) == 1
    for typist in (ana, ben, cy):
        await typist.types("quit")
        await typist.visit


async def test_a_game_alone_can_be_played_again_from_the_menu(tmp_path):
    app, script = plain_app(tmp_path, [])
    app.player.usual_setup = lambda game: set_up("forty", seed=1, scores=(38, 38))

    def lines():
        yield "play forty"
        while "For that game: rematch" not in script.told:
            yield app.player.seat.view.legal_moves[0]
        yield "rematch"

    script.lines = lines()
    await app.run()
    assert script.told.count("Forty: You against Rosa.") == 2


async def test_house_rules_are_set_and_hold_for_the_next_game(tmp_path):
    choices = ["players: 2", "2", "rules: classic", "2", "falla: on", "1", ""]
    app, script = plain_app(tmp_path, ["house rules", "forty", *choices, "play forty"])
    await app.run()
    setup = table_of(app.player).setup
    assert (setup.players, setup.options.thirty_eight, setup.options.falla) == (4, True, False)
    assert "Rules: Quito" in script.told and "Rules: your own" in script.told


LESSONS = forty.LESSON, forty_five.LESSON


@pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.game)
async def test_a_lesson_is_taken_in_words(tmp_path, lesson):
    app, script = plain_app(tmp_path, [])

    def lines():
        yield from ("learn", str(LESSONS.index(lesson) + 1))
        for turn in range(200):
            if lesson.parting[:20] in script.told:
                return
            step = lesson.steps[int(re.findall(r"Step (\d+) of", script.told)[-1]) - 1]
            if not isinstance(step, Ask):
                yield ""
            elif "Which capture?" in script.told.rpartition("Your throw")[2]:
                yield "1"
            else:
                moves = step.moves or re.findall(r"Hand: (\d)", script.told)[-1:]
                yield moves[turn % len(moves)]

    script.lines = lines()
    await app.run()
    assert f"Step {len(lesson.steps)} of" in script.told and lesson.parting[:20] in script.told
    assert not re.search("[♠♥♣♦★←]|click|press", script.told)
    assert not store_of(app.player).paths()


async def test_the_lesson_in_pairs_comes_last_and_ends_with_hints(tmp_path):
    guided = [
        step.moves[0] if isinstance(step, Ask) else "" for step in forty_pairs.LESSON.steps[:-2]
    ]
    app, script = plain_app(tmp_path, ["learn", "4", *guided, "hint"])
    await app.run()
    assert "Hint: " in script.told.partition("On your own")[2]


async def test_a_lesson_keeps_another_card_in_the_hand(tmp_path):
    app, script = plain_app(tmp_path, ["learn", "forty five", "", "3", "1", "hand", "menu"])
    await app.run()
    assert "Diamonds were led" in script.told and "A trump is allowed, but save it" in script.told
    assert "Step 3" not in script.told


async def test_the_drill_keeps_a_streak(tmp_path):
    app, script = plain_app(tmp_path, ["learn", "which card wins?", *"1" * 40, ""])
    await app.run()
    verdicts = re.findall(
        r"^(Right!|No: .* wins\.)$", script.told.replace("> ", "\n"), re.MULTILINE
    )
    streaks = [int(n) for n in re.findall(r"Streak (\d+)", script.told)]
    assert [verdict == "Right!" for verdict in verdicts] == [streak > 0 for streak in streaks]
    assert len(streaks) == 40 and 0 == min(streaks) < max(streaks)


async def test_a_review_offers_its_slips_to_try_again(tmp_path):
    lines = ["saved games", "1", "review", "move 3", "jack of clubs", "queen of spades", "king"]
    app, script = plain_app(tmp_path, lines)
    record = record_of(app.player, missed_win())
    store_of(app.player).lock_new(record.id).write(record.as_json())
    await app.run()
    report, _, retry = script.told.partition("Try again from which move?")
    assert "Accuracy" in report and "Better: king of spades" in report
    assert re.search(
        "do not hold jack.*Queen of spades: blunder.*King of spades: good", retry, re.S
    )


async def test_a_start_that_fails_leaves_the_table_waiting(tmp_path, monkeypatch):
    def disk_full(record, enter):
        raise SaveError("The disk is full.")

    club = club_at(tmp_path)
    ana = await Typist.at(club, "ana")
    await ana.types("lobby", "open a table", "forty", until_told="Type start")
    with monkeypatch.context() as patch:
        patch.setattr(club.archive, "share", disk_full)
        await ana.types("start", until_told="The disk is full.")
    assert [*club.waiting]
    await ana.types("start", until_told="Forty: ana against")
    await ana.types("quit")
    await ana.visit


async def test_a_waiting_table_forgets_those_who_leave(tmp_path):
    club = club_at(tmp_path)
    room = await (await arrive(club, "ben")).rooms.open_table(set_up("forty"), "beginner", True)
    listeners = [set(each.listeners) for each in room.changed]
    ana = await Typist.at(club, "ana")
    await ana.types(f"join {room.code}", "menu", "quit")
    await ana.visit
    assert "Seats:" in ana.told and [each.listeners for each in room.changed] == listeners


async def test_a_finished_night_tells_how_it_ended(tmp_path):
    put(tmp_path, "night", NIGHT, games=2)
    app, script = plain_app(tmp_path, ["saved games", "1", "99"])
    await app.run()
    assert re.search("You won .* of 2 games: place", script.told)
    assert "from 1 to 0" not in script.told


async def test_a_replay_in_spanish_takes_english_commands_too(tmp_path):
    put(tmp_path, "game")
    told = []
    for commands in (["", "mano", "atrás", "todo"], ["", "hand", "back", "all"]):
        app, script = plain_app(tmp_path, ["partidas guardadas", "1", "1", *commands])
        app.player.prefer(language="es")
        await app.run()
        told.append(script.told)
    assert "Mano:" in told[0] and told[1] == told[0]
