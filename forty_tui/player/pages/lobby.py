"""The lobby's menu."""

from functools import partial

from forty_tui.player.club.listings import Listing
from forty_tui.player.club.lobby import Lobby
from forty_tui.player.club.new_table import NewTable
from forty_tui.player.forms.new_game import game_menu
from forty_tui.player.sheets import Act, Option, Sheet, going, making
from forty_tui.words.tables import CLOCKS, SLOW_CLOCKS, clock_name

MOST_NAMED = 30


class LobbyPage:
    def __init__(self, lobby: Lobby) -> None:
        self.lobby, self._player = lobby, lobby.player

    def options(self) -> list[Option]:
        say, lobby = self._player.words.say, self.lobby
        tables, events = [*map(self._table, lobby.listings())], lobby.pages.tournaments.next_one()
        play_now = Option(
            say("Play now"), going(lobby.rooms.play_now), say("A seat at once; bots fill up")
        )
        none = "" if tables else say("None is open yet: be the first")
        form = Option(say("Open a table…"), making(NewTable, self._player, lobby.rooms), none)
        by_code = Option(say("Join by code…"), partial(lobby.join_by_code, ""))
        challenge = Option(say("Challenge…"), lobby.pages.rivals, say("A member, here or not"))
        if not self._player.plain:
            first = [*lobby.agenda.options(), play_now, *events]
            return [*first, *tables, form, by_code, challenge, *lobby.pages.options()]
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
            Option(say("Games in play"), lobby.agenda.games),
            challenge,
        ]
        return [each if each in tables else each._replace(detail="") for each in options]

    async def sheet(self) -> Sheet:
        lobby, names = self.lobby, sorted(person.name for person in self.lobby.people())
        here = self._player.words.say("Here now: {count}", count=len(names))
        title, lines = f"{here} ({', '.join(names[:MOST_NAMED])})", [lobby.title, lobby.notice]
        lines += await lobby.agenda.read_out()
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
            return going(self.lobby.rooms.open_table, player.usual_setup(game), level, public)

        return game_menu(player, player.words.say("Game"), open_it)

    def _usual_terms(self) -> Sheet:
        words, say = self._player.words, self._player.words.say

        def change(label: str, **changes: object) -> Option:
            return Option(label, making(partial(self._player.prefer, **changes)))

        options = [
            *(change(clock_name(words, each), clock=each) for each in CLOCKS),
            change(say("Latecomers may take a bot's seat"), latecomers=True),
            change(say("Latecomers only watch"), latecomers=False),
            *(change(clock_name(words, each), clock=each) for each in SLOW_CLOCKS),
        ]
        return Sheet(say("For the tables that you open"), (), options, layout="menu")
