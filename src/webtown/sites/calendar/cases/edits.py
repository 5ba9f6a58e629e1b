"""Edits that reach across a series, replies for one date, and forms that another tab outdates."""

from collections.abc import Iterator
from datetime import date

from webtown.cases import (
    ERRORS,
    HEADING,
    Actor,
    Case,
    CaseFamilies,
    EmptyMailbox,
    Flow,
    ReadMail,
    at_both_widths,
    case,
    click,
    close_tab,
    double_click,
    entries_of,
    fill,
    goto,
    new_tab,
    read,
    select,
)
from webtown.kit import World, members
from webtown.sites.calendar import flows
from webtown.sites.calendar.cases.events import TITLE, drafted
from webtown.sites.calendar.cases.scenes import (
    ADA,
    DETAILS,
    GUESTS,
    RESULTS,
    SCHEDULE,
    inside,
    offers,
    view,
    visitor,
)

families = CaseFamilies()
_WEEKS = (*view("agenda", "2026-01-11"), SCHEDULE, click("link", "Later"), SCHEDULE)


def _on(day: str) -> Flow:
    return flows.open_from_agenda(TITLE, date.fromisoformat(f"2026-{day}"))


def _weekly(world: World, guest: str = ADA) -> Flow:
    """On Tuesdays and Thursdays, from January 13 to February 5."""
    repeating = flows.repeat_weekly("13", date(2026, 2, 5))
    return [*drafted(world), *repeating, fill("Guests", guest), flows.SAVE]


@families.add("series-edits", "L3")
def series_edits(world: World) -> Iterator[Case]:
    weekly = _weekly(world)
    with_a_gap = [*weekly, *_on("01-29"), *flows.delete_event("one")]
    for scope in ("one", "following", "all"):
        ended = [fill("Repeat until", "01/27/2026"), *flows.save_for(scope)]
        yield case(*weekly, *_on("01-20"), flows.EDIT, *ended, ERRORS, *_WEEKS)
    for scope, day, to in [
        ("all", "01-20", "01/22/2026"),  # to a day that is ticked
        ("all", "01-20", "01/21/2026"),  # the gap is on the other weekday
        ("all", "01-22", "01/23/2026"),  # the gap and the last day move
        ("all", "01-20", "01/27/2026"),
        ("following", "01-20", "01/23/2026"),
    ]:
        moving = [flows.EDIT, fill("Start date", to), *flows.save_for(scope)]
        yield case(*with_a_gap, *_on(day), *moving, DETAILS, *_WEEKS)
    yield case(
        *weekly,
        EmptyMailbox(),
        flows.EDIT,
        click("checkbox", "Fri"),
        *flows.save_for("all"),
        ReadMail(ADA),
    )
    yield case(*weekly, *_on("01-20"), flows.EDIT, flows.SAVE, DETAILS)
    yield case(*weekly, EmptyMailbox(), *_on("01-20"), *flows.delete_event("one"), ReadMail(ADA))
    monthly = [*drafted(world), fill("Start date", "01/01/2026"), select("Repeat", "Monthly")]
    for to in ("02/28/2026", "03/31/2026"):
        moving = [flows.EDIT, fill("Start date", to), *flows.save_for("all")]
        yield case(*monthly, flows.SAVE, *_on("03-01"), *moving, DETAILS, *_WEEKS)


@families.add("series-replies", "L3")
def series_replies(world: World) -> Iterator[Case]:
    me, friend = members(world)
    invited = [*_weekly(world, friend.email), Actor("second"), *inside(world, 1)]
    declined = [*invited, *_on("01-20"), *flows.reply("no", "one")]
    yield from at_both_widths(*declined, GUESTS)
    yield case(*declined, ReadMail(me.email), *_WEEKS, *_on("01-22"), GUESTS)
    yield case(*declined, *_on("01-22"), *flows.reply("maybe", "all"), *_WEEKS)
    yield case(
        *invited,
        *_on("01-13"),
        *flows.reply("no", "all"),
        *flows.reply("yes", "one"),
        *_WEEKS,
        goto("/invitations"),
        entries_of("Received"),
    )


@families.add("careful-forms", "L3")
def careful_forms(world: World) -> Iterator[Case]:
    draft, opened = drafted(world), [*inside(world), goto("/events/2")]
    meanwhile = [new_tab(), goto("/events/2"), flows.EDIT, fill("Place", "The pier"), flows.SAVE]
    meanwhile.append(close_tab())
    yield case(*draft, double_click("button", "Save event"), *flows.search(TITLE), RESULTS)
    yield case(
        *opened,
        flows.EDIT,
        *meanwhile,
        fill("Title", TITLE),
        flows.SAVE,
        ERRORS,
        read("value", "textbox", "Place"),
        goto("/events/2"),
        HEADING,
    )
    yield case(*opened, *meanwhile, *flows.delete_event(), ERRORS, DETAILS)
    yield from at_both_widths(*draft, fill("Place", "x" * 201), flows.SAVE, ERRORS)
    skipped = [fill("Start date", "03/08/2026"), fill("Start time", "2:30 AM")]
    yield case(*draft, select("Time zone", "Chicago"), *skipped, flows.SAVE, ERRORS)
    yield case(
        *draft,
        select("Calendar", "Work"),
        fill("Guests", ADA),
        flows.SAVE,
        EmptyMailbox(),
        goto("/calendars"),
        click("link", "Work"),
        *flows.delete_calendar(),
        ReadMail(ADA),
    )
    offer, person = offers(world)[0], visitor(world)
    yield case(
        Actor("visitor"),
        *offer.form(),
        Actor("host"),
        *inside(world),
        goto("/scheduling"),
        click("link", offer.kind["name"]),
        fill("Place", "The pier"),
        click("button", "Save meeting type"),
        Actor("visitor"),
        *flows.confirm_booking(person),
        ERRORS,
    )
