"""A progressive night in words. Tables and games are numbered from 1 here."""

from forty_tui.events.hall import SIDES
from forty_tui.events.night import OURS, Night
from forty_tui.words.translator import Words


class Announcer:
    def __init__(self, words: Words, night: Night) -> None:
        self.words = words
        self.say = words.say
        self.night = night
        self.hall = night.hall
        self.names = [name for pair in night.pairs for name in pair]

    def pair(self, pair: int) -> str:
        return self.words.together([name or self.say("You") for name in self.night.pairs[pair]])

    def table(self, table: int) -> str:
        return self.say("Table {number}", number=table + 1)

    def progress(self) -> str:
        say, hall = self.say, self.hall
        if hall.finished:
            return say("The night is over")
        return say("Game {number} of {games}", number=hall.played + 1, games=hall.games)

    def whereabouts(self) -> list[str]:
        """For the player at their table."""
        say, hall = self.say, self.hall
        return [
            say("game {number} of {games}", number=hall.played + 1, games=hall.games),
            say("table {number}", number=hall.seat_of(OURS)[0] + 1),
            say("{wins} won", wins=self.night.standing.wins),
        ]

    def move(self) -> str:
        """Where the last game has left the player."""
        say, hall = self.say, self.hall
        table = hall.seat_of(OURS)[0] + 1
        if not hall.played:
            return say("You start at table {number}", number=table)
        if OURS in hall.card[-1]:
            return say("You won, and move on to table {number}", number=table)
        return say("You stay at table {number}", number=table)

    def changes(self) -> list[str]:
        """Who has left the player's table, who has come, and who deals."""
        say, hall = self.say, self.hall
        table, _ = hall.seat_of(OURS)
        dealer = hall.dealer(table)
        if dealer is None:
            return [say("Every table cuts for the first deal.")]
        came, went = hall.card[-1][table - 1], hall.card[-1][table]
        if came == OURS:
            lines = [say("You take the seats that {pair} left.", pair=self.pair(went))]
        else:
            before, after = (table - 1) % hall.tables + 1, (table + 1) % hall.tables + 1
            lines = [
                say("{pair} go on to table {number}.", pair=self.pair(went), number=after),
                say("{pair} come from table {number}.", pair=self.pair(came), number=before),
            ]
        if (came, dealer // SIDES) == (OURS, 0):
            return [*lines, say("It is your deal.")]
        return [*lines, say("{name} deals.", name=self.night.pairs[came][dealer // SIDES])]

    def standing(self) -> str:
        """The player's own place."""
        hall, (place, _, wins) = self.hall, self.night.standing
        if not hall.played:
            return self.say("{pairs} pairs, and all to play for.", pairs=hall.pairs)
        details = {
            "won": self.words.plural(
                "{wins} of {count} game", "{wins} of {count} games", hall.played, wins=wins
            ),
            "place": place,
            "pairs": hall.pairs,
        }
        if tied := len(hall.placed(place)) - 1:
            return self.words.plural(
                "You won {won}: place {place} of {pairs}, with {count} other pair.",
                "You won {won}: place {place} of {pairs}, with {count} other pairs.",
                tied,
                **details,
            )
        return self.say("You won {won}: place {place} of {pairs}.", **details)

    def verdict(self) -> str:
        champions = self.hall.placed(1)
        if champions == [OURS]:
            return self.say("You win the night!")
        if OURS in champions:
            return self.say("You share the night!")
        if len(champions) == 1:
            return self.say("{pair} win the night", pair=self.pair(champions[0]))
        return self.words.plural(
            "{count} pair shares the night", "{count} pairs share the night", len(champions)
        )

    def best(self) -> str:
        wins = self.hall.standings[0].wins
        return self.words.plural("With {count} game won", "With {count} games won", wins)

    def card_title(self, game: int) -> str:
        return self.say("Winners of game {number}", number=game + 1)
