"""The tables and worked examples of every trick game: seats, ranks and following."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any

from forty_tui.errors import translatable
from forty_tui.games.cards import Card, Cards, Suit, cards
from forty_tui.games.rules import Rules
from forty_tui.games.tricks.ranks import plain_order, trump_order
from forty_tui.rulebook.blocks import Figures, Grid, Group, Shown, Spread
from forty_tui.words.translator import Words, sentence


@dataclass(frozen=True)
class Following:
    trumps: Suit
    led: str
    hand: str
    may_play: str

    def spread(self, words: Words) -> Spread:
        hand, allowed = cards(self.hand), cards(self.may_play)
        if allowed == hand:
            verdict = words.say("You may play any card.")
        elif len(allowed) == 1:
            verdict = words.say("You must play {card}.", card=words.card(allowed[0]))
        else:
            verdict = words.say(
                "Play {cards} or {card}.",
                cards=words.cards(allowed[:-1], ", "),
                card=words.card(allowed[-1]),
            )
        shown = tuple(Shown(card, "lit" if card in allowed else "dimmed") for card in hand)
        led = Group(words.say("Led"), (Shown(Card(self.led)),))
        return Spread(
            (led, Group(words.say("Your hand"), shown)), with_trumps(words, self.trumps, verdict)
        )


@dataclass(frozen=True)
class Taking:
    trumps: Suit
    trick: str
    winner: str

    def spread(self, words: Words) -> Spread:
        shown = tuple(Shown(c, "lit" if c == self.winner else "ivory") for c in cards(self.trick))
        verdict = sentence(words.say("{card} wins.", card=words.card(Card(self.winner))))
        groups = Group(words.say("Led"), shown[:1]), Group(words.say("Then"), shown[1:])
        return Spread(groups, with_trumps(words, self.trumps, verdict))


def with_trumps(words: Words, trumps: Suit, verdict: str) -> str:
    return sentence(words.say("{suit} up. {verdict}", suit=words.suit(trumps), verdict=verdict))


SPADES, HEARTS, CLUBS, DIAMONDS = Suit

EXAMPLES: dict[str, Following | Taking] = {
    "lower-in-black": Taking(HEARTS, "9C 10C KD 2C 7C KS", winner="2C"),
    "trumped": Taking(SPADES, "KD 3D 10S QD 2S 9D", winner="2S"),
    "follow-or-trump": Following(SPADES, "8D", "AH 9S KC 3D", may_play="AH 9S 3D"),
    "none-of-the-suit": Following(SPADES, "8D", "9S KC", may_play="9S KC"),
    "ace-is-no-heart": Following(CLUBS, "4H", "AH 2D", may_play="AH 2D"),
    "held-back": Following(CLUBS, "KC", "AH 2D", may_play="AH 2D"),
    "drawn-out": Following(CLUBS, "JC", "JK 2D", may_play="JK"),
    "ace-drawn-out": Following(CLUBS, "JC", "AH 2D", may_play="AH"),
    "cover": Following(CLUBS, "JC", "AH 10C 2D", may_play="AH 10C"),
    "jack-over-joker": Following(CLUBS, "JK", "JC 2D", may_play="JC 2D"),
    "one-trump-is-forced": Following(CLUBS, "JC", "5C AH 2D", may_play="5C AH"),
    "ace-of-trumps": Following(DIAMONDS, "AH", "AD KH", may_play="AD"),
}


def best_trumps(deck: Cards, words: Words) -> Spread:
    best = tuple(Shown(card) for card in trump_order(SPADES)[:7] if card in deck)
    return Spread(
        (Group(words.say("The best trumps, with spades up"), best),),
        words.say("Then the numbers: higher in red, lower in black."),
    )


def ranks(label: str, order: Callable[[Suit], Cards], deck: Cards, words: Words) -> Grid:
    rows = (
        (sentence(words.suit(suit)), " ".join(card.face for card in order(suit) if card in deck))
        for suit in (HEARTS, DIAMONDS, CLUBS, SPADES)
    )
    return Grid((words.say(label), words.say("Best first")), tuple(rows))


def seats(rules: Rules[Any], words: Words) -> Grid:
    def sides(players: int, count: int) -> str:
        if players == count:
            return words.say("everyone plays alone")
        return words.plural("{count} pair", "{count} pairs", count)

    rows = ((str(players), sides(players, count)) for players, count in rules.sides.items())
    return Grid((words.say("Players"), words.say("Sides")), tuple(rows))


def figures(rules: Rules[Any]) -> Figures:
    return {
        "best-trumps": partial(best_trumps, rules.deck),
        "trump-ranks": partial(ranks, translatable("Trumps"), trump_order, rules.deck),
        "plain-ranks": partial(ranks, translatable("Suit"), plain_order, rules.deck),
        "seats": partial(seats, rules),
        **{name: example.spread for name, example in EXAMPLES.items()},
    }
