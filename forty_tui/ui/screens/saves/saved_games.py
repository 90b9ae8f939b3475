"""Saved games and examples: find one, then resume, replay, rename, export or delete it."""

from dataclasses import replace

from textual.app import ComposeResult
from textual.containers import Horizontal

from forty_tui.player.pages.saves import Listing, SavedGames
from forty_tui.player.saves.rows import Row, matching
from forty_tui.ui.keys import Key
from forty_tui.ui.paint.canvas import Canvas
from forty_tui.ui.screens.saves.save_list import Note, SaveList
from forty_tui.ui.screens.saves.save_panels import PANEL_HEIGHT, paint_game, paint_record
from forty_tui.ui.toolkit.drawing import Picture
from forty_tui.ui.toolkit.form import TextField
from forty_tui.ui.toolkit.page import Page

READ_FIRST = 60
"""How many of the latest saves are shown while the rest are being read."""


class SavesScreen(Page):
    AUTO_FOCUS = ""

    def __init__(self, saves: SavedGames) -> None:
        super().__init__()
        self._saves = saves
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
        label, hint = self.say("/ Filter"), self.say("a name, player, level or date")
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
        if enter := next(self._saves.actions(message.row), None):
            self.follow(enter.act)

    def _row_keys(self, row: Row) -> list[Key]:
        """Enter comes first."""
        keys = [Key.of(action, self.follow) for action in self._saves.actions(row)]
        if keys and keys[0].keys != "enter":
            keys[:1] = replace(keys[0], keys="enter"), replace(keys[0], label="")
        return keys

    def _clear(self) -> None:
        self._filter.input.value = ""
        self._to_list()

    def _to_list(self) -> None:
        self.set_focus(None)

    async def _read(self) -> None:
        if self._listing.record is None:
            self._set_listing(await self._saves.listing(READ_FIRST))
            if self._listing.record is not None:
                return
        self._set_listing(await self._saves.listing())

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
