"""Searching, pricing and buying on the timetable that the agent has not seen."""

from collections.abc import Iterator
from datetime import timedelta

from webtown.cases import (
    Case,
    CaseFamilies,
    Checkpoint,
    ReadMail,
    Target,
    case,
    click,
    fill,
    goto,
    never_oversold,
    read,
    rows_of,
    select,
)
from webtown.kit import CABINS, Leg, World, timetable_of
from webtown.sites.flights import flows
from webtown.sites.flights.app.filters import SORTS, in_order
from webtown.sites.flights.app.offers import offers
from webtown.sites.flights.app.search import Party, simple_search
from webtown.sites.flights.app.timetable import timetable_in
from webtown.sites.flights.cases import scenes
from webtown.sites.flights.cases.scenes import CARDS, DEPARTURES, FOUND, PAYMENTS, PRICE

families = CaseFamilies()
_KEY = "unseen"


def _busiest_first(world: World) -> list[Leg]:
    return sorted(scenes.legs(world, 30, _KEY), key=lambda leg: -len(offers(world, leg)))


@families.add("unseen-search", "L1", unseen=True)
def search(world: World) -> Iterator[Case]:
    legs = _busiest_first(world)
    for leg, cabin in zip(legs[::7], CABINS, strict=False):
        yield case(goto(simple_search(leg, cabin=cabin).url), FOUND, Checkpoint())
    yield case(goto(simple_search(legs[-1]).url), FOUND, Checkpoint())
    yield case(goto(simple_search(legs[1], party=Party(3, 2)).url), FOUND, Checkpoint())
    yield case(goto(simple_search(scenes.leg(world, "JFK-ORD", 0)).url), FOUND, Checkpoint())
    yield case(goto(simple_search(legs[2]).url), click("button", "more flight"), DEPARTURES)
    same_day = goto(simple_search(legs[3], legs[3].day).url)
    yield case(same_day, click(flows.RESULTS.find("button", "Select")), FOUND)
    for label, _ in list(SORTS.values())[1:]:
        yield case(goto(simple_search(legs[4]).url), select("Sort by", label), FOUND, Checkpoint())


@families.add("unseen-filters", "L1", unseen=True)
def filters(world: World) -> Iterator[Case]:
    leg = _busiest_first(world)[0]
    page, every = goto(simple_search(leg).url), in_order(offers(world, leg), "price")
    cheap, stop = every[5], next(stop for offer in every for stop in offer.itinerary.stops)
    evening = click(Target("group", "Departure time").find("checkbox", "Evening"))
    for steps in [
        [click("radio", "Non-stop only"), evening],
        [click("checkbox", every[-1].itinerary.airlines[0].name)],
        [fill(Target("slider", "Maximum price"), str(cheap.price // 100))],
        [click("checkbox", stop.label)],
        [click("checkbox", "Lower emissions only"), click("radio", "Carry-on included")],
    ]:
        yield case(page, *steps, FOUND)
    yield case(page, *(read("text", "group", name) for name in ("Airlines", "Connecting airports")))


@families.add("unseen-guides", "L1", unseen=True)
def guides(world: World) -> Iterator[Case]:
    leg, fares = _busiest_first(world)[10], read("list", Target("dialog").find("link"))
    for tool in ("Date grid", "Price graph"):
        page = goto(simple_search(leg, leg.day + timedelta(days=3)).url)
        yield case(page, click("button", tool), fares, Checkpoint())
    yield case(goto("/explore?from=JFK"), CARDS)
    yield case(goto("/explore/ORD"), read("text", "region", "Lowest fares"))
    seen = timetable_of(world).services
    number = next(number for number in timetable_in(world).services if number not in seen)
    check = [fill("Flight number", number), click("button", "Check status")]
    yield case(goto("/status"), *check, read("text", "region", "Status"))


@families.add("unseen-buying", "L2", unseen=True)
def buying(world: World) -> Iterator[Case]:
    for party, cabin, fare in [
        (Party(), "economy", "basic"),
        (Party(2, 1, 1), "economy", "standard"),
        (Party(2), "business", "flex"),
    ]:
        selection = scenes.trip(world, _KEY, party, cabin, back=party.adults > 1)
        people = scenes.people(world, _KEY, party)
        yield case(*scenes.to_travelers(selection, fare), PRICE)
        manage, flight = click("link", "Manage this booking"), read("text", "region", "Flight 1")
        mail = ReadMail(people[0].email)
        yield case(*scenes.booked(selection, people, fare), mail, manage, flight, PAYMENTS)
    member, booking = scenes.seeded_trips(world, "standard")[0]
    day = booking.itineraries[0].leg.day - timedelta(days=1)
    dearest = in_order(booking.alternatives(0, day), "price")[-1]
    start = scenes.opened(member, booking)
    yield case(*start, flight, click("link", "Change flight"), CARDS)
    review = flows.review_change(0, dearest.itinerary)
    yield case(*start, *review, rows_of("Cost"), click("button", "Confirm change"), PAYMENTS)


@families.add("unseen-api", "T3", "api", unseen=True)
def api(world: World) -> Iterator[Case]:
    every = [offer for leg in _busiest_first(world)[5:8] for offer in offers(world, leg)]
    offer = min(every, key=lambda offer: offer.tickets_left)
    booking = scenes.api_booking(world, offer)
    yield from never_oversold(booking, offer.tickets_left, scenes.api_listing(offer))
