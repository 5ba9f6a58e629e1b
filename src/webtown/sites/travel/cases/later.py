"""What changes as days pass, on both sides of each limit."""

from collections.abc import Iterator
from datetime import date, timedelta

from webtown.cases import (
    ERRORS,
    HEADING,
    Actor,
    Case,
    CaseFamilies,
    CaseStep,
    ReadMail,
    Restart,
    at_both_widths,
    case,
    click,
    entries_of,
    goto,
    read,
)
from webtown.kit import World, members
from webtown.sites.travel import flows
from webtown.sites.travel.app.bookings import STATES
from webtown.sites.travel.app.rules import rules_of
from webtown.sites.travel.cases import scenes
from webtown.sites.travel.cases.scenes import PAYMENTS, POLICY, QUOTE, STATUS
from webtown.sites.travel.flows import auth_flows

families = CaseFamilies()
_DAY = timedelta(days=1)


def _around(world: World, day: date) -> Iterator[list[CaseStep]]:
    """A wait to the day before, and one to that day. A new visitor comes, as sign-ins end too."""
    for each in (day - _DAY, day):
        yield [Restart(later=each - world.today), Actor("later")]


@families.add("trip-nears", "L3")
def trip_nears(world: World) -> Iterator[Case]:
    free, _, _, unpaid = scenes.guest_trips(world)
    booking, (ask, confirm) = free.booking, flows.CANCEL
    assert booking.stay
    assert booking.stay.deadline
    for wait in _around(world, booking.stay.deadline + _DAY):
        yield case(*wait, *free.opening, STATUS, read("visible", "link", "Change dates or room"))
    for wait in _around(world, unpaid.booking.search.start):
        yield case(*wait, *unpaid.opening, STATUS, PAYMENTS)
    reminder_day = booking.search.start - rules_of(world.variant).reminder_days * _DAY
    for wait in _around(world, reminder_day):  # the first mail is the reminder, if there was one
        yield case(*wait, *free.opening, ask, QUOTE, confirm, ReadMail(booking.row["email"]))
    canceled = [
        *unpaid.opening,
        ask,
        confirm,
        Restart(later=unpaid.booking.search.end - world.today),
    ]
    yield case(*canceled, *unpaid.opening, STATUS, PAYMENTS)
    flight = scenes.booked(world, scenes.basket(world, scenes.flying(world, "oneway")).url)
    finding = [goto("/trips"), *flows.look_up("{itinerary}", scenes.guest(world).email)]
    for hours in (11, 12):
        later = Restart(later=timedelta(hours=hours))
        yield case(*flight, later, *finding, ask, POLICY, QUOTE)


@families.add("afterwards", "L3")
def afterwards(world: World) -> Iterator[Case]:
    trip, rules = scenes.guest_trips(world)[0], rules_of(world.variant)
    over = trip.booking.search.end + _DAY
    for wait in _around(world, world.today + rules.refund_days * _DAY):
        yield case(*trip.opening, *flows.CANCEL, *wait, *trip.opening, PAYMENTS, scenes.REFUNDS)
    for wait in _around(world, over):
        yield case(*wait, *trip.opening, STATUS)
    for wait in _around(world, over + rules.lookup_days * _DAY):
        yield case(*wait, *trip.opening, HEADING, ERRORS)
    member = members(world)[0]
    lists = [read("list", "list", f"{state} trips") for state in STATES]
    for days in (3, 730):
        yield case(Restart(later=days * _DAY), *auth_flows.signed_in_at(member, "/trips"), *lists)
    yield from at_both_widths(Restart(later=3 * _DAY), *auth_flows.signed_in_at(member, "/trips"))
    yield from at_both_widths(*trip.opening, *flows.CANCEL, *trip.opening)
    yield from at_both_widths(goto("/support/timeline"))
    favorites = entries_of("Member favorites"), click("link", "See all deals"), entries_of("Deals")
    yield case(Restart(later=730 * _DAY), goto("/"), *favorites)


@families.add("card-expires", "L3")
def card_expires(world: World) -> Iterator[Case]:
    card = min(world.all("cards"), key=lambda card: card["expiry"].split("/")[::-1])
    month, year = map(int, card["expiry"].split("/"))
    expired, member = (
        date(2000 + year + month // 12, month % 12 + 1, 1),
        members(world)[card["user_id"] - 1],
    )
    search = scenes.stay(world, later=(expired - world.today).days)
    checkout = auth_flows.signed_in_at(member, scenes.checkout_of(scenes.offer(world, search)))
    paying = click("radio", f"Card ending in {card['ending']}"), flows.COMPLETE
    for wait in _around(world, expired):
        yield case(*wait, *checkout, *paying, HEADING, ERRORS)
