from random import Random

from rich.cells import cell_len

from forty_tui.ui.paint.canvas import Canvas, clipped, fitted
from forty_tui.ui.paint.palette import palette_for


def test_rows_keep_their_width_whatever_is_written_over_them():
    random = Random(1)
    canvas = Canvas(palette_for(), 12, 1, "page")
    for _ in range(500):
        text = "".join(random.choices(["a", "漢", "e\u0301", "🂡", "😀", " "], k=4))
        canvas.write(random.randint(-3, 13), 0, text, random.choice(["ink", "gold"]))
        assert cell_len(canvas.strip(0).text) == 12


def test_only_the_changed_stretch_is_sent():
    old, new = Canvas(palette_for(), 40, 3, "page"), Canvas(palette_for(), 40, 3, "page")
    new.write(10, 1, "ab", "ink")
    assert [tuple(region) for region in new.changes_since(old)] == [(10, 1, 2, 1)]


def test_a_long_name_is_clipped_to_its_room():
    assert clipped("Bartholomew", 6) == "Barth…"
    assert cell_len(clipped("漢字漢字漢字", 6)) <= 6


def test_the_longest_names_give_way_to_the_words_around_them():
    names = ["Bartholomew", "Bartholomew 2", "Nora"]
    assert fitted("Bartholomew & Nora +2", 21, names) == "Bartholomew & Nora +2"
    assert fitted("Bartholomew & Nora +2", 16, names) == "Barth… & Nora +2"
    assert fitted("Bartholomew 2 is away", 14, names) == "Bar… 2 is away"
