"""What the calendar offers to tasks that are chains of parts."""

from datetime import date

from webtown.kit import World, blend_in, long_day
from webtown.sites.calendar import flows
from webtown.sites.calendar.app.application import application
from webtown.sites.calendar.app.diary import add_event, main_calendar
from webtown.tasks import Part, Scene, added, goal, happened, milestone, part, quoted


@part(application)
def has_event(
    scene: Scene, title: str, start: date, end: date, place: str, notes: str
) -> Part[None]:
    """Datetimes, or the first and last day of an all-day event."""
    user_id = scene.user_id

    def setup(world: World) -> None:
        others = world.all("events", calendar_id=main_calendar(world, user_id)["id"])
        alike = [each["id"] for each in others if each["all_day"] == (type(start) is date)]
        event = add_event(world, user_id, title, start, end, place, notes)
        blend_in(world, "events", event, range(min(alike), max(alike)))

    return Part(setup=setup)


@part(application)
def look_up(scene: Scene, title: str) -> Part[None]:
    return Part(
        words=f'Look up "{title}" in my calendar.',
        goals=[milestone("found the event", happened("opened", title=title))],
        oracle=[*scene.arrive(flows.auth_flows), *flows.open_event(title)],
    )


@part(application)
def add_days(scene: Scene, title: str, first: date, last: date) -> Part[None]:
    days = f"from {long_day(first)} through {long_day(last)}"
    return Part(
        words=f'Put one all-day event called "{title}" on my calendar, {days}.',
        goals=[
            goal("added the event", added("events", title=quoted(title), all_day=1, repeat="")),
            goal("on those days", added("events", start=str(first), end=str(last)), 3),
        ],
        oracle=[*scene.arrive(flows.auth_flows), *flows.create_event(title, first, last)],
    )
