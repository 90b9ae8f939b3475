"""The replay viewer with the coach's verdict on each of the player's choices."""

from dataclasses import replace
from functools import partial

from forty_tui.coach.review import Review, Verdict
from forty_tui.games.events import Turn
from forty_tui.games.rules import Frame
from forty_tui.player.learn.coachs_line import CoachsLine
from forty_tui.player.learn.retry import Retry
from forty_tui.player.replay import Replay
from forty_tui.ui.keys import Key
from forty_tui.ui.screens.learn.coachs_line import line_key, open_line
from forty_tui.ui.screens.learn.retry import RetryScreen
from forty_tui.ui.screens.play.board_page import with_short_names
from forty_tui.ui.screens.play.replay import ReplayScreen
from forty_tui.ui.toolkit.chart import Chart, chart_of_chances
from forty_tui.words import advice


class AnnotatedReplay(ReplayScreen):
    def __init__(self, replay: Replay, review: Review, move: int) -> None:
        super().__init__(replay, replay.stop_of(move))
        self._coach = with_short_names(replay.narrator(to_viewed_seat=True))
        self.chart = self._take_in(review)

    def annotate(self, review: Review) -> None:
        """With more verdicts, if it was opened while the coach was still at work."""
        chart = self._take_in(review)
        self.chart.series, self.chart.marks = chart.series, chart.marks
        if self.is_attached and self.is_mounted:
            self.chart.redraw()
            self.refresh_bars()

    def _take_in(self, review: Review) -> Chart:
        replay = self.replay
        self._verdicts = {replay.stop_of(each.question.number): each for each in review.own}
        self._slips = [replay.stop_of(slip.question.number) for slip in review.slips]
        chances = [review.par]
        for at in range(1, len(replay.stops) - 1):
            chances.append(self._verdicts[at].chance if at in self._verdicts else chances[-1])
        return chart_of_chances(self.words, [*chances, review.won], self._slips)

    @property
    def verdict(self) -> Verdict | None:
        verdict = self._verdicts.get(self.at)
        return verdict if verdict and verdict.graded else None

    def titles(self) -> tuple[str, str, str]:
        return self.say("Review"), *super().titles()[1:]

    def keys(self) -> list[Key]:
        """The coach's keys have first claim on a crowded footer."""
        spare = {"space", "r", "g"} if self.verdict else {"space"}
        keys = super().keys()
        return [replace(key, optional=key.optional or key.names[0] in spare) for key in keys]

    def finished_keys(self) -> list[Key]:
        say = self.say
        keys = []
        if self._slips:
            about = say("Go to the next move that gave something up")
            keys.append(Key("n", say("next slip"), about, act_on=self._to_slip))
            keys.append(Key("b", "", say("Go back to the one before"), act_on=self._to_slip))
        if verdict := self.verdict:
            about = say("Try this move again, with the answer hidden")
            if CoachsLine.follows(verdict.question.view):
                find = partial(CoachsLine.of, verdict, self._coach, self.player.workers)
                keys.append(line_key(self, partial(open_line, self, find)))
            keys.append(Key("t", say("try again"), about, partial(self._try_again, verdict)))
            keys.append(
                self.compare_key(lambda: self.compare(advice.correction(self._coach, verdict)))
            )
        return keys

    def go_to(self, at: int) -> None:
        super().go_to(at)
        if verdict := self.verdict:
            # The position is shown as it was at the choice, with the better card raised.
            question, slip = verdict.question, verdict.grade != "good"
            self.board.show(Frame(Turn(self.replay.seat), question.view))
            self.selector.point_at(verdict.better.move if slip else question.move)
            sentences = [advice.judgement(self._coach, verdict, question.move)]
            if slip:
                sentences.append(advice.correction(self._coach, verdict).text)
            self.board.commentary = " ".join(sentences)

    def _to_slip(self, key: str) -> None:
        later = [at for at in self._slips if at > self.at]
        earlier = [at for at in self._slips if at < self.at]
        self.go_to((later or self._slips)[0] if key == "n" else (earlier or self._slips)[-1])

    def _try_again(self, verdict: Verdict) -> None:
        self.open(RetryScreen(Retry(self.replay, [verdict])))
