"""What is said of a progressive night, and of a knockout."""

from forty_tui.errors import translatable
from forty_tui.tournaments.announcer import Announcer, RoundState
from forty_tui.tournaments.draw import Kind
from forty_tui.tournaments.progressive import SIDES, Progressive
from forty_tui.tournaments.tournament import Fixture, Place, Tournament
from forty_tui.words.translator import Words

_TITLES: dict[Kind, str] = {
    "progressive": translatable("Progressive night"),
    "knockout": translatable("Knockout"),
}
_LAST_ROUNDS = (translatable("Final"), translatable("Semi-finals"), translatable("Quarter-finals"))
_NOT_LIVE = RoundState()


def usual_title(words: Words, kind: Kind) -> str:
    return words.say(_TITLES[kind])


def announcer_for(
    words: Words, tournament: Tournament, person: str = "", progress: RoundState = _NOT_LIVE
) -> Announcer:
    kind = ProgressiveAnnouncer if isinstance(tournament.draw, Progressive) else BracketAnnouncer
    return kind(words, tournament, person, progress)


class ProgressiveAnnouncer(Announcer):
    draw: Progressive

    def round_name(self, round_: int) -> str:
        return self.say("Game {number} of {games}", number=round_ + 1, games=self.draw.games)

    def size(self) -> str:
        return self.words.plural("{count} table", "{count} tables", self.draw.tables)

    def whereabouts(self, fixture: Fixture) -> list[str]:
        say, draw = self.say, self.draw
        notes = [
            say("game {number} of {games}", number=fixture.round + 1, games=draw.games),
            say("table {number}", number=fixture.table + 1),
        ]
        if self.ours is not None and self.ours in self.tournament.teams_at(fixture):
            notes.append(say("{wins} won", wins=sum(draw.results(self.ours)[: fixture.round])))
        return notes

    def move(self) -> str:
        say, draw, table = self.say, self.draw, self._our_table + 1
        if not draw.played:
            return say("You start at table {number}", number=table)
        if self.ours in draw.card[-1]:
            return say("You won, and move on to table {number}", number=table)
        return say("You stay at table {number}", number=table)

    def changes(self) -> list[str]:
        say, draw, table = self.say, self.draw, self._our_table
        if (seat := draw.dealer(draw.played, table)) is None:
            return [say("Every table cuts for the first deal.")]
        came, went = draw.card[-1][table - 1], draw.card[-1][table]
        if came == self.ours:
            lines = [say("You take the seats that {pair} left.", pair=self.team(went))]
        else:
            before, after = (table - 1) % draw.tables + 1, (table + 1) % draw.tables + 1
            lines = [
                say("{pair} go on to table {number}.", pair=self.team(went), number=after),
                say("{pair} come from table {number}.", pair=self.team(came), number=before),
            ]
        if (dealer := Place(came, seat // SIDES)) == self.place:
            return [*lines, say("It is your deal.")]
        return [*lines, say("{name} deals.", name=self.name(dealer))]

    def standing(self) -> str:
        draw = self.draw
        if not draw.played:
            return self.say("{pairs} pairs, and all to play for.", pairs=draw.teams)
        place, _, wins = draw.standing_of(self.ours or 0)
        won = self.words.plural(
            "{wins} of {count} game", "{wins} of {count} games", draw.played, wins=wins
        )
        details = {"won": won, "place": place, "pairs": draw.teams}
        if tied := len(draw.placed(place)) - 1:
            return self.words.plural(
                "You won {won}: place {place} of {pairs}, level with {count} other pair.",
                "You won {won}: place {place} of {pairs}, level with {count} other pairs.",
                tied,
                **details,
            )
        return self.say("You won {won}: place {place} of {pairs}.", **details)

    def verdict(self) -> str:
        champions = self.draw.placed(1)
        if self.ours in champions and not self.tournament.stands_as_bots(self.ours):
            alone = len(champions) == 1
            return self.say("You win the night!") if alone else self.say("You share the night!")
        if len(champions) == 1:
            return self.say("{pair} win the night", pair=self.team(champions[0]))
        return self.words.plural(
            "{count} pair shares the night", "{count} pairs share the night", len(champions)
        )

    def best(self) -> str:
        wins = self.draw.standings[0].wins
        return self.words.plural("With {count} game won", "With {count} games won", wins)

    def card_title(self, round_: int) -> str:
        return self.say("Winners of game {number}", number=round_ + 1)

    def game_title(self, fixture: Fixture) -> str:
        return self.say(
            "Game {number}, {night}", night=self.tournament.title, number=fixture.round + 1
        )

    @property
    def _our_table(self) -> int:
        return self.draw.table_of(self.ours) or 0


class BracketAnnouncer(Announcer):
    def round_name(self, round_: int) -> str:
        if (to_come := self.draw.rounds - 1 - round_) < len(_LAST_ROUNDS):
            return self.say(_LAST_ROUNDS[to_come])
        return self.say("Round of {sides}", sides=2 ** (to_come + 1))

    def size(self) -> str:
        size = (
            translatable("{count} pairs")
            if self.draw.team_size > 1
            else translatable("{count} players")
        )
        return self.say(size, count=self.draw.teams)

    def whereabouts(self, fixture: Fixture) -> list[str]:
        return [self.round_name(fixture.round)]

    def move(self) -> str:
        say, draw = self.say, self.draw
        if not (fixture := self.our_fixture(draw.played)):
            return say("You are out.")
        if len(self.tournament.teams_at(fixture)) == 1:
            return say("You have a bye.")
        if (winner := self.winner(fixture)) is not None:
            return say("You are through.") if winner == self.ours else say("You are out.")
        return say("You are through.") if draw.played and not self.in_play else ""

    def changes(self) -> list[str]:
        fixture = self.our_fixture(self.draw.played)
        teams = (
            self.tournament.teams_at(fixture) if fixture and self.winner(fixture) is None else ()
        )
        rivals = (self.team(team) for team in teams if team != self.ours)
        return [self.say("You meet {side}.", side=rival) for rival in rivals]

    def standing(self) -> str:
        draw, say = self.draw, self.say
        if (through := sum(draw.results(self.ours or 0))) == draw.rounds:
            return say("You beat a field of {count}.", count=draw.teams)
        if through < draw.played:
            return say("Your last match: {round}.", round=self.round_name(through))
        return say("{count} sides are left.", count=len(draw.placed(1)))

    def verdict(self) -> str:
        if (champion := self.draw.standings[0].team) == self.ours:
            return self.say("You win the final!")
        return self.words.plural(
            "{side} wins the final",
            "{side} win the final",
            self.draw.team_size,
            side=self.team(champion),
        )

    def best(self) -> str:
        wins = self.draw.standings[0].wins
        return self.words.plural("With {count} match won", "With {count} matches won", wins)

    def card_title(self, round_: int) -> str:
        return self.say("{round}, won by", round=self.round_name(round_))

    def game_title(self, fixture: Fixture) -> str:
        return f"{self.round_name(fixture.round)}, {self.tournament.title}"
