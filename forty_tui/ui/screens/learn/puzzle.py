"""A puzzle on the board."""

from dataclasses import replace
from functools import partial

from textual.widgets import Static

from forty_tui.games.rules import Frame
from forty_tui.player.learn.puzzle_attempt import PuzzleAttempt
from forty_tui.player.learn.puzzle_runs import Run
from forty_tui.ui.keys import Key
from forty_tui.ui.screens.learn.retry import ExercisePage
from forty_tui.ui.toolkit.page import Page, Popup
from forty_tui.words.narrator import Line


async def next_page(run: Run) -> Page:
    """Each puzzle has a screen of its own, since the next may be at another table."""
    if puzzle := await run.next():
        return PuzzleScreen(run, puzzle)
    title, lines = await run.parting()
    parting = Popup(title, Static("\n".join(lines), markup=False), "enter")
    parting.drops_doubled_taps = True
    return parting


def tell_fault(page: Page) -> None:
    if fault := page.player.progress.new_fault():
        page.app.show_error(fault)


class PuzzleScreen(ExercisePage):
    """A first try counts, so no Enter that was meant for something else may make one."""

    def __init__(self, run: Run, puzzle: PuzzleAttempt) -> None:
        super().__init__(puzzle)
        self._run, self._puzzle = run, puzzle

    @property
    def bookmark(self) -> str:
        return self._run.bookmark

    def titles(self) -> tuple[str, str, str]:
        if self.app.upright:
            return self._puzzle.title, "", self._puzzle.about
        return self._puzzle.title, self._puzzle.about, self.headline

    def go_on_key(self) -> Key:
        say = self.say
        if self._puzzle.solved:
            return Key("n", say("go on"), say("Go on"), lambda: self.attempt(self._go_on))
        return Key("n", say("try again"), say("Try again"), self.set_up)

    def own_keys(self, solved: bool) -> list[Key]:
        say, about = self.say, self.say("Play on from here, against the expert")
        play_on = Key("p", say("play on"), about, self._play_on)
        return [play_on] if solved and self._puzzle.can_play_on else []

    def accepts(self, key: Key, pressed_at: float) -> bool:
        """With nothing selected yet, Enter only selects."""
        selector = self.selector
        if selector.selected or not (key.commits and key.keys == "enter" and selector.asking):
            return True
        selector.select(replace(selector.selection, hint=""))
        return False

    def set_up(self) -> None:
        super().set_up()
        self.board.lines.extend(map(Line, self._puzzle.task[1:]))
        self.selector.show(replace(self.selector.selection, hint=" ".join(self._puzzle.task)))
        tell_fault(self)

    def try_move(self, move: str) -> None:
        super().try_move(move)
        if self._puzzle.solved:
            events, view = self._puzzle.after_answer()
            self.board.add_to_log(events)
            self.board.show(Frame(events[0], view))
        else:
            self.selector.point_at(move)
        self.call_later(self._keep)

    def show_answer(self) -> None:
        super().show_answer()
        self.call_later(self._keep)

    def _play_on(self) -> None:
        self.app.go(partial(self.player.sit_at_new, self._puzzle.practice()))

    async def _keep(self) -> None:
        """Not in a worker, which Esc would cancel."""
        with self.app.showing_errors():
            await self._puzzle.keep()
        tell_fault(self)

    async def _go_on(self) -> None:
        page = await next_page(self._run)
        if self.is_active and isinstance(page, Popup):
            # The page beneath reads the progress again as this one closes.
            self.close()
            self.app.push_screen(page)
        elif self.is_active:
            self.app.switch_screen(page)
