import asyncio
from datetime import UTC, date, datetime, time, timedelta

import pytest

from webtown.catalog.registry import site_named
from webtown.kit.domains.members import members
from webtown.sites.calendar.app import diary, editing, ics
from webtown.sites.calendar.app.board import side_by_side
from webtown.sites.calendar.app.rules import free_starts
from webtown.sites.calendar.app.series import coming_day, days_of, entry_of, shifted
from webtown.sites.calendar.app.times import read_time, stamp
from webtown.sites.calendar.cases.scenes import offers

pytestmark = pytest.mark.anyio


@pytest.fixture
def site():
    return site_named("calendar")


def series(world, day="2026-01-06", **columns):
    start = datetime.fromisoformat(f"{day}T09:00")
    number = diary.add_event(world, 1, "Kites, glue", start, start.replace(hour=10))
    world.update(
        "events",
        number,
        **{"zone": "America/New_York", "repeat": "weekly", "weekdays": "1"} | columns,
    )
    return world.get("events", number)


def test_times_are_read_in_both_clocks():
    typed = ["12 AM", "12:30pm", "14:05", "13 PM", "9"]
    assert [read_time(each) for each in typed] == [time(0), time(12, 30), time(14, 5), None, None]


def test_overlapping_events_share_their_column():
    assert side_by_side([(0, 90), (30, 60), (60, 120), (120, 150)]) == [
        (0, 2),
        (1, 2),
        (1, 2),
        (0, 1),
    ]


def test_a_buffer_keeps_both_sides_of_a_meeting_clear():
    nine, ten, eleven, noon = (datetime(2026, 1, 5, hour, tzinfo=UTC) for hour in range(9, 13))
    assert [f"{s:%H:%M}" for s in free_starts((nine, noon), 30, [(ten, eleven)], 10)] == [
        "09:00",
        "11:30",
    ]


def test_a_series_keeps_its_hour_in_its_own_zone(world):
    event = series(world)
    assert [entry_of(event, date(2026, 3, d), "Europe/London").start.hour for d in (3, 10, 31)] == [
        14,
        13,
        14,
    ]


def test_a_monthly_series_passes_over_short_months(world):
    event = series(world, "2026-01-31", repeat="monthly", weekdays="")
    assert [day.month for day in days_of(event, date(2026, 1, 1), date(2026, 6, 15))] == [1, 3, 5]


@pytest.mark.parametrize(("scope", "left"), [("one", [6, 20, 27]), ("following", [6])])
def test_part_of_a_series_can_be_taken_out(world, scope, left):
    event = series(world, until="2026-01-27")
    editing.take_out(world, event, date(2026, 1, 13), scope)
    assert [
        d.day for d in days_of(world.get("events", event["id"]), date(2026, 1, 1), date(2026, 3, 1))
    ] == left


MONTHLY = {"repeat": "monthly", "weekdays": ""}
DAILY = {"repeat": "daily", "weekdays": "", "until": "2026-01-09", "skipped": ["2026-01-08"]}
TWICE = {"weekdays": "13", "until": "2026-01-22", "skipped": ["2026-01-15"]}


@pytest.mark.parametrize(
    ("first", "columns", "scope", "day", "to", "days"),
    [
        ("01-06", TWICE, "all", "01-13", "01-14", "01-07 01-08 01-14 01-21 01-22"),
        ("01-06", TWICE, "all", "01-08", "01-09", "01-06 01-09 01-13 01-20 01-23"),
        ("01-06", TWICE, "all", "01-06", "01-08", "01-06 01-08 01-13 01-20 01-22"),
        ("01-06", TWICE, "all", "01-06", "01-13", "01-13 01-20 01-22 01-27 01-29"),
        ("01-06", TWICE, "following", "01-20", "01-23", "01-22 01-23"),
        ("01-06", DAILY, "all", "01-06", "01-07", "01-07 01-09 01-10"),
        ("01-01", MONTHLY, "all", "03-01", "02-28", "01-28 02-28 03-28 04-28"),
        ("02-01", MONTHLY, "all", "03-01", "03-31", "03-31"),
        ("01-05", MONTHLY | {"until": "2026-02-05"}, "all", "01-05", "01-20", "01-20 02-20"),
    ],
)
def test_a_moved_series_keeps_its_gaps_and_its_ends(world, first, columns, scope, day, to, days):
    event = series(world, f"2026-{first}", **columns)
    day, to = (date.fromisoformat(f"2026-{each}") for each in (day, to))
    typed = {key: event[key] for key in event.keys() - {"id", "skipped"}} | shifted(event, to)
    saved = world.get("events", editing.rewrite(world, editing.Edit(event, day, scope, typed)))
    found = days_of(saved, date(2026, 1, 4), date(2026, 4, 30))
    assert " ".join(f"{each:%m-%d}" for each in found) == days


