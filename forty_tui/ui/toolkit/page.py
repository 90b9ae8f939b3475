"""What every screen has: a title, keys with their help, and a minimum size."""

from collections.abc import Awaitable, Callable, Sequence
from functools import cached_property, partial
from typing import TYPE_CHECKING, Any, cast

from rich.cells import cell_len
from textual import events, on
from textual.app import ComposeResult
from textual.containers import Vertical, VerticalScroll
from textual.content import Content
from textual.geometry import Region, Size
from textual.message import Message
from textual.messages import Prune
from textual.screen import Screen
from textual.widget import Widget
from textual.widgets import Static

from forty_tui.games.rules import Options
from forty_tui.player.player import Player
from forty_tui.player.sheets import Act, Next, Notice
from forty_tui.shipped import OTHER_STYLES
from forty_tui.signal import Signal
from forty_tui.storage.settings import SPEEDS
from forty_tui.ui.keys import Key
from forty_tui.ui.paint.canvas import Canvas, wrapped
from forty_tui.ui.toolkit.bars import KeyBar, TitleBar
from forty_tui.ui.toolkit.buttons import draw_button, spread
from forty_tui.ui.toolkit.drawing import DrawingScreen, Picture
from forty_tui.ui.toolkit.menu import Item, Menu
from forty_tui.ui.toolkit.taps import Taps
from forty_tui.ui.window import MIN_SIDEWAYS, MIN_SIZE, MIN_UPRIGHT, SIDE_BAR, size_classes
from forty_tui.words.translator import Words, sentence

if TYPE_CHECKING:
    from forty_tui.ui.toolkit.chat import ChatBox


