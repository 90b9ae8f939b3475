"""Where the stylesheets and example games are."""

from pathlib import Path

_PACKAGE = Path(__file__).parent
# A wheel holds them inside the package, and a checkout beside it.
_ROOT = _PACKAGE if (_PACKAGE / "styles").is_dir() else _PACKAGE.parent

EXAMPLES = _ROOT / "saves"
TABLE_STYLES = [_ROOT / "styles" / name for name in ("app.tcss", "board.tcss")]
"""All that the table needs, so that a first deal waits for no other sheet."""
OTHER_STYLES = sorted({*(_ROOT / "styles").glob("*.tcss")} - {*TABLE_STYLES})
