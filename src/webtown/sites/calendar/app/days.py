"""The reminders that go out as each day begins."""

from webtown.kit import Day
from webtown.sites.calendar.app import diary
from webtown.sites.calendar.app.rules import rules_of
from webtown.sites.calendar.app.series import entry_of, first_day, next_day, reply_on
from webtown.sites.calendar.app.times import DAY


def each_day(day: Day) -> None:
    _remind_of_meetings(day)
    _ask_for_replies(day)


def _remind_of_meetings(day: Day) -> None:
    world = day.world
    due = world.today + DAY * rules_of(world.variant).meeting_reminder
    near = (
        "SELECT * FROM bookings WHERE status = 'confirmed' AND start BETWEEN ? AND ? ORDER BY start"
    )
    for booking in world.rows(near, due - DAY, due + 2 * DAY):
        kind = world.get("meeting_types", booking["type_id"])
        entry = diary.meeting(kind, booking, booking["zone"])
        if entry.first_day == due:
            day.mail(
                booking["email"],
                "mail/booking.txt",
                news="Reminder",
                booking=booking,
                kind=kind,
                host=diary.profile_of(world, kind["user_id"]),
                zone=booking["zone"],
                entry=entry,
            )


def _ask_for_replies(day: Day) -> None:
    world = day.world
    due = world.today + DAY * rules_of(world.variant).reply_reminder
    invitations = world.rows(
        "SELECT events.*, email, reply, replies, user_id FROM guests"
        " JOIN events ON events.id = event_id JOIN calendars ON calendars.id = calendar_id"
        " WHERE reply = 'pending' AND (repeat != '' OR date(start) = ?) ORDER BY start, title",
        due,
    )
    for each in invitations:
        if next_day(each, first_day(each)) == due and reply_on(each, due) == "pending":
            day.mail(
                each["email"],
                "mail/event.txt",
                news="Please reply",
                user=world.get("users", each["user_id"]),
                event=each,
                entry=entry_of(each, due, each["zone"]),
                extent="",
            )
