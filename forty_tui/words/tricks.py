"""What is said at the table of any trick game."""

from typing import TypeVar

from forty_tui.games.cards import Card
from forty_tui.games.events import Cut, Dealt, Event
from forty_tui.games.rules import HAND_SIZE
from forty_tui.games.tricks.events import BonusScored, HandEnded, Played, TrickWon
from forty_tui.games.tricks.trick import MustFollow, MustTrump
from forty_tui.games.tricks.view import TrickView
from forty_tui.words.narrator import Line, Narrator
from forty_tui.words.reasons import explain
from forty_tui.words.translator import sentence

V = TypeVar("V", bound=TrickView)


class TrickNarrator(Narrator[V]):
    def log(self, event: Event) -> list[Line]:
        say, name = self.say, self.words.card
        match event:
            case Dealt(dealer, number):
                deals = self.deals(dealer)
                return [Line(say("Hand {number}, {deals}", number=number, deals=deals))]
            case Played(seat, card, led):
                return [Line(say("led {card}", card=card) if led else name(card), seat)]
            case TrickWon(trick, points):
                return [Line(say("trick +{points}", points=points), trick.winner.seat, scores=True)]
            case BonusScored(seat, _, points):
                return [Line(say("best trump +{points}", points=points), seat, scores=True)]
        return super().log(event)

    def moment(self, event: Event) -> str | None:
        say = self.say
        match event:
            case Cut(_, dealer):
                return say("Low card cut: {deals}", deals=self.deals(dealer))
            case BonusScored(seat, _, points):
                return say("Best trump: {name} +{points}", name=self.names[seat], points=points)
        return None

    def caption(self, event: Event) -> str:
        if not isinstance(event, TrickWon):
            return ""
        seat, card = event.trick.winner
        details = {"name": self.names[seat], "card": card, "points": event.points}
        return self.say("Trick to {name}, with {card}: +{points}", **details)

    def explain(self, event: Event, view: V) -> str:
        if not isinstance(event, TrickWon):
            return super().explain(event, view)
        card = event.trick.winner.card
        if view.is_trump(card) or card.suit is None:
            why = self.say("the highest trump in it")
        else:
            why = self.say("the highest {suit}, with no trump", suit=self.words.one_of(card.suit))
        return f"{self.caption(event)} ({why})"

    def opens(self, event: Event) -> int:
        if isinstance(event, Dealt):
            return 2
        return 1 if isinstance(event, Played) and event.led else 0

    def stages(self) -> tuple[str, str]:
        return self.say("trick"), self.say("hand")

    def headline(self, view: V) -> str:
        if view.trumps is None:
            return sentence(self.deals(view.dealer))
        if view.suit_led is None:
            return sentence(self.say("{trumps} up", trumps=view.trumps))
        if view.suit_led == view.trumps:
            return self.say("Trump led, {trumps} up", trumps=view.trumps)
        led = self.words.one_of(view.suit_led)
        return sentence(self.say("{suit} led, {trumps} up", suit=led, trumps=view.trumps))

    def request(self, view: V) -> str:
        say = self.say
        match view.asked:
            case MustFollow(suit):
                return say("Your play: follow {suit} or trump", suit=suit)
            case MustTrump():
                return say("Your play: a trump")
        return say("Your play") if view.trick else say("Your lead")

    def preview(self, view: V, card: Card) -> str:
        say, best = self.say, view.winning
        if reason := view.refusal(card):
            return explain(self.words, reason)
        if best is None and card in view.trump_order:
            place, of = view.trump_order.index(card) + 1, len(view.trump_order)
            text = say("{card} is trump number {place} of {of}", card=card, place=place, of=of)
        elif best is None:
            text = say("{card} is a plain card", card=card)
        elif view.would_win(card):
            text = say("{card} beats {best}", card=card, best=best.card)
        else:
            text = say("{card} does not beat {best}", card=card, best=best.card)
        if best and view.side_of(best.seat) == self.side:
            text += say(", which is your partner's")
        return sentence(text)

    def move(self, view: V, move: str) -> str:
        return self.words.card(Card(move)) if move in view.hand else self.choice(view, move)

    def table_in_words(self, view: V) -> list[str]:
        say, card = self.say, self.words.card
        lines = [f"{self.headline(view)}."]
        if best := view.winning:
            plays = ", ".join(f"{self.names[seat]} {card(played)}" for seat, played in view.trick)
            name = self.names[best.seat]
            lines.append(say("Trick: {plays}. Winning: {name}.", plays=plays, name=name))
        return lines

    def score_in_words(self, view: V) -> list[str]:
        return [*super().score_in_words(view), self.warning(view), self.bonus(view)]

    def middle(self, view: V) -> list[str]:
        """A few words for the middle of the table."""
        if view.trumps is None:
            return []
        under_way = view.trick or view.turn is not None
        number = len(view.tricks) + 1 if under_way else max(len(view.tricks), 1)
        return [self.say("trick {number} of {tricks}", number=number, tricks=HAND_SIZE)]

    def how_won(self, view: V) -> str:
        return self.say("First to {target}.", target=view.target)

    def outcome(self, view: V, side: int) -> list[str]:
        lines = super().outcome(view, side)
        if view.winner is None or self.side is None or view.options.games_to_win == 1:
            return lines
        euro = self.rules.winnings(view.sides, won=side == self.side)
        return [*lines, self.say("The stake, in play money: {euro:+} euro", euro=euro)]

    def bonus(self, view: V) -> str:
        if view.best_trump is None:
            return ""
        best = view.best_trump.card
        card = best if self.words.spelled else best.face
        if view.bonus_scored:
            return self.say("Best trump {card}, scored", card=card)
        if view.turn is None and max(view.scores) >= view.target:
            return ""
        return self.say("Best so far {card}: +5?", card=card)

    def warning(self, view: V) -> str:
        """A line under the scores, on what is at stake."""
        raise NotImplementedError

    def seat_notes(self, view: V, seat: int) -> list[str]:
        raise NotImplementedError

    def last_word(self, ended: HandEnded) -> str:
        """The closing line of a hand's summary."""
        raise NotImplementedError

    def unplayed_tricks(self, view: V) -> str:
        """What became of the tricks that were never played."""
        return ""
