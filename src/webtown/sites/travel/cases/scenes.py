"""The searches, offers and bookings that cases start from, and what they read there."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from datetime import timedelta
from urllib.parse import urlencode

from webtown.cases import JSON, Capture, Flow, Read, Request, Target, goto, read, rows_of
from webtown.kit import Person, Place, World, draw_person, places
from webtown.sites.travel import flows
from webtown.sites.travel.app.baskets import Basket
from webtown.sites.travel.app.catalogue import hotels_in
from webtown.sites.travel.app.fares import fares_for
from webtown.sites.travel.app.hotels import PLENTY, Hotel
from webtown.sites.travel.app.offers import Availability, Offer
from webtown.sites.travel.app.search import Party, Search, sample_stay

NUMBER = Target("note", "Itinerary number")
KEEP_NUMBER = Capture("itinerary", NUMBER, r"(\d{10})")
NAMES = read("list", flows.RESULTS.find("heading"))
CARDS = read("list", flows.RESULTS.find("article"))
COUNT = read("text", "note", "Count")
ROOMS = read("list", Target("region", "Rooms").find("article"))
POLICY = read("text", "region", "Cancellation policy")
STAY = read("text", "region", "Your stay")
FLIGHTS = read("text", "region", "Your flights")
STATUS = read("text", "note", "Status")
PRICES, PAYMENTS, GUEST = map(rows_of, ("Price details", "Payments", "Guest details"))
ACTIONS = read("text", "navigation", "Manage booking")
NEW_DEADLINE = read("text", "note", "New deadline")
QUOTE, REFUNDS = rows_of("If you cancel today"), read("list", "list", "Refunds on their way")
FAMILY = Party(2, (4, 11))


def cities(world: World) -> list[Place]:
    return list(places(world.size).main.values())


def stay(world: World, *parties: Party, city: int = 0, later: int = 0, nights: int = 2) -> Search:
    """From a Monday, or so many days `later`."""
    start = sample_stay(world, cities(world)[city]).start + timedelta(days=7 + later)
    end = start + timedelta(days=nights)
    return Search("stay", cities(world)[city], start, end, parties or (Party(),))


def flying(world: World, trip: str, *parties: Party, city: int = 1) -> Search:
    search = stay(world, *parties or [Party(1)], city=city, nights=0 if trip == "oneway" else 4)
    return replace(search, trip=trip, origin=cities(world)[0])


def offers(world: World, search: Search) -> Iterator[Offer]:
    """In the search's city, and then in the two whose flights the brief promises."""
    for place in dict.fromkeys([search.place, *cities(world)[:2]]):
        if place is search.origin:
            continue
        availability = Availability(world, replace(search, place=place))
        for hotel in hotels_in(world, place):
            yield from availability.offers(hotel)


def offer(world: World, search: Search, fits: Callable[[Offer], object] = bool) -> Offer:
    return next(each for each in offers(world, search) if fits(each))


def on_plan(world: World, plan: str, search: Search | None = None) -> Offer:
    return offer(world, search or stay(world), lambda each: each.plan.key == plan)


def scarce(world: World) -> Offer:
    return offer(world, stay(world), lambda each: each.room.supply < PLENTY)


def hotel(world: World, fits: Callable[[Hotel], object] = bool) -> Hotel:
    return next(each for place in cities(world) for each in hotels_in(world, place) if fits(each))


def basket(world: World, search: Search) -> Basket:
    """With the first room and the cheapest flights."""
    picked = Basket(search, offer(world, search) if search.has_stay else None)
    while picked.lacks_flights:
        picked = picked.adding(fares_for(world, search, picked.fares)[0])
    return picked


def checkout_of(chosen: Offer) -> str:
    return Basket(chosen.search, chosen).url


def room_of(chosen: Offer) -> Read:
    return read("text", "article", chosen.room.name)


def rooms_page(chosen: Offer) -> str:
    return chosen.search.url(chosen.hotel.url)


def guest_trips(world: World) -> list[flows.Trip]:
    """Free to cancel, past its deadline, non-refundable, and to be paid later."""
    return [trip for trip in flows.seeded_trips(world) if not trip.member]


def guest(world: World) -> Person:
    return draw_person(world.variant.dice("case guest"), world.today)


def filled_in(world: World, checkout: str) -> Flow:
    return [goto(checkout), *flows.enter_contact(guest(world)), *flows.enter_card(guest(world))]


def booked(world: World, checkout: str) -> Flow:
    """By a guest, up to the confirmation."""
    return [*filled_in(world, checkout), flows.COMPLETE, KEEP_NUMBER]


def _inquiry(chosen: Offer) -> dict[str, str]:
    stay = {key: chosen.search.params[key] for key in ("start", "end", "guests")}
    return {"hotel": chosen.hotel.id, **stay}


def partner_rooms(chosen: Offer, **changes: str) -> Request:
    return Request(f"/partner/rooms?{urlencode(_inquiry(chosen) | changes)}", read=JSON)


def reservation(chosen: Offer, buyer: Person, card: str, request_id: str) -> Request:
    who = {"name": buyer.name, "email": buyer.email, "phone": buyer.phone, "card": card}
    form = {"request_id": request_id, **_inquiry(chosen), **chosen.params, **who}
    return Request("/partner/reservations", form, JSON, {"reference": r"\d{10}"})
