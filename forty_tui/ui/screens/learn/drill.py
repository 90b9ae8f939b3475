"""Which card wins? A trick on the felt, and then its answer."""

from functools import partial
from random import Random

from textual.app import ComposeResult
from textual.geometry import Region

from forty_tui.errors import translatable
from forty_tui.games.cards import Card
from forty_tui.games.tricks.ranks import is_trump, trump_order
from forty_tui.lessons.drill import Drill, Streaks
from forty_tui.ui.keys import Key
from forty_tui.ui.paint.canvas import Canvas, wrapped
from forty_tui.ui.paint.deck import GRAND, LARGE, draw_card, largest
from forty_tui.ui.toolkit.drawing import Picture
from forty_tui.ui.toolkit.page import Page

GAP = 6
ABOVE, BELOW, BELOW_UPRIGHT = 4, 10, 16
"""The rows over the cards, and under them."""


class QuizScreen(Page):
    """A drill on the felt."""

    drill: Streaks
    heading: str
    topic: tuple[str, str]
    """The game, and the part of its rules."""

    def paint(self, canvas: Canvas) -> None:
        raise NotImplementedError

    def titles(self) -> tuple[str, str, str]:
        words = self.words
        return words.say(self.heading), words.game(self.topic[0]), self.drill.streak_in_words(words)

    def body(self) -> ComposeResult:
        self._felt = Picture(self.paint, "felt", id="drill")
        yield self._felt

    def rule_topic(self) -> tuple[str | None, str | None]:
        return self.topic

    def refresh_bars(self) -> None:
        """It follows every key, and each of those changes the felt too."""
        super().refresh_bars()
        self._felt.redraw()

    def draw_verdict(self, canvas: Canvas, y: int, text: str) -> None:
        fg, bg = ("on-gold", "gold") if self.drill.streak else ("on-alarm", "alarm")
        canvas.centre(y, f" {text} ", fg, bg, bold=True)


class DrillScreen(QuizScreen):
    drill: Drill
    heading, topic = translatable("Which card wins?"), ("forty-five", "ranks")

    def __init__(self, random: Random | None = None) -> None:
        super().__init__()
        self.drill = Drill(random or Random())

    def keys(self) -> list[Key]:
        say, cards = self.say, self.drill.question.cards
        if self.drill.picked:
            key = Key("enter", say("go on"), say("Ask another"), self.drill.ask)
        else:
            key = Key(
                ",".join("123"[: len(cards)]),
                say("choose"),
                say("Pick the card that takes the trick"),
                act_on=lambda digit: self.drill.pick(cards[int(digit) - 1]),
                shown_as=f"1-{len(cards)}",
            )
        return [key, *super().keys()]

    def on_drawing_clicked(self, message: Picture.Clicked) -> None:
        if isinstance(message.target, Card):
            self.drill.pick(message.target)
        else:
            self.drill.ask()
        self.refresh_bars()

    def paint(self, canvas: Canvas) -> None:
        question, say = self.drill.question, self.say
        below = BELOW_UPRIGHT if self.app.upright else BELOW
        size = largest((LARGE, GRAND), (canvas.width - 2 * GAP) // 3, canvas.height - ABOVE - below)
        top = ABOVE + (canvas.height - ABOVE - size.height - below + 1) // 2
        suit, sign = self.drill.heading(self.words), question.trumps.sign
        fg = canvas.palette.on_card(sign)
        canvas.centre(top - ABOVE, f"  {sign} {suit} {sign}  ", fg, "ivory", bold=True)
        step = size.width + GAP
        left = (canvas.width - step * len(question.cards) + GAP) // 2
        for n, card in enumerate(question.cards):
            self._draw_card(canvas, Region(left + n * step, top, *size), n, card)
        if self.drill.picked:
            self._draw_answer(canvas, top + size.height + 2)
        else:
            canvas.centre(top + size.height + 2, say("Which card wins?"), "gold", bold=True)

    def _draw_card(self, canvas: Canvas, place: Region, n: int, card: Card) -> None:
        label = partial(canvas.centre_in, place.x, place.width)
        question, picked = self.drill.question, self.drill.picked
        bg = "ivory" if not picked else "lit" if card == question.winner else "dimmed"
        draw_card(canvas, place.x, place.y, place.size, card, bg)
        canvas.targets.append((place.grow((0, 0, 1, 0)), card))
        if n == 0:
            label(place.y - 1, self.say("led"), "felt-soft")
        marks = [str(n + 1)]
        if picked and is_trump(card, question.trumps):
            marks.append("★")
        if picked and card == question.winner:
            marks.append(self.say("wins"))
        label(place.bottom, " ".join(marks), "gold" if bg == "lit" else "felt-text")

    def _draw_answer(self, canvas: Canvas, y: int) -> None:
        question, say = self.drill.question, self.say
        wrong = say("No: {card} wins", card=self.words.card(question.winner))
        self.draw_verdict(canvas, y, say("Right!") if self.drill.streak else wrong)
        reasons = question.explained(self.words)
        lines = [line for text in reasons for line in wrapped(text, canvas.width - 4)]
        for row, line in enumerate(lines, y + 2):
            canvas.centre_prose(row, line, "felt-text")
        order = " ".join(
            card.rank if card.suit == question.trumps else card.face
            for card in trump_order(question.trumps)
        )
        ranks = wrapped(say("Trumps, best first: {cards}", cards=order), canvas.width - 2)
        canvas.centre_lines(y + max(len(lines) + 3, 6), ranks, "felt-soft")
        # Anywhere but on a card, so that a double click does not hide the answer.
        canvas.targets.append((Region(0, 0, canvas.width, canvas.height), "another"))
