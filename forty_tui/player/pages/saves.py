"""Saved games and examples, and what can be done with each."""

import asyncio
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from typing import Literal, NamedTuple

from forty_tui.errors import translatable
from forty_tui.player.handover import text_to_keep
from forty_tui.player.player import Player
from forty_tui.player.saves.entry import BadFile, Entry, Tally, TournamentEntry
from forty_tui.player.saves.rows import Row, matching, purse, rivals, rows
from forty_tui.player.sheets import (
    Action,
    Activity,
    Confirmation,
    Option,
    Question,
    Sheet,
    giving,
    going,
    making,
)
from forty_tui.player.tournaments.view import TournamentView, ask_for_file
from forty_tui.storage.text import TITLE_LENGTH
from forty_tui.words.progress import result

LISTED = 20
"""In plain mode, which reads every line out."""


class Listing(NamedTuple):
    saves: list[Row]
    examples: list[Row]
    record: list[Tally] | None
    """None until every save has been read."""
    purse: int = 0


class SavedGames:
    def __init__(self, player: Player) -> None:
        self._player, self._library = player, player.library
        self._words, self._say = player.words, player.words.say

    async def listing(self, most: int | None = None) -> Listing:
        def read() -> Listing:
            library, saves = self._library, self._library.saves(most)
            record = None if len(saves) == most else library.record(saves)
            examples = rows(self._words, library.examples())
            return Listing(rows(self._words, saves), examples, record, library.purse(saves))

        return await asyncio.to_thread(read)

    async def sheet(self, sought: str = "") -> Sheet:
        say, listing = self._say, await self.listing(None if sought else LISTED)
        found = [*matching(listing.saves, sought)[:LISTED], *matching(listing.examples, sought)]
        about = say("a name, player, level, state, date or id")
        find = Question("", "", f"{say('Find')} ({about})", TITLE_LENGTH, self.sheet)
        options = [
            *(Option(_label(row), partial(self._game_sheet, row)) for row in found),
            Option(say("Find"), giving(find)),
            Option(say("Record"), self._record),
        ]
        lines = [] if found else [say("No saved game has those words.")]
        return Sheet(say("Saved games"), lines, options, layout="menu")

    def actions(self, row: Row) -> Iterator[Action]:
        """What Enter does comes first."""
        say, entry = self._say, row.entry
        if isinstance(entry, BadFile):
            return
        game = entry if isinstance(entry, Entry) else None
        own = not (game and game.example)
        if own and entry.state == "unfinished":
            about = say("Go on with the game") if game else say("Go on with the night")
            resume = going(self._player.resume, entry)
            yield Action(translatable("Continue"), "enter", say("resume"), about, resume)
        if isinstance(entry, TournamentEntry):
            about, hall = say("See its games and its standings"), partial(self._hall, entry)
            yield Action(translatable("The hall"), "p", say("standings"), about, hall)
        else:
            about, look = (
                say("Watch the game move by move"),
                partial(partial, self._look_back, entry),
            )
            yield Action(translatable("Replay"), "p", say("replay"), about, look("replay"))
            if entry.winner is not None:
                about = say("Have the coach go through it")
                yield Action(
                    translatable("Review"), "v", say("review"), about, look("review"), "spare"
                )
        if own:
            about = say("Give the game a name") if game else say("Give the night a name")
            yield Action(
                translatable("Rename"), "n", say("rename"), about, giving(self._rename(entry))
            )
            about = translatable("Delete the night; it asks first")
            about = say("Delete the game; it asks first") if game else say(about)
            yield Action(
                translatable("Delete"), "d", say("delete"), about, making(self._delete, entry, row)
            )
        if game:
            about, export = say("Copy or write out the game"), partial(self._export, game, row)
            yield Action(translatable("Export"), "e", say("export"), about, export)

    async def _game_sheet(self, row: Row) -> Sheet:
        actions, entry = [*self.actions(row)], row.entry
        if isinstance(entry, TournamentEntry) and entry.tournament.finished:
            hall = await (await TournamentView.saved(entry, self._player)).sheet()
            return replace(hall, actions=actions[1:], again=None, layout="menu")
        return Sheet(_label(row), actions=actions, layout="menu")

    async def _record(self) -> Sheet:
        words, listing = self._words, await self.listing()
        lines = [
            result(words, t.game, rivals(words, t.level), t.won, t.lost)
            for t in listing.record or ()
        ]
        lines += [purse(words, listing.purse)] if listing.purse else []
        return Sheet(self._say("Record"), lines or [self._say("Finish a game to see them.")])

    async def _hall(self, entry: TournamentEntry) -> Activity:
        return Activity("hall", await TournamentView.saved(entry, self._player))

    async def _look_back(self, entry: Entry, how: Literal["replay", "review"]) -> Activity:
        return Activity(how, await self._player.replay(entry))

    def _rename(self, entry: Entry | TournamentEntry) -> Question:
        async def rename(title: str) -> None:
            await asyncio.to_thread(self._library.rename, entry, title)

        say = self._say
        return Question(
            say("Rename"), "", say("Name"), TITLE_LENGTH, rename, entry.title, say("Rename")
        )

    def _delete(self, entry: Entry | TournamentEntry, row: Row) -> Confirmation:
        say, title = self._say, translatable("Delete this game?")
        if isinstance(entry, TournamentEntry):
            title = translatable("Delete this night?")
            question = translatable(
                "{name}, and all your games in it.\n"
                "They will be gone for good, from your record too."
            )
        elif entry.shared and self._player.remote:
            question = translatable(
                "{name}, {score}, last played {date}.\nIt leaves your list, but its result stays."
            )
        else:
            question = translatable(
                "{name}, {score}, last played {date}.\n"
                "It will be gone for good, from your record too."
            )
        text = say(question, **row.cells._asdict())
        delete = partial(asyncio.to_thread, self._library.delete, entry)
        return Confirmation(say(title), text, delete, say("Delete"), say("Keep"))

    async def _export(self, entry: Entry, row: Row) -> Sheet:
        say, library = self._say, self._library
        export = await asyncio.to_thread(library.export, entry, self._words)

        def file(
            key: str, word: str, about: str, ending: str, write: Callable[[str], str]
        ) -> Action:
            ask = ask_for_file(self._words, export.name + ending, write)
            return Action(word, key, say(word), about, giving(ask))

        actions = []
        if not self._player.remote:
            about, write = say("Write the transcript to a file"), library.write_transcript
            actions.append(
                file("t", translatable("text file"), about, ".txt", partial(write, export))
            )
        if export.finished and not self._player.remote:
            about = say("Write the game to a file that a friend can replay")
            write_save = partial(library.write_save, entry)
            actions.append(file("g", translatable("game file"), about, ".json", write_save))
        elif export.finished:
            about = say("Get the game as a file that a friend can replay")
            hand_over = partial(self._game_file, entry, f"{export.name}.json")
            actions.append(Action("game file", "g", say("game file"), about, hand_over))
        title, name = f"{say('Export')}: {row.cells.name}", f"{export.name}.txt"
        sheet = text_to_keep(self._words, self._player.terminal, title, name, export.transcript)
        return replace(sheet, actions=[*sheet.actions, *actions])

    async def _game_file(self, entry: Entry, name: str) -> Sheet | None:
        text = await asyncio.to_thread(self._library.game_file, entry)
        if browser := self._player.terminal.browser:
            browser.download(name, text)
            return None
        return Sheet(name, text.splitlines(), to_copy=text)


def _label(row: Row) -> str:
    cells, shared = row.cells, isinstance(row.entry, Entry) and row.entry.shared
    told = (
        cells.name,
        cells.score,
        cells.state,
        cells.date,
        cells.players if shared else cells.rivals,
    )
    return ", ".join(filter(None, told))
