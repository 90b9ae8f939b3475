"""The settings, which are kept as they are changed."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import Any, get_args

from forty_tui.games.registry import GAMES
from forty_tui.player.player import Player
from forty_tui.player.sheets import (
    Choice,
    Form,
    Option,
    Pick,
    Question,
    Sheet,
    Text,
    giving,
    making,
)
from forty_tui.storage.format import LEVELS
from forty_tui.storage.settings import SPEEDS, Deck, Theme
from forty_tui.storage.text import NAME_LENGTH, Language
from forty_tui.words.translator import Words


def level_choices(words: Words) -> list[Choice]:
    return [Choice(level, words.level(level), words.about_level(level)) for level in LEVELS]


def name_field(player: Player) -> Text:
    say = player.words.say
    return Text(say("Your name"), player.settings.name, player.rename, player.name or say("You"))


def settings_page(player: Player) -> Form | Sheet:
    """Plain mode has the commonest changes first, as one step each."""
    form, words, say = SettingsForm(player), player.words, player.words.say
    if not player.plain:
        return form

    def change(label: str, **changes: object) -> Option:
        return Option(label, making(partial(player.prefer, **changes)))

    async def rename(name: str) -> None:
        await player.rename(name[:NAME_LENGTH])

    options = [change(words.language_name(code), language=code) for code in get_args(Language)]
    for level in LEVELS:
        habits = {game: {"level": level} for game in GAMES}
        options.append(change(say("{level} rivals", level=words.level(level)), habits=habits))
    full_screen = say("The full screen, where there is a terminal")
    if player.terminal.browser:
        full_screen = say("The full screen")
    options += [
        change(say("Plain mode on every visit"), plain=True),
        change(full_screen, plain=False),
        Option(say("Your name"), giving(Question("", "", say("Your name"), NAME_LENGTH, rename))),
        Option(say("All settings"), giving(form)),
    ]
    if browser := player.terminal.browser:
        options.append(Option(say("Notifications"), making(browser.show_notifications)))
    return Sheet(say("Settings"), (), options, layout="menu")


class SettingsForm(Form):
    def __init__(self, player: Player) -> None:
        self._player = player

    def fields(self) -> list[Pick | Text]:
        player, pick, switch = self._player, self._pick, self._switch
        words, say = player.words, player.words.say
        self.title, self.subtitle = say("Settings"), say("kept as you change them")
        languages, themes, decks = (None, *get_args(Language)), get_args(Theme), get_args(Deck)
        suits = say("A colour for each suit, or plain letters")
        bell = switch("alerts", say("Bell"), say("At a shared table's deal, and on your turn"))
        twice = say("When a slot's number is also another card's rank")
        larger = switch("larger_text", say("Larger text"), say("On every page"))
        digits = switch("confirm_digits", say("Press twice"), twice)
        return [
            name_field(player),
            pick("language", say("Language"), languages, words.language_name, "English · Español"),
            *([larger] if player.terminal.browser else []),
            pick("theme", say("Theme"), themes, words.look, say("The colours of the table")),
            pick("deck", say("Deck"), decks, words.look, suits),
            switch("plain", say("Plain mode"), say("Lines of text, from your next visit")),
            pick("speed", say("Speed"), SPEEDS, words.speed, say("How fast the others play")),
            *([bell] if player.remote else []),
            *self._notifications(),
            *map(self._level, GAMES),
            switch(
                "play_last_card", say("Last card"), say("It plays itself when there is no choice")
            ),
            *([] if player.terminal.touch else [digits]),
        ]

    def _notifications(self) -> Iterator[Pick]:
        """Its one choice is a button, since only the page knows whether they are on."""
        say, browser = self._player.words.say, self._player.terminal.browser
        if browser:
            choice = Choice(None, say("on or off…"), say("For your turn, a challenge or an event"))
            yield Pick(say("Notifications"), [choice], None, lambda _: browser.show_notifications())

    def _pick(
        self, field: str, label: str, values: Iterable[Any], name: Callable[[Any], str], about: str
    ) -> Pick:
        choices = [Choice(value, name(value), about) for value in values]
        now = getattr(self._player.settings, field)
        return Pick(label, choices, now, lambda value: self._player.prefer(**{field: value}))

    def _switch(self, field: str, label: str, about: str) -> Pick:
        return self._pick(field, label, (False, True), self._player.words.on_or_off, about)

    def _level(self, game: str) -> Pick:
        player, words = self._player, self._player.words
        return Pick(
            words.game_briefly(game),
            level_choices(words),
            player.settings.for_game(game).level,
            lambda level: player.prefer(habits={game: {"level": level}}),
        )