def test_a_series_comes_next_on_the_first_date_that_has_not_ended(world):
    event, ends = series(world, until="2026-01-13"), datetime(2026, 1, 6, 15, tzinfo=UTC)
    moments = [ends - timedelta(minutes=1), ends, ends + timedelta(days=700)]
    assert [coming_day(event, now, event["zone"]).day for now in moments] == [6, 13, 13]


async def test_a_no_for_one_date_frees_that_date_alone(world, client):
    event, friend = series(world, until="2026-01-20"), members(world)[1]
    world.insert("guests", event_id=event["id"], email=friend.email, name="Friend", reply="yes")
    await client.sign_in(friend)
    await client.submit(f"/events/{event['id']}/reply?on=2026-01-13", reply="no", dates="one")
    (seen,) = [e for e in diary.events_of(world, world.get("users", 2)) if e["id"] == event["id"]]
    assert [day.day for day in days_of(seen, date(2026, 1, 1), date(2026, 2, 1))] == [6, 20]


async def test_pages_answer_two_years_later(site, world, client):
    site.application.bring_forward(world, world.now + timedelta(days=730))
    assert "Nothing is open for sign-up" in (await client.get("/")).text
    await client.sign_in(members(world)[0])
    paths = ["/", "/search", "/invitations", "/reminders", "/scheduling", "/community"]
    paths += [
        f"/events/{e['id']}" for e in world.rows("SELECT id FROM events WHERE repeat != ''")[:5]
    ]
    paths += [offers(world)[0].path, f"/bookings/{world.get('bookings', 1)['reference']}"]
    assert {(await client.get(path)).status_code for path in paths} == {200}


def test_an_all_day_event_includes_its_last_day(world):
    event = world.get(
        "events", diary.add_event(world, 1, "Away", date(2026, 2, 2), date(2026, 2, 4))
    )
    assert (event["start"], event["end"], event["all_day"]) == ("2026-02-02", "2026-02-04", 1)
    assert b"DTEND;VALUE=DATE:20260205" in ics.download("Away", [event], world.now).body


def test_an_export_has_the_rule_and_escapes_text(world):
    body = ics.download("Mine", [series(world, until="2026-01-27")], world.now).body.decode()
    assert "RRULE:FREQ=WEEKLY;BYDAY=TU;UNTIL=20260128T045900Z\r\nSUMMARY:Kites\\, glue" in body


async def test_an_event_is_private_until_shared_and_then_read_only(world, client):
    event, friend = series(world), members(world)[1]
    path = f"/events/{event['id']}"
    await client.sign_in(friend)
    assert (await client.get(path)).status_code == 404
    world.insert("shares", calendar_id=event["calendar_id"], email=friend.email, access="view")
    assert (await client.get(path)).status_code == 200
    assert (await client.submit(f"{path}/delete", scope="all")).status_code == 403


async def test_a_title_is_escaped_and_its_opening_is_logged(world, client):
    number = diary.add_event(world, 1, "<i>Tea</i>", world.today, world.today)
    await client.sign_in(members(world)[0])
    assert "&lt;i&gt;Tea" in (await client.get(f"/events/{number}")).text
    assert world.events()[-1].data["title"] == "<i>Tea</i>"


async def test_a_reference_alone_neither_opens_nor_cancels_a_booking(world, client):
    booking = world.get("bookings", 2)
    assert (await client.submit(f"/bookings/{booking['reference']}")).url.path == "/bookings"
    assert world.get("bookings", 2) == booking


async def test_one_of_many_parallel_requests_gets_the_slot(world, client):
    offer = offers(world)[0]
    form = {
        "host": offer.host["handle"],
        "type": offer.kind["slug"],
        "start": stamp(offer.starts[0]),
        "name": "Ada",
    }
    rush = (
        client.post("/api/bookings", data=form | {"request_id": n, "email": f"a{n}@example.com"})
        for n in range(5)
    )
    assert sorted(reply.status_code for reply in await asyncio.gather(*rush)) == [201, *[409] * 4]
