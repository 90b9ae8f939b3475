"""The club's pages, in lines."""

from collections.abc import Awaitable, Callable

from forty_tui.errors import translatable
from forty_tui.player.replay import Replay
from forty_tui.player.sheets import Confirmation, Go, HasSheet, Next, Notice, Question, Sheet
from forty_tui.ui.plain.console import Console, Moving
from forty_tui.ui.plain.replay import step_through


async def follow(console: Console, act: Callable[[], Awaitable[Next]]) -> None:
    match found := await act():
        case Sheet():
            await _read(console, found)
        case HasSheet():
            await _read(console, await found.sheet())
        case Question(title, about, label, _, answer, text):
            console.tell(title, about, text, text and console.say("Type none to empty it."))
            if typed := await console.ask(f"{label}: "):
                emptied = text and console.means(typed, translatable("none"))
                await follow(console, lambda: answer("" if emptied else typed))
        case Confirmation(_, question, then):
            if await console.confirm(question):
                await follow(console, then)
        case Notice(_, text, link):
            console.tell(*text.splitlines(), link)
        case Replay():
            console.tell(console.player.link_to(found))
            await step_through(console, found)
        case Go(destination):
            raise Moving(destination)


async def _read(console: Console, sheet: Sheet) -> None:
    while True:
        console.tell(sheet.title, *sheet.lines)
        labelled = [(f"{o.label}: {o.detail}" if o.detail else o.label, o) for o in sheet.options]
        title = console.say("Type a number. Enter alone goes back.")
        if not (labelled and (option := await console.pick(title, labelled))):
            return
        with console.showing_errors():
            await follow(console, option.act)
            sheet = await sheet.again() if sheet.again else sheet
