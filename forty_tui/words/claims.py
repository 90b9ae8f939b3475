"""A reason in words: what each name in braces stands for, in the messages of coach/."""

from collections.abc import Callable
from string import Formatter
from typing import Any

from forty_tui.coach.advice import Advice, Claim
from forty_tui.errors import translatable
from forty_tui.games.cards import Card, Suit
from forty_tui.games.rules import View
from forty_tui.games.tricks.view import TrickView
from forty_tui.words.narrator import Narrator
from forty_tui.words.translator import Words, sentence

FEW = 4
"""The most that are "only" so many."""

_ODDS = {
    0.02: translatable("hardly ever"),
    1 / 10: translatable("about one time in ten"),
    1 / 5: translatable("about one time in five"),
    1 / 3: translatable("about one time in three"),
    1 / 2: translatable("about half the time"),
    2 / 3: translatable("about two times in three"),
    4 / 5: translatable("about four times in five"),
    0.95: translatable("nearly always"),
}


def reason(narrator: Narrator[Any], view: View, advice: Advice) -> str:
    text = " ".join(_in_words(narrator, view, advice, claim) for claim in advice.claims)
    return narrator.words.contracted(". ".join(map(sentence, text.split(". "))))


def _in_words(narrator: Narrator[Any], view: View, advice: Advice, claim: Claim) -> str:
    words, card, other_card = narrator.words, claim.card or Card("AS"), claim.other_card
    # The hint has named the move in full, so its card is enough.
    move = next((words.card(c) for c in view.hand if advice.move in view.moves_with(c)), "")
    other = narrator.alternative(view, advice.against, advice.move) if advice.against else ""
    phrases: dict[str, Callable[[], object]] = {
        "move": lambda: move,
        "other": lambda: other,
        "name": lambda: narrator.names[claim.seat or 0],
        "cards": lambda: words.cards(claim.cards),
        "other_cards": lambda: words.cards(claim.other_cards),
        "rank": lambda: words.rank(card.rank),
        "ranks": lambda: words.ranks(card.rank),
        "suit": lambda: card.suit or Suit.SPADES,
        "fewer": lambda: claim.other_number or words.say("nothing"),
        "unseen": lambda: _unseen(words, card, claim.number),
        "other_unseen": lambda: _unseen(words, other_card or card, claim.other_number),
        "other_count": lambda: _count(words, other_card or card, claim.other_number),
        "beaten": lambda: _beaten(words, move, claim.number),
        "other_beaten": lambda: _beaten(words, other, claim.other_number),
        "to_play": lambda: _to_play(words, view),
        "odds": lambda: words.say(_ODDS[min(_ODDS, key=lambda odds: abs(odds - claim.rate))]),
    }
    names = {name for _, name, _, _ in Formatter().parse(claim.because.message) if name}
    details = {name: phrases[name]() if name in phrases else getattr(claim, name) for name in names}
    return narrator.say(claim.because.message, **details)


def _unseen(words: Words, card: Card, count: int) -> str:
    details = {"rank": words.rank(card.rank), "ranks": words.ranks(card.rank)}
    return words.plural(
        "one {rank} is unseen",
        "{number} {ranks} are unseen",
        count,
        number=words.number(count),
        **details,
    )


def _count(words: Words, card: Card, count: int) -> str:
    details = {"rank": words.rank(card.rank), "ranks": words.ranks(card.rank)}
    number = words.number(count)
    return words.plural("one {rank}", "{number} {ranks}", count, number=number, **details)


def _beaten(words: Words, card: str, count: int) -> str:
    """Of a trump."""
    if not count:
        return words.say("nothing left can beat {card}", card=card)
    if count > FEW:
        return words.say("only a higher trump can beat {card}", card=card)
    return words.plural(
        "only one card can beat {card}", "only {count} cards can beat {card}", count, card=card
    )


def _to_play(words: Words, view: View) -> str:
    after = view.still_to_play if isinstance(view, TrickView) else []
    count = sum(view.side_of(seat) != view.side_of(view.seat or 0) for seat in after)
    return words.plural("one rival still to play", "{count} rivals still to play", count)
