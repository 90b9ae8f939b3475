"""The games in saves/ show what their titles promise."""

import pytest

from forty_tui.shipped import EXAMPLES as FOLDER
from forty_tui.storage.record import Record
from scripts.make_examples import EXAMPLES


@pytest.mark.parametrize("example", EXAMPLES, ids=lambda example: example[0])
def test_an_example_is_finished_and_worth_watching(example):
    name, title, *_, wanted = example
    record = Record.read(FOLDER / f"{name}.json")
    assert record.title == title
    assert record.match.finished
    assert wanted(record.match)
