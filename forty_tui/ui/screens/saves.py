"""Saved games and examples: find one, then resume, replay, rename, export or delete it."""

import asyncio
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import NamedTuple, TypeVar

from textual.app import ComposeResult
from textual.containers import Horizontal

from forty_tui.errors import FortyError
from forty_tui.player.entry import Entry, NightEntry, Tally
from forty_tui.player.library import Library
from forty_tui.player.save_rows import Row, matching, rows
from forty_tui.storage.text import TITLE_LENGTH
from forty_tui.ui.canvas import Canvas
from forty_tui.ui.keys import Key
from forty_tui.ui.screens.dialogs import Ask, Confirm
from forty_tui.ui.screens.export import ExportScreen
from forty_tui.ui.screens.night.hall import HallScreen
from forty_tui.ui.screens.page import Page
from forty_tui.ui.widgets.drawing import Picture
from forty_tui.ui.widgets.form import TextField
from forty_tui.ui.widgets.save_list import Note, SaveList
from forty_tui.ui.widgets.save_panels import paint_game, paint_record
from forty_tui.words.translator import Words

E = TypeVar("E", Entry, NightEntry)
READ_FIRST = 60
"""How many of the latest saves are shown while the rest are being read."""


class Listing(NamedTuple):
    saves: list[Row]
    examples: list[Row]
    record: list[Tally] | None
    """None until every save has been read."""
    purse: int = 0


def read_listing(library: Library, words: Words, most: int | None) -> Listing:
    saves = library.saves(most)
    record = None if len(saves) == most else library.record(saves)
    return Listing(
        rows(words, saves), rows(words, library.examples()), record, library.purse(saves)
    )


