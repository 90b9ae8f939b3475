"""The form for a tournament: one player's among bots, or a host's for the club."""

from collections.abc import Awaitable, Callable, Iterator
from functools import partial

from forty_tui.club.tournaments.plan import Plan
from forty_tui.errors import translatable
from forty_tui.games.rules import Options
from forty_tui.player.forms.house_rules import HouseRules
from forty_tui.player.forms.settings import level_choices
from forty_tui.player.player import Player
from forty_tui.player.sheets import Action, Choice, Next, Option, Pick, Text, going, making
from forty_tui.player.tournaments.plan_form import PlanForm
from forty_tui.tournaments.announcers import usual_title
from forty_tui.tournaments.bracket import Bracket
from forty_tui.tournaments.draw import Kind
from forty_tui.tournaments.progressive import PLAYED_AT, SIDES, Progressive
from forty_tui.words.tables import CLOCKS, clock_name

TABLES = (2, 4, 8, 12, 20, 30)
NIGHT_GAMES = (1, 4, 8, 16, 24, 50)
FIELDS = (4, 8, 16, 32, 64)


def new_tournaments(player: Player) -> Iterator[Option]:
    say, form = player.words.say, partial(making, NewTournament, player)
    about = say("A hall of Forty Five: winners move on")
    yield Option(say("Progressive night"), form("progressive"), about)
    yield Option(
        say("Knockout"), form("knockout"), say("A Forty tournament: lose, and you are out")
    )


def usual_tournament(player: Player, kind: Kind) -> Option:
    async def start() -> None:
        options = player.usual_setup(Bracket.game).options.model_dump()
        await player.start_tournament(
            Bracket(options=options) if kind == "knockout" else Progressive()
        )

    return Option(usual_title(player.words, kind), going(start))


class NewTournament(PlanForm):
    """A host gives `open_it`, and has more to choose."""

    def __init__(
        self, player: Player, kind: Kind, open_it: Callable[[Plan], Awaitable[Next]] | None = None
    ) -> None:
        plan = Plan(kind=kind, language=player.words.language).checked()
        super().__init__(player.words, player.terminal.zone, plan)
        self._player, self._open_it = player, open_it
        game = self._plan.draw(0).game
        self.title, self.rule_topic = self._plan.title, (game, kind)
        if not open_it:
            self._set("size", Progressive.tables if kind == "progressive" else Bracket.sides)
            self._set("level", player.settings.for_game(game).level)

    def fields(self) -> list[Pick | Text]:
        words, say, plan, pick = self._words, self._words.say, self._plan, self._pick
        game = self._night() if plan.kind == "progressive" else self._knockout()
        self.subtitle, later = words.game(plan.draw(0).game), []
        if plan.kind == "progressive":
            games = [Choice(name, words.game(name), words.about(name)) for name in PLAYED_AT]
            later = [Pick(say("Game"), games, plan.game, self._set_game), self._rules().presets()]
        if not self._open_it:
            return [*game, pick(say("Rivals"), "level", level_choices(words)), *later]
        weekly = [Choice(on, words.on_or_off(on)) for on in (False, True)]
        return [
            self._text(say("Title"), "title"),
            self._time_field(say("When a host starts it")),
            pick(say("Every week"), "weekly", weekly),
            *game,
            pick(say("Bots"), "level", level_choices(words)),
            pick(say("Clock"), "clock", [Choice(s, clock_name(words, s)) for s in CLOCKS[1:]]),
            self._text(say("Entry"), "fee", about=say("In euro of play money.")),
            self._cause_field(),
            *later,
        ]

    def actions(self) -> list[Action]:
        say, plan = self._words.say, self._plan
        if self._open_it:
            word = translatable("Open it for sign-up")
            return [
                Action(word, "enter", say("Open").lower(), say(word), self._open),
                self._rules().action(),
            ]
        start = going(self._player.start_tournament, plan.draw(0), plan.level)
        word = translatable("Sit down")
        return [
            Action(word, "enter", say("sit down"), say("Start the night"), start),
            self._rules().action(),
        ]

    def _rules(self) -> HouseRules:
        def keep(options: Options) -> None:
            self._set("options", options.model_dump())

        setup = self._plan.draw(0).setup(0, 0, None)
        return HouseRules(self._words, setup.rules.name, setup.options, keep)

    def _set_game(self, game: str) -> None:
        """Each game has its own house rules."""
        self._plan = self._plan.model_copy(update={"game": game, "options": {}})

    def _night(self) -> list[Pick | Text]:
        say, moving = self._words.say, translatable("{pairs} pairs; each game's winners move on")
        tables = [Choice(n, str(n), say(moving, pairs=n * SIDES)) for n in TABLES]
        about = say("Most games wins. Leave when you like: it is all saved")
        games = [Choice(n, str(n), about) for n in NIGHT_GAMES]
        return [
            self._count(say("Tables"), "size", tables),
            self._count(say("Games"), "games", games),
        ]

    def _knockout(self) -> list[Pick | Text]:
        words, say, wins = self._words, self._words.say, translatable("{count} wins take the title")
        sides = [Choice(n, str(n), say(wins, count=Bracket(n).rounds)) for n in FIELDS]
        players = [
            Choice(4, say("in pairs"), words.seating(4, 2)),
            Choice(2, say("singly"), words.seating(2, 2)),
        ]
        return [
            self._count(say("Sides"), "size", sides),
            self._pick(say("Players"), "players", players),
            self._rules().presets(),
        ]

    def _count(self, label: str, name: str, choices: list[Choice]) -> Pick | Text:
        """A host may need any number."""
        if not self._open_it:
            return self._pick(label, name, choices)
        return self._text(label, name, self._words.say("as needed") if name == "size" else "")

    def _pick(self, label: str, name: str, choices: list[Choice]) -> Pick:
        return Pick(label, choices, getattr(self._plan, name), partial(self._set, name))

    async def _open(self) -> Next:
        assert self._open_it
        self._check_time()
        return await self._open_it(self._plan)
