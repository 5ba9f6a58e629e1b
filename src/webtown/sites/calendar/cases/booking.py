"""Meetings and seats, as a visitor with no account books and changes them."""

from collections.abc import Iterator
from dataclasses import replace

from webtown.cases import (
    ERRORS,
    HEADING,
    TOAST,
    Actor,
    Case,
    CaseFamilies,
    Race,
    ReadUrl,
    Restart,
    at_both_widths,
    case,
    click,
    fill,
    goto,
    press,
    read,
    rows_of,
)
from webtown.kit import World
from webtown.sites.calendar import flows
from webtown.sites.calendar.app.availability import seats_left
from webtown.sites.calendar.app.rules import rules_of
from webtown.sites.calendar.app.times import HOME_ZONE
from webtown.sites.calendar.cases.scenes import (
    ATTENDING,
    DETAILS,
    KEEP,
    PAGE,
    TIMES,
    booking_mail,
    offers,
    public_events,
    visitor,
)

families = CaseFamilies()


@families.add("openings", "L1")
def openings(world: World) -> Iterator[Case]:
    every, days = offers(world), rows_of("Days")
    for offer in every:
        yield case(
            goto("/"),
            *flows.open_meeting(offer.host, offer.kind),
            read("text", "region", "Meeting"),
            days,
            TIMES,
        )
    first = every[0]
    for zone in ("Europe/London", "Asia/Kolkata", "Asia/Tokyo", "Pacific/Honolulu"):
        yield case(*every[-1].day(1), *flows.choose_zone(zone), days, TIMES)
    for month in ("2025-12-01", "2026-02-01", "2026-03-01"):
        yield case(goto(f"{first.path}?month={month}"), click("link", "Next month"), days, TIMES)
    yield case(goto(f"{first.path}?date=2026-01-10"), TIMES)
    yield case(goto(f"{first.path}/details?at=2026-01-10T18:00"), ERRORS)
    for words in (first.host["headline"], "astronaut"):
        yield case(goto("/book"), fill("Name or profession", words), press("Enter"), PAGE)
    for steps in ([goto(f"/book/{first.host['handle']}")], first.day(), first.form()):
        yield from at_both_widths(*steps, PAGE)


@families.add("booking", "L2")
def booking(world: World) -> Iterator[Case]:
    person, every = visitor(world), offers(world)
    for offer in every:
        yield case(
            goto(offer.path),
            *flows.pick_slot(offer.starts[1], HOME_ZONE),
            *flows.confirm_booking(person),
            TOAST,
            DETAILS,
            *offer.day(1),
            TIMES,
        )
    offer = every[0]
    yield case(*offer.booked(person), booking_mail(person.email))
    yield case(*offer.booked(person), booking_mail(offer.host["email"]))
    yield case(
        *offer.form(),
        fill("Anything to know", "Ring twice <b>please</b>"),
        *flows.confirm_booking(person),
        DETAILS,
    )
    yield case(
        *offer.form(),
        fill("Anything to know", "long " * 110),
        *flows.confirm_booking(person),
        ERRORS,
    )
    yield case(
        *offer.day(),
        *flows.choose_zone("Europe/London"),
        *flows.pick_slot(offer.starts[0], "Europe/London"),
        *flows.confirm_booking(person),
        DETAILS,
    )
    yield from at_both_widths(*offer.booked(replace(person, email="nobody")), ERRORS)
    yield case(*offer.booked(replace(person, first_name="4")), ERRORS)
    yield case(
        *(
            step
            for n in range(rules_of(world.variant).bookings_each + 1)
            for step in offer.booked(person, n)
        ),
        ERRORS,
    )
    yield case(
        *every[2].booked(person),
        *every[2].day(),
        TIMES,
        goto(f"{offer.path}?date={every[2].starts[0].date()}"),
        TIMES,
    )


