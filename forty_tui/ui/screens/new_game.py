"""The form for a game that is not the usual one."""

from functools import partial

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.content import Content
from textual.widgets import Button

from forty_tui.errors import translatable
from forty_tui.games.registry import GAMES
from forty_tui.games.rules import Options
from forty_tui.games.setup import Setup, house_rules, set_up
from forty_tui.storage.format import Level
from forty_tui.ui.keys import Key
from forty_tui.ui.screens.form_page import FormPage
from forty_tui.ui.screens.house_rules import HouseRulesScreen
from forty_tui.ui.toolkit.form import Choice, Chooser, TextField, level_choices
from forty_tui.words.house_rules import about_preset, preset_name, rule_name, rule_value

RULES_NAMED = 2
"""How many house rules fit on one line."""


class NewGameScreen(FormPage):
    def titles(self) -> tuple[str, str, str]:
        return self.say("New game"), "", ""

    def action_words(self) -> tuple[str, str]:
        return self.say("Deal"), self.say("Start the game")

    def more_rows(self) -> list[Chooser]:
        return []

    def begin(self, setup: Setup, level: Level) -> None:
        self.app.go(partial(self.player.deal, setup, level))

    def rule_topic(self) -> tuple[str | None, str | None]:
        return self._game.value, None

    def body(self) -> ComposeResult:
        say, words, settings = self.say, self.words, self.player.settings
        games = [Choice(name, words.game(name), words.about(name)) for name in GAMES]
        self._game = Chooser(say("Game"), games, settings.game, self._fit_to_game)
        self._players = Chooser(say("Players"), (), None)
        self._level = Chooser(say("Rivals"), (), None)
        self._preset = Chooser(say("Rules"), (), None, self._keep_rules)
        self._rules_by_game = {game: self._usual_rules(game) for game in GAMES}
        self._rules_button = Button(Content(say("House rules…")), compact=True)
        self._name_field = TextField(
            say("Your name"), settings.name, hint=self.player.name or say("You")
        )
        self._fit_to_game(settings.game)
        with Vertical(classes="form"):
            yield from (self._game, self._players, self._level, *self.more_rows())
            yield from (self._preset, self._name_field)
            action = Button(Content(self.action_words()[0]), compact=True)
            yield Horizontal(action, self._rules_button, classes="buttons")

    def action_keys(self) -> list[Key]:
        say, (label, about) = self.say, self.action_words()
        rules = Key("h", say("house rules"), say("Set each house rule"), self._open_house_rules)
        if self.focused is self._rules_button:
            return [Key("enter", say("Open").lower(), rules.about, rules.act), rules]
        return [Key("enter", label.lower(), about, self._deal), rules]

    def on_button_pressed(self, message: Button.Pressed) -> None:
        if message.button is self._rules_button:
            self._open_house_rules()
        else:
            self._deal()

    def _open_house_rules(self) -> None:
        self.open(HouseRulesScreen(self._game.value, self._preset.value, self._show_rules))

    def _usual_rules(self, game: str) -> Options:
        options = self.player.settings.for_game(game).options
        rules = GAMES[game]
        return house_rules(rules, rules.suggested_preset if options is None else None, options)

    def _keep_rules(self, options: Options) -> None:
        self._rules_by_game[self._game.value] = options

    def _show_rules(self, options: Options) -> None:
        """Show these rules as the preset that they match, or else as the player's own."""
        words, rules = self.words, GAMES[self._game.value]
        self._keep_rules(options)
        choices = [
            Choice(house_rules(rules, p, None), preset_name(words, p), about_preset(words, p))
            for p in rules.presets
        ]
        if options not in (choice.value for choice in choices):
            changed = options.model_dump(exclude_defaults=True).items()
            about = [f"{rule_name(words, rule)}: {rule_value(words, v)}" for rule, v in changed]
            if len(about) > RULES_NAMED:
                more = translatable("and {count} more: press h")
                if self.app.touch:
                    more = translatable("and {count} more")
                about[1:] = [self.say(more, count=len(about) - 1)]
            choices.append(Choice(options, self.say("your own"), ", ".join(about)))
        self._preset.set_choices(choices, options)

    def _fit_to_game(self, game: str) -> None:
        player, words = self.player, self.words
        counts = [
            Choice(players, str(players), words.seating(players, sides))
            for players, sides in GAMES[game].sides.items()
        ]
        self._players.set_choices(counts, player.usual_setup(game).players)
        self._level.set_choices(level_choices(words), player.settings.for_game(game).level)
        self._show_rules(self._rules_by_game[game])

    def _deal(self) -> None:
        game, players = self._game.value, self._players.value
        options = self._preset.value.model_dump()
        before = self.player.settings.for_game(game)
        chosen = {"level": self._level.value, "players": players, "options": options}
        changed = {
            field: value for field, value in chosen.items() if value != getattr(before, field)
        }
        # Only what was changed here is written, since another copy may have changed the rest.
        name = self._name_field.text
        renamed = {} if name == self.player.settings.name else {"name": name}
        self.app.prefer(game=game, habits={game: changed}, **renamed)
        self.begin(set_up(game, players=players, options=options), self._level.value)
