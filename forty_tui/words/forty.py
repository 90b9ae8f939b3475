"""What is said at a Forty table."""

from collections.abc import Collection

from forty_tui.games.cards import Card
from forty_tui.games.events import Dealt, Event, Turn, Won
from forty_tui.games.forty import events
from forty_tui.games.forty.scoring import COUNTING_PILE, TARGET, ZAPATERO, PileCount
from forty_tui.games.forty.throws import Throw, in_order
from forty_tui.games.forty.view import FortyView
from forty_tui.words.dichos import ANSWERS, answer, dicho
from forty_tui.words.narrator import Line, Narrator, spoken
from forty_tui.words.translator import sentence


class FortyNarrator(Narrator[FortyView]):
    def log(self, event: Event) -> list[Line]:
        say = self.say
        match event:
            case Dealt(dealer, 1):
                return [Line(say("New pack, {deals}", deals=self.deals(dealer)))]
            case Dealt(_, number):
                return [Line(say("Deal {number}", number=number))]
            case events.RoundCalled(seat, _, 0):
                return [Line(say("Round, no points"), seat)]
            case events.RoundCalled(seat, _, points):
                return [Line(say("Round! +{points}", points=points), seat, scores=True)]
            case events.FourOfAKind(seat, rank):
                return [Line(say("Four of a kind: {rank}", rank=rank), seat, scores=True)]
            case events.Thrown(throw) if throw.captured:
                taken = self.words.cards(throw.picked_up)
                return [Line(say("{card} takes {cards}", card=throw.card, cards=taken), throw.seat)]
            case events.Thrown(throw):
                return [Line(self.words.card(throw.card), throw.seat)]
            case events.Gathered(throw) if throw.points:
                return [Line(self._scored(throw), throw.seat, scores=True)]
            case events.Missed(throw):
                return [Line(self._missed(throw))]
            case events.Zapateria():
                return [Line("¡Zapatería!"), *super().log(event)]
            case events.Counted(piles):
                return [self._counted(side, pile) for side, pile in enumerate(piles)]
        return super().log(event)

    def moment(self, event: Event) -> str | None:
        say = self.say
        match event:
            case events.Gathered(throw) if throw.points:
                return f"{self._feat(throw)[1]} · {self.names[throw.seat]} +{throw.points}"
            case events.RoundCalled(seat, _, points):
                name = self.names[seat]
                return say("¡Ronda! Three of a kind · {name} +{points}", name=name, points=points)
            case events.FourOfAKind(seat):
                return say("¡Doble ronda! Four of a kind: {name}", name=self.names[seat])
            case events.DogsEarned(side, dogs):
                return self.words.plural(
                    "¡Perro! Five tantos make a dog: {name}",
                    "¡Perros! Tantos change for {count} dogs: {name}",
                    dogs,
                    name=self.side_name(side),
                )
        return None

    def headline(self, view: FortyView) -> str:
        deal = self.say("deal {number} of {deals}", number=view.deal, deals=view.deals)
        return f"{deal} · {self.deals(view.dealer)}"

    def request(self, view: FortyView) -> str:
        if view.takes_marks:
            return self.say("Your throw: choose a card, and mark what it takes")
        return self.say("Your throw")

    def request_in_words(self, view: FortyView) -> str:
        if view.takes_marks:
            return self.say("Your throw. Name all that you pick up, as in: 5H takes 2 3 6.")
        return super().request_in_words(view)

    def moves_in_words(self, view: FortyView) -> list[str]:
        if not (view.takes_marks and view.legal_moves):
            return super().moves_in_words(view)
        about = self.say("No preview: mark what you take. The rivals get what you miss.")
        return [about, self.request_in_words(view)]

    def preview_marks(self, view: FortyView, marked: Collection[Card]) -> str:
        if not marked:
            return self.say("Nothing is marked")
        return self.say("Marked: {cards}", cards=self.words.cards(in_order(tuple(marked))))

    def preview(self, view: FortyView, card: Card) -> str:
        throws = view.throws_with(card)
        if len(throws) == 1:
            return self.throw(throws[0])
        ways = self.say(", or ").join(self.words.cards(throw.taken, "+") for throw in throws)
        return self.say("{card} takes {ways}: you choose", card=card, ways=ways)

    def about_offending(self) -> str:
        return self.say("That would leave cards to your rivals.")

    def caption(self, event: Event) -> str:
        if isinstance(event, events.Missed):
            return self._missed(event.throw)
        if isinstance(event, events.Thrown | events.Gathered) and event.throw.taken:
            return f"{self.names[event.throw.seat]}: {self.throw(event.throw)}"
        return ""

    def explain(self, event: Event, view: FortyView) -> str:
        match event:
            case events.Thrown(throw):
                return f"{self.names[throw.seat]}: {self.throw(throw)}"
            case events.Gathered(throw) if throw.points:
                causes = [self.say("matching the card just thrown")] if throw.fall else []
                if throw.clearing:
                    causes.append(self.say("emptying the table"))
                return self.say("It scores for {cause}", cause=self.say(" and ").join(causes))
            case events.Gathered():
                return ""
            case events.RoundCalled(seat, _, points):
                details = {"name": self.names[seat], "points": points}
                return self.say("{name}: a round, three of one rank, +{points}", **details)
        return super().explain(event, view)

    def opens(self, event: Event) -> int:
        if not isinstance(event, Dealt):
            return 0
        return 2 if event.number == 1 else 1

    def stages(self) -> tuple[str, str]:
        return self.say("deal"), self.say("pack")

    def choice(self, view: FortyView, move: str) -> str:
        return self.words.cards(view.throw_for(move).taken, "+")

    def preview_move(self, view: FortyView, move: str) -> str:
        return self.throw(view.throw_for(move))

    def move(self, view: FortyView, move: str) -> str:
        card = view.throw_for(move).card
        if len(view.throws_with(card)) == 1 and not view.takes_marks:
            return self.words.card(card)
        return self.move_in_full(view, move)

    def move_in_full(self, view: FortyView, move: str) -> str:
        throw = view.throw_for(move)
        card, taken = self.words.card(throw.card), self.choice(view, move)
        if view.takes_marks:
            taken = self.words.cards(throw.picked_up)
        if throw.missed and not taken:
            return self.say("{card} picks up nothing", card=card)
        return self.say("{card} takes {cards}", card=card, cards=taken) if taken else card

    def in_words(self, event: Event, view: FortyView) -> list[str]:
        if not isinstance(event, events.Counted):
            return super().in_words(event, view)
        lines = zip(super().in_words(event, view), event.piles, strict=True)
        return [f"{line} ({self.working(pile)})" for line, pile in lines]

    def table_in_words(self, view: FortyView) -> list[str]:
        table = self.say("Table: {cards}.", cards=self.words.cards(view.table) or self.say("none"))
        if view.last:
            table += self.say(" Last thrown: {card}.", card=view.last)
        return [table, self.thirty_eight(view)]

    def score_in_words(self, view: FortyView) -> list[str]:
        piles = self.say("Cards in the piles: {piles}", piles=self.score([*map(len, view.piles)]))
        return [*super().score_in_words(view), piles, sentence(self.headline(view))]

    def table_talk(self, view: FortyView) -> str:
        if self.retort and self.retort[0] == view.slots:
            return self.spell(self.retort[1])
        said = dicho(view, self.bots)
        return self.spell(spoken(*said)) if said else ""

    def remarks(self, event: Event, view: FortyView) -> list[Line]:
        said = dicho(view, self.bots) if isinstance(event, Turn) else None
        return [spoken(*said)] if said else []

    def sayings(self) -> list[str]:
        return list(ANSWERS)

    def answer(self, saying: str, view: FortyView, count: int) -> tuple[int, str] | None:
        return answer(saying, view, self.bots, count)

    def thirty_eight(self, view: FortyView, briefly: bool = False) -> str:
        stuck = [side for side in range(view.sides) if view.limit(side) == 38]
        names = ", ".join(map(self.side_name, stuck))
        if briefly and len(stuck) > 1:
            names = self.say("both sides")
        return self.say("¡38 que no juega! Only a fall scores: {name}", name=names) if stuck else ""

    def outcome(self, view: FortyView, side: int) -> list[str]:
        lines = super().outcome(view, side)
        if view.scores[1 - side] < ZAPATERO:
            lines.insert(1, self.say("¡Zapatero! Under ten: {name}", name=self.side_name(1 - side)))
        return lines

    def ending(self, view: FortyView, won: Won) -> list[str]:
        if not isinstance(won, events.Zapateria):
            return super().ending(view, won)
        loser = self.side_name(1 - won.side)
        return [
            self.how_won(view),
            self.say("¡Zapatero! Under ten: {name}", name=loser),
            self.say("In the first chica, that loses the mesa."),
        ]

    def games_won(self, view: FortyView) -> str:
        return self.words.say_as("chicas", "Games: {won}", won=self.score(view.games_won))

    def stage_over(self, view: FortyView) -> str:
        if view.options.games_to_win == 1:
            return super().stage_over(view)
        if view.winner is None:
            return self.words.say_as("chicas", "Game {number}", number=sum(view.games_won))
        return self.words.say_as("chicas", "Match over")

    def how_won(self, view: FortyView) -> str:
        if max(view.scores) < TARGET:
            return self.say("Four of a kind wins the game at once.")
        if len(set(view.scores)) == 1:
            return self.say("On level scores, the side that did not deal wins.")
        return self.say("¡Cuarenta, señores, gracias!")

    def throw(self, throw: Throw) -> str:
        card = self.words.card(throw.card)
        if not throw.taken:
            return self.say("{card} takes nothing and stays on the table", card=card)
        if not throw.captured:
            return self.say("{card} picks up nothing", card=card)
        text = self.say("{card} takes {cards}", card=card, cards=self.words.cards(throw.taken, "+"))
        if run := throw.picked_up[len(throw.taken) :]:
            text += self.say(", then the run {cards}", cards=self.words.cards(run))
        text += self.say(": {count} cards", count=len(throw.captured))
        return f"{text}. {self._scored(throw)}" if throw.points else text

    def counters(self, dogs: int, tantos: int) -> str:
        parts = [self.words.plural("{count} dog", "{count} dogs", dogs)] if dogs > 0 else []
        if tantos > 0:
            parts.append(self.words.plural("{count} tanto", "{count} tantos", tantos))
        return ", ".join(parts) or self.say("no tantos yet")

    def working(self, pile: PileCount) -> str:
        """The count as a sum that can be followed."""
        say = self.say
        if pile.limit:
            return say("a side on {limit} scores nothing here", limit=pile.limit)
        falla = say(", +2 falla") if pile.falla else ""
        if pile.instead:
            return {
                "dealing": say("level piles: two for dealing"),
                "level": say("level piles count nothing"),
                "larger": say("the larger pile, with neither at 20"),
            }[pile.instead] + falla
        return self._sum(pile) + falla

    def _counted(self, side: int, pile: PileCount) -> Line:
        details = {"name": self.side_name(side), "cards": pile.cards, "points": pile.points}
        text = self.say("Count: {name} {cards} cards, +{points}", **details)
        return Line(text, scores=pile.points > 0)

    def _missed(self, throw: Throw) -> str:
        rivals, cards = self.side_name((throw.seat + 1) % 2), self.words.cards(throw.missed)
        if self.side not in (None, throw.seat % 2):
            return self.say("Left behind, for your pile: {cards}", cards=cards)
        return self.say("Left behind, for {name}: {cards}", name=rivals, cards=cards)

    def _scored(self, throw: Throw) -> str:
        return self.say("{feat}! +{points}", feat=self._feat(throw)[0], points=throw.points)

    def _sum(self, pile: PileCount) -> str:
        over = pile.cards - COUNTING_PILE
        if over < 0:
            return self.say("under 20 cards count nothing")
        if over == 0:
            return self.say("6 for 20 cards")
        text = self.say("6 for 20, +{over} = {sum}", over=over, sum=pile.before_rounding)
        if pile.before_rounding % 2:
            text += self.say(", up to {points}", points=pile.before_rounding + 1)
        return text

    def _feat(self, throw: Throw) -> tuple[str, str]:
        """What a scoring throw is called in the log, and at the table."""
        say = self.say
        if throw.on_round:
            return say("Fall on a round"), say("¡Caída en ronda! A fall on a round")
        if throw.fall and throw.clearing:
            return say("Fall and clearing"), say("¡Caída y limpia! Fall and clearing")
        if throw.fall:
            return say("Fall"), say("¡Caída! A fall")
        return say("Clearing"), say("¡Limpia! A clearing")
