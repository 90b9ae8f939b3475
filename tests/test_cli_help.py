"""`--help` follows the player's language."""

import pytest
from click.testing import CliRunner

from forty_tui.cli import main
from tests.players import player_in


@pytest.fixture
def forty(tmp_path):
    def run(*arguments, locale="C"):
        environment = {"FORTY_HOME": str(tmp_path), "LC_ALL": locale, "LANGUAGE": ""}
        return CliRunner().invoke(main, arguments, env=environment, prog_name="forty").output

    return run


@pytest.mark.parametrize(
    "typed", ["--lang es play --help", "play --lang=es -h", "play 45 --seed 1 --help --lang ES"]
)
def test_lang_is_heeded_wherever_it_stands(forty, typed):
    page = forty(*typed.split())
    assert page.startswith("Uso: forty play [OPCIONES] JUEGO\n\n  Reparte una partida")
    assert "\nOpciones:\n" in page and "--rule NOMBRE=VALOR" in page
    assert "Muestra esta ayuda" in page


def test_the_locale_chooses_unless_lang_does(forty):
    assert "\nComandos:\n  play         Reparte" in forty("--help", locale="es_EC.UTF-8")
    assert "\nCommands:\n  play         Deal" in forty("-h", "--lang", "en", locale="es_EC.UTF-8")


def test_the_settings_choose_before_the_locale(forty, tmp_path):
    player_in(tmp_path).prefer(language="es")
    assert "[por defecto: 127.0.0.1]" in " ".join(forty("serve", "--help").split())


def test_the_commands_under_club_are_translated_too(forty):
    assert "obligatorio]" in forty("club", "prune", "--help", "--lang", "es")


def test_help_is_given_even_with_an_unknown_language(forty):
    assert "Show this message and exit." in forty("--help", "--lang", "xx")
