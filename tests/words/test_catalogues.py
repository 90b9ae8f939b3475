"""Every message has a translation that can stand in its place."""

from string import Formatter
from typing import get_args

import pytest

from forty_tui.storage.text import Language
from forty_tui.words.translator import Words, language_of
from scripts.catalogues import catalogue_paths, compiled, marked, read, untranslated, wanted

each_catalogue = pytest.mark.parametrize(
    "path", catalogue_paths(), ids=lambda path: path.parent.parent.name
)
MEND = "run scripts/catalogues.py"
MAY_BE_DROPPED = {"{suits} were led: play a {suit} or a trump.": {("suits", "")}}


def forms(text):
    return [text] if isinstance(text, str) else list(text)


def placeholders(text):
    return {(name, spec) for _, name, spec, _ in Formatter().parse(text) if name is not None}


def test_every_language_but_english_has_a_catalogue():
    assert {"en", *(path.parent.parent.name for path in catalogue_paths())} == {*get_args(Language)}


def test_messages_are_found_however_they_are_marked():
    source = """
translatable("One")
f"{self.say('Two {n}', n=2)}!"
words.plural("Three", "Threes", n)
words.say_as("a sense", "Four")
self._say("Six")
say(variable), table.say(seat, "chat"), print("Five")
"""
    assert list(marked(source)) == [
        ("One", None),
        ("Two {n}", None),
        (("Three", "Threes"), None),
        ("Four", "a sense"),
        ("Six", None),
    ]


@each_catalogue
def test_the_catalogue_holds_just_the_messages_of_the_source(path):
    def keys(catalogue):
        return {(message.context, *forms(message.id)) for message in catalogue if message.id}

    assert keys(read(path)) == keys(wanted()), MEND


@each_catalogue
def test_no_translation_is_missing_or_fuzzy(path):
    assert untranslated(read(path)) == []


@each_catalogue
def test_the_compiled_catalogue_is_fresh(path):
    assert path.with_suffix(".mo").read_bytes() == compiled(read(path)), MEND


@each_catalogue
def test_a_translation_keeps_its_placeholders_and_the_spaces_at_its_ends(path):
    for message in filter(lambda message: message.id, read(path)):
        for english, text in zip(forms(message.id), forms(message.string), strict=True):
            given = placeholders(english)
            assert given - MAY_BE_DROPPED.get(english, set()) <= placeholders(text) <= given, text
            assert (text[0] == " ", text[-1] == " ") == (english[0] == " ", english[-1] == " ")


def test_spanish_opens_its_questions_and_calls():
    (path,) = (path for path in catalogue_paths() if path.parent.parent.name == "es")
    for text in (text for message in read(path) if message.id for text in forms(message.string)):
        assert (text.count("¿"), text.count("¡")) == (text.count("?"), text.count("!")), text


@pytest.mark.parametrize(
    ("environment", "language"),
    [
        ({}, "en"),
        ({"LANG": "es_EC.UTF-8"}, "es"),
        ({"LANG": "et_EE.UTF-8"}, "en"),
        ({"LANG": "es_EC.UTF-8", "LC_ALL": "en_IE.UTF-8"}, "en"),
        ({"LANG": "en_IE.UTF-8", "LC_MESSAGES": "es_ES", "LC_ALL": ""}, "es"),
        ({"LANG": "en_IE.UTF-8", "LANGUAGE": "es:en"}, "es"),
    ],
)
def test_the_locale_asks_for_a_language(environment, language):
    assert language_of(environment) == language


@pytest.mark.parametrize(
    ("language", "side"),
    [
        ("en", "Rosa & Inés"),
        ("es", "Rosa e Inés"),
        ("es", "Rosa e Hilda"),
        ("es", "Rosa y Ian"),
        ("es", "Inés y Rosa"),
    ],
)
def test_partners_are_joined_as_the_language_joins_them(language, side):
    assert Words(language).together(side.split()[::2]) == side


def test_an_empty_message_stays_empty():
    assert Words("es").say("") == ""
