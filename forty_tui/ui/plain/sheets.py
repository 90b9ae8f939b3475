"""The club's pages, in lines."""

from collections.abc import Awaitable, Callable

from forty_tui.errors import later
from forty_tui.player.replay import Replay
from forty_tui.player.sheets import Confirmation, GoHome, Next, Question, Sheet, Told
from forty_tui.ui.plain.console import Console
from forty_tui.ui.plain.replay import step_through


async def follow(console: Console, act: Callable[[], Awaitable[Next]]) -> bool:
    """True if the player has become another member."""
    match found := await act():
        case Sheet():
            return await _read(console, found)
        case Question(title, about, label, _, answer, text):
            console.tell(title, about, text, text and console.say("Type none to empty it."))
            if typed := await console.ask(f"{label}: "):
                emptied = text and console.means(typed, later("none"))
                return await follow(console, lambda: answer("" if emptied else typed))
        case Confirmation(_, question, then):
            return await console.confirm(question) and await follow(console, then)
        case Told(_, text):
            console.tell(*text.splitlines())
        case Replay():
            await step_through(console, found)
    return isinstance(found, GoHome)


async def _read(console: Console, sheet: Sheet) -> bool:
    while True:
        console.tell(sheet.title, *sheet.lines)
        labelled = [(f"{o.label}: {o.detail}" if o.detail else o.label, o) for o in sheet.options]
        title = console.say("Type a number. Enter alone goes back.")
        if not (labelled and (option := await console.pick(title, labelled))):
            return False
        with console.showing_errors():
            if await follow(console, option.act):
                return True
            sheet = await sheet.again() if sheet.again else sheet
