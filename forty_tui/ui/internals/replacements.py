"""Parts of Textual that are replaced for the whole process. `bench/internals.py` weighs each."""

from functools import cache
from typing import Any

from textual import strip
from textual.css.model import RuleSet
from textual.css.stylesheet import Stylesheet
from textual.screen import Screen


def share_stylesheets() -> None:
    """Parse each stylesheet once for each look, and not again for each player."""
    parse = Stylesheet._parse_rules
    parsed: dict[object, dict[object, list[RuleSet]]] = {}

    def shared(sheet: Stylesheet, css: str, *args: Any, **options: Any) -> list[RuleSet]:
        rules = parsed.setdefault(tuple(sheet._variables.items()), {})
        source = (css, args, *options.items())
        if source not in rules:
            rules[source] = parse(sheet, css, *args, **options)
        return rules[source]

    Stylesheet._parse_rules = shared  # type: ignore[method-assign, assignment]


class _NoCache(dict[object, object]):
    def __setitem__(self, key: object, value: object) -> None:
        pass


def drop_strip_caches() -> None:
    """Each line that Textual draws has seven caches, which cost more to collect than they save."""
    nothing = _NoCache()
    vars(strip)["FIFOCache"] = lambda size: nothing


def skip_unseen_frames() -> None:
    """Textual draws frames that are covered, or that it will not send, or will draw over again."""
    draw = Screen._compositor_refresh

    def draw_if_seen(screen: Screen[Any]) -> None:
        app, top = screen.app, screen.app.screen
        if screen is not top and top.styles.background.a == 1:
            screen._dirty_widgets.clear()
        elif screen is not top or not (app._batch_count or screen._repaint_required):
            draw(screen)

    Screen._compositor_refresh = draw_if_seen  # type: ignore[method-assign, assignment]


REPLACEMENTS = [share_stylesheets, drop_strip_caches, skip_unseen_frames]


@cache
def adapt_textual() -> None:
    for replace in REPLACEMENTS:
        replace()
