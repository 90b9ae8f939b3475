"""From what a player types to a move."""

from contextlib import suppress
from typing import Any

from forty_tui.errors import SetupError
from forty_tui.games.cards import JOKER, Card, pack
from forty_tui.games.rules import View
from forty_tui.storage.text import folded
from forty_tui.words.narrator import Narrator
from forty_tui.words.reasons import call_name
from forty_tui.words.translator import Words

ARTICLES = ("the", "el", "la")


def moves_meant(narrator: Narrator[Any], view: View, typed: str) -> tuple[str, ...]:
    """The moves that the text may mean. Any other text is left for the rules to read or refuse."""
    words, wanted = narrator.words, folded(typed)
    for number, call in enumerate(view.calls, 1):
        names = (str(number), narrator.choice(view, call).strip("“”"), call_name(words, call))
        if wanted in map(folded, names):
            return (call,)
    if wanted in ("k", folded(words.say("turn it down"))):
        return ("keep",)
    verb, _, rest = wanted.partition(" ")
    if verb in ("rob", folded(words.say("rob"))) and (discard := card_meant(words, view, rest)):
        return (f"rob {discard}",)
    if view.takes_several:
        by_commas = "," in typed or card_meant(words, view, typed)
        parts = typed.split(",") if by_commas else typed.split()
        cards = [card_meant(words, view, part) for part in parts]
        if wanted in ("none", folded(words.say("none"))):
            return ("discard",)
        return (" ".join(("discard", *filter(None, cards))),) if all(cards) else (typed,)
    card = None if view.calls else card_meant(words, view, typed)
    if card is None:
        return (typed,)
    return view.moves_with(card) or (card,)


def card_meant(words: Words, view: View, typed: str) -> Card | None:
    """By its slot, its notation or its name; or by its rank, if the hand has only one of that."""
    text = " ".join(folded(typed).split())
    for number, card in enumerate(view.slots, 1):
        if text in (str(number), str(number % 10)):
            return card
    if text.isdigit():
        return None
    # Names come before the notation, because "as" is any ace in Spanish.
    for cards in (view.hand, (*pack(), JOKER)):
        found = [card for card in cards if set(text.split()) <= _names(words, card)]
        if len(found) == 1:
            return found[0]
    with suppress(SetupError):
        return Card(text)
    return None


def _names(words: Words, card: Card) -> set[str]:
    return {*folded(words.card_name(card)).split(), card.rank.lower(), *ARTICLES}
