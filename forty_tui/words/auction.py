"""What is said at the table of an auction game."""

from collections.abc import Collection

from forty_tui.games.auction import events
from forty_tui.games.auction.rules import AuctionRules
from forty_tui.games.auction.terms import TOP_BID
from forty_tui.games.auction.view import AuctionView
from forty_tui.games.cards import Card, Suit
from forty_tui.games.events import Event
from forty_tui.games.rules import HAND_SIZE
from forty_tui.games.tricks.events import HandEnded
from forty_tui.games.tricks.ranks import count_trumps
from forty_tui.words.narrator import Line
from forty_tui.words.reasons import call_name, explain
from forty_tui.words.translator import sentence
from forty_tui.words.tricks import TrickNarrator


class AuctionNarrator(TrickNarrator[AuctionView]):
    rules: AuctionRules

    def log(self, event: Event) -> list[Line]:
        say, cards = self.say, self.words.cards
        match event:
            case events.Called(seat):
                return [Line(self._call(event), seat)]
            case events.AllPassed():
                return [Line(say("All pass"))]
            case events.TookKitty(seat, _, None):
                return [Line(say("takes the kitty"), seat)]
            case events.TookKitty(seat, _, tuple() as kitty):
                return [Line(say("takes the kitty: {cards}", cards=cards(kitty)), seat)]
            case events.TrumpsNamed(seat, trumps):
                return [Line(say("names {suit}", suit=trumps), seat)]
            case events.Drew(seat, _, _, (_, *_) as drawn):
                return [Line(say("draws {cards}", cards=cards(drawn or ())), seat)]
            case events.Drew(seat, count):
                return [Line(self._drew(count), seat)]
            case events.BidSettled():
                return [Line(self.last_word(event), scores=True)]
        return super().log(event)

    def moment(self, event: Event) -> str | None:
        match event:
            case events.AllPassed():
                return self.say("All pass: the next player deals")
            case events.TookKitty(seat, bid):
                name = self.names[seat]
                return self.say("The kitty to {name}, for {bid}", name=name, bid=self._bid(bid))
            case events.TrumpsNamed(seat, trumps) if seat != self.seat:
                return sentence(self.say("{trumps} up", trumps=trumps))
        return super().moment(event)

    def request(self, view: AuctionView) -> str:
        say, top = self.say, view.top_call
        match view.asked:
            case events.BidOrPass() if top:
                name = self.names[top.seat]
                return say("Your call. {name}: {call}", name=name, call=self._call(top))
            case events.BidOrPass() if view.bagged:
                return say("The others have passed, so you are bagged: you must bid")
            case events.BidOrPass():
                return say("Your call. Nobody has bid")
            case events.NameTrumps() if view.terms.trumps_before_kitty:
                return say("Name trumps, and then take the kitty")
            case events.NameTrumps():
                return say("You have the kitty: name trumps")
            case events.Discard():
                return say("Mark your discards, then press Enter")
        return super().request(view)

    def request_by_touch(self, view: AuctionView) -> str:
        return self.say("Tap the cards to discard") if view.takes_several else self.request(view)

    def choice(self, view: AuctionView, move: str) -> str:
        match move.split():
            case ["bid", points]:
                return f"“{self._bid(int(points))}”"
            case ["trump", suit]:
                return self.words.suit(Suit(suit))
        return call_name(self.words, move)

    def move(self, view: AuctionView, move: str) -> str:
        match move.split():
            case ["bid", points]:
                return self.say("bid {bid}", bid=self._bid(int(points)))
            case ["discard"]:
                return self.say("keep all")
            case ["discard", *cards]:
                return self.say("discard {cards}", cards=self.words.cards(map(Card, cards)))
        return super().move(view, move)

    def alternative(self, view: AuctionView, move: str, to: str) -> str:
        if view.takes_several:
            kept = [card for card in view.hand if card in to.split() and card not in move.split()]
            gone = [card for card in view.hand if card in move.split() and card not in to.split()]
            if not gone:
                return self.say("keeping {cards} too", cards=self.words.cards(kept))
            if not kept:
                return self.say("discarding {cards} too", cards=self.words.cards(gone))
        return super().alternative(view, move, to)

    def preview_move(self, view: AuctionView, move: str) -> str:
        say = self.say
        match move.split():
            case ["pass"]:
                return say("Your side still scores whatever it takes")
            case ["hold"]:
                return say("As dealer, take the top bid for yourself")
            case ["bid", points] if int(points) == TOP_BID != view.terms.top_bid_scores:
                details = {"made": view.terms.top_bid_scores, "bid": points}
                if view.terms.top_bid_is_jink:
                    return say("Take all five tricks for {made}, or lose {bid}", **details)
                return say("Take all {bid} points for {made}, or lose {bid}", **details)
            case ["bid", points]:
                return say("Take {bid} or more, or lose {bid}", bid=points)
            case ["trump", suit]:
                count = count_trumps(view.hand, Suit(suit))
                return self.words.plural(
                    "You would hold {count} trump", "You would hold {count} trumps", count
                )
        return super().preview_move(view, move)

    def preview_marks(self, view: AuctionView, marked: Collection[Card]) -> str:
        asked, kept = view.asked, len(view.hand) - len(marked)
        if isinstance(asked, events.Discard) and not asked.least <= len(marked) <= asked.most:
            return f"{explain(self.words, asked)} {self.say('Marked: {count}', count=len(marked))}"
        return self.say("You keep {kept} and draw {drawn}", kept=kept, drawn=HAND_SIZE - kept)

    def seat_notes(self, view: AuctionView, seat: int) -> list[str]:
        calls = [call for call in view.auction if call.seat == seat]
        notes = [self._call(calls[-1])] if calls and view.contract in (None, calls[-1]) else []
        draws = [draw for draw in view.draws if draw.seat == seat and not view.tricks]
        return notes + [self._drew(draw.count) for draw in draws]

    def middle(self, view: AuctionView) -> list[str]:
        if view.playing:
            return super().middle(view)
        return [self.say("the draw") if view.contract else self.say("the auction")]

    def warning(self, view: AuctionView) -> str:
        if view.contract is None:
            return ""
        bid = self._bid(view.contract.points or 0)
        taken = view.taken[view.side_of(view.contract.seat)]
        return self.say("Bid {bid}, taken {taken}", bid=bid, taken=taken)

    def last_word(self, ended: HandEnded) -> str:
        assert isinstance(ended, events.BidSettled)
        name, taken = self.names[ended.bidder], ended.taken[ended.bidder % self.sides]
        details = {"name": name, "bid": self._bid(ended.bid), "taken": taken}
        if ended.made:
            return self.say("{name}: bid {bid}, made with {taken}", **details)
        return self.say("{name}: bid {bid}, lost with {taken}", **details)

    def how_won(self, view: AuctionView) -> str:
        if sum(score >= view.target for score in view.scores) > 1:
            return self.say("The bidder's side goes out first, and then the others in trick order.")
        return super().how_won(view)

    def _bid(self, points: int) -> str:
        # Events are worded without a view, so the name comes from the game's classic terms.
        terms = self.rules.terms(len(self.names), self.rules.options())
        return self.say("jink") if terms.is_jink(points) else str(points)

    def _call(self, call: events.Called) -> str:
        if call.points is None:
            return self.say("passes")
        bid = self._bid(call.points)
        return self.say("holds {bid}", bid=bid) if call.held else self.say("bids {bid}", bid=bid)

    def _drew(self, count: int) -> str:
        return self.say("drew {count}", count=count)
