"""The forms for a game that is not the usual one, and for its house rules."""

from collections.abc import Callable
from functools import partial
from typing import Any

from forty_tui.errors import translatable
from forty_tui.games.registry import GAMES
from forty_tui.games.rules import Options
from forty_tui.games.setup import Setup, house_rules, set_up
from forty_tui.player.forms.house_rules import HouseRules
from forty_tui.player.forms.settings import level_choices, name_field
from forty_tui.player.player import Player
from forty_tui.player.sheets import (
    Act,
    Action,
    Choice,
    Form,
    Go,
    Option,
    Pick,
    Sheet,
    Text,
    making,
)
from forty_tui.storage.format import Level
from forty_tui.storage.settings import GameSettings

"""How many house rules fit on one line."""


def game_menu(player: Player, title: str, then: Callable[[str], Act]) -> Sheet:
    options = [Option(player.words.game(game), then(game)) for game in GAMES]
    return Sheet(title, (), options, layout="menu")


def usual_games(player: Player) -> Sheet:
    return game_menu(player, player.words.say("Game"), partial(making, UsualGame, player))


class NewGame(Form):
    def __init__(self, player: Player) -> None:
        self._player, self._words = player, player.words
        self.title, self._game = player.words.say("New game"), player.settings.game
        self._chosen: dict[str, dict[str, Any]] = {game: {} for game in GAMES}
        """Only what is changed here is written, since another copy may have changed the rest."""

    def fields(self) -> list[Pick | Text]:
        words, self.rule_topic = self._words, (self._game, None)
        games = [Choice(name, words.game(name), words.about(name)) for name in GAMES]
        game = Pick(words.say("Game"), games, self._game, partial(setattr, self, "_game"))
        players, rivals, rules = self._game_fields()
        return [game, players, rivals, *self._table_fields(), rules, name_field(self._player)]

    def actions(self) -> list[Action]:
        return [self._main_action(), self._house_rules().action()]

    def _house_rules(self) -> HouseRules:
        return HouseRules(self._words, self._game, self._options, partial(self._choose, "options"))

    def _main_action(self) -> Action:
        async def deal() -> Go:
            return Go(partial(self._player.deal, *self._keep()))

        say = self._words.say
        return Action(
            translatable("Deal"), "enter", say("Deal").lower(), say("Start the game"), deal
        )

    def _table_fields(self) -> list[Pick]:
        return []

    @property
    def _usual(self) -> GameSettings:
        return self._player.settings.for_game(self._game).model_copy(
            update=self._chosen[self._game]
        )

    @property
    def _options(self) -> Options:
        rules, chosen = GAMES[self._game], self._usual.options
        return house_rules(rules, rules.suggested_preset if chosen is None else None, chosen)

    def _choose(self, field: str, value: object) -> None:
        self._chosen[self._game][field] = (
            value.model_dump() if isinstance(value, Options) else value
        )

    def _keep(self) -> tuple[Setup, Level]:
        """These become the usual choices. The game goes ahead even if they cannot be written."""
        game, usual, options = self._game, self._usual, self._options.model_dump()
        chosen = self._chosen[game] | ({"options": options} if usual.options is None else {})
        self._player.prefer_if_possible(game=game, habits={game: chosen})
        return set_up(game, players=usual.players, options=options), usual.level

    def _game_fields(self) -> tuple[Pick, Pick, Pick]:
        words, say, rules, usual = self._words, self._words.say, GAMES[self._game], self._usual
        counts = [Choice(n, str(n), words.seating(n, sides)) for n, sides in rules.sides.items()]
        players, choose = usual.players or rules.usual_players, partial(partial, self._choose)
        return (
            Pick(say("Players"), counts, players, choose("players")),
            Pick(say("Rivals"), level_choices(words), usual.level, choose("level")),
            self._house_rules().presets(),
        )


class UsualGame(NewGame):
    """Sets one game up for later, with no deal."""

    def __init__(self, player: Player, game: str) -> None:
        super().__init__(player)
        self._game, self.title = game, ""
        self.subtitle = player.words.say("Change what, for your next games? Enter alone goes back.")

    def fields(self) -> list[Pick | Text]:
        return [*self._game_fields(), *self._house_rules().fields()]

    def actions(self) -> list[Action]:
        return []

    @property
    def _options(self) -> Options:
        return self._player.usual_setup(self._game).options

    def _choose(self, field: str, value: object) -> None:
        super()._choose(field, value)
        self._player.prefer(habits={self._game: self._chosen[self._game]})
