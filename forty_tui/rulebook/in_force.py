"""The rules of one table: a section of their own, and a note wherever they change the book."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from forty_tui.games.rules import Options
from forty_tui.rulebook.blocks import Prose, Section
from forty_tui.words.house_rules import about_rule, rule_name
from forty_tui.words.translator import Words

TOPIC = "in-force"


def at_table(book: Sequence[Section], options: Options, words: Words) -> list[Section]:
    changed = options.model_dump(exclude_defaults=True)
    quick_start, *rest = book
    own = _section(quick_start.game, options, changed, words)
    if changed:
        pointer = words.say("house rules apply. See {section}.", section=own.title)
        quick_start = _noted(quick_start, [pointer], words)

    def lines(section: Section) -> list[str]:
        bearing = (rule for rule in changed if section.topic in options.described(rule).topics)
        return [about_rule(words, rule, changed[rule]) for rule in bearing]

    return [quick_start, own, *(_noted(section, lines(section), words) for section in rest)]


def _section(game: str, options: Options, changed: Mapping[str, object], words: Words) -> Section:
    def items(rules: Mapping[str, object]) -> Iterator[Prose]:
        for rule, value in rules.items():
            text = f"**{rule_name(words, rule)}.** {about_rule(words, rule, value)}"
            yield Prose("item", text, "•")

    title = Prose("title", words.say("Rules in force"))
    if changed:
        opening = words.say("The book tells the classic game. This table has agreed otherwise:")
    else:
        opening = words.say("This table plays the classic game, as the book tells it.")
    blocks = [title, Prose("paragraph", opening), *items(changed)]
    if classic := options.model_dump(exclude=set(changed)):
        blocks += [Prose("heading", words.say("As in the classic game")), *items(classic)]
    return Section(game, TOPIC, title.text, tuple(blocks))


def _noted(section: Section, lines: Sequence[str], words: Words) -> Section:
    if not lines:
        return section
    title, *blocks = section.blocks
    note = Prose("note", words.say("**At this table:** {rules}", rules=" ".join(lines)))
    return replace(section, blocks=(title, note, *blocks))
