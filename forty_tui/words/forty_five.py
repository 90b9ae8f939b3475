"""What is said at a Forty Five table."""

from forty_tui.games.cards import Card, Suit
from forty_tui.games.events import Cut, Dealt, Event
from forty_tui.games.forty_five.events import (
    AllowOrObject,
    BonusScored,
    Conceded,
    CutOrKnock,
    HandEnded,
    Jinked,
    Judged,
    MustRob,
    Offended,
    PackCut,
    Played,
    Robbed,
    RobOrKeep,
    ThrewIn,
    TrickWon,
    TurnedDown,
    TurnedUp,
)
from forty_tui.games.forty_five.options import winnings
from forty_tui.games.forty_five.race import TARGET, TRICK
from forty_tui.games.forty_five.tricks import MustFollow, MustTrump, Trick
from forty_tui.games.forty_five.view import FortyFiveView
from forty_tui.games.rules import HAND_SIZE
from forty_tui.words.narrator import Line, Narrator
from forty_tui.words.reasons import explain
from forty_tui.words.spoken_count import spoken_count
from forty_tui.words.translator import sentence


class FortyFiveNarrator(Narrator[FortyFiveView]):
    regulars = ("Bríd", "Mick", "Nora", "Seán", "Peg", "Tom")

    def log(self, event: Event) -> list[Line]:
        say, name = self.say, self.words.card
        match event:
            case Dealt(dealer, number):
                return [
                    Line(say("Hand {number}, {deals}", number=number, deals=self.deals(dealer)))
                ]
            case TurnedUp(card):
                return [Line(say("Turned up: {card}", card=name(card)))]
            case Robbed(seat, card, None):
                return [Line(say("robbed {card}", card=name(card)), seat)]
            case Robbed(seat, card, Card() as discard):
                text = say("robbed {card} for {discard}", card=name(card), discard=name(discard))
                return [Line(text, seat)]
            case TurnedDown(seat, card):
                return [Line(say("turned down {card}", card=name(card)), seat)]
            case Played(seat, card, led):
                return [Line(say("led {card}", card=name(card)) if led else name(card), seat)]
            case TrickWon(trick, points):
                return [Line(say("trick +{points}", points=points), trick.winner.seat, scores=True)]
            case BonusScored(seat, _, points):
                return [Line(say("best trump +{points}", points=points), seat, scores=True)]
            case Jinked(side):
                return [Line(say("Jink: {name}", name=self.side_name(side)), scores=True)]
            case HandEnded(_, scores) if count := spoken_count(self.words, scores):
                return [Line(say("Count: {count}", count=count))]
            case PackCut(seat, cards):
                return [Line(say("cuts {count}", count=cards) if cards else say("knocks"), seat)]
            case Offended(seat):
                return [Line(self._offence(event), seat)]
            case Judged(seat, allowed):
                return [Line(say("allows it") if allowed else say("objects"), seat)]
            case ThrewIn(seat):
                return [Line(say("throws in"), seat)]
            case Conceded():
                return [Line(self.conceded(event), scores=True)]
        return super().log(event)

    def moment(self, event: Event) -> str | None:
        say, name = self.say, self.words.card
        match event:
            case Cut(_, dealer):
                return say("Low card cut: {deals}", deals=self.deals(dealer))
            case Robbed(seat, card) if seat != self.seat:
                return say("{name} robs {card}", name=self.names[seat], card=name(card))
            case TurnedDown(seat, card) if seat != self.seat:
                return say("{name} turns down {card}", name=self.names[seat], card=name(card))
            case BonusScored(seat, _, points):
                return say("Best trump: {name} +{points}", name=self.names[seat], points=points)
            case Offended(seat):
                return f"{self.names[seat]}: {self._offence(event)}"
            case ThrewIn(seat):
                return f"{self.names[seat]}: {say('throws in')}"
            case Conceded():
                return self.conceded(event)
            case Jinked():
                return say("Jink! All five tricks")
        return None

    def caption(self, event: Event) -> str:
        say, name = self.say, self.words.card
        match event:
            case TurnedUp(card, None):
                return say("The joker is turned up: the dealer must take it")
            case TurnedUp(card, Suit() as trumps):
                return say(
                    "{card} is turned up: {suit} are trumps",
                    card=name(card),
                    suit=self.words.suit(trumps),
                )
            case TrickWon(Trick(_, (seat, card)), points):
                return say(
                    "Trick to {name}, with {card}: +{points}",
                    name=self.names[seat],
                    card=name(card),
                    points=points,
                )
        return ""

    def explain(self, event: Event, view: FortyFiveView) -> str:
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

    def headline(self, view: FortyFiveView) -> str:
        if view.trumps is None:
            return sentence(self.deals(view.dealer))
        trumps = self.words.suit(view.trumps)
        if view.suit_led is None:
            return sentence(self.say("{trumps} up", trumps=trumps))
        if view.suit_led == view.trumps:
            return self.say("Trump led, {trumps} up", trumps=trumps)
        led = self.words.one_of(view.suit_led)
        return sentence(self.say("{suit} led, {trumps} up", suit=led, trumps=trumps))

    def request(self, view: FortyFiveView) -> str:
        say = self.say
        match view.asked:
            case MustRob(card):
                return say(
                    "You dealt, so you take {card}: pick a discard", card=self.words.card(card)
                )
            case RobOrKeep(card) if "keep" not in view.legal_moves:
                return say("Discard to rob {card}", card=self.words.card(card))
            case RobOrKeep(card):
                return say(
                    "Your ace robs {card}: discard, or k to turn it down",
                    card=self.words.card(card),
                )
            case CutOrKnock():
                return say("The dealer offers you the pack")
            case AllowOrObject(offence):
                return f"{self.names[offence.seat]}: {self._offence(offence)}"
            case MustFollow(suit):
                return say("Your play: follow {suit} or trump", suit=self.words.suit(suit))
            case MustTrump():
                return say("Your play: a trump")
        return say("Your play") if view.trick else say("Your lead")

    def preview(self, view: FortyFiveView, card: Card) -> str:
        say, name = self.say, self.words.card
        if reason := view.refusal(card):
            return explain(self.words, reason)
        if view.robbing and view.face_up:
            return say(
                "Discard {card} and take {turned}", card=name(card), turned=name(view.face_up)
            )
        if view.winning is None:
            if card not in view.trump_order:
                return sentence(say("{card} is a plain card", card=name(card)))
            place, of = view.trump_order.index(card) + 1, len(view.trump_order)
            return sentence(
                say("{card} is trump number {place} of {of}", card=name(card), place=place, of=of)
            )
        details = {"card": name(card), "best": name(view.winning.card)}
        text = (
            say("{card} beats {best}", **details)
            if view.would_lead(card)
            else say("{card} does not beat {best}", **details)
        )
        if view.side_of(view.winning.seat) == self.side:
            text += say(", which is your partner's")
        return sentence(text)

    def choice(self, view: FortyFiveView, move: str) -> str:
        say = self.say
        calls = {"knock": say("knock"), "allow": say("allow"), "object": say("object")}
        return calls.get(move) or say("cut {count}", count=move.removeprefix("cut "))

    def preview_move(self, view: FortyFiveView, move: str) -> str:
        return {
            "knock": self.say("Leave the pack as it is"),
            "allow": self.say("Let them play on"),
            "object": self.say("Make them throw in their hand"),
        }.get(move, self.say("Move that many cards from the top to the bottom"))

    def move(self, view: FortyFiveView, move: str) -> str:
        if move == "keep":
            return self.say("turn it down")
        if move.startswith("rob "):
            return self.say("rob for {card}", card=self.words.card(Card(move[4:])))
        return self.words.card(Card(move)) if move in view.hand else self.choice(view, move)

    def table_in_words(self, view: FortyFiveView) -> list[str]:
        say, card = self.say, self.words.card
        lines = [f"{self.headline(view)}."]
        if view.face_up and not view.tricks:
            lines[0] += " " + sentence(say("{card} turned up", card=card(view.face_up))) + "."
        if best := view.winning:
            plays = ", ".join(f"{self.names[seat]} {card(played)}" for seat, played in view.trick)
            lines.append(
                say("Trick: {plays}. Winning: {name}.", plays=plays, name=self.names[best.seat])
            )
        return lines

    def score_in_words(self, view: FortyFiveView) -> list[str]:
        return [*super().score_in_words(view), self.warning(view), self.bonus(view)]

    def seat_notes(self, view: FortyFiveView, seat: int) -> list[str]:
        if seat in view.thrown_in:
            return [self.say("thrown in")]
        if taken := [rob.card.face for rob in view.robs if rob.seat == seat]:
            return [self.words.say_as("seat note", "robbed {card}", card=" ".join(taken))]
        return [self.say("dealt the ace")] if seat == view.ace_holder else []

    def middle(self, view: FortyFiveView) -> list[str]:
        """A few words for the middle of the table."""
        if view.trumps is None:
            return []
        under_way = view.trick or view.turn is not None
        number = len(view.tricks) + 1 if under_way else max(len(view.tricks), 1)
        lines = [self.say("trick {number} of {tricks}", number=number, tricks=HAND_SIZE)]
        if view.face_up:
            lines.append(self.say("{card} turned up", card=view.face_up.face))
        return lines

    def how_won(self, view: FortyFiveView) -> str:
        takers = [view.side_of(trick.winner.seat) for trick in view.tricks]
        if view.conceded:
            takers += [view.conceded.side] * view.conceded.tricks
        if len(takers) == HAND_SIZE and len(set(takers)) == 1:
            return self.say("A jink: all five tricks win the game.")
        if sum(score >= view.target for score in view.scores) > 1:
            return self.say("First to {target} wins, counted trick by trick.", target=view.target)
        return self.say("First to {target}.", target=view.target)

    def outcome(self, view: FortyFiveView, side: int) -> list[str]:
        told = super().outcome(view, side)
        if view.winner is None or self.side is None or view.options.games_to_win == 1:
            return told
        euro = winnings(view.sides, won=side == self.side)
        return [*told, self.say("The stake, in play money: {euro:+} euro", euro=euro)]

    def conceded(self, event: Conceded) -> str:
        return self.say(
            "The rest to {name}: +{points}", name=self.side_name(event.side), points=event.points
        )

    def last_word(self, ended: HandEnded) -> str:
        count = spoken_count(self.words, ended.scores)
        return f"“{sentence(count)}”" if count else ""

    def _offence(self, event: Offended) -> str:
        card = self.words.card(event.card) if event.card else ""
        return {
            "wrong card": self.say("{card} is a wrong card", card=card),
            "false rob": self.say("robs without the ace"),
            "forgotten rob": self.say("plays {card}, forgetting to rob", card=card),
        }[event.offence]

    def warning(self, view: FortyFiveView) -> str:
        if max(view.scores) != view.target - TRICK:
            return ""
        if view.target == TARGET:
            return self.say("Forty on board!")
        return self.say("Twenty on board!")

    def bonus(self, view: FortyFiveView) -> str:
        if view.best_trump is None:
            return ""
        card = view.best_trump.card.face
        if self.words.spelled:
            card = self.words.card(view.best_trump.card)
        if view.bonus_scored:
            return self.say("Best trump {card}, scored", card=card)
        if view.turn is None and max(view.scores) >= view.target:
            return ""
        return self.say("Best so far {card}: +5?", card=card)
