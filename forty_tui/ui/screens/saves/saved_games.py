"""Saved games and examples: find one, then resume, replay, rename, export or delete it."""

import asyncio
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from textual.app import ComposeResult
from textual.containers import Horizontal

from forty_tui.errors import translatable
from forty_tui.player.saves.entry import BadFile, Entry, Tally, TournamentEntry
from forty_tui.player.saves.library import Library
from forty_tui.player.saves.rows import Cells, Row, matching, rows
from forty_tui.player.tournaments.view import TournamentView
from forty_tui.storage.text import TITLE_LENGTH
from forty_tui.ui.keys import Key
from forty_tui.ui.paint.canvas import Canvas
from forty_tui.ui.screens.saves.export import ExportScreen
from forty_tui.ui.screens.saves.save_list import Note, SaveList
from forty_tui.ui.screens.saves.save_panels import PANEL_HEIGHT, paint_game, paint_record
from forty_tui.ui.screens.tournament.hall import HallScreen
from forty_tui.ui.toolkit.dialogs import ConfirmDialog, TextDialog
from forty_tui.ui.toolkit.drawing import Picture
from forty_tui.ui.toolkit.form import TextField
from forty_tui.ui.toolkit.page import Page
from forty_tui.words.translator import Words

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
    fits_upright = True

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
        label, hint = self.say("/ Filter"), self.say("a name, player, level, state, date or id")
        self._filter = TextField(label.lstrip("/ ") if self.app.touch else label, "", hint)
        yield self._filter
        yield self._list
        with Horizontal(id="panels") as panels:
            panels.styles.height = PANEL_HEIGHT
            yield Picture(self._paint_game, id="chosen")
            yield Picture(self._paint_record, id="record")

    def keys(self) -> list[Key]:
        say, move, row = self.say, self._list.move, self._list.chosen
        clear = Key("escape", say("clear"), say("Clear the filter"), self._clear)
        pages = say("pgup pgdn")
        moving = [
            Key("up,down", "", say("Choose a game"), act_on=move),
            Key("pageup,pagedown", "", say("Move by a page"), act_on=move, shown_as=pages),
        ]
        if self._filter.input.has_focus:
            return [*moving, Key("enter", say("done"), say("Go to the list"), self._to_list), clear]
        return [
            *moving,
            Key("home,end", "", say("Go to the newest, or the examples"), act_on=move),
            Key("slash", "", say("Filter the list"), self._filter.input.focus),
            *(self._row_keys(row) if row else ()),
            replace(self.rules_key(), label=""),
            self.help_key(),
            clear if self._filter.text else self.back_key(),
        ]

    def on_screen_resume(self) -> None:
        self.run_worker(self._read(), exclusive=True)

    def on_input_changed(self) -> None:
        self._show(keep_place=False)

    def on_descendant_blur(self) -> None:
        if self.is_active:
            self.refresh_bars()

    def on_drawing_clicked(self) -> None:
        self.set_focus(None)

    def on_save_list_moved(self) -> None:
        self.query_one("#chosen", Picture).redraw()
        self.refresh_bars()

    def on_save_list_opened(self, message: SaveList.Opened) -> None:
        if (enter := next(self._row_keys(message.row), None)) and enter.act:
            enter.act()

    def _row_keys(self, row: Row) -> Iterator[Key]:
        """Enter comes first."""
        say, entry = self.say, row.entry
        if isinstance(entry, BadFile):
            return
        if isinstance(entry, TournamentEntry):
            about = say("See its games and its standings")
            view = Key(
                "p", say("standings"), about, partial(self.call_later, self._open_hall, entry)
            )
            resume, rename = say("Go on with the night"), say("Give the night a name")
            delete = say("Delete the night; it asks first")
        else:
            about = say("Watch the game move by move")
            view = Key("p", say("replay"), about, partial(self.app.open_replay, entry))
            resume, rename = say("Go on with the game"), say("Give the game a name")
            delete = say("Delete the game; it asks first")
        own = isinstance(entry, TournamentEntry) or not entry.example
        if own and entry.state == "unfinished":
            yield from (Key("enter", say("resume"), resume, partial(self._resume, entry)), view)
        else:
            yield from (replace(view, keys="enter"), replace(view, label=""))
        if isinstance(entry, Entry):
            export = partial(self.call_later, self._export, entry, row.cells.name)
            yield Key("e", say("export"), say("Copy or write out the game"), export)
        if own:
            yield Key("n", say("rename"), rename, partial(self._rename, entry))
            yield Key("d", say("delete"), delete, partial(self._delete, entry, row.cells))

    def _clear(self) -> None:
        self._filter.input.value = ""
        self._to_list()

    def _to_list(self) -> None:
        self.set_focus(None)

    async def _read(self) -> None:
        read = partial(read_listing, self.player.library, self.words)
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
            if self.app.touch:
                none = say("No saved game has those words.") if text else say("No saved games yet.")
                lines.append(Note(none))
            elif text:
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

    def _resume(self, entry: Entry | TournamentEntry) -> None:
        self.app.go(partial(self.player.resume, entry))

    async def _open_hall(self, entry: TournamentEntry) -> None:
        with self.app.showing_errors():
            self.open(HallScreen(await TournamentView.saved(entry, self.player)))

    async def _export(self, entry: Entry, title: str) -> None:
        with self.app.showing_errors():
            export = await asyncio.to_thread(self.player.library.export, entry, self.words)
            self.open(ExportScreen(entry, title, export))

    def _rename(self, entry: Entry | TournamentEntry) -> None:
        say = self.say
        field = TextField(say("Name"), entry.title, limit=TITLE_LENGTH)

        async def rename() -> None:
            await asyncio.to_thread(self.player.library.rename, entry, field.text)

        self.open(TextDialog(say("Rename"), field, rename, say("Rename"), say("Cancel")))

    def _delete(self, entry: Entry | TournamentEntry, cells: Cells) -> None:
        say = self.say
        if isinstance(entry, TournamentEntry):
            title = say("Delete this night?")
            question = say(
                "{name}, and all your games in it.\n"
                "They will be gone for good, from your record too.",
                name=entry.title,
            )
        elif entry.shared and self.player.remote:
            title = say("Delete this game?")
            message = translatable(
                "{name}, {score}, last played {date}.\nIt leaves your list, but its result stays."
            )
            question = say(message, **cells._asdict())
        else:
            title = say("Delete this game?")
            question = say(
                "{name}, {score}, last played {date}.\n"
                "It will be gone for good, from your record too.",
                **cells._asdict(),
            )
        delete = partial(asyncio.to_thread, self.player.library.delete, entry)
        self.open(ConfirmDialog(title, question, delete, say("Delete"), say("Keep")))
