"""Forms that are sent twice, pages that are out of date, and deadlines that have passed."""

from collections.abc import Iterator
from dataclasses import replace
from datetime import timedelta

from webtown.cases import (
    ERRORS,
    HEADING,
    TOAST,
    Case,
    CaseFamilies,
    CaseStep,
    Restart,
    at_both_widths,
    back,
    case,
    click,
    close_tab,
    double_click,
    entries_of,
    fill,
    goto,
    new_tab,
    read,
)
from webtown.kit import World, members
from webtown.sites.travel import flows
from webtown.sites.travel.cases import scenes
from webtown.sites.travel.cases.scenes import NEW_DEADLINE, PAYMENTS, POLICY, QUOTE, STATUS, STAY
from webtown.sites.travel.flows import CHANGE, CONFIRM_CHANGE, EDIT, SAVE, auth_flows

families = CaseFamilies()
_REMOVE = click("button", "Remove the card")


def _elsewhere(path: str, *steps: CaseStep) -> list[CaseStep]:
    return [new_tab(), goto(path), *steps, close_tab()]


@families.add("sent-twice", "L3")
def sent_twice(world: World) -> Iterator[Case]:
    checkout, member = scenes.checkout_of(scenes.scarce(world)), members(world)[0]
    inside = auth_flows.signed_in_at(member, checkout)
    listed = goto("/trips"), replace(entries_of("Upcoming trips"), ignore=(r"\d{10}",))
    yield case(*inside, double_click("button", "Complete booking"), HEADING, *listed)
    yield case(*inside, flows.COMPLETE, back(), flows.COMPLETE, HEADING, *listed)
    asking = [*scenes.guest_trips(world)[0].opening, flows.CANCEL[0]]
    yield case(*asking, double_click("button", "Confirm cancellation"), TOAST, PAYMENTS)


@families.add("second-tab", "L3")
def second_tab(world: World) -> Iterator[Case]:
    trip, member = scenes.guest_trips(world)[0], members(world)[0]
    booking, (ask, confirm) = trip.booking, flows.CANCEL
    longer = replace(booking.search, end=booking.search.end + timedelta(days=2))
    extending = _elsewhere(longer.url(f"{booking.url}/change"), CONFIRM_CHANGE)
    yield case(*trip.opening, ask, *extending, confirm, ERRORS, STATUS, QUOTE, confirm, PAYMENTS)
    yield case(*trip.opening, CHANGE, *extending, CONFIRM_CHANGE, ERRORS, STAY)
    noting = _elsewhere(f"{booking.url}/guest", fill("Note to the property", "Top floor"), SAVE)
    note = read("value", "textbox", "Note to the property")
    yield case(*trip.opening, EDIT, *noting, click("checkbox", "Crib"), SAVE, ERRORS, note)
    removing = _elsewhere("/members/wallet", _REMOVE)
    paying = auth_flows.signed_in_at(member, scenes.basket(world, scenes.stay(world)).url)
    yield case(*paying, *removing, flows.COMPLETE, ERRORS, read("text", "radiogroup"))
    wallet = auth_flows.signed_in_at(member, "/members/wallet")
    yield case(*wallet, *removing, _REMOVE, TOAST, entries_of("Your cards"))
    profile, save = auth_flows.paths.account, click("button", "Save profile")
    renaming = _elsewhere(profile, fill("Last name", "Okonedo"), save)
    name = read("value", "textbox", "Last name")
    yield case(*auth_flows.signed_in_at(member, profile), *renaming, save, ERRORS, name)


@families.add("deadlines", "L3")
def deadlines(world: World) -> Iterator[Case]:
    trip, day = scenes.guest_trips(world)[0], timedelta(days=1)
    booking, stay = trip.booking, trip.booking.stay
    assert stay
    assert stay.deadline
    start = booking.search.start
    picking = [*trip.opening, CHANGE, *flows.pick_dates(start, start + day, start + 9 * day)]
    yield case(*picking, CONFIRM_CHANGE, TOAST, STAY, CONFIRM_CHANGE, TOAST, STAY, PAYMENTS)
    for days in (stay.hotel.notice_days, stay.hotel.notice_days - 1):
        soon = world.today + days * day
        if soon > world.today:
            moving = flows.move(booking, soon, soon + 2 * day)
            yield case(*trip.opening, *moving, NEW_DEADLINE, CONFIRM_CHANGE, POLICY, scenes.ACTIONS)
    tomorrow = replace(booking.search, start=world.today + day, end=world.today + 3 * day)
    yield from at_both_widths(*trip.opening, goto(tomorrow.url(f"{booking.url}/change")))
    ask, confirm = flows.CANCEL
    last_day = [Restart(later=stay.deadline - world.today), *trip.opening]
    if stay.deadline + day < start:
        yield case(*last_day, ask, QUOTE, Restart(later=day), confirm, ERRORS, QUOTE, STATUS)
    for days in (1, 3, 6):
        soon = world.today + days * day
        search = replace(scenes.stay(world), start=soon, end=soon + day)
        yield case(goto(search.url()), *flows.tick("Free cancellation"), scenes.CARDS)
