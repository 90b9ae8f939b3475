import re

import pytest
from click.testing import CliRunner

from forty_tui.cli import main
from forty_tui.games.registry import GAMES
from forty_tui.games.setup import house_rules
from forty_tui.rulebook.blocks import Prose
from forty_tui.rulebook.book import read_book
from forty_tui.rulebook.layout import PRINTED_WIDTH, as_text, lines_of, text_of
from forty_tui.rulebook.search import search
from forty_tui.words.house_rules import about_rule
from forty_tui.words.translator import Words

BOOKS = {game: read_book(game, Words()) for game in GAMES}
EVERYTHING = [section for book in BOOKS.values() for section in book]


def printed(game, topic):
    return as_text([section for section in BOOKS[game] if section.topic == topic], Words())


def rules(*words):
    return CliRunner().invoke(main, ["rules", *words])


@pytest.mark.parametrize(
    ("game", "topics"),
    [
        ("forty", "quick-start throwing points count"),
        ("forty-five", "quick-start deal robbing play reneging scoring pub-rules progressive"),
        ("twenty-five", "quick-start deal robbing play reneging scoring pub-rules"),
        ("110", "quick-start auction draw play scoring"),
        ("120", "quick-start auction draw play scoring"),
    ],
)
def test_the_topics_that_a_table_asks_for_are_there(game, topics):
    assert set(topics.split()) <= {section.topic for section in BOOKS[game]}


@pytest.mark.parametrize(
    "row", ["0-19 0 0 0", "20 6 3 6", "21 7 4 8", "39 25 13 26", "40 26 13 26"]
)
def test_the_count_shows_all_three_figures(row):
    assert row.split() in map(str.split, printed("forty", "count").splitlines())


def test_the_ranks_are_higher_in_red_and_lower_in_black():
    text = printed("forty-five", "ranks")
    assert "5♥ J♥ Jk A♥ K♥ Q♥ 10♥ 9♥ 8♥ 7♥ 6♥ 4♥ 3♥ 2♥" in text
    assert "K♣ Q♣ J♣ A♣ 2♣ 3♣ 4♣ 5♣ 6♣ 7♣ 8♣ 9♣ 10♣" in text


def test_110_shares_the_play_but_not_the_turned_card():
    assert not re.search(r"turned card|Robbing|45", as_text(BOOKS["110"], Words()))
    assert "left of the winning bidder leads" in printed("110", "play")
    assert "left of the dealer leads" in printed("forty-five", "play")


def test_the_presets_stand_side_by_side():
    text = printed("forty", "house-rules")
    assert ["Fall", "and", "clearing", "4", "2"] in map(str.split, text.splitlines())


def at_table(game, options):
    """Each topic's notes, and the section on the rules in force."""
    book = read_book(game, Words(), options=house_rules(GAMES[game], None, options))
    notes = {s.topic: b.text for s in book for b in s.blocks if getattr(b, "kind", "") == "note"}
    return notes, " ".join(as_text([s for s in book if s.topic == "in-force"], Words()).split())


@pytest.mark.parametrize("game", GAMES)
def test_each_house_rule_is_shown_in_force_and_noted_where_it_matters(game):
    classic = GAMES[game].options()
    assert at_table(game, {})[0] == {}
    for rule, values in classic.choices().items():
        value = next(value for value in values if value != getattr(classic, rule))
        notes, in_force = at_table(game, {rule: value})
        line = about_rule(Words(), rule, value)
        assert line in in_force.partition("As in the classic game")[0]
        assert notes.pop("quick-start")
        assert notes == dict.fromkeys(classic.described(rule).topics, f"**At this table:** {line}")


def test_strong_words_wrap_without_their_stars():
    lines = lines_of(Prose("item", "the **high man**, again", "•"), 11)
    assert list(map(text_of, lines)) == ["• the high", "  man,", "  again"]
    assert [text for line in lines for text, tone in line if tone == "strong"] == ["high", "man"]


@pytest.mark.parametrize(
    ("query", "topic"), [("CAIDA", "glossary"), ("man high", "tactics"), ("rob", "robbing")]
)
def test_a_search_puts_first_the_passage_that_is_about_it(query, topic):
    assert search(EVERYTHING, query)[0].section.topic == topic


@pytest.mark.parametrize("language", ["en", "es"])
@pytest.mark.parametrize("query", ["renege", "renag", "renuncio", "reniego", "Renegar"])
def test_every_spelling_of_renege_finds_its_section_first(query, language):
    assert search(read_book("forty-five", Words(language)), query)[0].section.topic == "reneging"


def test_a_word_finds_its_heading_in_ing():
    assert search(BOOKS["forty-five"], "score")[0].section.topic == "scoring"


def test_reneging_is_the_offence_and_holding_back_the_privilege():
    privilege, offence = " ".join(printed("forty-five", "reneging").split()).split("Reneging")
    assert "lawful" in privilege and "reneg" not in privilege
    assert "it is an offence" in offence and "Elsewhere the word is used" in offence


@pytest.mark.parametrize("language", ["en", "es"])
def test_the_plain_book_has_no_suit_signs_or_box_drawing(language):
    text = rules("--plain", "--lang", language).stdout
    assert {"en": "jack of spades", "es": "de picas"}[language] in text
    assert not re.findall(r"[♠♥♣♦•★\u2500-\u259f]|\bJk\b", text)


@pytest.mark.parametrize("query", ["", "  ", "poker", ".*", "[", "ink"])
def test_a_search_matches_only_the_starts_of_real_words(query):
    assert search(EVERYTHING, query) == []


def test_a_ruling_is_found_once_in_its_own_section():
    assert [hit.section.topic for hit in search(EVERYTHING, "slate")] == ["points"]


def test_piped_the_book_is_plain_text():
    text = rules().stdout
    assert "Forty: Quick start" in text and "Forty Five: Glossary" in text
    assert "Table: 4♦ Q♠ (last)\n    Q♥ takes Q♠ and scores 2." in text
    assert not re.search(r"\*\*|[]{}[|$#\x1b]| [,.]", text)
    assert max(map(len, text.splitlines())) <= PRINTED_WIDTH


def test_one_game_is_printed_by_any_of_its_names():
    text = rules("CUARENTA").stdout
    assert "Forty: The count" in text and "Forty Five" not in text


def test_a_wrong_game_gets_the_usual_error():
    result = rules("poker")
    assert (result.exit_code, result.stdout) == (1, "")
    assert "no game called 'poker'. Choose from: forty, forty-five" in result.stderr
