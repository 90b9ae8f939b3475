"""Who gets Spanish, what they may type, and that it fits the least window."""

from random import Random

import pytest
from click.testing import CliRunner
from rich.cells import cell_len

from forty_tui.cli import main
from forty_tui.coach.advice import Advice, Claim
from forty_tui.games.cards import Card, cards
from forty_tui.games.match import Match
from forty_tui.games.setup import set_up
from forty_tui.lessons import forty as forty_lesson
from forty_tui.lessons import forty_five as forty_five_lesson
from forty_tui.lessons import forty_pairs
from forty_tui.lessons.course import Ask
from forty_tui.player.learn.learner import Learner
from forty_tui.storage.format import Occupant
from forty_tui.ui.app import FortyApp
from forty_tui.ui.boards.part import BoardPart
from forty_tui.ui.paint.canvas import wrapped
from forty_tui.ui.plain.typed import moves_meant
from forty_tui.ui.screens.learn.lesson import LessonScreen
from forty_tui.words.claims import reason
from forty_tui.words.narrators import narrator_for
from forty_tui.words.translator import Words, language_of
from tests.coach.reasons import EVERY_REASON
from tests.players import arrive, club_at, player_at
from tests.screens import AppWithPage, app_at, using
from tests.stacking import forty, forty_five, one_ten, random_move
from tests.ui.cuts import Cuts

ENGLISH, SPANISH = "No saved games yet", "Aún no hay partidas guardadas"
NOTE_WIDTH = 52


def run(home, command, locale="en_IE.UTF-8"):
    env = {"FORTY_HOME": str(home), "LANGUAGE": None, "LC_ALL": locale}
    return CliRunner().invoke(main, command.split(), env=env).output


@pytest.mark.parametrize(
    ("locale", "setting", "command", "told"),
    [
        ("en_IE.UTF-8", None, "saves", ENGLISH),
        ("es_EC.UTF-8", None, "saves", SPANISH),
        ("es_EC.UTF-8", "en", "saves", ENGLISH),
        ("en_IE.UTF-8", "es", "saves", SPANISH),
        ("en_IE.UTF-8", "en", "--lang es saves", SPANISH),
        ("en_IE.UTF-8", "en", "saves --lang es", SPANISH),
        ("es_EC.UTF-8", "es", "saves --lang en", ENGLISH),
        ("en_IE.UTF-8", None, "play poker --lang es", "No hay ningún juego llamado 'poker'"),
    ],
)
def test_lang_outranks_the_settings_and_they_the_locale(tmp_path, locale, setting, command, told):
    player_at(tmp_path).prefer(language=setting)
    assert told in run(tmp_path, command, locale)


@pytest.mark.parametrize(
    ("environment", "language"),
    [
        ({"LANGUAGE": "qu:es"}, "es"),
        ({"LANGUAGE": "ga:en_IE:es", "LANG": "es_EC.UTF-8"}, "en"),
        ({"LANGUAGE": "qu", "LANG": "es_EC.UTF-8"}, "es"),
        ({"LC_ALL": "C", "LANG": "es_EC.UTF-8"}, "en"),
        ({"LANG": "est"}, "en"),
    ],
)
def test_the_first_language_that_the_app_speaks_is_taken(environment, language):
    assert language_of(environment) == language


def test_every_example_has_a_spanish_name(tmp_path):
    spanish = run(tmp_path, "saves --lang es")
    titles = [example.title for example in player_at(tmp_path).library.examples()]
    assert titles
    assert not [title for title in titles if title in spanish]


async def test_two_players_in_one_process_each_have_their_own_language(tmp_path):
    club = club_at(tmp_path)
    ana = (await arrive(club, None, "Ana", LANG="es_EC.UTF-8")).player
    mick = (await arrive(club, None, "Mick", LANG="en_IE.UTF-8")).player
    async with using(FortyApp(ana)) as hers, using(FortyApp(mick)) as his:
        await hers.sees("Jugar Cuarenta y Cinco", "q salir")
        await his.sees("Play Forty Five", "q quit")
    await club.close()


async def test_the_settings_change_the_language_at_once(tmp_path):
    async with using(app_at(tmp_path, language="en")) as user:
        await user.click("Settings")
        await user.sees("Language")
        await user.press("down", "right")
        await user.until(lambda: getattr(user.app.focused, "label", None) == "Idioma")
        await user.pilot.pause()
        await user.sees("Ajustes", "[Español]")
        await user.press("escape")
        await user.sees("Tus partidas")


