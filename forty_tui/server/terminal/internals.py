"""The private names of Textual that serving needs. Check them at each upgrade."""

import sys
from collections.abc import Callable, Sequence
from functools import lru_cache, partial
from typing import Any, cast

from textual import _callback, strip
from textual._compositor import Compositor
from textual._styles_cache import StylesCache
from textual.app import App
from textual.css.model import RuleSet
from textual.css.stylesheet import Stylesheet
from textual.dom import DOMNode
from textual.geometry import Offset, Region
from textual.reactive import Reactive
from textual.screen import Screen
from textual.widget import Widget

from forty_tui.ui.base_app import BaseApp


class SharedProcessApp(App[None]):
    """An app that shares its process with others."""

    failure: Exception | None = None

    def leave_streams_alone(self) -> None:
        """Textual would point the process's streams at this app, and so keep it after its end."""
        self._capture_stdout = cast(Any, sys.stdout)
        self._capture_stderr = cast(Any, sys.stderr)

    def _handle_exception(self, error: Exception) -> None:
        # Textual's own report prints local variables, and so hidden cards.
        self.failure = self.failure or error
        self.panic()

    def place_in_view(self, widget: Widget) -> Offset | None:
        """The widget's corner, if all of it is on show and nothing lies over it."""
        screen = widget.screen
        if self._batch_count or screen is not self.screen or screen._repaint_required:
            return None
        in_view = screen._compositor.visible_widgets
        if widget not in in_view:
            return None
        region, clip = in_view[widget]
        front = next(each for each, (other, _) in in_view.items() if region.overlaps(other))
        if front is not widget or not clip.contains_region(region) or not widget.visible:
            return None
        # Textual's copy of its lines is about to fall behind.
        widget._styles_cache.clear()
        return region.offset

    def draw_at_once(self, pieces: Sequence[tuple[Offset, strip.Strip]]) -> None:
        """Textual's way takes three messages for each widget, a timer, and a pass over them all."""
        if self._driver and self._running:
            drawn = (_move_to(at) + piece.render(self.console) for at, piece in pieces)
            self._driver.write("".join(drawn) + _move_to(self.cursor_position))


def _move_to(place: Offset) -> str:
    return f"\x1b[{place.y + 1};{place.x + 1}H"


def adapt_textual() -> None:
    """Call this once, before the first app."""
    _contain_handlers()
    share_stylesheets()
    drop_strip_caches()
    _release_lines()
    _skip_unseen_frames()
    _draw_in_turn()
    set_up_reactives_once()
    Compositor._render_chops = visible_chops  # type: ignore[method-assign, assignment]


def _contain_handlers() -> None:
    """Make `sys.exit()` in a handler that app's failure. asyncio would stop the whole loop."""
    invoke = _callback._invoke

    async def contained(callback: Callable[..., Any], *params: object) -> Any:
        try:
            return await invoke(callback, *params)
        except SystemExit as error:
            raise RuntimeError("A handler tried to end the process") from error

    _callback._invoke = contained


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
    # Its own is the same in Python, and is called for every rule at every widget.
    cast(Any, RuleSet).__hash__ = object.__hash__


class _NoCache(dict[object, object]):
    def __setitem__(self, key: object, value: object) -> None:
        pass


def drop_strip_caches() -> None:
    """Each line that Textual draws has seven caches, which cost more to collect than they save."""
    nothing = _NoCache()
    vars(strip)["FIFOCache"] = lambda size: nothing


def _release_lines() -> None:
    """This cache is keyed on `self`, which it never uses, and so keeps closed widgets' lines."""
    plain = partial(StylesCache.get_inner_outer.__wrapped__, None)
    cast(Any, StylesCache).get_inner_outer = staticmethod(lru_cache(1024)(plain))


def _skip_unseen_frames() -> None:
    """Textual draws frames that are covered, or that it will not send, or will draw over again."""
    draw = Screen._compositor_refresh

    def draw_if_seen(screen: Screen[Any]) -> None:
        app, top = screen.app, screen.app.screen
        if screen is not top and top.styles.background.a == 1:
            screen._dirty_widgets.clear()
        elif screen is not top or not (app._batch_count or screen._repaint_required):
            draw(screen)

    cast(Any, Screen)._compositor_refresh = draw_if_seen


def _draw_in_turn() -> None:
    """Textual's layouts and frames wait with those that are drawn at once."""
    update = Screen._on_timer_update

    async def in_turn(screen: Screen[Any]) -> None:
        await cast(BaseApp, screen.app).turn_to_draw()
        update(screen)

    cast(Any, Screen)._on_timer_update = in_turn


def set_up_reactives_once() -> None:
    """`data_bind` goes through all of a widget's reactives again for each value that it passes."""
    set_up = Reactive._initialize_object

    def once(node: DOMNode) -> None:
        if not (isinstance(node, Widget) and node.is_mounted):
            set_up(node)

    cast(Any, Reactive)._initialize_object = staticmethod(once)


def visible_chops(
    compositor: Compositor, crop: Region, is_wanted: Callable[[int], bool]
) -> list[dict[int, strip.Strip | None]]:
    """Each row's pieces, front to back. Textual's own also draws what is covered or unchanged."""
    cuts = compositor.cuts
    chops: list[dict[int, strip.Strip | None]] = [dict.fromkeys(row[:-1]) for row in cuts]
    for widget, (region, clip) in compositor.visible_widgets.items():
        shown = region.intersection(clip)
        if not crop.overlaps(shown):
            continue
        left, right = shown.column_span
        rows = [
            y
            for y in filter(is_wanted, shown.line_range)
            if any(piece is None and left <= x < right for x, piece in chops[y].items())
        ]
        if not rows:
            continue
        top, height = rows[0], rows[-1] - rows[0] + 1
        lines = widget.render_lines(Region(left - region.x, top - region.y, shown.width, height))
        for y in rows:
            edges = [x for x in cuts[y] if left <= x <= right]
            pieces = lines[y - top].divide([x - left for x in edges[1:]])
            for x, piece in zip(edges, pieces, strict=False):
                if chops[y][x] is None:
                    chops[y][x] = piece
    return chops
