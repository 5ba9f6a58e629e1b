"""How a person does things on the calendar. Steps name only what a page shows."""

from datetime import date, datetime

from webtown.cases import MAIN
from webtown.kit import Person, Row, clock_time, short_day
from webtown.sites.calendar.app.pages.account import auth
from webtown.sites.calendar.app.rules import REPLY_SCOPES, SCOPES
from webtown.sites.calendar.app.times import WEEKDAYS, ZONES, full_day, seen_in, typed_day
from webtown.tasks import AuthFlows, Flow, Target, click, fill, goto, press, select

auth_flows = AuthFlows(auth.paths, profile_button="Save settings")
SAVE = click("button", "Save event")
EDIT = click("link", "Edit event")
_RESULTS = Target("list", "Results")


def search(words: str) -> Flow:
    """Among a member's events, from any page."""
    return [fill("Search your events", words), press("Enter")]


def open_event(title: str) -> Flow:
    """From any page, signed in."""
    return [*search(title), click(_RESULTS.find("link", title))]


def set_times(start: date, end: date) -> Flow:
    """Datetimes, or the first and last day of an all-day event."""
    steps: Flow = [fill("Start date", typed_day(start))]
    if typed_day(end) != typed_day(start):
        steps.append(fill("End date", typed_day(end)))
    if isinstance(start, datetime) and isinstance(end, datetime):
        return [*steps, fill("Start time", clock_time(start)), fill("End time", clock_time(end))]
    return [*steps, click("checkbox", "All day")]


def draft_event(title: str, start: date, end: date, place: str = "", notes: str = "") -> Flow:
    """From the home page, signed in, up to saving."""
    extras = [fill(name, text) for name, text in (("Place", place), ("Notes", notes)) if text]
    return [click("link", "New event"), fill("Title", title), *set_times(start, end), *extras]


def create_event(title: str, start: date, end: date, place: str = "", notes: str = "") -> Flow:
    """On the main calendar. It ends on the event's page."""
    return [*draft_event(title, start, end, place, notes), SAVE]


def repeat_weekly(weekdays: str, until: date) -> Flow:
    ticks = [click("checkbox", WEEKDAYS[int(number)][:3]) for number in weekdays]
    return [select("Repeat", "Weekly"), *ticks, fill("Repeat until", typed_day(until))]


def save_for(scope: str) -> Flow:
    return [click("radio", SCOPES[scope]), SAVE]


def delete_event(scope: str = "") -> Flow:
    choosing = [click("radio", SCOPES[scope])] if scope else []
    return [click("button", "Delete event"), *choosing, click("button", "Yes, delete")]


def open_on(title: str, day: date) -> Flow:
    """One occurrence in January, from the home page."""
    return [
        click(Target("table", "Jump to a day").find("link", str(day.day))),
        click(Target("group", short_day(day)).find("link", title)),
    ]


def open_from_agenda(title: str, day: date) -> Flow:
    """The first one from that day on."""
    listed = Target("region", "Schedule").find("link", title)
    return [goto(f"/calendar?view=agenda&date={day}"), click(listed)]


def reply(answer: str, scope: str = "") -> Flow:
    choosing = [click("radio", REPLY_SCOPES[scope])] if scope else []
    return [*choosing, click("button", answer.title())]


def delete_calendar() -> Flow:
    return [click("button", "Delete calendar"), click("button", "Yes, delete")]


def add_calendar(name: str, color: str) -> Flow:
    return [
        click("link", "Manage calendars"),
        fill("Calendar name", name),
        select("Color", color.title()),
        click("button", "Add calendar"),
    ]


def share(email: str, access: str) -> Flow:
    return [
        fill("Member’s email", email),
        select("Permission", f"Can {access}"),
        click("button", "Share calendar"),
    ]


def find_time(emails: str, first: date, minutes: int) -> Flow:
    return [
        click("link", "Find a time"),
        fill("People", emails),
        fill("First day", typed_day(first)),
        select("Length", f"{minutes} minutes"),
        click("button", "Show free times"),
    ]


def search_public(words: str) -> Flow:
    return [click("link", "What’s on"), fill("Search public events", words), press("Enter")]


def open_public(title: str) -> Flow:
    return [*search_public(title), click(_RESULTS.find("link", title))]


def give_name(name: str, email: str) -> Flow:
    return [fill("Your name", name), fill(MAIN.find("textbox", "Email"), email)]


def reserve(person: Person, seats: int) -> Flow:
    return [
        *give_name(person.name, person.email),
        select("Seats", str(seats)),
        click("button", "Reserve seats"),
    ]


def release() -> Flow:
    return [click("button", "Release seats"), click("button", "Yes, release")]


def open_meeting(host: Row, kind: Row) -> Flow:
    return [
        click("link", "Book a meeting"),
        fill("Name or profession", host["name"]),
        press("Enter"),
        click("link", host["name"]),
        click("link", kind["name"]),
    ]


def choose_zone(zone: str) -> Flow:
    return [select("Your time zone", ZONES[zone])]


def pick_slot(start: datetime, zone: str) -> Flow:
    """In the month and the zone that the page shows."""
    local = seen_in(start, zone)
    return [click("link", full_day(local)), click("link", clock_time(local))]


def confirm_booking(person: Person) -> Flow:
    return [*give_name(person.name, person.email), click("button", "Confirm booking")]


def look_up(reference: str, email: str) -> Flow:
    return [
        click("link", "Manage a booking"),
        fill("Reference", reference),
        fill(MAIN.find("textbox", "Email"), email),
        click("button", "Find booking"),
    ]


def reschedule(start: datetime, zone: str) -> Flow:
    return [
        click("link", "Pick a new time"),
        *pick_slot(start, zone),
        click("button", "Confirm new time"),
    ]


def cancel_booking() -> Flow:
    return [click("button", "Cancel meeting"), click("button", "Yes, cancel")]
