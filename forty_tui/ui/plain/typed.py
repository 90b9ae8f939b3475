"""From what a player types to a move."""

from typing import Any

from forty_tui.errors import SetupError
from forty_tui.games.cards import JOKER, Card, Cards, pack
from forty_tui.games.rules import View
from forty_tui.storage.text import folded
from forty_tui.words.narrator import Narrator
from forty_tui.words.reasons import call_name
from forty_tui.words.translator import Words

ARTICLES = ("the", "el", "la")
JOINERS = ("of", "de")


def moves_meant(narrator: Narrator[Any], view: View, typed: str) -> tuple[str, ...]:
    """The moves that the text may mean. Any other text is left for the rules to read or refuse."""
    words, wanted = narrator.words, folded(typed)
    for number, call in enumerate(view.calls, 1):
        names = (str(number), narrator.choice(view, call).strip("“”"), call_name(words, call))
        if wanted in map(folded, names):
            return (call,)
    may_keep = "keep" in view.legal_moves or view.offences
    if wanted == folded(words.say("turn it down")) or (wanted == "k" and may_keep):
        return ("keep",)
    verb, _, rest = wanted.partition(" ")
    robs = verb in ("rob", folded(words.say("rob")))
    if robs and (discards := cards_meant(words, view, rest)):
        return tuple(f"rob {discard}" for discard in discards)
    if view.takes_several:
        if wanted in ("none", folded(words.say("none"))):
            return ("discard",)
        by_commas = "," in typed or cards_meant(words, view, typed)
        parts = typed.split(",") if by_commas else typed.split()
        ways: list[Cards] = [()]
        for part in parts:
            cards = cards_meant(words, view, part)
            longer = ((*way, card) for way in ways for card in cards if card not in way)
            ways = list({frozenset(way): way for way in longer}.values())
        return tuple(" ".join(("discard", *way)) for way in ways) or (typed,)
    cards = () if view.calls else cards_meant(words, view, typed)
    moves = (move for card in cards for move in view.moves_with(card) or (card,))
    return tuple(moves) or (typed,)


def cards_meant(words: Words, view: View, typed: str) -> Cards:
    """By its slot, its notation or its name. A rank or a suit alone may fit several in the hand."""
    text = " ".join(folded(typed).split())
    for number, card in enumerate(view.slots, 1):
        if text in (str(number), str(number % 10)):
            return (card,) if card else ()
    if not set(text.split()) - {*ARTICLES, *JOINERS}:
        return ()

    def named(cards: Cards) -> Cards:
        return tuple(card for card in cards if set(text.split()) <= _names(words, card))

    held, notated = named(view.hand), _notated(text)
    # "As" is any ace in Spanish, and also the notation of the ace of spades.
    if notated and (notated[0] in held or not held):
        return notated
    if held:
        return held[:1] if all(view.alike(held[0], card) for card in held) else held
    elsewhere = named((*pack(), JOKER))
    return elsewhere if len(elsewhere) == 1 else ()


def _notated(text: str) -> Cards:
    try:
        return (Card(text),)
    except SetupError:
        return ()


def _names(words: Words, card: Card) -> set[str]:
    return {*folded(words.card_name(card)).split(), card.rank.lower(), *ARTICLES}
