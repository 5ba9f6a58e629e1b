"""What changes as time passes, on both sides of each limit."""

from collections.abc import Iterator
from datetime import UTC, date, datetime, time, timedelta

from webtown.cases import (
    HEADING,
    MAIN,
    TOAST,
    Actor,
    Case,
    CaseFamilies,
    CaseStep,
    Checkpoint,
    EmptyMailbox,
    ReadMail,
    ReadUrl,
    Restart,
    case,
    click,
    goto,
    read,
    rows_of,
)
from webtown.kit import World, members
from webtown.sites.flights import flows
from webtown.sites.flights.app.offers import LEAD_TIME, offers
from webtown.sites.flights.app.rules import rules_of
from webtown.sites.flights.app.search import Party, simple_search
from webtown.sites.flights.cases import scenes
from webtown.sites.flights.cases.scenes import ALERTS, CARDS, PAYMENTS

families = CaseFamilies()
_MINUTE = timedelta(minutes=1)
_TRIP = goto("/trips/{reference}")
_FLIGHTS = [read("text", "region", f"Flight {number}") for number in (1, 2)]


def _start_of(day: date, days_before: int = 0) -> datetime:
    return datetime.combine(day - timedelta(days=days_before), time(), UTC)


def _around(world: World, limit: datetime) -> list[Restart]:
    """A minute before it, and at it."""
    return [Restart(later=moment - world.now) for moment in (limit - _MINUTE, limit)]


@families.add("checkout-times-out", "L3")
def checkout_times_out(world: World) -> Iterator[Case]:
    selection, people = scenes.trip(world, "slow"), scenes.people(world, "slow")
    allowed = rules_of(world.variant).checkout_minutes * _MINUTE
    for wait in _around(world, world.now + allowed):
        yield case(*scenes.to_payment(selection, people), wait, *flows.pay(people[0]), HEADING)
    start, almost = scenes.to_travelers(selection), Restart(later=allowed - _MINUTE)
    entered = [*flows.enter_travelers(people), *flows.skip_seats()]
    yield case(*start, almost, *entered, almost, goto("/checkout/payment"), ReadUrl(), TOAST)
    yield case(*start, almost, *start, almost, *entered, ReadUrl())


@families.add("check-in", "L3")
def check_in(world: World) -> Iterator[Case]:
    party, days = Party(2, 1), rules_of(world.variant).check_in_days
    selection = scenes.trip(world, "check-in", party, back=True)
    people = scenes.people(world, "check-in", party)
    paid, mail = [*scenes.booked(selection, people), EmptyMailbox()], ReadMail(people[0].email)
    out, back = (_around(world, _start_of(leg.day, days)) for leg in selection.search.legs)
    for wait in out:
        yield case(*paid, wait, _TRIP, *_FLIGHTS, PAYMENTS)
    yield case(*paid, back[1], mail, mail, _TRIP, *_FLIGHTS)
    yield case(*paid, _TRIP, *flows.cancel(), out[1], _TRIP, *_FLIGHTS)
    roomy = scenes.free_seats(world, selection.picked[0].itinerary.flights[0], legroom=True)[0]
    seats, save = goto("/trips/{reference}/seats/1"), click("button", "Save seats")
    yield case(*paid, seats, click(roomy), save, out[1], _TRIP, _FLIGHTS[0])
    yield case(*paid, out[1], seats, click(roomy), save, _FLIGHTS[0], PAYMENTS)
    yield case(*paid, Actor("second"), *paid, out[1], _TRIP, _FLIGHTS[0])


@families.add("alerts-end", "L3")
def alerts_end(world: World) -> Iterator[Case]:
    member, days = members(world)[0], rules_of(world.variant).alert_days
    tomorrow = world.today + timedelta(days=1)
    ahead, late = scenes.leg(world, "JFK-MIA", days + 3), scenes.leg(world, "DEN-ORD", 1)
    for leg, end in [(ahead, _start_of(ahead.day, days)), (late, _start_of(tomorrow))]:
        created = flows.sign_in(member) + flows.create_alert(
            leg.origin, leg.destination, leg.day, 90
        )
        before, after = _around(world, end)
        yield case(*created, before, goto("/account/alerts"), ALERTS, Checkpoint())
        yield case(*created, after, ReadMail(member.email), goto("/account/alerts"), ALERTS)


@families.add("deadlines", "L3")
def deadlines(world: World) -> Iterator[Case]:
    paid = scenes.booked(scenes.trip(world, "regret"), scenes.people(world, "regret"), "standard")
    cancel = goto("/trips/{reference}/cancel")
    for wait in _around(world, _start_of(world.today + timedelta(days=1))):
        yield case(*paid, wait, cancel, rows_of("Refund"))
    yield case(*paid, cancel, wait, flows.cancel()[1], TOAST, PAYMENTS)

    leg = scenes.leg(world, "SFO-JFK", 2)
    closes = min(offer.itinerary.takeoff for offer in offers(world, leg)) - LEAD_TIME
    for wait in _around(world, closes + _MINUTE):
        yield case(wait, goto(simple_search(leg).url), scenes.FOUND)

    member, booking = scenes.seeded_trips(world)[0]
    for limit in (booking.itineraries[0].takeoff, booking.itineraries[-1].landing):
        for wait in _around(world, limit):
            trips: list[CaseStep] = [goto("/trips"), read("list", MAIN.find("heading")), CARDS]
            may_cancel = goto(booking.url), read("visible", "link", "Cancel booking")
            yield case(wait, *flows.sign_in(member), *trips, *may_cancel)
    years = Restart(later=timedelta(days=730))
    yield case(years, *flows.sign_in(member), CARDS, goto("/account/alerts"), ALERTS)
    yield case(years, *scenes.opened(member, booking), *_FLIGHTS)
