"""Lay entries out as a day, a week, a month or an agenda."""

from dataclasses import dataclass
from datetime import date, datetime

from starlette.datastructures import QueryParams

from webtown.kit import long_day
from webtown.sites.calendar.app.series import Entry
from webtown.sites.calendar.app.times import (
    DAY,
    days_from,
    month_after,
    read_day,
    sunday_of,
    weeks_of,
)

VIEWS = ("day", "week", "month", "agenda")
_LENGTHS = {"day": 1, "week": 7, "agenda": 14}
_SHORTEST = 30  # minutes of height, so that a title fits


@dataclass(frozen=True)
class Block:
    """An entry in a day's column. Its top and bottom are minutes since midnight."""

    entry: Entry
    top: int
    bottom: int
    lane: int
    lanes: int


@dataclass(frozen=True)
class Board:
    path: str
    view: str
    day: date

    @classmethod
    def asked_for(cls, path: str, query: QueryParams, usual: str, today: date) -> "Board":
        view = query.get("view", "")
        return cls(path, view if view in VIEWS else usual, read_day(query.get("date")) or today)

    @property
    def days(self) -> list[date]:
        if self.view == "month":
            return [day for week in weeks_of(self.day) for day in week]
        return days_from(
            sunday_of(self.day) if self.view == "week" else self.day, _LENGTHS[self.view]
        )

    @property
    def title(self) -> str:
        first, last = self.days[0], self.days[-1]
        if self.view == "month":
            return f"{self.day:%B %Y}"
        if self.view == "day":
            return f"{first:%A}, {long_day(first)}"
        return f"{first:%b} {first.day} – {last:%b} {last.day}, {last.year}"

    def link(self, view: str = "", day: date | None = None) -> str:
        return f"{self.path}?view={view or self.view}&date={day or self.day}"

    def turned(self, pages: int) -> str:
        if self.view == "month":
            return self.link(day=month_after(self.day, pages))
        return self.link(day=self.day + DAY * pages * _LENGTHS[self.view])


def _minute(moment: datetime, day: date) -> int:
    return max(0, min(1440, (moment.date() - day).days * 1440 + moment.hour * 60 + moment.minute))


def side_by_side(spans: list[tuple[int, int]]) -> list[tuple[int, int]]:
    """For spans in order of their starts: each one's lane, and how many its cluster needs."""
    placed: list[tuple[int, int]] = []
    lanes: list[int] = []
    ends: list[int] = []
    for start, end in spans:
        if ends and start >= max(ends):
            placed += [(lane, len(ends)) for lane in lanes]
            lanes, ends = [], []
        lane = next((n for n, last in enumerate(ends) if last <= start), len(ends))
        ends[lane : lane + 1] = [end]
        lanes.append(lane)
    return placed + [(lane, len(ends)) for lane in lanes]


def column(entries: list[Entry], day: date) -> list[Block]:
    timed = [entry for entry in entries if entry.is_on(day) and not entry.all_day]
    tops = [min(_minute(entry.start, day), 1440 - _SHORTEST) for entry in timed]
    spans = [
        (top, max(top + _SHORTEST, _minute(e.end, day))) for e, top in zip(timed, tops, strict=True)
    ]
    return [
        Block(entry, *span, *place)
        for entry, span, place in zip(timed, spans, side_by_side(spans), strict=True)
    ]


def hours_shown(entries: list[Entry], days: list[date]) -> range:
    """From 8 AM to 8 PM, and further where something happens."""
    blocks = [block for day in days for block in column(entries, day)]
    return range(
        min([8, *(b.top // 60 for b in blocks)]), max([20, *(-(-b.bottom // 60) for b in blocks)])
    )
