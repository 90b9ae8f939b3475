"""All that is agreed before the first deal, and the checks on it."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import chain, count
from typing import Any

from forty_tui.errors import SetupError, listed, quoted, translatable
from forty_tui.games.cards import Card, Cards
from forty_tui.games.chance import check_seed, random_for, shuffled
from forty_tui.games.cut import cut_for_deal
from forty_tui.games.events import Cut
from forty_tui.games.registry import find_rules
from forty_tui.games.rules import Options, Rules

_YES_OR_NO = dict.fromkeys(("yes", "on", "1"), "true") | dict.fromkeys(("no", "off", "0"), "false")


@dataclass(frozen=True)
class Setup:
    rules: Rules[Any]
    players: int
    options: Options
    dealer: int
    cut: Cut | None
    scores: tuple[int, ...]
    seed: int | None


def set_up(
    game: str,
    *,
    players: int | None = None,
    preset: str | None = None,
    options: Mapping[str, object] | None = None,
    seed: int | None = None,
    dealer: int | None = None,
    scores: Sequence[int] | None = None,
    cut: Sequence[str] | None = None,
) -> Setup:
    """Check what was asked for, and settle the rest as the rules do."""
    rules = find_rules(game)
    players = _players(rules, players)
    sides = rules.sides[players]
    check_seed(seed)
    made_cut = None
    if rules.cuts_for_deal and (dealer is None or cut):
        made_cut = _cut(rules, sides, seed, cut)
    return Setup(
        rules,
        players,
        house_rules(rules, preset, options),
        _dealer(players, dealer, made_cut),
        made_cut,
        _scores(rules, sides, scores),
        seed,
    )


def set_up_again(setup: Setup) -> Setup:
    """Another game like this one, with fresh cards and a clean score."""
    return set_up(setup.rules.name, players=setup.players, options=setup.options.model_dump())


def dealer_by_lot(setup: Setup) -> Setup:
    """Among people, in a game that has no cut for the deal."""
    if setup.rules.cuts_for_deal:
        return setup
    return replace(setup, dealer=random_for(setup.seed, "dealer", 0).randrange(setup.players))


def house_rules(
    rules: Rules[Any], preset: str | None, options: Mapping[str, object] | None
) -> Options:
    name = "classic" if preset is None else str(preset).strip().lower()
    if name not in rules.presets:
        raise SetupError(
            translatable("{game} has no preset {preset}. Choose from: {presets}."),
            game=rules.name,
            preset=quoted(preset),
            presets=listed(rules.presets),
        )
    if not isinstance(options, Mapping | None):
        raise SetupError(translatable("Options map each house rule's name to its value."))
    chosen = {**rules.presets[name].options, **(options or {})}
    return rules.options(
        **{rule: _house_rule(rules, rule, value) for rule, value in chosen.items()}
    )


def _house_rule(rules: Rules[Any], name: str, value: object) -> Any:
    """The value as the rules hold it. It may come as it was typed, such as "Yes" or "4"."""
    choices = rules.options.choices()
    if name not in choices:
        raise SetupError(
            translatable("{game} has no house rule {option}. Choose from: {options}."),
            game=rules.name,
            option=quoted(name),
            options=listed(choices),
        )
    spelled = {str(choice).lower(): choice for choice in choices[name]}
    typed = str(value).strip().lower()
    for spelling in (typed, _YES_OR_NO.get(typed)):
        if spelling in spelled:
            return spelled[spelling]
    raise SetupError(
        translatable("{option} cannot be {value}. Choose from: {values}."),
        option=name,
        value=quoted(value),
        values=listed(spelled),
    )


def whole_deck(rules: Rules[Any], number: int, cards: Iterable[str]) -> Cards:
    if isinstance(cards, str) or not isinstance(cards, Iterable):
        raise SetupError(translatable("Deck {number} is not a list of cards."), number=number)
    try:
        deck = tuple(map(Card, cards))
    except SetupError as error:
        raise SetupError(
            translatable("Deck {number}: {cause}"), number=number, cause=error
        ) from None
    if extra := Counter(deck) - Counter(rules.deck):
        raise SetupError(
            translatable("Deck {number} has one {card} too many."),
            number=number,
            card=next(iter(extra)),
        )
    if missing := [card for card in rules.deck if card not in deck]:
        raise SetupError(
            translatable("Deck {number} has {count} of its {size} cards: {card} is missing."),
            number=number,
            count=len(deck),
            size=len(rules.deck),
            card=missing[0],
        )
    return deck


def _players(rules: Rules[Any], players: int | None) -> int:
    if players is None:
        return rules.usual_players
    if type(players) is not int or players not in rules.sides:
        raise SetupError(
            translatable("{game} cannot be played by {players} players. Choose from: {counts}."),
            game=rules.name,
            players=quoted(players),
            counts=listed(rules.sides),
        )
    return players


def _cut(rules: Rules[Any], sides: int, seed: int | None, cards: Sequence[str] | None) -> Cut:
    if cards:
        return cut_for_deal(sides, map(Card, cards))
    decks = (shuffled(rules.deck, random_for(seed, "cut", index)) for index in count())
    return cut_for_deal(sides, chain.from_iterable(decks))


def _dealer(players: int, dealer: int | None, cut: Cut | None) -> int:
    if dealer is None:
        return cut.dealer if cut else players - 1
    if type(dealer) is not int or not 0 <= dealer < players:
        raise SetupError(
            translatable("The dealer is a seat from 0 to {last}, not {dealer}."),
            last=players - 1,
            dealer=quoted(dealer),
        )
    if cut and cut.dealer != dealer:
        raise SetupError(
            translatable("The cut gives the deal to seat {seat}, not to seat {dealer}."),
            seat=cut.dealer,
            dealer=dealer,
        )
    return dealer


def _scores(rules: Rules[Any], sides: int, scores: Sequence[int] | None) -> tuple[int, ...]:
    if scores is None:
        return (0,) * sides
    possible = range(rules.lowest_score, rules.target, rules.score_step)
    if (
        not isinstance(scores, Sequence)
        or len(scores) != sides
        or any(type(score) is not int or score not in possible for score in scores)
    ):
        raise SetupError(
            translatable(
                "Starting scores are {sides} numbers, one for each side, "
                "from {least} to {most} in steps of {step}; not {scores}."
            ),
            sides=sides,
            least=possible[0],
            most=possible[-1],
            step=rules.score_step,
            scores=quoted(scores),
        )
    return tuple(scores)
