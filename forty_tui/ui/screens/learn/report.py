"""The coach's report: the chart, the accuracy, and the moves that gave something up."""

from dataclasses import replace
from functools import partial

from textual.app import ComposeResult
from textual.containers import Vertical
from textual.widgets import ProgressBar, Static

from forty_tui.coach.ideas import Idea
from forty_tui.coach.review import Review, Verdict
from forty_tui.errors import FortyError, translatable
from forty_tui.player.learn.puzzle_runs import practice_for
from forty_tui.player.learn.retry import Retry
from forty_tui.player.replay import Replay
from forty_tui.player.sheets import Activity, making
from forty_tui.ui.keys import Key, unclaimed
from forty_tui.ui.screens.learn.annotated_replay import AnnotatedReplay
from forty_tui.ui.screens.learn.puzzle import tell_fault
from forty_tui.ui.screens.learn.retry import RetryScreen
from forty_tui.ui.screens.play.board_page import with_short_names
from forty_tui.ui.toolkit.chart import Chart, chart_of_chances
from forty_tui.ui.toolkit.menu import Item, Menu
from forty_tui.ui.toolkit.page import Page
from forty_tui.words import advice
from forty_tui.words.ideas import MAXIMS


class ReportScreen(Page):
    def __init__(self, replay: Replay) -> None:
        super().__init__()
        # A replay of its own, so that the review does not change the seat in the viewer under it.
        self._replay = replay.from_this_seat()
        self._narrator = with_short_names(replay.narrator(to_viewed_seat=True))
        self._review: Review | None = None
        """As far as it has got."""
        self._opened: AnnotatedReplay | None = None
        self._costliest: tuple[Idea, list[Verdict]] | None = None
        self.house_rules = replay.options

    def rule_topic(self) -> tuple[str | None, str | None]:
        return self._replay.rules.name, self._costliest and MAXIMS[self._costliest[0]].topic

    def titles(self) -> tuple[str, str, str]:
        replay = self._replay
        return self.say("Review"), self._narrator.names[replay.seat], replay.title

    def body(self) -> ComposeResult:
        text = translatable("The coach is going through the game. Esc stops it.")
        if self.app.touch:
            text = translatable("The coach is going through the game.")
        with Vertical(id="report"):
            yield Static(self.say(text), markup=False, classes="working")
            yield ProgressBar(total=1, show_eta=False, classes="working")
            menu = Menu([])
            menu.display = False
            yield menu

    def keys(self) -> list[Key]:
        say = self.say
        keys = self.menu_keys() if self._review and self.query_one(Menu).items else []
        if self._review and self._review.slips:
            about = say("Try the chosen move again, with the answer hidden")
            keys.append(Key("t", say("try again"), about, self._try_again))
        if not (costliest := self._costliest):
            return [*keys, *super().keys()]
        practise = making(lambda: Activity("puzzles", practice_for(self.player, *costliest)))
        about = say("Solve puzzles on the idea that cost you most")
        keys.append(Key("p", say("its puzzles"), about, partial(self.follow, practise)))
        rule = replace(self.rules_key(), label=say("its rule"), optional=False)
        return [*keys, rule, *unclaimed(super().keys(), [rule])]

    def on_mount(self) -> None:
        self.run_worker(self._run_review())

    def on_option_list_option_highlighted(self) -> None:
        self._mark_chosen_slip()

    async def _run_review(self) -> None:
        try:
            review = await self.player.review(self._replay, self._list_slips)
        except FortyError as error:
            self.app.show_error(error)
            # A slip that the player has open stays open.
            if self.is_active:
                self.close()
        else:
            tell_fault(self)
            await self._show(review)

    def _list_slips(self, review: Review, *last: Item) -> None:
        """Each can be opened as soon as it is found."""
        items = [
            Item(
                self.say("Move {number}", number=slip.question.number),
                partial(self._step_through, slip.question.number),
                advice.judgement(self._narrator, slip, slip.question.move),
            )
            for slip in review.slips
        ]
        self._review, menu = review, self.query_one(Menu)
        self.query_one(ProgressBar).update(progress=review.done)
        if len(menu.items) != len(items) + len(last):
            menu.set_items([*items, *last])
            menu.display = True
            menu.focus()
            self.refresh_bars()
        if self._opened:
            self._opened.annotate(review)

    async def _show(self, review: Review) -> None:
        say, words = self.say, self.words
        slips = [review.own.index(slip) + 1 for slip in review.slips]
        clean = "" if slips else say("The coach found nothing to mend")
        await self.query_one("#report").mount(
            chart_of_chances(words, review.chances(), slips),
            Static(advice.tally(words, review), markup=False, id="tally"),
            Static(advice.split(words, review), markup=False),
            before=0,
        )
        if found := review.costliest:
            await self.query_one("#report").mount(
                Static(advice.takeaway(words, review), markup=False, id="takeaway")
            )
        self._costliest = found
        self._list_slips(review, Item(say("Every move"), partial(self._step_through, 0), clean))
        await self.query(".working").remove()
        self._mark_chosen_slip()

    def _mark_chosen_slip(self) -> None:
        review, chosen = self._review, self.query_one(Menu).highlighted or 0
        if review and (charts := self.query(Chart)):
            chart = charts.first()
            slip = review.slips[chosen] if chosen < len(review.slips) else None
            chart.cursor = review.own.index(slip) + 1 if slip else 0
            chart.redraw()

    def _step_through(self, move: int) -> None:
        assert self._review
        self._opened = AnnotatedReplay(self._replay, self._review, move)
        self.open(self._opened)

    def _try_again(self) -> None:
        if self._review:
            slips = self._review.slips
            first = (self.query_one(Menu).highlighted or 0) % len(slips)
            self.open(RetryScreen(Retry(self._replay, slips[first:])))
