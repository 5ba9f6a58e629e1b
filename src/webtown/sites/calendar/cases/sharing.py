"""What passes between members, and between a host and their visitors."""

from collections.abc import Iterator
from datetime import date

from webtown.cases import (
    ERRORS,
    HEADING,
    TOAST,
    Actor,
    Case,
    CaseFamilies,
    Checkpoint,
    ReadDownload,
    ReadMail,
    at_both_widths,
    case,
    click,
    entries_of,
    fill,
    goto,
    read,
    rows_of,
    select,
)
from webtown.kit import World, members
from webtown.sites.calendar import flows
from webtown.sites.calendar.app.rules import rules_of
from webtown.sites.calendar.cases.events import TITLE, drafted
from webtown.sites.calendar.cases.scenes import (
    DETAILS,
    PAGE,
    RESULTS,
    SCHEDULE,
    TIMES,
    inside,
    offers,
    view,
    visitor,
)

families = CaseFamilies()


@families.add("guests", "L3")
def guests(world: World) -> Iterator[Case]:
    (me, friend), them = members(world), [Actor("second"), *inside(world, 1)]
    sent = [*drafted(world), fill("Guests", f"{friend.email}, ada@example.com"), flows.SAVE]
    yield case(*sent, entries_of("Guests"), ReadMail("ada@example.com"))
    yield case(
        *sent,
        ReadMail(friend.email),
        flows.EDIT,
        fill("Place", "The pier"),
        flows.SAVE,
        ReadMail(friend.email),
    )
    yield case(*sent, ReadMail(friend.email), *flows.delete_event(), ReadMail(friend.email))
    yield case(
        *sent,
        flows.EDIT,
        fill("Guests", "ada@example.com"),
        flows.SAVE,
        entries_of("Guests"),
        *them,
        *flows.search(TITLE),
        PAGE,
    )
    yield case(*sent, *them, click("link", "Invitations"), click("link", TITLE), PAGE, Checkpoint())
    for answer in ("Yes", "No", "Maybe"):
        yield case(
            *sent,
            *them,
            click("link", "Invitations"),
            click("link", TITLE),
            click("button", answer),
            PAGE,
            ReadMail(me.email),
            *view("day", "2026-01-13"),
            SCHEDULE,
        )
    yield from at_both_widths(*inside(world), goto("/invitations"), PAGE)
    free = read("text", "region", "Free times")
    yield from at_both_widths(
        *inside(world), *flows.find_time(friend.email, date(2026, 1, 5), 60), free
    )
    yield case(*inside(world), *flows.find_time("ada@example.com", date(2026, 1, 5), 30), ERRORS)
    yield case(
        *inside(world),
        *flows.find_time(friend.email, date(2026, 1, 12), 45),
        click(free.target.find("link")),
        fill("Title", TITLE),
        flows.SAVE,
        DETAILS,
        entries_of("Guests"),
    )


@families.add("calendars", "L3")
def calendars(world: World) -> Iterator[Case]:
    (myself, friend), me, them = members(world), inside(world), [Actor("second"), *inside(world, 1)]
    listing, private = click("link", "Manage calendars"), world.get("events", 16)
    own = [*me, listing, click("link", "Personal")]
    yield from at_both_widths(*me, goto("/calendars"), PAGE)
    yield case(*me, *flows.add_calendar("Band", "pink"), PAGE, listing, entries_of("Calendars"))
    for name in ("", "work", "a very long name " * 3):
        yield case(*me, *flows.add_calendar(name, "red"), ERRORS)
    yield case(
        *me,
        *(
            s
            for n in range(rules_of(world.variant).calendars - 2)
            for s in flows.add_calendar(f"Club {n + 1}", "teal")
        ),
        ERRORS,
    )
    yield case(
        *own,
        fill("Calendar name", "Mine"),
        select("Color", "Orange"),
        click("button", "Save changes"),
        PAGE,
        listing,
        entries_of("Calendars"),
    )
    yield case(
        *me,
        listing,
        click("link", "Work"),
        click("button", "Delete calendar"),
        click("button", "Yes, delete"),
        TOAST,
        goto("/"),
        SCHEDULE,
    )
    yield case(*me, listing, click("link", "Export Personal"), ReadDownload())
    for access in ("view", "edit"):
        yield case(
            *own,
            *flows.share(friend.email, access),
            entries_of("People"),
            ReadMail(friend.email),
            *them,
            goto(f"/events/{private['id']}"),
            PAGE,
            goto(f"/events/{private['id']}/edit"),
            HEADING,
        )
    for email in (myself.email, "ada@example.com"):
        yield case(*own, *flows.share(email, "view"), ERRORS)
    yield case(
        *me,
        listing,
        click("link", "Family"),
        click("button", "Stop sharing"),
        TOAST,
        *them,
        listing,
        entries_of("Calendars"),
        *flows.search(""),
        RESULTS,
    )
    yield case(
        *inside(world, 1),
        HEADING,
        goto(f"/events/{private['id']}"),
        HEADING,
        goto("/calendars/1"),
        HEADING,
        goto("/scheduling/1"),
        HEADING,
    )


@families.add("hosting", "L3")
def hosting(world: World) -> Iterator[Case]:
    offer = offers(world)[0]
    mine = [*inside(world), goto("/scheduling")]
    save = click("button", "Save availability")
    looking = [Actor("second"), *offer.day(), rows_of("Days"), TIMES]
    keep, new = click("button", "Save meeting type"), click("link", "New meeting type")
    yield from at_both_widths(*mine, PAGE)
    for change in (
        fill("Until", "1:00 PM"),
        select("Buffer", "0 minutes"),
        click("checkbox", "Sat"),
    ):
        yield case(*mine, change, save, TOAST, *looking)
    yield case(*mine, fill("Until", "6:00 AM"), save, ERRORS)
    yield case(*mine, new, keep, ERRORS)
    own = world.all("meeting_types", user_id=1)
    anothers = next(
        kind["name"]
        for kind in world.all("meeting_types")
        if kind["name"] not in [each["name"] for each in own]
    )
    for name in (own[0]["name"], anothers):
        yield case(*mine, new, fill("Meeting name", name), fill("Place", "Phone"), keep, PAGE)
    yield case(*mine, fill("Until", "4:30 PM"), save, TOAST, Checkpoint())
    booked = (b for kind in own for b in world.all("bookings", type_id=kind["id"]))
    for booking in {each["zone"]: each for each in booked}.values():
        yield case(*mine, goto(f"/bookings/{booking['reference']}"), PAGE)
    yield case(
        *mine,
        new,
        fill("Meeting name", "Deep dive"),
        select("Length", "90 minutes"),
        fill("Place", "Phone"),
        keep,
        TOAST,
        click("link", "See it as a visitor"),
        PAGE,
        click("link", "Deep dive"),
        TIMES,
    )
    yield case(
        *mine,
        goto("/scheduling/1"),
        click("checkbox", "Open for booking"),
        keep,
        entries_of("Meeting types"),
        goto(offer.path),
        HEADING,
    )
    yield case(*mine, goto("/scheduling/3"), select("Length", "90 minutes"), keep, ERRORS)
    yield case(
        *offer.booked(visitor(world)),
        Actor("second"),
        *mine,
        entries_of("Booked"),
        *view("week", offer.starts[0].date()),
        SCHEDULE,
    )
    yield case(
        *mine,
        goto(f"/bookings/{world.get('bookings', 1)['reference']}"),
        *flows.cancel_booking(),
        TOAST,
        goto("/scheduling"),
        entries_of("Booked"),
    )