class SavesScreen(Page):
    AUTO_FOCUS = ""

    def __init__(self) -> None:
        super().__init__()
        self._listing = Listing([], [], None)
        self._found = 0
        self._list = SaveList()

    def titles(self) -> tuple[str, str, str]:
        count = len(self._listing.saves)
        if self._listing.record is None:
            status = self.say("reading…")
        elif self._found < count:
            status = self.say("{found} of {count}", found=self._found, count=count)
        else:
            status = self.words.plural("{count} game", "{count} games", count)
        return self.say("Saved games"), "", status

    def body(self) -> ComposeResult:
        hint = self.say("a name, player, level, state, date or id")
        self._filter = TextField(self.say("/ Filter"), "", hint)
        yield self._filter
        yield self._list
        yield Horizontal(
            Picture(self._paint_game, id="chosen"),
            Picture(self._paint_record, id="record"),
            id="panels",
        )

    def keys(self) -> list[Key]:
        say, move = self.say, self._list.move
        moving = [
            Key(("up", "down"), "↑↓", "", say("Choose a game"), move),
            Key(("pageup", "pagedown"), say("pgup pgdn"), "", say("Move by a page"), move),
        ]
        if self._filter.input.has_focus:
            return [
                *moving,
                Key(("enter",), "enter", say("done"), say("Go to the list"), self._to_list),
                self._clear_key(),
            ]
        row = self._list.chosen
        return [
            *moving,
            Key(
                ("home", "end"), say("home end"), "", say("Go to the newest, or the examples"), move
            ),
            Key(("slash",), "/", "", say("Filter the list"), lambda _: self._filter.input.focus()),
            *(self._game_keys(row, row.entry) if row and isinstance(row.entry, Entry) else ()),
            *(self._night_keys(row.entry) if row and isinstance(row.entry, NightEntry) else ()),
            replace(self.rules_key(), label=""),
            self.help_key(),
            self._clear_key() if self._filter.text else self.back_key(),
        ]

    def on_screen_resume(self) -> None:
        self.run_worker(self._read(), exclusive=True)

    def on_input_changed(self) -> None:
        self._show(keep_place=False)

    def on_descendant_focus(self) -> None:
        self.refresh_bars()

    def on_descendant_blur(self) -> None:
        if self.is_active:
            self.refresh_bars()

    def on_drawing_clicked(self) -> None:
        self.set_focus(None)

    def on_save_list_moved(self) -> None:
        self.query_one("#chosen", Picture).redraw()
        self.refresh_bars()

    def on_save_list_opened(self, message: SaveList.Opened) -> None:
        if isinstance(message.row.entry, Entry):
            self._open(message.row.entry)
        elif isinstance(message.row.entry, NightEntry):
            self._open_night(message.row.entry)

    def _game_keys(self, row: Row, entry: Entry) -> list[Key]:
        say = self.say

        key = partial(_key_for, entry)

        replay = say("replay"), say("Watch the game move by move")
        if _resumable(entry):
            keys = [
                key("enter", say("resume"), say("Go on with the game"), self._open),
                key("p", *replay, self._replay),
            ]
        else:
            keys = [key("enter", *replay, self._replay), key("p", "", replay[1], self._replay)]
        export = partial(self.call_later, self._export, row)
        keys.append(key("e", say("export"), say("Copy or write out the game"), export))
        if not entry.example:
            delete = partial(self._delete, row)
            keys.append(key("n", say("rename"), say("Give the game a name"), self._rename))
            keys.append(key("d", say("delete"), say("Delete the game; it asks first"), delete))
        return keys

    def _night_keys(self, entry: NightEntry) -> list[Key]:
        say = self.say

        key = partial(_key_for, entry)

        hall = say("standings"), say("See the winners' card and the standings")
        first = hall if entry.night.finished else (say("resume"), say("Go on with the night"))
        return [
            key("enter", *first, self._open_night),
            key("p", "" if entry.night.finished else hall[0], hall[1], self._show_hall),
            key("n", say("rename"), say("Give the night a name"), self._rename),
            key("d", say("delete"), say("Delete the night; it asks first"), self._delete_night),
        ]

    def _clear_key(self) -> Key:
        return Key(("escape",), "esc", self.say("clear"), self.say("Clear the filter"), self._clear)

    def _clear(self, key: str) -> None:
        self._filter.input.value = ""
        self._to_list(key)

    def _to_list(self, _: str) -> None:
        self.set_focus(None)

    async def _read(self) -> None:
        read = partial(read_listing, self.host.player.library, self.words)
        if self._listing.record is None:
            self._set_listing(await asyncio.to_thread(read, READ_FIRST))
            if self._listing.record is not None:
                return
        self._set_listing(await asyncio.to_thread(read, None))

    def _set_listing(self, listing: Listing) -> None:
        self._listing = listing
        self._show(keep_place=True)
        people = any(tally.level is None for tally in listing.record or ())
        self.query_one("#record", Picture).set_class(people, "-people").redraw()

    def _show(self, keep_place: bool) -> None:
        say, listing, text = self.say, self._listing, self._filter.text
        lines: list[Row | Note] = [*matching(listing.saves, text)]
        self._found = len(lines)
        examples = matching(listing.examples, text)
        if not lines and listing.record is not None:
            if text:
                lines.append(Note(say("No saved game has those words. Press Esc to see them all.")))
            else:
                lines.append(Note(say("No saved games yet. Press Esc and play: it saves itself.")))
                if examples:
                    lines.append(Note(say("Or press Enter to watch an example.")))
        if examples:
            lines += [Note(), Note(say("Examples"), heading=True), *examples]
        self._list.set_lines(lines, keep_place)

    def _paint_game(self, canvas: Canvas) -> None:
        if row := self._list.chosen:
            paint_game(canvas, self.words, row)

    def _paint_record(self, canvas: Canvas) -> None:
        if self._listing.record is not None:
            paint_record(canvas, self.words, self._listing.record, self._listing.purse)

    def _open(self, entry: Entry) -> None:
        (self._resume if _resumable(entry) else self._replay)(entry)

    def _open_night(self, entry: NightEntry) -> None:
        if entry.night.finished:
            self._show_hall(entry)
        else:
            self._resume(entry)

    def _show_hall(self, entry: NightEntry) -> None:
        self.open(HallScreen(entry.night))

    def _replay(self, entry: Entry) -> None:
        self.host.open_replay(entry)

    def _resume(self, entry: Entry | NightEntry) -> None:
        self.host.go(partial(self.host.player.resume, entry))

    async def _export(self, row: Row, entry: Entry) -> None:
        try:
            export = await asyncio.to_thread(self.host.player.library.export, entry, self.words)
        except FortyError as error:
            self.host.show_error(error)
        else:
            self.open(ExportScreen(entry, row.cells.name, export))

    def _rename(self, entry: Entry | NightEntry) -> None:
        say = self.say
        field = TextField(say("Name"), entry.title, limit=TITLE_LENGTH)
        rename = partial(self.host.player.library.rename, entry)
        self.open(Ask(say("Rename"), field, rename, say("Rename"), say("Cancel")))

    def _delete(self, row: Row, entry: Entry) -> None:
        say = self.say
        question = say(
            "{name}, {score}, last played {date}.\nIt will be gone for good, from your record too.",
            name=row.cells.name,
            score=row.cells.score,
            date=row.cells.date,
        )
        delete = partial(self.host.player.library.delete, entry)
        self.open(Confirm(say("Delete this game?"), question, delete, say("Delete"), say("Keep")))

    def _delete_night(self, entry: NightEntry) -> None:
        say = self.say
        question = say(
            "{name}, and all your games in it.\nThey will be gone for good, from your record too.",
            name=entry.title,
        )
        delete = partial(self.host.player.library.delete, entry)
        self.open(Confirm(say("Delete this night?"), question, delete, say("Delete"), say("Keep")))


def _resumable(entry: Entry) -> bool:
    return entry.winner is None and not entry.example


def _key_for(entry: E, name: str, label: str, about: str, act: Callable[[E], object]) -> Key:
    return Key((name,), name, label, about, lambda _: act(entry))
