"""The coach's report: the chart, the accuracy, and the moves that gave something up."""

from functools import partial

from textual.app import ComposeResult
from textual.containers import Vertical
from textual.widgets import ProgressBar, Static

from forty_tui.coach.review import Review, Verdict, questions
from forty_tui.errors import FortyError
from forty_tui.table.replay import Replay
from forty_tui.ui.boards.kinds import screen_narrator
from forty_tui.ui.keys import Key
from forty_tui.ui.screens.coach.retry import RetryScreen
from forty_tui.ui.screens.coach.walk import WalkScreen
from forty_tui.ui.screens.page import Page
from forty_tui.ui.widgets.chart import Chart, Series
from forty_tui.ui.widgets.menu import Item, Menu
from forty_tui.words import advice


class ReportScreen(Page):
    def __init__(self, replay: Replay) -> None:
        super().__init__()
        # A replay of its own, so that walking through the review moves nobody else's seat.
        self._replay = replay.from_this_seat()
        record = replay.record
        self._narrator = screen_narrator(self.words, record.match.rules, record.seats, replay.seat)
        self._review: Review | None = None

    def titles(self) -> tuple[str, str, str]:
        replay = self._replay
        return self.say("Review"), self._narrator.names[replay.seat], replay.record.title

    def body(self) -> ComposeResult:
        with Vertical(id="report"):
            yield Static(
                self.say("The coach is going through the game. Esc stops it."), markup=False
            )
            yield ProgressBar(total=1, show_eta=False)

    def keys(self) -> list[Key]:
        say = self.say
        keys = self.menu_keys() if self._review else []
        if self._review and self._review.slips:
            about = say("Try the chosen move again, with the answer hidden")
            keys.append(Key(("t",), "t", say("try again"), about, self._try_again))
        return [*keys, *super().keys()]

    def on_mount(self) -> None:
        self.run_worker(self._think())

    def on_option_list_option_highlighted(self, message: Menu.OptionHighlighted) -> None:
        if self._review:
            chart, slips = self.query_one(Chart), self._review.slips
            slip = slips[message.option_index] if message.option_index < len(slips) else None
            chart.cursor = self._review.own.index(slip) + 1 if slip else 0
            chart.redraw()

    async def _think(self) -> None:
        match, seat = self._replay.record.match, self._replay.seat
        thinker = self.host.player.thinker
        bar, verdicts = self.query_one(ProgressBar), []
        try:
            asked = questions(match, seat)
            for each in asked:
                verdicts.append(
                    Verdict(each, await thinker.rate(each.view, each.number, each.effort))
                )
                bar.update(progress=len(verdicts) / len(asked))
        except FortyError as error:
            self.host.complain(error)
            self.close()
        else:
            await self._show(Review(match, seat, verdicts))

    async def _show(self, review: Review) -> None:
        say, words = self.say, self.words
        chances = [100 * chance for chance in review.chances()]
        items = [
            Item(
                say("Move {number}", number=slip.question.number),
                partial(self._walk, review, slip.question.number),
                advice.judgement(self._narrator, slip, slip.question.move),
            )
            for slip in review.slips
        ]
        clean = "" if items else say("The coach found nothing to mend")
        menu = Menu([*items, Item(say("Every move"), partial(self._walk, review, 0), clean)])
        report = self.query_one("#report")
        await report.remove_children()
        await report.mount(
            Chart([Series(say("Your chance of winning"), "gold", chances)], 100, "%"),
            Static(advice.tally(words, review), markup=False, id="tally"),
            Static(advice.split(words, review), markup=False),
            menu,
        )
        self._review = review
        menu.focus()
        self.refresh_bars()

    def _walk(self, review: Review, move: int) -> None:
        self.open(WalkScreen(self._replay, review, move))

    def _try_again(self, _: str) -> None:
        if self._review:
            slips = self._review.slips
            first = (self.query_one(Menu).highlighted or 0) % len(slips)
            self.open(RetryScreen(self._replay, slips[first:]))
