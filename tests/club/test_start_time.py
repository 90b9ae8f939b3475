import time
from datetime import UTC, datetime

import pytest

from forty_tui.club.tournaments.start_time import StartTime
from forty_tui.errors import SetupError
from forty_tui.words.translator import words_in

FRIDAY_NOON = datetime(2027, 3, 19, 12, tzinfo=UTC).timestamp()
"""Irish clocks go forward nine days later."""


@pytest.fixture(autouse=True)
def in_dublin(monkeypatch):
    monkeypatch.setenv("TZ", "GMT0IST,M3.5.0/1,M10.5.0")
    time.tzset()
    yield
    monkeypatch.undo()
    time.tzset()


def in_utc(start):
    return f"{datetime.fromtimestamp(start.timestamp, UTC):%m-%d %H:%M}"


@pytest.mark.parametrize(
    ("typed", "utc"),
    [
        ("20:30", "03-19 20:30"),
        ("09:00", "03-20 09:00"),
        ("0:30", "03-20 00:30"),
        (" 8.30 PM ", "03-19 20:30"),
        ("12am", "03-20 00:00"),
        ("Tuesday 20:30", "03-23 20:30"),
        ("tue, 8pm", "03-23 20:00"),
        ("friday 11:00", "03-26 11:00"),
        ("Sábado 19:00 america/guayaquil", "03-21 00:00"),
        ("mañana 10:00", "03-20 10:00"),
        ("2027-04-06 20:30", "04-06 19:30"),
        ("2027-04-06T20:30:00+00:00", "04-06 20:30"),
        ("2027-04-06T20:30:00.25Z", "04-06 20:30"),
        ("20:30 +01:00", "03-19 19:30"),
        ("2027-04-06 20:30 UTC", "04-06 20:30"),
    ],
)
def test_a_time_as_people_type_it(typed, utc):
    assert in_utc(StartTime.typed(typed, FRIDAY_NOON)) == utc


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        *((typed, "is not a time") for typed in ("", "8", "25:00", "13pm", "soon", "5/1/27 20:30")),
        *(
            (typed, "is not a time")
            for typed in ("2027-02-30 20:30", "x" * 10**6, "0000-01-01 01:00")
        ),
        ("tuesday 8:30", "morning or evening. Write 08:30 or 20:30"),
        ("today 11:00", "has already passed"),
        ("2020-01-01 20:30", "has already passed"),
        ("2029-01-01 20:30", "more than a year away"),
        ("20:30 Europe/Bruff", "no time zone 'europe/bruff'"),
        ("20:30 GMT", "no time zone 'gmt'"),
        ("2027-03-28 01:30", "the clocks go forward"),
    ],
    ids=lambda value: value[:30],
)
def test_a_wrong_time_is_refused_with_its_cause(typed, cause):
    with pytest.raises(SetupError, match=cause):
        StartTime.typed(typed, FRIDAY_NOON)


@pytest.mark.parametrize("zone", ["", "Europe/Dublin"])
def test_a_weekly_event_keeps_its_hour_when_the_clocks_change(zone):
    before = StartTime.typed(f"tuesday 20:30 {zone}", FRIDAY_NOON)
    after = before.next_week(before.timestamp)
    assert (in_utc(before), in_utc(after)) == ("03-23 20:30", "03-30 19:30")
    assert before.in_words(words_in("en"), FRIDAY_NOON) == "Tuesday 20:30 GMT"
    assert after.in_words(words_in("es"), FRIDAY_NOON) == "martes 2027-03-30 20:30 IST"
    november = datetime(2027, 11, 1, tzinfo=UTC).timestamp()
    assert in_utc(after.next_week(november)) == "11-02 20:30"


def test_an_hour_that_is_skipped_once_comes_back_the_week_after():
    start = StartTime.typed("sunday 01:30 Europe/Dublin", FRIDAY_NOON)
    skipped = start.next_week(FRIDAY_NOON)
    assert (in_utc(skipped), in_utc(skipped.next_week(FRIDAY_NOON))) == (
        "03-28 01:30",
        "04-04 00:30",
    )


def test_the_countdown_and_a_zone_with_no_name():
    start, words = StartTime.typed("tuesday 19:00 America/Guayaquil", FRIDAY_NOON), words_in("en")
    assert start.in_words(words, FRIDAY_NOON) == "Tuesday 19:00 UTC-05"
    told = [start.countdown(words, start.timestamp - left) for left in (260_000, 7200, 5000, 20)]
    assert told == ["in 3 days", "in 2 h", "in 84 min", "in 1 min"]
