"""What is said at a Forty Five table."""

from forty_tui.games.cards import Card, Suit
from forty_tui.games.events import Event, Turn
from forty_tui.games.forty_five import events
from forty_tui.games.forty_five.view import FortyFiveView
from forty_tui.games.tricks.events import HandEnded
from forty_tui.words.narrator import Line, spoken
from forty_tui.words.pub_talk import Saying, high_man, jink_is_on, on_board, remark, rival_bot
from forty_tui.words.spoken_count import spoken_count
from forty_tui.words.translator import sentence
from forty_tui.words.tricks import TrickNarrator


class FortyFiveNarrator(TrickNarrator[FortyFiveView]):
    def log(self, event: Event) -> list[Line]:
        say = self.say
        match event:
            case events.TurnedUp(card):
                return [Line(say("Turned up: {card}", card=card))]
            case events.Robbed(seat, card, None):
                return [Line(say("robbed {card}", card=card), seat)]
            case events.Robbed(seat, card, Card() as discard):
                return [Line(say("robbed {card} for {discard}", card=card, discard=discard), seat)]
            case events.TurnedDown(seat, card):
                return [Line(say("turned down {card}", card=card), seat)]
            case events.Jinked(side):
                return [Line(say("Jink: {name}", name=self.side_name(side)), scores=True)]
            case HandEnded() if count := self._count(event):
                return [Line(say("Count: {count}", count=count))]
            case events.PackCut(seat, cards):
                return [Line(say("cuts {count}", count=cards) if cards else say("knocks"), seat)]
            case events.Offended(seat):
                return [Line(self._offence(event), seat)]
            case events.Judged(seat, allowed):
                return [Line(say("allows it") if allowed else say("objects"), seat)]
            case events.ThrewIn(seat):
                return [Line(say("throws in"), seat)]
            case events.Conceded():
                return [Line(self._conceded(event), scores=True)]
        return super().log(event)

    def moment(self, event: Event) -> str | None:
        say = self.say
        match event:
            case events.Robbed(seat, card) if seat != self.seat:
                return say("{name} robs {card}", name=self.names[seat], card=card)
            case events.TurnedDown(seat, card) if seat != self.seat:
                return say("{name} turns down {card}", name=self.names[seat], card=card)
            case events.Offended(seat):
                return f"{self.names[seat]}: {self._offence(event)}"
            case events.ThrewIn(seat):
                return f"{self.names[seat]}: {say('throws in')}"
            case events.Conceded():
                return self._conceded(event)
            case events.Jinked():
                return say("Jink! All five tricks")
        return super().moment(event)

    def caption(self, event: Event) -> str:
        say = self.say
        match event:
            case events.TurnedUp(card, None):
                return say("The joker is turned up: the dealer must take it")
            case events.TurnedUp(card, Suit() as trumps):
                return say("{card} is turned up: {suit} are trumps", card=card, suit=trumps)
        return super().caption(event)

    def request(self, view: FortyFiveView) -> str:
        say = self.say
        match view.asked:
            case events.MustRob(card):
                return say("You dealt, so you take {card}: pick a discard", card=card)
            case events.RobOrKeep(card) if "keep" not in view.legal_moves:
                return say("Discard to rob {card}", card=card)
            case events.RobOrKeep(card):
                return say("Your ace robs {card}: discard, or k to turn it down", card=card)
            case events.CutOrKnock():
                return say("The dealer offers you the pack")
            case events.AllowOrObject(offence):
                return f"{self.names[offence.seat]}: {self._offence(offence)}"
        return super().request(view)

    def request_by_touch(self, view: FortyFiveView) -> str:
        if isinstance(view.asked, events.RobOrKeep) and "keep" in view.legal_moves:
            return self.say("Your ace robs {card}: tap a discard", card=view.asked.card)
        return self.request(view)

    def preview(self, view: FortyFiveView, card: Card) -> str:
        if not (view.robbing and view.face_up) or view.refusal(card):
            return super().preview(view, card)
        return self.say("Discard {card} and take {turned}", card=card, turned=view.face_up)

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
            return self.say("rob, discarding {card}", card=Card(move[4:]))
        return super().move(view, move)

    def table_in_words(self, view: FortyFiveView) -> list[str]:
        lines = super().table_in_words(view)
        if view.face_up and not view.tricks:
            lines[0] += " " + sentence(self.say("{card} turned up", card=view.face_up)) + "."
        return lines

    def seat_notes(self, view: FortyFiveView, seat: int) -> list[str]:
        if seat in view.thrown_in:
            return [self.say("thrown in")]
        if taken := [rob.card.face for rob in view.robs if rob.seat == seat]:
            return [self.words.say_as("seat note", "robbed {card}", card=" ".join(taken))]
        return [self.say("dealt the ace")] if seat == view.ace_holder else []

    def middle(self, view: FortyFiveView) -> list[str]:
        lines = super().middle(view)
        if view.trumps and view.face_up:
            lines.append(self.say("{card} turned up", card=view.face_up.face))
        return lines

    def how_won(self, view: FortyFiveView) -> str:
        if view.jinked_by is not None:
            return self.say("A jink: all five tricks win the game.")
        if sum(score >= view.target for score in view.scores) > 1:
            return self.say("First to {target} wins, counted trick by trick.", target=view.target)
        return super().how_won(view)

    def unplayed_tricks(self, view: FortyFiveView) -> str:
        return self._conceded(view.conceded) if view.conceded else ""

    def _conceded(self, event: events.Conceded) -> str:
        name = self.side_name(event.side)
        return self.say("The rest to {name}: +{points}", name=name, points=event.points)

    def last_word(self, ended: HandEnded) -> str:
        count = self._count(ended)
        return f"“{sentence(count)}”" if count else ""

    def _count(self, ended: HandEnded) -> str:
        """It is not called once the game is over, at the target or by a jink."""
        over = max(ended.scores) >= self.rules.target or max(ended.gains) == sum(ended.gains)
        return "" if over else spoken_count(self.words, ended.scores)

    def _offence(self, event: events.Offended) -> str:
        return {
            "wrong card": self.say("reneges with {card}", card=event.card),
            "false rob": self.say("robs without the ace"),
            "forgotten rob": self.say("plays {card}, forgetting to rob", card=event.card),
        }[event.offence]

    def warning(self, view: FortyFiveView) -> str:
        return self._worded(Saying.ON_BOARD) if on_board(view) else ""

    def remarks(self, event: Event, view: FortyFiveView) -> list[Line]:
        if not isinstance(event, Turn) or not (found := remark(view, self.bots)):
            return []
        seat, saying = found
        said = [spoken(seat, self._worded(saying))]
        if saying is not Saying.WHAT_WAS_LED:
            return said
        answered = self._answer(saying, view, seat)
        return [*said, spoken(*answered)] if answered else []

    def sayings(self) -> list[str]:
        return [self._worded(saying) for saying in Saying]

    def answer(self, saying: str, view: FortyFiveView, count: int) -> tuple[int, str] | None:
        meant = next(each for each in Saying if self._worded(each) == saying)
        return self._answer(meant, view, view.seat or 0)

    def _worded(self, saying: Saying) -> str:
        if saying is Saying.ON_BOARD and self.rules.target == 25:
            return self.say("Twenty on board!")
        return self.say(saying)

    def _answer(self, saying: Saying, view: FortyFiveView, caller: int) -> tuple[int, str] | None:
        bot = rival_bot(view, self.bots, caller, view.side_of(caller))
        return None if bot is None else (bot, self._reply(saying, view, caller))

    def _reply(self, saying: Saying, view: FortyFiveView, caller: int) -> str:
        say = self.say
        match saying:
            case Saying.WHAT_WAS_LED if view.trick:
                return self.headline(view)
            case Saying.WHAT_WAS_LED if view.trumps:
                return say("Nothing yet, {trumps} up", trumps=view.trumps)
            case Saying.WHAT_WAS_LED:
                return say("Give us a chance to deal")
            case Saying.THE_COUNT:
                return sentence(spoken_count(self.words, view.scores)) or say("Someone is home")
            case Saying.STICK_HIM if view.dealer == caller:
                return say("You dealt them yourself")
            case Saying.STICK_HIM:
                return say("Too late for that") if view.tricks else say("Play your own cards")
            case Saying.HIGH_MAN if high_man(view) is None:
                return say("It's level at the top")
            case Saying.HIGH_MAN:
                own = high_man(view) == view.side_of(caller)
                return say("That's yourself") if own else say("We can all count")
            case Saying.ON_BOARD:
                return say("One trick would do it") if on_board(view) else say("Count them again")
            case Saying.JINK if view.jinked_by is not None:
                return say("All five, and the game")
            case Saying.JINK:
                return say("It isn't home yet") if jink_is_on(view) else say("No sign of one")
