"""The business rules. Each number is a parameter of the variant."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime, timedelta

from webtown.kit import Variant, per_variant

Span = tuple[datetime, datetime]

COLORS = ("blue", "green", "orange", "purple", "red", "teal", "pink", "slate")
REMINDERS = {
    0: "None",
    10: "10 minutes before",
    30: "30 minutes before",
    60: "1 hour before",
    1440: "1 day before",
}
REPEATS = {"": "Does not repeat", "daily": "Daily", "weekly": "Weekly", "monthly": "Monthly"}
SCOPES = {"one": "Only this event", "following": "This and following events", "all": "All events"}
REPLY_SCOPES = {"one": "This date only", "all": "Every date"}
REPLIES = {"yes": "Going", "no": "Not going", "maybe": "Maybe", "pending": "No reply yet"}
ACCESS = {"view": "Can view", "edit": "Can edit"}
LENGTHS = (15, 30, 45, 60, 90)
BUFFERS = (0, 10, 15, 30)
NOTICES = (4, 12, 24, 48)
WORKDAY = (9, 17)  # the hours within which a shared free time is looked for


@dataclass(frozen=True)
class Rules:
    horizon: int  # days ahead that can be booked
    cutoff: int  # hours before a booking after which its visitor cannot change it
    bookings_each: int  # that one visitor may have coming with one host
    party: int  # seats in one sign-up
    guests: int
    calendars: int
    page_size: int
    release_cutoff: int  # hours before a public event after which seats cannot be released
    reference_days: int  # after a start, for which its reference still works
    meeting_reminder: int  # days ahead
    reply_reminder: int  # days ahead


@per_variant
def rules_of(variant: Variant) -> Rules:
    return Rules(
        horizon=variant.choose("calendar horizon", 75, 80, 90),
        cutoff=variant.choose("calendar cutoff", 24, 18, 36),
        bookings_each=variant.choose("calendar bookings each", 2, 3),
        party=variant.choose("calendar party", 4, 3, 5),
        guests=variant.choose("calendar guests", 8, 7, 10),
        calendars=variant.choose("calendar calendars", 6, 5, 7),
        page_size=variant.choose("calendar page size", 12, 10, 15),
        release_cutoff=variant.choose("calendar release cutoff", 12, 6, 18),
        reference_days=variant.choose("calendar reference days", 10, 7, 12),
        meeting_reminder=variant.choose("calendar meeting reminder", 2, 3),
        reply_reminder=variant.choose("calendar reply reminder", 3, 2, 5),
    )


def free_starts(
    window: Span, minutes: int, busy: Iterable[Span], buffer: int = 0
) -> list[datetime]:
    """Each half hour from the window's start at which so long fits, with a buffer on both sides."""
    length, margin = timedelta(minutes=minutes), timedelta(minutes=buffer)
    opens, closes = window
    near = [(a - margin, b + margin) for a, b in busy if a - margin < closes and b + margin > opens]
    starts = (opens + timedelta(minutes=30 * step) for step in range(48))
    return [
        s
        for s in starts
        if s + length <= closes and all(s + length <= a or s >= b for a, b in near)
    ]