@pytest.mark.parametrize(
    ("match", "typed", "move"),
    [
        (forty("AH 2C 5D QS KS"), "cinco de diamantes", "5D"),
        (forty("AH 2C 5D QS KS"), "2 de treboles", "2C"),
        (forty("AH 2C 5D QS KS"), "la reina", "QS"),
        (forty("AH 2C 5D QS KS"), "as", "AH"),
        (forty("AH AS 5D QS KS"), "AS", "AS"),
        (forty_five("JK 2C 5D QS KS", "3C 4C 6C 7C 8C", turned="9H"), "el comodín", "JK"),
        (forty_five("AD 2C 5D QS KS", "3C 4C 6C 7C 8C", turned="9D"), "rechazar", "keep"),
        (one_ten("AD 2C 5D QS KS", "3C 4C 6C 7C 8C"), "pasar", "pass"),
        (one_ten("AD 2C 5D QS KS", "3C 4C 6C 7C 8C"), "capote", "bid 30"),
        (one_ten("AD 2C 5D QS KS", "3C 4C 6C 7C 8C"), "pujar 20", "bid 20"),
    ],
)
def test_moves_are_typed_in_spanish(match, typed, move):
    narrator = narrator_for(Words("es", spelled=True), match.rules, [Occupant(person="a")] * 2, 0)
    assert moves_meant(narrator, match.view(0), typed) == (move,)


@pytest.mark.parametrize("because", EVERY_REASON)
@pytest.mark.parametrize("language", ["en", "es"])
def test_a_reason_fits_the_boards_three_lines(because, language):
    match = forty("4C 5C 2H 3H 6H", "AS 2S 3S 4S 5S")
    narrator = narrator_for(
        Words(language), match.rules, [Occupant(name="N" * 14, person="a")] * 2, 0
    )
    four = cards("2S 3S 4S 5S")
    claim = Claim(because, 1, Card("6S"), 3, four, Card("QS"), 3, four, score=38, rate=0.8)
    why = reason(narrator, match.view(0), Advice("4C", "5C", (claim,)))
    hint = f"{narrator.say('Hint: {move}.', move='4♣ se lleva A♠+3♦')} {why}"
    assert len(wrapped(hint, NOTE_WIDTH)) <= 3, hint


@pytest.mark.parametrize(
    "lesson", [forty_lesson.LESSON, forty_five_lesson.LESSON, forty_pairs.LESSON]
)
async def test_every_step_of_a_lesson_fits_its_card(tmp_path, lesson):
    player = player_at(tmp_path, language="es")
    async with using(
        AppWithPage(player, page=lambda: LessonScreen(Learner(lesson, player)))
    ) as user:
        await user.sees("paso 1 de")
        width, height = user.app.screen.step_card.size
        for step in lesson.steps:
            title, text = player.words.say(step.title), player.words.say(step.text)
            assert cell_len(title) <= width - 2
            assert len(wrapped(text, width - 2)) <= height - 2, text
            if isinstance(step, Ask):
                assert len(wrapped(player.words.say(step.why), NOTE_WIDTH)) <= 2


@pytest.mark.parametrize(
    ("game", "setup"),
    [
        ("forty", {"players": 4, "preset": "quito"}),
        ("forty-five", {"options": {"penalties": True, "offer_cut": True}}),
        ("twenty-five", {"players": 4}),
        ("110", {}),
        ("120", {"options": {"thirty_for_sixty": True}}),
    ],
)
async def test_nothing_is_cut_off_at_a_table(tmp_path, monkeypatch, game, setup, seed=0, moves=60):
    def dealt():
        return Match(set_up(game, seed=seed, **setup))

    match, random, cuts = dealt(), Random(seed), Cuts(monkeypatch)
    while not match.finished and len(match.moves) < moves:
        match.play(random_move(match.view(match.turn), random))
    async with using(app_at(tmp_path, dealt(), language="es")) as user:
        await user.sees("h pista", "r reglas", "? ayuda", "esc menú", "q salir")
        board = user.app.screen.board
        for step in range(len(match.steps)):
            frame = match.frame(0, step)
            board.show(frame, ask=bool(frame.view.legal_moves))
            cuts.paint(*(part for part in board.query(BoardPart) if part.size))
    assert not cuts.found
