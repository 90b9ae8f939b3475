"""The private names of Textual that serving needs. Check them at each upgrade."""

import sys
from collections.abc import Callable
from functools import lru_cache, partial
from typing import Any, cast

from textual import _callback, strip
from textual._compositor import Compositor
from textual._styles_cache import StylesCache
from textual.app import App
from textual.css.model import RuleSet
from textual.css.stylesheet import Stylesheet
from textual.geometry import Region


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


def adapt_textual() -> None:
    """Call this once, before the first app."""
    _contain_exits()
    _share_stylesheets()
    _drop_strip_caches()
    _release_lines()
    Compositor._render_chops = visible_chops  # type: ignore[method-assign, assignment]


def _contain_exits() -> None:
    """Make `sys.exit()` in a handler that app's failure. asyncio would stop the whole loop."""
    invoke = _callback._invoke

    async def contained(callback: Callable[..., Any], *params: object) -> Any:
        try:
            return await invoke(callback, *params)
        except SystemExit as error:
            raise RuntimeError("A handler tried to end the process") from error

    _callback._invoke = contained


def _share_stylesheets() -> None:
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


def _drop_strip_caches() -> None:
    """Each line that Textual draws has seven caches, which cost more to collect than they save."""
    nothing = _NoCache()
    vars(strip)["FIFOCache"] = lambda size: nothing


def _release_lines() -> None:
    """This cache is keyed on `self`, which it never uses, and so keeps closed widgets' lines."""
    plain = partial(StylesCache.get_inner_outer.__wrapped__, None)
    cast(Any, StylesCache).get_inner_outer = staticmethod(lru_cache(1024)(plain))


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