class Page(DrawingScreen):
    CSS_PATH = [*OTHER_STYLES]
    is_home = False
    uses_tab = False
    """On any other page, a browser's Tab leaves the terminal."""
    link = ""
    """A link that the page shows, which a browser offers to share."""
    changed: Sequence[Signal] = ()
    """Signals from other players' tasks, on each of which it is reloaded."""
    chat: "ChatBox | None" = None
    drops_doubled_taps = False
    """After a tap opens it or presses one of its keys, more taps in that place do nothing."""
    house_rules: Options | None = None
    """The rules in force at the table on show, for the rulebook to follow."""

    class Changed(Message, namespace="page"):
        def can_replace(self, message: Message) -> bool:
            return isinstance(message, Page.Changed)

    @property
    def player(self) -> Player:
        return self.app.player

    @property
    def words(self) -> Words:
        return self.player.words

    @property
    def say(self) -> Callable[..., str]:
        return self.words.say

    @property
    def path(self) -> str:
        """The path of a link to this page, by which a browser comes back after a reload."""
        return ""

    @property
    def bookmark(self) -> str:
        """The place in it, to which `bookmarks.reopen` brings a browser back after a reload."""
        return ""

    @property
    def too_small(self) -> bool:
        # A phone's window is short only while its keyboard is up, and typing must go on.
        return (self._cramped and not self.app.touch) or self.app.size.width < self._least.width

    @property
    def _least(self) -> Size:
        return MIN_UPRIGHT if self.app.upright else MIN_SIDEWAYS if self.app.sideways else MIN_SIZE

    @property
    def _cramped(self) -> bool:
        return self.app.size.height < self._least.height

    @property
    def _letters_work(self) -> bool:
        """In a text field, letters are typed instead, though their buttons still work."""
        return self.app.large_targets or not (
            self.focused and self.focused.check_consume_key("r", "r")
        )

    @cached_property
    def _taps(self) -> Taps:
        return Taps()

    def titles(self) -> tuple[str, str, str]:
        """A title, a few words after it, and a status for the right-hand end."""
        return "", "", ""

    def aside(self) -> list[str]:
        """A note for the title bar if it has room, from its longest wording to its shortest."""
        return []

    def body(self) -> ComposeResult:
        raise NotImplementedError

    def keys(self) -> list[Key]:
        return [self.rules_key(), self.help_key(), self.back_key()]

    def keys_now(self) -> list[Key]:
        return self.chat.keys() if self.chat and self.chat.typing else self.keys()

    def reload(self) -> None:
        """Show what has changed."""

    def rule_topic(self) -> tuple[str | None, str | None]:
        """The game and the part of its rules that fit this screen just now."""
        return None, None

    def menu_keys(self) -> list[Key]:
        say = self.say
        return [
            Key("up,down", say("choose"), say("Choose from the menu")),
            Key("enter", say("go"), say("Go")),
        ]

    def rules_key(self) -> Key:
        about = self.say("Open the rulebook")
        label = self.say("rules") if self._letters_work else ""
        return Key("r", label, about, self.open_rules, optional=self.app.large_targets)

    def speed_key(self) -> Key:
        speed = self.words.speed(self.player.settings.speed)
        about = self.say("Change the speed, now {speed}", speed=speed)
        return Key("s", self.say("speed"), about, self._next_speed, optional=True)

    def help_key(self) -> Key:
        if self.app.large_targets:
            return Key("question_mark", self.say("more"), "", self._more)
        label = self.say("keys") if self._letters_work else ""
        return Key("question_mark", label, self.say("Show these keys"), self._help)

    def back_key(self) -> Key:
        return Key("escape", self.say("back"), self.say("Go back"), self.close)

    def quit_key(self, label: str, about: str) -> Key:
        """A thumb would hit its button by accident."""
        return Key("q", "" if self.app.large_targets else label, about, self.app.exit)

    def keys_for_help(self) -> Sequence[Key]:
        return self.keys()

    def button_places(self) -> Sequence[Key]:
        """If its keys come and go: all of them, at their longest, so that each keeps a place."""
        return []

    def compose(self) -> ComposeResult:
        self._fit_window()
        self._title_bar = TitleBar(self.titles, self.aside())
        self._key_bar = KeyBar(self.keys_now, self.button_places)
        yield self._title_bar
        yield from self.body()
        yield self._key_bar
        yield Picture(self._paint_too_small, id="too-small")
        if self.chat:
            yield self.chat.line

    def close(self) -> None:
        if self.is_active:
            self.app.pop_screen()

    def open(self, page: Screen[None]) -> None:
        if self.is_active:
            self.app.push_screen(page)

    def follow(self, act: Act) -> None:
        """Do it, and show whatever comes next, or the cause if it is refused."""

        async def run() -> None:
            with self.app.showing_errors():
                await self.show(await act())

        # Not in a worker, which Esc would cancel with the work half done.
        self.call_later(run)

    async def show(self, found: Next) -> None:
        if isinstance(found, Notice) and not found.title:
            self.notify(found.text, markup=False)
            self.reload()
        elif screen := await self.app.screen_for(found, self):
            self.open(screen)
        elif found is None:
            self.reload()

    def attempt(self, action: Callable[[], Awaitable[object]]) -> None:
        """Run it in place of any earlier run of it, and show the cause if it is refused."""

        async def run() -> None:
            with self.app.showing_errors():
                await action()

        self.run_worker(cast(Any, run), group=action.__name__, exclusive=True)

    def refresh_bars(self) -> None:
        self._title_bar.redraw_for(self.titles())
        self._key_bar.redraw()

    def press(self, key: Key) -> None:
        self._taps.begin_run(self.app.mouse_position)
        if not self._answer(key.names[0], Message().time):
            self.app.simulate_key(key.names[0])  # It is for the widget in focus.

    def _forward_event(self, event: events.Event) -> None:
        if self.drops_doubled_taps and isinstance(event, events.Click):
            self._taps.note(event, in_turn=True)
            if self._taps.stray:
                return
        super()._forward_event(event)

    async def on_event(self, event: events.Event) -> None:
        # An app that is closing mounts none of a new page's widgets, so the page must not start.
        if not isinstance(event, events.Mount) or self.is_attached:
            await super().on_event(event)

    @on(events.Mount)
    def _listen(self) -> None:
        for signal in self.changed:
            signal.listeners.add(self._post_change)
        if self.changed:
            self._post_change()

    @on(events.Unmount)
    def _stop_listening(self) -> None:
        for signal in self.changed:
            signal.listeners.discard(self._post_change)

    def on_page_changed(self) -> None:
        self.reload()

    def _post_change(self) -> None:
        # It is called in another player's task, where only posting a message is safe.
        self.post_message(self.Changed())

    async def on_prune(self, event: Prune) -> None:
        # Textual would let workers run on until the widgets that they draw into are gone.
        self.workers.cancel_node(self)

    def on_screen_resume(self) -> None:
        self._taps.begin_run(self.app.mouse_position)
        self.refresh_bars()

    def on_descendant_focus(self) -> None:
        self.refresh_bars()

    def on_resize(self) -> None:
        self._fit_window()
        self.refresh_bars()

    def on_key(self, event: events.Key) -> None:
        if self._answer(event.key.lower(), event.time):
            event.prevent_default()

    def _answer(self, name: str, pressed_at: float) -> bool:
        """Whether the page has taken a key, or the button that stands for it."""
        typing = bool(self.chat and self.chat.typing)
        if self.too_small and name not in self._ways_out():
            return True
        if not typing and self.intercepts(name, pressed_at):
            return True
        for key in self.keys_now():
            act = partial(key.act_on, name) if key.act_on else key.act
            if act and name in key.names:
                if typing or self.accepts(key, pressed_at):
                    act()
                    self.refresh_bars()
                return True
        return False

    def intercepts(self, name: str, pressed_at: float) -> bool:
        """Whether the page uses up this key, before its meaning is looked up."""
        return False

    def accepts(self, key: Key, pressed_at: float) -> bool:
        return True

    def open_rules(self) -> None:
        if self.is_active:
            pages = [each for each in self.app.screen_stack if not isinstance(each, Popup)]
            page = cast(Page, pages[-1])
            self.app.open_rules(*page.rule_topic(), page.house_rules)

    def _ways_out(self) -> tuple[str, ...]:
        """The keys that work in a window that is too small."""
        return ("q", "escape") if self.app.large_targets else ("q",)

    def _fit_window(self) -> None:
        """Textual's own breakpoints come after a layout, and so need a second one."""
        # A widget that is hidden from the first would never be given the focus.
        app, hidden = self.app, self.is_mounted and self.too_small
        looks = {
            "-touch": app.touch,
            "-large-targets": app.large_targets,
            "-sideways": app.sideways,
        }
        room = {"-too-small": hidden, "-cramped": self._cramped}
        size = app.size - (SIDE_BAR if app.sideways else 0, 0)
        self.update_classes(size_classes(size) | looks | room, animate=False)

    def _next_speed(self) -> None:
        index = SPEEDS.index(self.player.settings.speed)
        with self.app.showing_errors():
            self.player.prefer(speed=SPEEDS[(index + 1) % len(SPEEDS)])

    def _help(self) -> None:
        keys = [key for key in self.keys_for_help() if key.about]
        keys.append(Key("ctrl+c", "", self.say("Quit, from any screen")))
        width = max(cell_len(key.shown(self.words)) for key in keys)
        rows = [
            Content.assemble((key.shown(self.words).rjust(width), "bold $gold"), "  ", key.about)
            for key in keys
        ]
        text = VerticalScroll(Static(Content("\n").join(rows)))
        self.open(Popup(self.say("Keys"), text, "question_mark"))

    def _more(self) -> None:
        """The help as a menu, so that a tap reaches whatever has no button."""

        def choose(key: Key) -> None:
            # The game may have gone on meanwhile, and the key may now mean something else.
            if (key.keys, key.about) in [(each.keys, each.about) for each in self._buttons()]:
                self.call_later(self.press, key)

        if self.app.touch:
            # Two keys that do the same are one choice for a thumb.
            choices = {key.about: key for key in self._buttons()}
            items = [Item(about, partial(choose, key)) for about, key in choices.items()]
        else:
            keys = [each for key in self.keys_for_help() for each in key.buttons() or [key]]
            items = [
                Item(key.shown(self.words), partial(choose, key), key.about)
                for key in keys
                if key.about
            ]
        self.open(popup_menu(sentence(self.say("more")), items))

    def _buttons(self) -> list[Key]:
        return [button for key in self.keys() for button in key.buttons() if button.about]

    def _paint_too_small(self, canvas: Canvas) -> None:
        text = self.say(
            "This window is {width}x{height}. Make it at least {least_width}x{least_height}.",
            width=canvas.width,
            height=canvas.height,
            least_width=MIN_SIZE.width,
            least_height=MIN_SIZE.height,
        )
        lines = wrapped(text, canvas.width - 2)
        canvas.centre_lines(max(canvas.height - len(lines), 0) // 2, lines, "gold")
        back = [key for key in self.keys() if key.keys == "escape" and key.label]
        if back and self.app.large_targets and canvas.height > len(lines) + 6:
            (place,) = spread([back[0].label], Region(0, canvas.height - 3, canvas.width, 3))
            draw_button(canvas, place, sentence(back[0].label), back[0])


class Popup(Page):
    """A panel over another screen. Given the key that opened it, that key and Enter close it."""

    def __init__(self, title: str, content: Widget, opened_by: str = "") -> None:
        super().__init__()
        self._title = title
        self._content = content
        self._opened_by = opened_by

    def body(self) -> ComposeResult:
        panel = Vertical(self._content, id="panel")
        panel.border_title = Content(self._title)
        yield panel

    def keys(self) -> list[Key]:
        usual, opener = super().keys(), self._opened_by
        if self.app.large_targets:
            # All that it offers is in view, and so needs no menu of more.
            usual = [key for key in usual if key.keys != "question_mark"]
        closing = [Key(f"enter,{opener}", "", "", self.close)] if opener else []
        return [*(key for key in usual if key.keys != opener), *closing]

    def on_click(self, event: events.Click) -> None:
        if event.widget is self:
            self.close()


def popup_menu(title: str, items: Sequence[Item]) -> Popup:
    """It closes, and then does what was chosen."""

    def choose(item: Item) -> None:
        popup.close()
        item.act()

    popup = Popup(title, Menu([item._replace(act=partial(choose, item)) for item in items]))
    return popup
