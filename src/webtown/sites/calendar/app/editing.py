"""Change or remove one occurrence of an event, those that follow, or all."""

from dataclasses import dataclass
from datetime import date

from webtown.kit import Row, World
from webtown.sites.calendar.app.series import (
    first_day,
    fits_pattern,
    next_day,
    reply_on,
    shifted,
)
from webtown.sites.calendar.app.times import DAY, days_from, month_after, sunday_of


def take_out(world: World, event: Row, day: date, scope: str) -> None:
    """A series with nothing left of it goes too."""
    if event["repeat"] and scope != "all":
        cut = (
            {"skipped": sorted([*event["skipped"], str(day)])}
            if scope == "one"
            else {"until": str(day - DAY)}
        )
        if next_day(event | cut, first_day(event)):
            world.update("events", event["id"], **cut)
            return
    world.delete("events", event["id"])


@dataclass(frozen=True)
class Edit:
    """What a form says of the occurrence on `day`, and what follows for the rest of its series."""

    event: Row
    day: date
    scope: str
    typed: Row

    @property
    def differences(self) -> set[str]:
        shown = self.event | shifted(self.event, self.day)
        return {key for key, value in self.typed.items() if value != shown[key]}

    @property
    def is_of_a_series(self) -> bool:
        """Whether it was one, and is one still."""
        return bool(self.event["repeat"] and self.typed["repeat"] and self.scope != "one")

    @property
    def result(self) -> Row:
        """The columns of the event that has the new values."""
        if self.scope == "one":
            return self.typed | {"repeat": "", "weekdays": "", "until": "", "skipped": []}
        if not self.is_of_a_series:
            return self.typed | {"skipped": []}
        skipped = {*self._in_scope(self.event["skipped"])}
        return self._pattern | {
            "until": self._until,
            "skipped": sorted(skipped | {self._heir_of(each) for each in skipped}),
        }

    def replies_of(self, guest: Row) -> Row:
        if not self.is_of_a_series:
            return {"reply": reply_on(guest, self.day), "replies": {}}
        dated = guest["replies"]
        return {"replies": {self._heir_of(each): dated[each] for each in self._in_scope(dated)}}

    @property
    def _to(self) -> date:
        return first_day(self.typed)

    @property
    def _begins(self) -> date:
        """The first day that the edit concerns."""
        return first_day(self.event) if self.scope == "all" else self.day

    def _in_scope(self, days: list[str]) -> list[str]:
        return [each for each in days if self.scope == "all" or each >= str(self.day)]

    @property
    def _stays_weekly(self) -> bool:
        return bool(self.event["repeat"] == self.typed["repeat"] == "weekly")

    @property
    def _weekdays(self) -> str:
        """A move to a day that is not ticked takes its tick along, if the ticks were left alone."""
        ticked, old, new = str(self.typed["weekdays"]), self.day.weekday(), self._to.weekday()
        if self._stays_weekly and ticked == self.event["weekdays"] and str(new) not in ticked:
            return "".join(sorted(ticked.replace(str(old), str(new))))
        return ticked

    def _carried(self, other: date) -> date:
        """Where the move takes another day of the series."""
        day, to = self.day, self._to
        if self.typed["repeat"] == "monthly":
            month = month_after(other, 12 * (to.year - day.year) + to.month - day.month)
            return min(month + DAY * (to.day - 1), month_after(month, 1) - DAY)
        if self._stays_weekly and str(other.weekday()) in self._weekdays:
            return other + (sunday_of(to) - sunday_of(day))
        return other + (to - day)

    def _carried_from(self, days: list[date]) -> list[date]:
        return [self._carried(each) for each in days if fits_pattern(self.event, each)]

    @property
    def _pattern(self) -> Row:
        start = self._carried(self._begins)
        if self._stays_weekly and self._to != self.day:
            start = min(self._to, *self._carried_from(days_from(self._begins, 7)))
        if self.typed["repeat"] == "monthly" and start.day != self._to.day:  # in a short month
            start = month_after(start, 1).replace(day=self._to.day)
        return self.typed | shifted(self.typed, start) | {"weekdays": self._weekdays}

    @property
    def _until(self) -> str:
        """A last day that was left alone follows the last event."""
        until = str(self.typed["until"])
        if not until or self._to == self.day or self.differences & {"until", "repeat"}:
            return until
        last_days = days_from(date.fromisoformat(until) - 61 * DAY, 62)  # one is a monthly's
        return str(max(self._carried_from([each for each in last_days if each >= self._begins])))

    def _heir_of(self, written: str) -> str:
        """A date stands for itself while the series falls on it, and else moves with its event."""
        day = date.fromisoformat(written)
        has_moved = fits_pattern(self.event, day) and not fits_pattern(self._pattern, day)
        return (
            str(self._carried(day)) if has_moved and "repeat" not in self.differences else written
        )


def rewrite(world: World, edit: Edit) -> int:
    """Returns the id of the event that has the new values, which may be split off the series."""
    number, guests = int(edit.event["id"]), world.all("guests", event_id=edit.event["id"])
    if edit.scope == "all":
        world.update("events", number, **edit.result)
        for guest in guests:
            world.update("guests", guest["id"], **edit.replies_of(guest))
        return number
    split = world.insert("events", **edit.result)
    for guest in guests:
        world.insert("guests", **guest | edit.replies_of(guest) | {"id": None, "event_id": split})
    take_out(world, edit.event, edit.day, edit.scope)
    return split
