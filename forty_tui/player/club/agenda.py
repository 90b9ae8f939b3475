"""What waits on a member: their turns, challenges, tables and news."""

import asyncio
import logging
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import partial
from itertools import islice

from forty_tui.club.alerts import Alert, Inbox
from forty_tui.club.club import Club
from forty_tui.club.database import Db
from forty_tui.club.members import news
from forty_tui.club.members.news import NewsItem
from forty_tui.club.records import slow_games
from forty_tui.club.records.slow_games import Turn
from forty_tui.club.tables.waiting_table import WaitingTable
from forty_tui.errors import FortyError, SaveError, translatable
from forty_tui.player.club.rooms import Rooms
from forty_tui.player.player import Player
from forty_tui.player.saves.entry import BadFile, Entry, TournamentEntry
from forty_tui.player.saves.rows import against, standing, whose_turn
from forty_tui.player.sheets import Act, Go, Next, Notice, Option, Sheet, giving, going, making
from forty_tui.signal import Signal
from forty_tui.storage.text import folded
from forty_tui.tasks import one_at_a_time
from forty_tui.words.tables import first_of_names, game_with, terms_in_words

log = logging.getLogger(__name__)

MOST_AT_HOME, MOST_OWN = 3, 10


class Agenda:
    def __init__(self, player: Player, club: Club, rooms: Rooms) -> None:
        self.changed, self.alerted = Signal(), Signal()
        self.turns: list[Turn] = []
        self._player, self._club, self._rooms, self._tables = player, club, rooms, club.waiting
        self._news: list[NewsItem] = []
        self._slow_games, self._stale = 0, False
        self._inbox = Inbox()
        self.lock = asyncio.Lock()

    async def open(self) -> None:
        """Again if the player becomes another member."""
        self.close()
        self._inbox = self._club.alerts.inbox(self._player.id)
        self._inbox.changed.listeners.add(self._read_soon)
        self._inbox.alerted.listeners.add(self._pass_on_alert)
        await self._read()

    def close(self) -> None:
        self._inbox.changed.listeners.discard(self._read_soon)
        self._inbox.alerted.listeners.discard(self._pass_on_alert)

    @property
    def challenges(self) -> list[WaitingTable]:
        me, muted = self._player.id, self._player.person.muted
        kept = ((table, table.agreed.kept.get(me)) for table in self._tables)
        return [table for table, seat in kept if seat and seat[1] not in muted]

    @property
    def alert(self) -> Alert:
        """The latest. `alerted` fires for each."""
        assert self._inbox.latest
        return self._inbox.latest

    def options(self) -> list[Option]:
        """For the top of home. The list of games has whatever does not fit."""
        first = [*self._turn_option(), *self._challenge_options(), *self._news_options()]
        tables = sum(self._player.id in table.seats for table in self._tables)
        if not (tables or self._slow_games > len(self.turns) or first[MOST_AT_HOME:]):
            return first
        plural = self._player.words.plural
        counts = [
            plural("{count} slow game", "{count} slow games", self._slow_games)
            if self._slow_games
            else "",
            plural("{count} table that waits", "{count} tables that wait", tables)
            if tables
            else "",
        ]
        games = Option(self._say("Games in play"), self.games, ", ".join(filter(None, counts)))
        return [*first[: MOST_AT_HOME - 1], games]

    def lines(self) -> list[str]:
        """The same, to be read out."""
        turns = [f"{each.label}." for each in self._turn_option()]
        challenges = [f"{each.label}: {each.detail}." for each in self._challenge_options()]
        return [
            *turns,
            *challenges,
            *(f"{item.in_words(self._player.words)}." for item in self._news),
        ]

    async def read_out(self) -> list[str]:
        """For plain mode, with what to type. News that leads nowhere is told once."""
        await self._read()
        lines = self.lines()
        if self.challenges:
            lines.append(self._say("Type accept or decline."))
        if self.turns or any(item.game for item in self._news):
            lines.append(self._say("Type games to go there."))
        for item in self._news:
            if not item.game:
                await self._forget(item)
        return lines

    async def games(self) -> Sheet:
        """Those that wait on the player come first."""
        saves = await asyncio.to_thread(self._player.library.saves)
        in_play = [e for e in saves if not isinstance(e, BadFile) and e.state == "unfinished"]
        turns = [each.game for each in self.turns]
        shared = [e for e in in_play if isinstance(e, Entry) and e.shared and not e.night]
        waiting = [e for e in shared if e.turn == e.seat]
        waiting.sort(key=lambda e: turns.index(e.id) if e.id in turns else len(turns))
        own = (e for e in in_play if e not in shared and not (isinstance(e, Entry) and e.night))
        options = [
            *map(self._game_option, waiting),
            *self._challenge_options(),
            *self._news_options(),
            *(
                self._table_option(table)
                for table in self._tables
                if self._player.id in table.seats
            ),
            *(self._game_option(each) for each in shared if each not in waiting),
            *map(self._game_option, islice(own, MOST_OWN)),
        ]
        lines = [] if options else [self._say("You have no unfinished game.")]
        title = self._say("Games in play")
        return Sheet(title, lines, options, again=self.games, changed=[self.changed], layout="menu")

    def next_turn(self, besides: str = "") -> Go | None:
        game = next((each.game for each in self.turns if each.game != besides), None)
        return Go(partial(self._player.resume, game)) if game else None

    async def answer(self, accepts: bool, name: str) -> Next:
        """A challenge, by typing. The name is needed only where there are several."""
        found = [t for t in self.challenges if folded(name) in ("", folded(self._challenger(t)))]
        if not found:
            raise FortyError(translatable("No such challenge waits for you."))

        def act(table: WaitingTable) -> Act:
            return going(self._rooms.sit, table) if accepts else partial(self._decline, table)

        options = [Option(self._challenger(t), act(t), self._terms(t)) for t in found]
        return (
            Sheet(self._say("Whose challenge?"), (), options, layout="menu")
            if found[1:]
            else await act(found[0])()
        )

    def challenge(self, table: WaitingTable) -> Sheet:
        say, name = self._say, self._challenger(table)
        others = [self._tables.name_of(m) for m in table.members if m != self._player.id]
        about = say("With {names}", names=", ".join(others)) + ". " if others[1:] else ""
        if table.terms.slow:
            about += say("Move when you like: nobody need be there at the same time.")
        options = [
            Option(say("Accept"), going(self._rooms.sit, table), f"{self._terms(table)}. {about}"),
            Option(say("Decline"), partial(self._decline, table), say("{name} is told", name=name)),
        ]
        return Sheet(say("{subject} challenges you", subject=name), (), options, layout="popup")

    async def seen(self, game: str) -> None:
        for item in self._news:
            if item.game == game:
                await self._forget(item)

    def _say(self, message: str, /, **details: object) -> str:
        return self._player.words.say(message, **details)

    def _read_soon(self) -> None:
        if not self._stale:
            self._stale = True
            self._club.tasks.start(self._read())

    @one_at_a_time
    async def _read(self) -> None:
        def read(db: Db, me: str) -> tuple[list[Turn], list[NewsItem], int]:
            playing = len(slow_games.of_member(db, me))
            return slow_games.turns_of(db, me), news.of_member(db, me), playing

        self._stale = False
        try:
            self.turns, self._news, self._slow_games = await self._club.database.run(
                read, self._player.id
            )
        except SaveError as error:
            log.warning("What waits on a member cannot be read: %s", error)
        self.changed.fire()

    def _pass_on_alert(self) -> None:
        self.alerted.fire()
        self._player.ring()

    def _turn_option(self) -> Iterator[Option]:
        if len(self.turns) > 1:
            label = self._say("Your turn in {count} games", count=len(self.turns))
            rivals = list(dict.fromkeys(first_of_names(each.rivals) for each in self.turns))
            yield Option(label, giving(self.next_turn()), ", ".join(rivals[:3]), name="turn")
        elif self.turns:
            rivals = self.turns[0].rivals or [self._say("bots")]
            label = self._say("Your turn against {subject}", subject=first_of_names(rivals))
            yield Option(label, giving(self.next_turn()), name="turn")

    def _challenge_options(self) -> Iterator[Option]:
        for table in self.challenges:
            label = self._say("{subject} challenges you", subject=self._challenger(table))
            yield Option(
                label, making(self.challenge, table), self._terms(table), name=table.terms.code
            )

    def _news_options(self) -> Iterator[Option]:
        async def look(item: NewsItem) -> Next:
            await self._forget(item)
            if item.game:
                return Go(partial(self._player.resume, item.game, finished_too=True))
            return Notice(self._say("News"), item.in_words(self._player.words))

        for item in self._news:
            label, text = (
                self._say("Game over") if item.game else self._say("News"),
                item.in_words(self._player.words),
            )
            yield Option(label, partial(look, item), text, name=f"news {item.number}")

    def _game_option(self, entry: Entry | TournamentEntry) -> Option:
        words = self._player.words
        turn = whose_turn(words, entry) if isinstance(entry, Entry) else ""
        detail = ", ".join(filter(None, (turn, standing(words, entry))))
        resume = going(self._player.resume, entry)
        return Option(against(words, entry), resume, detail, _in_full(entry.others), entry.id)

    def _table_option(self, table: WaitingTable) -> Option:
        say, game = self._say, self._player.words.game(table.setup.rules.name)
        others = [self._tables.name_of(m) for m in table.members if m != self._player.id]
        label = game_with(self._player.words, game, others)
        asked = ", ".join(map(self._tables.name_of, table.agreed.kept))
        detail = say("waiting for {names}", names=asked) if asked else say("not dealt yet")
        return Option(
            label, going(self._rooms.sit, table), detail, _in_full(others), table.terms.code
        )

    def _challenger(self, table: WaitingTable) -> str:
        return self._tables.name_of(table.agreed.kept.get(self._player.id, (0, ""))[1])

    def _terms(self, table: WaitingTable) -> str:
        words, setup = self._player.words, table.setup
        terms = terms_in_words(words, setup.rules, setup.options, table.terms, most_rules=2)
        return f"{words.game(setup.rules.name)}, {terms}"

    async def _decline(self, table: WaitingTable) -> Notice:
        await self._tables.decline(self._player.id, table)
        return Notice("", self._say("You have declined."))

    async def _forget(self, item: NewsItem) -> None:
        with suppress(SaveError):
            await self._club.database.run(news.remove, item.number)
        self._club.alerts.changed_for(self._player.id)


def _in_full(names: Sequence[str]) -> list[str]:
    """A line for the names that a label had no room for."""
    return [", ".join(names)] if names[1:] else []
