"""Cut the page's fonts out of DejaVu Sans Mono, so that it needs none of a phone's own.

It needs Debian's fonts-dejavu-core, and `pip install fonttools brotli`.
"""

from pathlib import Path

from fontTools import subset
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTFont

STATIC = Path(__file__).parent.parent / "forty_tui" / "server" / "web" / "static"
DEJAVU = Path("/usr/share/fonts/truetype/dejavu")
LICENCE = 13
"""The number of the name that holds it."""
LATIN = [*range(0x20, 0x7F), *range(0xA0, 0x180)]
BOXES_AND_BLOCKS = range(0x2500, 0x25A0)
SIGNS = "ʼ–—‘’“”•…‹›€←↑→↓▸▼▾○●★☆♠♡♢♣♤♥♦♧✕"
OVERLAP = 120


def redraw_blocks(font: TTFont) -> None:
    """A row is rounded up to whole pixels, which would leave seams in buttons and QR codes."""
    names, line = font.getBestCmap(), font["hhea"]
    top, bottom = line.ascent + OVERLAP, line.descent - OVERLAP
    middle, right = (top + bottom) // 2, line.advanceWidthMax + OVERLAP // 4
    for block, low, high in (("▀", middle, top), ("▄", bottom, middle), ("█", bottom, top)):
        pen, name = TTGlyphPen(None), names[ord(block)]
        left = font["hmtx"][name][1]
        pen.moveTo((left, low))
        for corner in ((left, high), (right, high), (right, low)):
            pen.lineTo(corner)
        pen.closePath()
        font["glyf"][name] = pen.glyph()


for name, source in {"regular": "DejaVuSansMono", "bold": "DejaVuSansMono-Bold"}.items():
    font = TTFont(DEJAVU / f"{source}.ttf", recalcTimestamp=False)
    (STATIC / "font-licence.txt").write_text(font["name"].getDebugName(LICENCE).strip() + "\n")
    options = subset.Options(hinting=False, layout_features=[])
    options.drop_tables.append("FFTM")
    cutter = subset.Subsetter(options)
    cutter.populate(unicodes=[*LATIN, *BOXES_AND_BLOCKS], text=SIGNS)
    cutter.subset(font)
    redraw_blocks(font)
    font.flavor = "woff2"
    font.save(STATIC / f"font-{name}.woff2")
