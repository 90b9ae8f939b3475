"""The lobby, and the form for a shared table."""

from functools import partial

from forty_tui.errors import translatable
from forty_tui.player.club.lobby import Listing, Lobby
from forty_tui.player.forms.new_game import NewGame, game_menu
from forty_tui.player.sheets import Act, Action, Choice, Go, Option, Pick, Sheet, going, making
from forty_tui.words.tables import CLOCKS, clock_name

MOST_NAMED = 30


class LobbyPage:
    def __init__(self, lobby: Lobby) -> None:
        self.lobby, self._player = lobby, lobby.player

    def options(self) -> list[Option]:
        say, lobby = self._player.words.say, self.lobby
        tables, events = [*map(self._table, lobby.listings())], lobby.pages.tournaments.next_one()
        play_now = Option(
            say("Play now"), going(lobby.play_now), say("A seat at once; bots fill up")
        )
        none = "" if tables else say("None is open yet: be the first")
        form = Option(say("Open a table…"), making(NewTable, lobby), none)
        by_code = Option(say("Join by code…"), partial(lobby.join_by_code, ""))
        if not self._player.plain:
            return [play_now, *events, *tables, form, by_code, *lobby.pages.options()]
        # Scripts go by these labels and their order, so whatever is new comes last.
        options = [
            Option(form.label, making(self._ask_for_game, True)),
            Option(say("Open a table by invitation…"), making(self._ask_for_game, False)),
            by_code,
            *tables,
            play_now,
            Option(say("Chat"), partial(lobby.chat, "")),
            Option(say("Clock and latecomers"), making(self._usual_terms)),
            *lobby.pages.options(),
            *events,
            form._replace(label=say("Set up a table…")),
        ]
        return [each if each in tables else each._replace(detail="") for each in options]

    async def sheet(self) -> Sheet:
        lobby, names = self.lobby, sorted(person.name for person in self.lobby.people())
        here = self._player.words.say("Here now: {count}", count=len(names))
        title, lines = f"{here} ({', '.join(names[:MOST_NAMED])})", (lobby.title, lobby.notice)
        talk, commands = lobby.talk, lobby.commands
        return Sheet(title, lines, self.options(), layout="menu", talk=talk, commands=commands)

    def _table(self, table: Listing) -> Option:
        join = going(self.lobby.join, table.code)
        if self._player.plain:
            seated = f"{sum(table.seats)}/{len(table.seats)}  {table.people}"
            return Option(
                table.label, join, "; ".join(filter(None, (seated, table.terms, table.state)))
            )
        seats = "".join("●" if taken else "○" for taken in table.seats)
        below = table.terms, table.people
        return Option(table.label, join, f"{seats} {table.state}", below, table.code, table.names)

    def _ask_for_game(self, public: bool) -> Sheet:
        player = self._player

        def open_it(game: str) -> Act:
            level = player.settings.for_game(game).level
            return going(self.lobby.open_table, player.usual_setup(game), level, public)

        return game_menu(player, player.words.say("Game"), open_it)

    def _usual_terms(self) -> Sheet:
        words, say = self._player.words, self._player.words.say

        def change(label: str, **changes: object) -> Option:
            return Option(label, making(partial(self._player.prefer, **changes)))

        options = [
            *(change(clock_name(words, each), clock=each) for each in CLOCKS),
            change(say("Latecomers may take a bot's seat"), latecomers=True),
            change(say("Latecomers only watch"), latecomers=False),
        ]
        return Sheet(say("For the tables that you open"), (), options, layout="menu")


class NewTable(NewGame):
    def __init__(self, lobby: Lobby) -> None:
        super().__init__(lobby.player)
        self._lobby, settings, say = lobby, lobby.player.settings, self._words.say
        self.title, self.subtitle = say("Open a table"), say("bots fill the empty seats")
        self._terms = {"public": True, "clock": settings.clock, "latecomers": settings.latecomers}

    def _table_fields(self) -> list[Pick]:
        words, say = self._words, self._words.say
        access = [
            Choice(True, say("public"), say("Anyone here may sit down or watch")),
            Choice(False, say("by invitation"), say("Only those you give the code to")),
        ]
        timed = say("For each turn. With people on two sides, it is rated")
        untimed = say("Play at your own pace, unrated")
        clocks = [Choice(s, clock_name(words, s), timed if s else untimed) for s in CLOCKS]
        latecomers = [
            Choice(True, say("welcome"), say("They may take a bot's seat, unless it is rated")),
            Choice(False, say("only watch"), say("The seats stay as they are dealt")),
        ]
        rows = {say("Table"): access, say("Clock"): clocks, say("Latecomers"): latecomers}
        return [
            Pick(label, choices, self._terms[name], partial(self._terms.__setitem__, name))
            for name, (label, choices) in zip(self._terms, rows.items(), strict=True)
        ]

    def _main_action(self) -> Action:
        async def open_it() -> Go:
            terms = dict(self._terms)
            public = terms.pop("public")
            self._player.prefer_if_possible(**terms)
            return Go(partial(self._lobby.open_table, *self._keep(), bool(public)))

        say, word = self._words.say, translatable("Open")
        return Action(word, "enter", say(word).lower(), say("Open the table"), open_it)
