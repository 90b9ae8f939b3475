"""Any page, in lines."""

from functools import partial
from random import Random
from typing import assert_never

from forty_tui.errors import translatable
from forty_tui.games.registry import GAMES
from forty_tui.player.sheets import (
    Act,
    Activity,
    Confirmation,
    Form,
    Go,
    Next,
    Notice,
    Option,
    Pick,
    Question,
    Sheet,
    Text,
    giving,
    making,
)
from forty_tui.ui.plain.console import Console, Moving
from forty_tui.ui.plain.learn import PlainLesson, drill, memory_drill
from forty_tui.ui.plain.puzzles import show_progress, solve
from forty_tui.ui.plain.replay import step_through
from forty_tui.ui.plain.review import review
from forty_tui.ui.plain.rules import read_rules


async def show(console: Console, found: Next) -> None:
    match found:
        case Sheet():
            await _read(console, found)
        case Form():
            await _fill_in(console, found)
        case Question(title, about, label, _, answer, text):
            emptying = console.say("Type none to empty it.") if text else ""
            console.tell(title, *about.splitlines(), text, emptying)
            if typed := await console.ask(f"{label}: "):
                emptied = text and console.means(typed, translatable("none"))
                await show(console, await answer("" if emptied else typed))
        case Confirmation(_, question, then):
            if await console.confirm(question):
                await show(console, await then())
        case Notice(_, text, link):
            console.tell(*text.splitlines(), link)
        case Go(destination):
            raise Moving(destination)
        case Activity():
            await _take_part(console, found)


def labelled(option: Option) -> str:
    label = f"{option.label}: {option.detail}" if option.detail else option.label
    return ". ".join((label, *option.below))


async def _read(console: Console, sheet: Sheet) -> None:
    def command(typed: str) -> Act | None:
        word, _, rest = typed.partition(" ")
        if known := next((each for each in sheet.commands if console.means(word, each)), None):
            return partial(sheet.commands[known], rest.strip())
        return giving(None) if console.speaks(typed, sheet.talk) else None

    while True:
        choices = [(labelled(option), option.act) for option in sheet.options]
        choices += [(console.say(action.word), action.act) for action in sheet.actions]
        title, stays = sheet.title, sheet.layout == "list"
        console.tell(*((title, *sheet.lines) if stays else sheet.lines))
        if stays:
            title = console.say("Type a number. Enter alone goes back.") if choices else ""
        with console.hearing(sheet.talk):
            act = await console.pick(title, choices, command) if choices or sheet.talk else None
        if not act:
            return
        with console.showing_errors():
            await show(console, await act())
            sheet = await sheet.again() if stays and sheet.again else sheet
        if not stays:
            return


async def _fill_in(console: Console, form: Form) -> None:
    def row(field: Pick | Text) -> tuple[str, Act]:
        label = field.label
        if isinstance(field, Text):

            async def answer(typed: str) -> None:
                await field.set(typed[: field.limit])

            ask = Question("", field.about, label, field.limit, answer, field.value)
            return f"{label}: {field.value or field.hint}", giving(ask)
        options = [
            Option(label, making(change, field, each.value), ". ".join(filter(None, each[1:])))
            for each in field.choices
        ]
        now = next((each.label for each in field.choices if each.value == field.value), "")
        return f"{label}: {now}", giving(Sheet(label, (), options, layout="menu"))

    def change(field: Pick, value: object) -> None:
        field.set(value)

    while True:
        actions = {console.say(action.word): action.act for action in form.actions()}
        choices = [*map(row, form.fields()), *actions.items()]
        title = ", ".join(filter(None, (form.title, form.subtitle)))
        if not (act := await console.pick(title, choices)):
            return
        with console.showing_errors():
            await show(console, found := await act())
            if act in actions.values() and not isinstance(found, Form):
                return


async def _take_part(console: Console, activity: Activity) -> None:
    subject = activity.subject
    match activity.kind:
        case "lobby" | "hall" | "saves":
            await _read(console, await subject.sheet())
        case "replay":
            console.tell(console.player.link_to(subject))
            await step_through(console, subject)
        case "review":
            await show(console, await review(console, subject))
        case "rulebook":
            games = ((console.player.words.game(game), game) for game in GAMES)
            if game := subject or await console.pick(console.say("Rulebook"), games):
                await read_rules(console, game)
        case "progress":
            await show_progress(console)
        case "puzzles":
            await solve(console, subject)
        case "lesson":
            await PlainLesson(console, subject).play()
        case "drill":
            await drill(console, Random())
        case "memory drill":
            await memory_drill(console, Random())
        case _:
            assert_never(activity.kind)
