"""What is said about one game to one seat. Each family has a narrator of its own."""

from collections.abc import Collection, Sequence
from typing import Any, Generic, NamedTuple, TypeVar

from forty_tui.games.cards import Card, Slots, Suit
from forty_tui.games.events import Conceded, Cut, Event, Won
from forty_tui.games.rules import Rules, View
from forty_tui.words.translator import Words

V = TypeVar("V", bound=View)


class Line(NamedTuple):
    """A line of the play log."""

    text: str
    seat: int | None = None
    """Who did it. The log puts their name first."""
    scores: bool = False


def spoken(seat: int, text: str) -> Line:
    return Line(f"“{text}”", seat)


class Narrator(Generic[V]):
    rules: Rules[Any]
    """Set by `narrator_for`. A narrator that only names the sides needs none."""

    def __init__(
        self,
        words: Words,
        names: Sequence[str],
        sides: int,
        seat: int | None,
        bots: Collection[int] = (),
    ) -> None:
        self.words = words
        self.sides = sides
        self.seat = seat
        self.bots = bots
        self.names = [
            name or (self.say("You") if n == seat else self.say("Player {number}", number=n + 1))
            for n, name in enumerate(names)
        ]
        self.full_names = tuple(self.names)
        """Kept whole, while a screen shortens `names`."""
        self.retort: tuple[Slots, Line] | None = None
        """A bot's answer to the player's dicho, and the hand that they held. It shows as long."""

    def say(self, message: str, /, **details: object) -> str:
        """Like `Words.say`, but a detail that is a card or a suit is given its name."""
        cards = {key: self.words.card(v) for key, v in details.items() if isinstance(v, Card)}
        suits = {key: self.words.suit(v) for key, v in details.items() if isinstance(v, Suit)}
        return self.words.say(message, **details | cards | suits)

    @property
    def side(self) -> int | None:
        return None if self.seat is None else self.seat % self.sides

    def side_name(self, side: int) -> str:
        return self.words.together(self.names[side :: self.sides])

    def log(self, event: Event) -> list[Line]:
        match event:
            case Cut(cuts):
                return [Line(self.say("cuts {card}", card=card), seat) for seat, card in cuts]
            case Won(side):
                return [Line(self.victory(side), scores=True)]
        return []

    def moment(self, event: Event) -> str | None:
        """A few words to show in a banner, if the event deserves one."""
        return None

    def remarks(self, event: Event, view: V) -> list[Line]:
        """What the bots say at this moment, unasked."""
        return []

    def sayings(self) -> list[str]:
        """What a player can call."""
        return []

    def answer(self, saying: str, view: V, count: int) -> tuple[int, str] | None:
        """The bot that answers the viewer's call number `count`, and what it says."""
        return None

    def headline(self, view: V) -> str:
        """How far the game has come."""
        raise NotImplementedError

    def request(self, view: V) -> str:
        """What this seat is asked to do on its turn."""
        raise NotImplementedError

    def request_by_touch(self, view: V) -> str:
        """The same, naming no key."""
        return self.request(view)

    def preview(self, view: V, card: Card) -> str:
        """What the card would do."""
        raise NotImplementedError

    def how_won(self, view: V) -> str:
        raise NotImplementedError

    def outcome(self, view: V, side: int) -> list[str]:
        """How the game was won, and where that leaves the match."""
        if view.options.games_to_win == 1:
            return [self.how_won(view)]
        return [self.how_won(view), self.games_won(view)]

    def ending(self, view: V, won: Won) -> list[str]:
        if isinstance(won, Conceded):
            return [self.say("The game was given up.")]
        return self.outcome(view, won.side)

    def games_won(self, view: V) -> str:
        return self.say("Games: {won}", won=self.score(view.games_won))

    def stage_over(self, view: V) -> str:
        if view.winner is None:
            return self.say("Game {number}", number=sum(view.games_won))
        return self.say("Match over") if view.options.games_to_win > 1 else self.say("Game over")

    def move(self, view: V, move: str) -> str:
        """A move as the coach names it."""
        raise NotImplementedError

    def move_in_full(self, view: V, move: str) -> str:
        """The same, where there is room for all that it does."""
        return self.move(view, move)

    def alternative(self, view: V, move: str, to: str) -> str:
        """A move as the coach names it in the middle of a sentence about another."""
        name = self.move(view, move)
        return name if name in map(self.words.card, view.hand) else f"“{name}”"

    def preview_marks(self, view: V, marked: Collection[Card]) -> str:
        return ""

    def about_offending(self) -> str:
        return self.say("That would be an offence.")

    def caption(self, event: Event) -> str:
        """A sentence for under the table, while the event is on show."""
        return ""

    def account(self, events: Sequence[Event], view: V) -> str:
        """What a move or a deal did, and why it scored, for a replay."""
        sentences = (self.explain(event, view) for event in events)
        return " ".join(text if text[-1] in ".!" else f"{text}." for text in sentences if text)

    def explain(self, event: Event, view: V) -> str:
        return self.caption(event) or ". ".join(map(self.spell, self.log(event)))

    def opens(self, event: Event) -> int:
        """1 if the event begins the smaller of the game's stages, 2 the larger, or else 0."""
        raise NotImplementedError

    def stages(self) -> tuple[str, str]:
        """The names of the smaller and the larger stage, such as trick and hand."""
        raise NotImplementedError

    def score(self, scores: Sequence[int]) -> str:
        sides = (f"{self.side_name(side)} {score}" for side, score in enumerate(scores))
        return self.words.in_flow(", ".join(sides))

    def choice(self, view: V, move: str) -> str:
        """A move as one of a list, when a card has several."""
        return move

    def preview_move(self, view: V, move: str) -> str:
        return ""

    def in_words(self, event: Event, view: V) -> list[str]:
        """An event for someone who has no board to look at."""
        lines = [self.spell(line) for line in self.log(event)]
        return lines + self.ending(view, event) if isinstance(event, Won) else lines

    def table_in_words(self, view: V) -> list[str]:
        raise NotImplementedError

    def hand_in_words(self, view: V) -> str:
        held = (f"{n} {self.words.card(card)}" for n, card in enumerate(view.slots, 1) if card)
        return self.say("Hand: {cards}.", cards=", ".join(held) or self.say("none"))

    def score_in_words(self, view: V) -> list[str]:
        lines = [self.say("Score: {score}", score=self.score(view.scores))]
        if view.options.games_to_win > 1:
            lines.append(self.games_won(view))
        return lines

    def request_in_words(self, view: V) -> str:
        calls = ", ".join(f"{n} {self.choice(view, call)}" for n, call in enumerate(view.calls, 1))
        if view.takes_several:
            return self.say("Type your discards, such as 1 4 5, or none.")
        return f"{self.request(view)}. {calls}".strip()

    def moves_in_words(self, view: V) -> list[str]:
        """What each move would do."""
        if view.calls:
            return [
                f"{self.choice(view, call)}: {self.preview_move(view, call)}" for call in view.calls
            ]
        if view.takes_several or not view.legal_moves:
            return [self.request_in_words(view) if view.legal_moves else self.waiting_for(view)]
        return [f"{n}. {self.preview(view, card)}" for n, card in enumerate(view.slots, 1) if card]

    def spell(self, line: Line, in_full: bool = False) -> str:
        names = self.full_names if in_full else self.names
        return line.text if line.seat is None else f"{names[line.seat]}: {line.text}"

    def waiting_for(self, view: V) -> str:
        if view.turn is None or view.turn == self.seat:
            return ""
        return self.say("{name} to play", name=self.names[view.turn])

    def victory(self, side: int) -> str:
        if side == self.side:
            return self.say("You win!")
        count = len(self.names) // self.sides
        return self.words.plural("{name} wins", "{name} win", count, name=self.side_name(side))

    def deals(self, dealer: int) -> str:
        if dealer == self.seat:
            return self.say("your deal")
        return self.say("{name} deals", name=self.names[dealer])
