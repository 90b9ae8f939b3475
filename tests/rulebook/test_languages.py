"""The book says the same in every language, and fits the least window in each."""

import re
from typing import get_args

import pytest

from forty_tui.games.registry import GAMES
from forty_tui.games.rules import Family
from forty_tui.rulebook.book import FOLDER, figures_of, page_of, read_book
from forty_tui.rulebook.layout import PRINTED_WIDTH, as_text
from forty_tui.rulebook.search import search
from forty_tui.storage.text import Language
from forty_tui.ui.screens.rulebook.reader import RulebookScreen
from forty_tui.words.translator import Words
from tests.players import player_at
from tests.screens import AppWithPage, using

LANGUAGES = get_args(Language)
PAGES = {
    page_of(rules, topic, "en")
    for rules in GAMES.values()
    for topic in (*rules.contents.split(), *["introduction"] * (rules.family is not Family.FORTY))
}
NAMES = sorted(f"{page.parent.name}/{page.stem}" for page in PAGES)
RULING = {"en": "Ruling:", "es": "Criterio:"}
NOT_IN_TWENTY_FIVE = {
    "en": "joker|bonus|forty|four trumps",
    "es": "comod[ií]n|premio|5 más|cuarenta|cuatro (triunfos|mejores)",
}
NOT_IN_120 = {
    "en": "joker|may hold(?! back)|hold:|top four|four trumps|ten cards|left of the winning",
    "es": "comod[ií]n|capote|sost[ei]|cuatro (triunfos|mejores)|diez cartas|Irlanda",
}

in_each_language = pytest.mark.parametrize("language", LANGUAGES)


def source(language, name):
    return (FOLDER / language / f"{name}.md").read_text(encoding="utf-8")


def printed(language, game, topic=None):
    words = Words(language)
    return as_text([s for s in read_book(game, words) if topic in (None, s.topic)], words)


@in_each_language
def test_each_language_has_every_section_and_shows_every_figure(language):
    files = (FOLDER / language).rglob("*.md")
    assert sorted(f"{file.parent.name}/{file.stem}" for file in files) == NAMES
    text = "".join(source(language, name) for name in NAMES)
    figures = {name for rules in GAMES.values() for name in figures_of(rules)}
    assert set(re.findall(r"\{\{(.+)\}\}", text)) == {*figures, "rulings", "introduction"}


@in_each_language
def test_the_pages_test_only_features_that_some_game_has(language):
    text = "".join(source(language, name) for name in NAMES)
    features = {name for rules in GAMES.values() for name in rules.features()}
    assert set() < set(re.findall(r"\[([\w-]+)[=:]", text)) <= features


def outline(text):
    """The figures, rulings, headings, list items and conditions, in their order."""
    return re.findall(r"\{\{.+\}\}|> \*\*|#+ |^-|^\d\.|\[[\w=]+:|[|\]]|\$\w+", text, re.M)


@pytest.mark.parametrize("name", [name for name in NAMES if not name.endswith("glossary")])
def test_a_spanish_section_has_the_outline_and_the_numbers_of_its_english_twin(name):
    english, spanish = source("en", name), source("es", name)
    assert outline(spanish) == outline(english)
    assert set(re.findall(r"\d+", spanish)) == set(re.findall(r"\d+", english))


@pytest.mark.parametrize("game", GAMES)
def test_the_spanish_glossary_keeps_the_table_words_of_its_own_game(game):
    """It has an order of its own, and more words, so it is compared term by term."""

    def terms_in(language, name):
        glossary = " ".join(printed(language, name, "glossary").lower().split())
        terms = re.findall(
            r"- \*\*(.+?)\*\*", page_of(GAMES[game], "glossary", "en").read_text("utf-8").lower()
        )
        return {term for term in terms if re.search(rf"• {term}[:,]|\({term}\):", glossary)}

    assert terms_in("es", game) == terms_in("en", game) != set()


@in_each_language
@pytest.mark.parametrize("game", GAMES)
def test_every_ruling_stands_in_its_place_and_again_among_the_rulings(language, game):
    everywhere = printed(language, game).count(RULING[language])
    assert everywhere == 2 * printed(language, game, "rulings").count(RULING[language]) > 0


@in_each_language
def test_twenty_five_has_neither_joker_nor_bonus(language):
    text = " ".join(printed(language, "twenty-five").split())
    assert not re.search(f"Jk|45|{NOT_IN_TWENTY_FIVE[language]}", text, re.IGNORECASE)
    assert {"en": "Be first to 25.", "es": "Gana quien llega a 25."}[language] in text
    assert "5♥ J♥ A♥ K♥" in text


@in_each_language
def test_120_has_nothing_that_belongs_to_its_irish_cousins(language):
    text = " ".join(printed(language, "120").split())
    assert not re.search(f"Jk|110|jink|pubs?\\b|{NOT_IN_120[language]}", text, re.IGNORECASE)
    assert {"en": "Deal three more", "es": "otras tres boca abajo"}[language] in text
    assert "5♥ J♥ A♥ K♥" in text and "5 1 4 6 2 3" in text


@in_each_language
def test_no_rules_are_called_official(language):
    assert not re.search("off?icial", printed(language, "forty"), re.IGNORECASE)


@in_each_language
def test_no_markup_is_left_in_print(language):
    text = "\n".join(printed(language, game) for game in GAMES)
    assert not re.search(r"\*\*|[]{}[|$#]| [,.]", text)
    assert max(map(len, text.splitlines())) <= PRINTED_WIDTH


@pytest.mark.parametrize(("query", "topic"), [("carton", "count"), ("jink", "glossary")])
def test_a_spanish_search_needs_no_accents_and_knows_the_irish_words(query, topic):
    book = [section for game in GAMES for section in read_book(game, Words("es"))]
    assert search(book, query)[0].section.topic == topic


@in_each_language
async def test_the_titles_and_each_quick_start_fit_the_least_window(tmp_path, language):
    app = AppWithPage(player_at(tmp_path, language=language), page=RulebookScreen)
    async with using(app, (80, 24)) as user:
        for game in GAMES:
            book = read_book(game, Words(language))
            last_word = book[0].blocks[-1].text.split()[-1]
            await user.sees(f"▾ {Words(language).game(game)}", last_word)
            await user.pilot.pause()
            assert app.screen.scroller.max_scroll_y == 0, user.text
            width = app.screen.contents.size.width
            contents = [row[:width].strip(" ›") for row in user.text.splitlines()]
            assert {section.title for section in book} <= set(contents), user.text
            await user.press("tab")