@families.add("changing-a-booking", "L3")
def changing(world: World) -> Iterator[Case]:
    person, every = visitor(world), offers(world)
    for offer in every[::2]:
        made = [*offer.booked(person), KEEP]
        again = [Actor("second"), goto("/"), *flows.look_up("{reference}", person.email)]
        yield case(
            *made,
            *flows.reschedule(offer.starts[2], HOME_ZONE),
            TOAST,
            DETAILS,
            *offer.day(),
            TIMES,
            *offer.day(2),
            TIMES,
        )
        yield case(*made, *flows.cancel_booking(), TOAST, HEADING, *offer.day(), TIMES)
        yield case(*made, Restart(), *again, HEADING, DETAILS)
    offer = every[1]
    yield case(
        *offer.booked(person),
        booking_mail(person.email),
        *flows.cancel_booking(),
        booking_mail(person.email),
    )
    yield case(
        *offer.booked(person),
        booking_mail(person.email),
        *flows.reschedule(offer.starts[1], HOME_ZONE),
        booking_mail(person.email),
    )
    yield case(
        *offer.booked(person),
        KEEP,
        Actor("second"),
        goto("/bookings/{reference}"),
        ReadUrl(),
        HEADING,
    )
    ready = [
        step
        for n, name in enumerate(("first", "second"))
        for step in (
            Actor(name),
            *offer.form(),
            *flows.give_name(visitor(world, n).name, visitor(world, n).email),
        )
    ]
    yield case(
        *ready,
        Race(("first", "second"), click("button", "Confirm booking"), HEADING),
        *offer.day(),
        TIMES,
    )


@families.add("references", "L2")
def references(world: World) -> Iterator[Case]:
    bookings = world.all("bookings")
    for each in bookings[2:]:
        yield case(goto("/"), *flows.look_up(each["reference"].lower(), each["email"]), PAGE)
    for each in bookings[:2]:
        yield from at_both_widths(goto("/"), *flows.look_up(each["reference"], each["email"]), PAGE)
    for reference, email in [
        (bookings[0]["reference"], "other@example.com"),
        ("BK-000000", bookings[0]["email"]),
        ("", ""),
    ]:
        yield case(goto("/"), *flows.look_up(reference, email), ERRORS)


@families.add("seats", "L3")
def seats(world: World) -> Iterator[Case]:
    person, other = visitor(world), visitor(world, 1)
    coming = [e for e in public_events(world) if e["seats"] and e["start"] > str(world.today)]
    roomy = [goto(f"/events/{e['id']}") for e in coming if seats_left(world, e) > 4]
    for number, page in enumerate(roomy[:6]):
        yield case(page, *flows.reserve(person, number % 3 + 1), TOAST, DETAILS, page, ATTENDING)
    page, taken = roomy[0], [roomy[0], *flows.reserve(person, 2)]
    yield case(*taken, booking_mail(person.email))
    yield case(*taken, *taken, ERRORS)
    yield case(
        *taken, *flows.release(), TOAST, HEADING, page, ATTENDING, *flows.reserve(person, 1), TOAST
    )
    yield case(
        *taken,
        KEEP,
        Restart(),
        Actor("second"),
        goto("/"),
        *flows.look_up("{reference}", person.email),
        DETAILS,
    )
    yield from at_both_widths(page, *flows.reserve(replace(person, email="nobody"), 1), ERRORS)
    for page in [goto(f"/events/{e['id']}") for e in coming if seats_left(world, e) == 2][:2]:
        yield case(page, *flows.reserve(person, 3), ERRORS)
        yield case(page, *flows.reserve(person, 2), page, ATTENDING)
        ready = [
            Actor("first"),
            page,
            *flows.reserve(person, 2)[:-1],
            Actor("second"),
            page,
            *flows.reserve(other, 2)[:-1],
        ]
        yield case(
            *ready,
            Race(("first", "second"), click("button", "Reserve seats"), HEADING),
            page,
            ATTENDING,
        )
