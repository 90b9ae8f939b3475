"""The rulebook: the contents, and beside them one section or the results of a search."""

from functools import partial

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical, VerticalScroll
from textual.content import Content
from textual.widgets import OptionList
from textual.widgets.option_list import Option

from forty_tui.games.registry import GAMES
from forty_tui.games.rules import Options
from forty_tui.rulebook.blocks import Section
from forty_tui.rulebook.book import read_book
from forty_tui.rulebook.search import Hit, search
from forty_tui.ui.keys import BOTH_WAYS, Key, direction, neighbour
from forty_tui.ui.screens.rulebook.results import Results
from forty_tui.ui.screens.rulebook.section_text import SectionText
from forty_tui.ui.toolkit.drawing import Drawing
from forty_tui.ui.toolkit.form import TextField
from forty_tui.ui.toolkit.menu import Item
from forty_tui.ui.toolkit.page import Page, popup_menu

LONGEST_SEARCH = 40
OVERLAP = 2
"""Lines that stay in view when the page moves by a screenful."""


class RulebookScreen(Page):
    """Opens at this topic of this game, or else at the first of each.

    Given a table's options, that game's book shows the rules in force.
    """

    AUTO_FOCUS = ""
    uses_tab = True

    def __init__(
        self, game: str | None = None, topic: str | None = None, options: Options | None = None
    ) -> None:
        super().__init__()
        self._game = game or next(iter(GAMES))
        self._topic = topic
        self._options = options

    @property
    def section(self) -> Section:
        return self.text.section

    @property
    def book(self) -> list[Section]:
        return self.books[self.section.game]

    @property
    def searching(self) -> bool:
        return self.has_class("-searching")

    def titles(self) -> tuple[str, str, str]:
        place = self.say(
            "{number} of {total}", number=self.book.index(self.section) + 1, total=len(self.book)
        )
        game = self.words.game(self.section.game)
        return self.say("Rulebook"), game, "" if self.searching else place

    def body(self) -> ComposeResult:
        self.books = {
            game: read_book(game, self.words, options=self._options if game == self._game else None)
            for game in GAMES
        }
        self.field = TextField("/", "", self.say("search"), LONGEST_SEARCH)
        self.text = SectionText(self._section(self._game, self._topic))
        self.contents = OptionList()
        self.contents.can_focus = False
        self._list_contents()
        self.scroller = VerticalScroll(self.text, can_focus=False)
        self.results = Results()
        side = Vertical(self.field, self.contents, id="sidebar")
        yield Horizontal(side, self.scroller, self.results, id="book")

    def keys(self) -> list[Key]:
        return self._search_keys() if self.searching else self._reading_keys()

    def _reading_keys(self) -> list[Key]:
        say = self.say
        game = "" if self.app.large_targets else self.words.say_as("kind of game", "game")
        turn = say("Turn to another section")
        contents = Key("c", say("contents"), say("Choose a section"), self._offer_contents)
        return [
            Key("up,down", say("scroll"), say("Scroll by a line"), act_on=self._scroll),
            Key("left,right", say("section"), turn, act_on=self._turn, taps=BOTH_WAYS),
            *([contents] if self.app.large_targets else []),
            Key("space,pagedown", "", say("Read on by a screenful"), act_on=self._scroll),
            Key("pageup", "", say("Go back by a screenful"), act_on=self._scroll),
            Key("home,end", "", say("Go to the top or the bottom"), act_on=self._jump),
            Key("tab", game, say("Open the next game's rules"), act_on=self._switch_game),
            Key("shift+tab", "", say("Open the game before"), act_on=self._switch_game),
            Key("slash", say("search"), say("Search every game's rules"), self._search),
            self.help_key(),
            self.back_key(),
        ]

    def _search_keys(self) -> list[Key]:
        say = self.say
        return [
            Key("up,down", say("choose"), say("Choose a passage"), act_on=self.results.step),
            Key("enter", say("read"), say("Read it in its place"), self._read),
            Key("escape", say("back"), say("Leave the search"), self._leave_search),
        ]

    def on_drawing_clicked(self, message: Drawing.Clicked) -> None:
        if isinstance(message.target, Hit):
            self._show_hit(message.target)

    def on_option_list_option_selected(self, message: OptionList.OptionSelected) -> None:
        game, _, topic = str(message.option_id).partition(" ")
        self._show(self._section(game, topic))

    def on_descendant_focus(self) -> None:
        if self.field.input.has_focus:
            self.add_class("-searching")

    def on_descendant_blur(self) -> None:
        """A click on nothing takes the focus away, and typing would no longer reach the field."""
        if self.searching:
            self._search()

    def on_input_changed(self) -> None:
        self._find()

    def _section(self, game: str, topic: str | None) -> Section:
        return next(each for each in self.books[game] if each.topic == topic or not topic)

    def _find(self) -> None:
        if self.field.text == self.results.sought:
            return
        others = [each for book in self.books.values() if book is not self.book for each in book]
        self.results.show(self.field.text, search([*self.book, *others], self.field.text))

    def _show(self, section: Section, sought: str = "") -> None:
        self.text.show(section, sought)
        self._list_contents()
        self.scroller.scroll_home(animate=False, immediate=True)
        self._leave_search()

    def _show_hit(self, hit: Hit) -> None:
        self._show(hit.section, self.results.sought)
        self.call_after_refresh(self._scroll_to_hit, hit)

    def _scroll_to_hit(self, hit: Hit) -> None:
        if hit.section is self.section:
            self.scroller.scroll_to(y=self.text.top_of(hit.block) - OVERLAP, animate=False)

    def _scroll(self, key: str) -> None:
        """Past either end of a section, the reading goes on in its neighbour."""
        scroller, sign = self.scroller, direction(key)
        if scroller.scroll_y == (scroller.max_scroll_y if sign > 0 else 0):
            self._turn(key)
        else:
            lines = 1 if key in ("up", "down") else scroller.size.height - OVERLAP
            scroller.scroll_relative(y=sign * lines, animate=False, immediate=True)

    def _jump(self, key: str) -> None:
        y = self.scroller.max_scroll_y if key == "end" else 0
        self.scroller.scroll_to(y=y, animate=False, immediate=True)

    def _turn(self, key: str) -> None:
        index = self.book.index(self.section) + direction(key)
        if 0 <= index < len(self.book):
            self._show(self.book[index])

    def _switch_game(self, key: str) -> None:
        game = neighbour(list(self.books), self.section.game, key)
        self._show(self.books[game][0])

    def _list_contents(self) -> None:
        """Every game, with the sections of the one that is open."""
        options = []
        for game, book in self.books.items():
            sign, style = ("▾", "bold $gold") if book is self.book else ("▸", "bold")
            name = Content.styled(f" {sign} {self.words.game(game)}", style)
            options.append(Option(name, id=game))
            for each in book if book is self.book else ():
                title = Content(f" {'›' if each is self.section else ' '} {each.title}")
                options.append(Option(title, id=f"{game} {each.topic}"))
        self.contents.set_options(options)
        chosen = f"{self.section.game} {self.section.topic}"
        self.contents.highlighted = self.contents.get_option_index(chosen)

    def _offer_contents(self) -> None:
        others = [book[0] for book in self.books.values() if book is not self.book]
        items = [Item(each.title, partial(self._show, each)) for each in self.book]
        items += [Item(f"▸ {self.words.game(s.game)}", partial(self._show, s)) for s in others]
        self.open(popup_menu(self.words.game(self.section.game), items))

    def _search(self) -> None:
        self.add_class("-searching")
        self.set_focus(self.field.input)

    def _read(self) -> None:
        self._find()
        if self.results.hits:
            self._show_hit(self.results.hits[self.results.index])

    def _leave_search(self) -> None:
        self.remove_class("-searching")
        self.set_focus(None)
        self.refresh_bars()
