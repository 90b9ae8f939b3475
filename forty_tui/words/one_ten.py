"""What is said at a table of 110."""

from collections.abc import Collection
from typing import cast

from forty_tui.games.cards import Card, Suit
from forty_tui.games.events import Event
from forty_tui.games.forty_five.events import HandEnded
from forty_tui.games.forty_five.ranks import is_trump
from forty_tui.games.forty_five.view import FortyFiveView
from forty_tui.games.one_ten.auction import JINK
from forty_tui.games.one_ten.events import (
    AllPassed,
    BidOrPass,
    BidSettled,
    Called,
    Discard,
    Drew,
    NameTrumps,
    TookKitty,
    TrumpsNamed,
)
from forty_tui.games.one_ten.scoring import JINK_MADE
from forty_tui.games.one_ten.view import OneTenView
from forty_tui.games.rules import HAND_SIZE
from forty_tui.words.forty_five import FortyFiveNarrator
from forty_tui.words.narrator import Line
from forty_tui.words.reasons import explain
from forty_tui.words.translator import sentence


class OneTenNarrator(FortyFiveNarrator):
    def log(self, event: Event) -> list[Line]:
        say, cards = self.say, self.words.cards
        match event:
            case Called(seat):
                return [Line(self._call(event), seat)]
            case AllPassed():
                return [Line(say("All pass"))]
            case TookKitty(seat, _, None):
                return [Line(say("takes the kitty"), seat)]
            case TookKitty(seat, _, tuple() as kitty):
                return [Line(say("takes the kitty: {cards}", cards=cards(kitty)), seat)]
            case TrumpsNamed(seat, trumps):
                return [Line(say("names {suit}", suit=self.words.suit(trumps)), seat)]
            case Drew(seat, _, _, (_, *_) as drawn):
                return [Line(say("draws {cards}", cards=cards(drawn or ())), seat)]
            case Drew(seat, count):
                return [Line(self._drew(count), seat)]
            case BidSettled():
                return [Line(self.last_word(event), scores=True)]
        return super().log(event)

    def moment(self, event: Event) -> str | None:
        match event:
            case AllPassed():
                return self.say("All pass: the next player deals")
            case TookKitty(seat, bid):
                return self.say(
                    "The kitty to {name}, for {bid}", name=self.names[seat], bid=self._bid(bid)
                )
            case TrumpsNamed(seat, trumps) if seat != self.seat:
                return sentence(self.say("{trumps} up", trumps=self.words.suit(trumps)))
        return super().moment(event)

    def request(self, view: FortyFiveView) -> str:
        say, top = self.say, cast(OneTenView, view).top_call
        match view.asked:
            case BidOrPass() if top:
                return say(
                    "Your call. {name}: {call}", name=self.names[top.seat], call=self._call(top)
                )
            case BidOrPass():
                return say("Your call. Nobody has bid")
            case NameTrumps():
                return say("You have the kitty: name trumps")
            case Discard():
                return say("Mark your discards, then press Enter")
        return super().request(view)

    def choice(self, view: FortyFiveView, move: str) -> str:
        match move.split():
            case ["pass"]:
                return self.say("pass")
            case ["hold"]:
                return self.say("hold")
            case ["bid", points]:
                return f"“{self._bid(int(points))}”"
            case ["trump", suit]:
                return self.words.suit(Suit(suit))
        return super().choice(view, move)

    def move(self, view: FortyFiveView, move: str) -> str:
        match move.split():
            case ["bid", points]:
                return self.say("bid {bid}", bid=self._bid(int(points)))
            case ["discard"]:
                return self.say("keep all")
            case ["discard", *cards]:
                return self.say("discard {cards}", cards=self.words.cards(map(Card, cards)))
        return super().move(view, move)

    def preview_move(self, view: FortyFiveView, move: str) -> str:
        say = self.say
        match move.split():
            case ["pass"]:
                return say("Your side still scores whatever it takes")
            case ["hold"]:
                return say("As dealer, take the top bid for yourself")
            case ["bid", points] if int(points) == JINK:
                return say(
                    "Take all five tricks for {made}, or lose {bid}", made=JINK_MADE, bid=JINK
                )
            case ["bid", points]:
                return say("Take {bid} or more, or lose {bid}", bid=points)
            case ["trump", suit]:
                count = sum(is_trump(card, Suit(suit)) for card in view.hand)
                return self.words.plural(
                    "You would hold {count} trump", "You would hold {count} trumps", count
                )
        return super().preview_move(view, move)

    def preview_marks(self, view: FortyFiveView, marked: Collection[Card]) -> str:
        asked, kept = view.asked, len(view.hand) - len(marked)
        if isinstance(asked, Discard) and not asked.least <= len(marked) <= asked.most:
            return f"{explain(self.words, asked)} {self.say('Marked: {count}', count=len(marked))}"
        return self.say("You keep {kept} and draw {drawn}", kept=kept, drawn=HAND_SIZE - kept)

    def seat_notes(self, view: FortyFiveView, seat: int) -> list[str]:
        view = cast(OneTenView, view)
        calls = [call for call in view.auction if call.seat == seat]
        notes = [self._call(calls[-1])] if calls and view.contract in (None, calls[-1]) else []
        draws = [draw for draw in view.draws if draw.seat == seat and not view.tricks]
        return notes + [self._drew(draw.count) for draw in draws]

    def middle(self, view: FortyFiveView) -> list[str]:
        view = cast(OneTenView, view)
        if view.playing:
            return super().middle(view)
        return [self.say("the draw") if view.contract else self.say("the auction")]

    def warning(self, view: FortyFiveView) -> str:
        view = cast(OneTenView, view)
        if view.contract is None:
            return ""
        bid = self._bid(view.contract.points or 0)
        taken = view.taken[view.side_of(view.contract.seat)]
        return self.say("Bid {bid}, taken {taken}", bid=bid, taken=taken)

    def last_word(self, ended: HandEnded) -> str:
        assert isinstance(ended, BidSettled)
        details = {
            "name": self.names[ended.bidder],
            "bid": self._bid(ended.bid),
            "taken": ended.taken[ended.bidder % self.sides],
        }
        if ended.made:
            return self.say("{name}: bid {bid}, made with {taken}", **details)
        return self.say("{name}: bid {bid}, lost with {taken}", **details)

    def how_won(self, view: FortyFiveView) -> str:
        if sum(score >= view.target for score in view.scores) > 1:
            return self.say("The bidder's side goes out first, and then the others in trick order.")
        return self.say("First to {target}.", target=view.target)

    def _bid(self, points: int) -> str:
        return self.say("jink") if points == JINK else str(points)

    def _call(self, call: Called) -> str:
        if call.points is None:
            return self.say("passes")
        bid = self._bid(call.points)
        return self.say("holds {bid}", bid=bid) if call.held else self.say("bids {bid}", bid=bid)

    def _drew(self, count: int) -> str:
        return self.say("drew {count}", count=count)
