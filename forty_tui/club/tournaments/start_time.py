"""When an event starts: as a host types it, a week later, and in words."""

import re
from datetime import UTC, date, datetime, time, timedelta, tzinfo
from math import ceil
from typing import Self
from zoneinfo import ZoneInfo, available_timezones

from forty_tui.errors import SetupError, quoted, translatable
from forty_tui.storage.format import Model
from forty_tui.storage.text import folded
from forty_tui.words.translator import Words, words_in

MINUTE, HOUR, DAY = 60, 3600, 24 * 3600
FURTHEST_DAYS = 366
_WEEKDAYS = (
    translatable("Monday"),
    translatable("Tuesday"),
    translatable("Wednesday"),
    translatable("Thursday"),
    translatable("Friday"),
    translatable("Saturday"),
    translatable("Sunday"),
)
_NEAR_DAYS = translatable("today"), translatable("tomorrow")
_FORM = re.compile(
    r"(?:(?P<day>\d{4}-\d\d-\d\d|[a-z]+)[ t,]+)?"
    r"(?P<hour>\d\d?)(?:[:.](?P<minute>\d\d)(?::(?P<second>\d\d)(?:\.\d+)?)?)? ?(?P<half>[ap]m)?"
    r"(?: ?(?P<offset>z|[+-]\d\d:?\d\d)| (?P<zone>[a-z][\w/+-]*))?",
    re.ASCII,
)
_UNREADABLE = translatable(
    "{time} is not a time. Write it like 20:30, tuesday 20:30 or 2027-03-02 20:30, "
    "and add any time zone, like Europe/Dublin."
)


class StartTime(Model):
    wall: datetime
    """What the clocks show then. A weekly event keeps to it when they change."""
    zone: str
    """Empty for the server's own."""
    timestamp: float

    @classmethod
    def at(cls, wall: datetime, zone: str) -> Self:
        return cls(wall=wall, zone=zone, timestamp=wall.replace(tzinfo=_zone(zone)).timestamp())

    @classmethod
    def typed(cls, text: str, now: float, own: ZoneInfo | None = None) -> Self:
        """`own` is the typist's zone, if known. It may wait for the disk, which has the zones."""
        found = _FORM.fullmatch(" ".join(folded(text[:100]).split()))
        try:
            if not (found and (found["minute"] or found["half"])):
                raise ValueError
            start = cls._from_parts(found, now, own.key if own else "")
        except SetupError:
            raise
        except (ValueError, OverflowError, OSError):
            raise SetupError(_UNREADABLE, time=quoted(text)) from None
        if start.timestamp <= now:
            raise SetupError(translatable("{time} has already passed."), time=quoted(text))
        if start.timestamp > now + FURTHEST_DAYS * DAY:
            raise SetupError(translatable("{time} is more than a year away."), time=quoted(text))
        if _wall(start.timestamp, start.zone) != start.wall:
            message = translatable("There is no {time}: the clocks go forward then.")
            raise SetupError(message, time=quoted(text))
        return start

    def next_week(self, now: float) -> Self:
        """The first of the weeks to come that has not passed."""
        start = self.at(self.wall + timedelta(weeks=1), self.zone)
        while start.timestamp <= now:
            start = self.at(start.wall + timedelta(weeks=1), self.zone)
        return start

    def in_words(self, words: Words, now: float, own: ZoneInfo | None = None) -> str:
        """In the reader's `own` zone, if that is known."""
        moment = datetime.fromtimestamp(self.timestamp, UTC).astimezone(own or _zone(self.zone))
        day, zone = words.say(_WEEKDAYS[moment.weekday()]), moment.tzname() or ""
        if not -DAY < self.timestamp - now < 6 * DAY:
            day += f" {moment:%Y-%m-%d}"
        return f"{day} {moment:%H:%M} {'UTC' * zone.startswith(('+', '-'))}{zone}"

    def countdown(self, words: Words, now: float) -> str:
        left = max(self.timestamp - now, 1)
        if left >= 2 * DAY:
            return words.say("in {count} days", count=round(left / DAY))
        if left >= 1.5 * HOUR:
            return words.say("in {count} h", count=round(left / HOUR))
        return words.say("in {count} min", count=ceil(left / MINUTE))

    @classmethod
    def _from_parts(cls, found: re.Match[str], now: float, own: str) -> Self:
        hour, zone, day = int(found["hour"]), _zone_called(found["zone"]) or own, found["day"] or ""
        if found["half"]:
            hour = datetime.strptime(f"{hour}{found['half']}", "%I%p").hour
        elif hour and len(found["hour"]) == 1:
            # A night that is called for 8:30 is seldom meant for the morning.
            message = translatable("Is that morning or evening? Write {morning} or {evening}.")
            minute = found["minute"]
            raise SetupError(message, morning=f"0{hour}:{minute}", evening=f"{hour + 12}:{minute}")
        clock = time(hour, int(found["minute"] or 0), int(found["second"] or 0))
        if found["offset"]:
            offset = datetime.strptime(found["offset"].upper(), "%z").tzinfo
            days = _days(day, datetime.fromtimestamp(now, offset))
            moments = (datetime.combine(each, clock, offset).timestamp() for each in days)
            starts = [cls(wall=_wall(each, own), zone=own, timestamp=each) for each in moments]
        else:
            days = _days(day, _wall(now, zone))
            starts = [cls.at(datetime.combine(each, clock), zone) for each in days]
        return next((start for start in starts if start.timestamp > now), starts[0])


def _days(typed: str, now: datetime) -> list[date]:
    """The dates that it may mean, the soonest first. A weekday's name may be cut short."""
    week = [now.date() + timedelta(days) for days in range(8)]

    def means(name: str) -> bool:
        names = (folded(words_in(language).say(name)) for language in ("en", "es"))
        return len(typed) > 2 and any(each.startswith(typed) for each in names)

    if not typed:
        return week
    near = [day for day, name in zip(week, _NEAR_DAYS, strict=False) if means(name)]
    named = [day for day in week if means(_WEEKDAYS[day.weekday()])]
    return near or named or [date.fromisoformat(typed)]


def _zone_called(typed: str | None) -> str:
    """Only a place's zone follows its changes of the clocks: GMT would not, in Dublin's summer."""
    if not typed:
        return ""
    places = (zone for zone in available_timezones() if "/" in zone or zone == "UTC")
    if zone := next((zone for zone in places if zone.lower() == typed), None):
        return zone
    message = translatable(
        "There is no time zone {zone}. Name one like Europe/Dublin or America/Guayaquil."
    )
    raise SetupError(message, zone=quoted(typed))


def _zone(name: str) -> tzinfo | None:
    return ZoneInfo(name) if name else None


def _wall(timestamp: float, zone: str) -> datetime:
    return datetime.fromtimestamp(timestamp, _zone(zone)).replace(tzinfo=None)
