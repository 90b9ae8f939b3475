"""The contents, tables and worked examples of Forty Five and Twenty Five."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from forty_tui.games.cards import Card, Cards, Suit, cards
from forty_tui.games.forty_five.ranks import plain_order, trump_order
from forty_tui.games.forty_five.rules import FortyFive
from forty_tui.rulebook.blocks import Block, Grid, Group, Shown, Spread
from forty_tui.words.translator import Words, sentence

CONTENTS = (
    "forty-five/quick-start",
    "forty-five/deal",
    "forty-five/ranks",
    "forty-five/robbing",
    "forty-five/play",
    "forty-five/reneging",
    "forty-five/scoring",
    "forty-five/tactics",
    "forty-five/matches",
    "forty-five/progressive",
    "forty-five/pub-rules",
    "forty-five/rulings",
    "forty-five/glossary",
)
TWENTY_FIVE = tuple(name for name in CONTENTS if name != "forty-five/progressive")


@dataclass(frozen=True)
class Robbing:
    turned: str
    hand: str
    discard: str
    by_dealer: bool = False

    def spread(self, words: Words) -> Spread:
        turned, discard = Card(self.turned), Card(self.discard)
        hand = tuple(Shown(c, "dimmed" if c == discard else "ivory") for c in cards(self.hand))
        details = {"discard": words.card(discard), "card": words.card(turned)}
        if self.by_dealer:
            label = words.say("Dealer's hand")
            verdict = words.say("The dealer puts down {discard} and takes {card}.", **details)
        else:
            label = words.say("Your hand")
            verdict = words.say("You put down {discard} and take {card}.", **details)
        up = Group(words.say("Turned"), (Shown(turned, "lit"),))
        return Spread((up, Group(label, hand)), verdict)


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
        return Spread((led, Group(words.say("Your hand"), shown)), _up(words, self.trumps, verdict))


@dataclass(frozen=True)
class Taking:
    trumps: Suit
    trick: str
    winner: str

    def spread(self, words: Words) -> Spread:
        shown = tuple(Shown(c, "lit" if c == self.winner else "ivory") for c in cards(self.trick))
        verdict = sentence(words.say("{card} wins.", card=words.card(Card(self.winner))))
        groups = Group(words.say("Led"), shown[:1]), Group(words.say("Then"), shown[1:])
        return Spread(groups, _up(words, self.trumps, verdict))


@dataclass(frozen=True)
class Racing:
    """Two sides play for the game. We are side 0, and lead."""

    trumps: Suit
    scores: tuple[int, int]
    ours: str
    theirs: str
    """Each side's hand, in the order that it is played."""
    takers: tuple[int, ...]
    """The side that takes each trick, until the game ends."""
    winner: int

    def spread(self, words: Words) -> Spread:
        sides = words.say("us"), words.say("them")
        played = cards(self.ours), cards(self.theirs)
        tricks = tuple(
            Group(
                words.say("Trick {number}", number=n + 1),
                (Shown(played[side][n], "lit" if side == self.winner else "ivory", sides[side]),),
            )
            for n, side in enumerate(self.takers)
        )
        verdict = words.say(
            "From us {ours}, them {theirs}: game to {side}.",
            ours=self.scores[0],
            theirs=self.scores[1],
            side=sides[self.winner],
        )
        return Spread(tricks, _up(words, self.trumps, verdict))


def _up(words: Words, trumps: Suit, verdict: str) -> str:
    return sentence(words.say("{suit} up. {verdict}", suit=words.suit(trumps), verdict=verdict))


SPADES, HEARTS, CLUBS, DIAMONDS = Suit

EXAMPLES: dict[str, Robbing | Following | Taking | Racing] = {
    "rob": Robbing("KS", "AS 7S QH 9C 3D", discard="9C"),
    "dealer-takes-ace": Robbing("AD", "8D KS 4S 6H 10C", discard="10C", by_dealer=True),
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
    "five-at-once": Racing(
        SPADES, (35, 40), "5S 2D 3D 4D 6D", "2C KD KC QC KH", takers=(0,), winner=0
    ),
    "five-appears": Racing(
        SPADES, (35, 40), "JS 2D 3D 4D 6D", "2C KD 5S QC KH", takers=(0, 1, 1), winner=1
    ),
    "jack-stands": Racing(
        SPADES, (35, 40), "JS 2D 3D 4D 6D", "2C KD KC QC KH", takers=(0, 1, 1, 1, 1), winner=0
    ),
    "jink": Racing(
        HEARTS, (0, 40), "5H JH KH KD QD", "2C 3C 4C 6C 7C", takers=(0, 0, 0, 0, 0), winner=0
    ),
}


def best_trumps(deck: Cards, words: Words) -> Spread:
    best = tuple(Shown(card) for card in trump_order(SPADES)[:7] if card in deck)
    return Spread(
        (Group(words.say("The best trumps, with spades up"), best),),
        words.say("Then the numbers: higher in red, lower in black."),
    )


def trump_ranks(deck: Cards, words: Words) -> Grid:
    def order(trumps: Suit) -> Cards:
        return tuple(card for card in trump_order(trumps) if card in deck)

    return _ranks(words, words.say("Trumps"), order)


def plain_ranks(words: Words) -> Grid:
    return _ranks(words, words.say("Suit"), plain_order)


def _ranks(words: Words, label: str, order: Callable[[Suit], Cards]) -> Grid:
    rows = (
        (sentence(words.suit(suit)), " ".join(card.face for card in order(suit)))
        for suit in (HEARTS, DIAMONDS, CLUBS, SPADES)
    )
    return Grid((label, words.say("Best first")), tuple(rows))


def seats(words: Words) -> Grid:
    def sides(players: int, count: int) -> str:
        if players == count:
            return words.say("everyone plays alone")
        return words.plural("{count} pair", "{count} pairs", count)

    rows = ((str(players), sides(players, count)) for players, count in FortyFive.sides.items())
    return Grid((words.say("Players"), words.say("Sides")), tuple(rows))


def figures(deck: Cards) -> dict[str, Callable[[Words], Block]]:
    return {
        "best-trumps": partial(best_trumps, deck),
        "trump-ranks": partial(trump_ranks, deck),
        "plain-ranks": plain_ranks,
        "seats": seats,
        **{name: example.spread for name, example in EXAMPLES.items()},
    }
