"""The menu, and the way from one table to the next."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import get_args

from forty_tui.errors import FortyError, SaveError
from forty_tui.games.forty_five.hall import Hall
from forty_tui.games.registry import GAMES
from forty_tui.storage.entry import BadFile, Entry
from forty_tui.storage.format import LEVELS
from forty_tui.storage.text import Language
from forty_tui.table.club.member import Member
from forty_tui.table.club.shared import SharedTable
from forty_tui.table.night import NightTable
from forty_tui.table.player import Player
from forty_tui.table.table import Table
from forty_tui.ui.plain.line import Line, Offer, Quit, Talk
from forty_tui.ui.plain.lobby import PlainLobby, SharedSeat
from forty_tui.ui.plain.play import Leave, PlainSeat
from forty_tui.ui.plain.replay import step_through
from forty_tui.ui.plain.rules import read_rules
from forty_tui.words.night import Announcer
from forty_tui.words.saves import rows

LISTED = 20


class PlainApp:
    def __init__(self, player: Player, line: Line) -> None:
        self.player = player
        self.talk = Talk(player, line)
        self.unsaved: SaveError | None = None

    async def run(self, first: Callable[["PlainApp"], Awaitable[None]] | None = None) -> None:
        """Do one thing that was asked for, or else offer the menu until the player quits."""
        if self.player.broken_settings:
            self.talk.complain(self.player.broken_settings)
        with suppress(Quit):
            if first:
                await first(self)
                return
            await self._return_to_table()
            while True:
                title = self.talk.say("Forty. Type a number, or quit.")
                await self.talk.offer(title, await self._offers())

    async def sit(self, open_table: Callable[[], Table], game: str = "") -> None:
        table = await self.player.sit(open_table, game)
        try:
            while table:
                seat = SharedSeat if isinstance(table, SharedTable) else PlainSeat
                await seat(self.talk, table).play()
                if not (isinstance(table, NightTable) and await self._move_on(table)):
                    break
                left, open_next = table, partial(self.player.next_table, table.steward)
                table = await self.player.sit(open_next)
                await self.player.leave(left)
        except Leave:
            pass
        finally:
            if table:
                await self.player.leave(table)
                self.unsaved = table.unsaved

    async def _move_on(self, table: NightTable) -> bool:
        """Tell how the hall did, and whether the night goes on."""
        night = await table.night_after()
        hall, told = night.hall, Announcer(self.player.words, night)
        winners = ", ".join(map(told.pair, hall.card[-1]))
        self.talk.tell(f"{told.card_title(hall.played - 1)}: {winners}.", told.standing())
        if night.finished:
            self.talk.tell(told.verdict(), told.best())
        else:
            self.talk.tell(told.progress(), told.move(), *told.changes())
        return not night.finished

    async def _return_to_table(self) -> None:
        if path := self.player.returning_to():
            with suppress(FortyError):
                await self._resume(path)

    async def _offers(self) -> list[Offer]:
        say, player, words = self.talk.say, self.player, self.player.words
        latest = await asyncio.to_thread(player.store.latest_unfinished)
        offers = [Offer(say("Continue"), partial(self._resume, latest[0]))] if latest else []
        offers += [
            Offer(say("Play {game}", game=words.game(game)), partial(self._play, game))
            for game in GAMES
        ]
        offers.append(
            Offer(say("Progressive night"), partial(self.sit, lambda: player.start_night(Hall())))
        )
        if isinstance(player, Member):
            offers.append(Offer(say("Lobby"), PlainLobby(self.talk, player, self.sit).visit))
            if player.guest_code:
                label = f"{say('Guest code')} {player.guest_code}"
                offers.append(Offer(label, partial(self._use_code, player)))
        return [
            *offers,
            Offer(say("Saved games"), self._saves),
            Offer(say("Rulebook"), self._rules),
            Offer(say("Settings"), self._settings),
        ]

    async def _play(self, game: str) -> None:
        await self.sit(lambda: self.player.new_table(self.player.usual_setup(game)))

    async def _resume(self, path: Path) -> None:
        await self.sit(lambda: self.player.resume(path), path.stem)

    async def _use_code(self, member: Member) -> None:
        if code := await self.talk.ask(self.talk.say("Old code") + ": "):
            await member.use_code(code)
            await self._return_to_table()

    async def _saves(self) -> None:
        library, say = self.player.library, self.talk.say
        entries = await asyncio.to_thread(lambda: [*library.saves(LISTED), *library.examples()])
        listed = rows(self.player.words, entries)
        labels = [", ".join(filter(None, (c.name, c.score, c.state, c.date))) for _, c, _ in listed]
        index = await self.talk.pick(say("Saved games"), labels)
        if index is None or isinstance(entry := entries[index], BadFile):
            return

        async def replay() -> None:
            await step_through(self.talk, await asyncio.to_thread(self.player.replay, entry.path))

        # A night is not replayed as a whole: its games are in the list themselves.
        offers = [Offer(say("Replay"), replay)] if isinstance(entry, Entry) else []
        if entry.state == "unfinished":
            offers.insert(0, Offer(say("Continue"), partial(self._resume, entry.path)))
        await self.talk.offer(labels[index], offers)

    async def _rules(self) -> None:
        books = [
            Offer(self.player.words.game(game), partial(read_rules, self.talk, game))
            for game in GAMES
        ]
        await self.talk.offer(self.talk.say("Rulebook"), books)

    async def _settings(self) -> None:
        say, player, words = self.talk.say, self.player, self.player.words

        def change(label: str, **changes: object) -> Offer:
            async def keep() -> None:
                player.prefer(**changes)

            return Offer(label, keep)

        offers = [change(words.language_name(code), language=code) for code in get_args(Language)]
        for level in LEVELS:
            habits = {game: {"level": level} for game in GAMES}
            offers.append(change(say("{level} rivals", level=words.level(level)), habits=habits))
        offers.append(change(say("Plain mode on every visit"), plain=True))
        offers.append(change(say("The full screen, where there is a terminal"), plain=False))
        await self.talk.offer(say("Settings"), offers)
