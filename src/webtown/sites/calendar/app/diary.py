"""A member's calendars, and what is on them."""

from collections.abc import Collection, Iterable, Iterator
from datetime import UTC, date, datetime, timedelta

from webtown.kit import Row, World, slug
from webtown.sites.calendar.app.rules import Span
from webtown.sites.calendar.app.series import Entry, days_of, entry_of, in_order
from webtown.sites.calendar.app.times import HOME_ZONE, seen_in, stamp


def add_event(
    world: World, user_id: int, title: str, start: date, end: date, place: str = "", notes: str = ""
) -> int:
    """Put an event on a member's main calendar, and return its id.

    Two datetimes make a timed event, by the clocks of the member's zone unless they are aware.
    Two dates make an all-day event, of which `end` is the last day.
    """
    zone = profile_of(world, user_id)["zone"]

    def written(when: date) -> str:
        if not isinstance(when, datetime):
            return str(when)
        return stamp(seen_in(when, zone) if when.tzinfo else when)

    return world.insert(
        "events",
        calendar_id=main_calendar(world, user_id)["id"],
        title=title,
        start=written(start),
        end=written(end),
        all_day=not isinstance(start, datetime),
        zone=zone,
        place=place,
        notes=notes,
    )


def name_of(user: Row) -> str:
    return f"{user['first_name']} {user['last_name']}"


def open_account(world: World, user: Row, zone: str = HOME_ZONE) -> None:
    """Give a member a profile and a main calendar, if they have none yet."""
    if world.find("profiles", id=user["id"]):
        return
    handle = slug(name_of(user)) or "member"
    if world.find("profiles", handle=handle):
        handle += f"-{user['id']}"
    world.insert("profiles", id=user["id"], handle=handle, zone=zone)
    world.insert("calendars", user_id=user["id"], name="Personal", color="blue", main=True)


def profile_of(world: World, user_id: int) -> Row:
    """With the member's name and email."""
    user = world.get("users", user_id)
    return world.get("profiles", user_id) | {"name": name_of(user), "email": user["email"]}


def main_calendar(world: World, user_id: int) -> Row:
    return world.all("calendars", user_id=user_id, main=True)[0]


def calendars_of(world: World, user: Row) -> list[Row]:
    """Their own, then those shared with them. `access` is own, edit or view."""
    own = [
        c | {"access": "own", "label": c["name"]}
        for c in world.all("calendars", user_id=user["id"])
    ]
    return own + world.rows(
        "SELECT calendars.*, access, name || ' (' || first_name || ')' AS label FROM shares"
        " JOIN calendars ON calendars.id = calendar_id JOIN users ON users.id = user_id"
        " WHERE shares.email = ? ORDER BY shares.id",
        user["email"],
    )


def events_on(world: World, calendars: Iterable[Row]) -> list[Row]:
    return [
        e | {"color": c["color"]}
        for c in calendars
        for e in world.all("events", calendar_id=c["id"])
    ]


def invitations_of(world: World, email: str) -> list[Row]:
    return world.rows(
        "SELECT events.*, reply, replies, 'slate' AS color,"
        " first_name || ' ' || last_name AS organizer"
        " FROM guests JOIN events ON events.id = event_id"
        " JOIN calendars ON calendars.id = calendar_id JOIN users ON users.id = user_id"
        " WHERE guests.email = ? ORDER BY start, title",
        email,
    )


def _answered(world: World, email: str, *answers: str) -> Iterator[Row]:
    """Their invitations, each with just the days that have one of these replies."""
    for event in invitations_of(world, email):
        usual = event["reply"] in answers
        others = [day for day, reply in event["replies"].items() if (reply in answers) != usual]
        if usual:
            yield event | {"skipped": event["skipped"] + others}
        elif others:
            yield event | {"only": others}


def events_of(world: World, user: Row, hidden: Collection[int] = ()) -> list[Row]:
    """All that a member sees, with the invitations that they have not turned down."""
    shown = events_on(world, (c for c in calendars_of(world, user) if c["id"] not in hidden))
    invited = list(_answered(world, user["email"], "yes", "maybe", "pending"))
    return list({event["id"]: event for event in invited + shown}.values())


def entries_in(events: Iterable[Row], first: date, last: date, zone: str) -> list[Entry]:
    found = (entry_of(event, day, zone) for event in events for day in days_of(event, first, last))
    return in_order([each for each in found if each.first_day <= last and each.last_day >= first])


def bookings_with(world: World, host_id: int) -> list[Row]:
    return world.rows(
        "SELECT bookings.*, meeting_types.name AS meeting, minutes, place FROM bookings"
        " JOIN meeting_types ON meeting_types.id = type_id"
        " WHERE user_id = ? AND status = 'confirmed' ORDER BY start",
        host_id,
    )


def booked_entry(booking: Row, zone: str) -> Entry:
    start = datetime.fromisoformat(booking["start"]).replace(tzinfo=UTC)
    end = start + timedelta(minutes=booking["minutes"])
    title, href = f"{booking['meeting']}: {booking['name']}", f"/bookings/{booking['reference']}"
    return Entry(
        title, seen_in(start, zone), seen_in(end, zone), False, href, "teal", booking["place"]
    )


def meeting(kind: Row, booking: Row, zone: str) -> Entry:
    terms = {"meeting": kind["name"], "minutes": kind["minutes"], "place": kind["place"]}
    return booked_entry(booking | terms, zone)


def busy(world: World, user_id: int, first: date, last: date, moving: int = 0) -> list[Span]:
    """Their timed events, accepted invitations, and bookings but the one that is `moving`."""
    profile = profile_of(world, user_id)
    events = events_on(world, world.all("calendars", user_id=user_id))
    events += _answered(world, profile["email"], "yes")
    entries = entries_in(events, first, last, profile["zone"])
    entries += [
        booked_entry(b, profile["zone"]) for b in bookings_with(world, user_id) if b["id"] != moving
    ]
    return [entry.span for entry in entries if not entry.all_day]
