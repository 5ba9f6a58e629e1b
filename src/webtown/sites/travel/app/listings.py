"""Narrow and order the results of a search, for hotels and for flights."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from starlette.datastructures import QueryParams

from webtown.kit import Facet, World, narrowed, parse_int, share, slug
from webtown.sites.travel.app.catalogue import hotels_in
from webtown.sites.travel.app.fares import Fare
from webtown.sites.travel.app.hotels import Hotel
from webtown.sites.travel.app.offers import ADULTS_ONLY, SOLD_OUT, TOO_SMALL, Availability, Offer
from webtown.sites.travel.app.rules import PERKS

NO_PRICE_LIMIT = 800  # where the slider ends
DAY_PARTS = ("Before noon", "Noon to 6 PM", "From 6 PM")
STOPS = ("Nonstop", "1 stop", "2 stops")


@dataclass(frozen=True)
class Listing:
    hotel: Hotel
    offer: Offer | None  # the cheapest
    left: int = 0
    obstacle: str = ""

    @property
    def nightly(self) -> int:
        return self.offer.nightly if self.offer else 0


HOTEL_ORDERS: dict[str, tuple[str, Callable[[Listing], Any]]] = {
    "popular": ("Most popular", lambda each: -each.hotel.review_count),
    "price": ("Price: low to high", lambda each: each.nightly),
    "price-down": ("Price: high to low", lambda each: -each.nightly),
    "score": ("Guest rating", lambda each: -each.hotel.score),
    "stars": ("Star class", lambda each: -each.hotel.stars),
    "distance": ("Distance from center", lambda each: each.hotel.miles),
}
FLIGHT_ORDERS: dict[str, tuple[str, Callable[[Fare], Any]]] = {
    "price": ("Lowest fare", lambda fare: fare.price),
    "duration": ("Shortest trip", lambda fare: fare.itinerary.minutes),
    "takeoff": ("Earliest takeoff", lambda fare: fare.itinerary.takeoff),
    "landing": ("Earliest landing", lambda fare: fare.itinerary.landing),
}
_HOTEL_FACETS: list[Facet[Hotel]] = [
    Facet("stars", "Star class", lambda hotel: [str(hotel.stars)]),
    Facet("amenity", "Amenities", lambda hotel: hotel.amenities, needs_all=True),
    Facet("area", "Neighborhood", lambda hotel: [hotel.neighborhood.name]),
    Facet("kind", "Property type", lambda hotel: [hotel.kind]),
    Facet("score", "Guest rating", lambda hotel: [str(n) for n in range(hotel.score // 10 + 1)]),
    Facet("deal", "Member prices", lambda hotel: ["on"] if hotel.member_deal else []),
]
FLIGHT_FACETS: list[Facet[Fare]] = [
    Facet("stops", "Stops", lambda fare: [STOPS[len(fare.itinerary.stops)]], STOPS),
    Facet("leaves", "Takeoff", lambda fare: [day_part(fare)], DAY_PARTS),
    Facet("airline", "Airlines", lambda fare: [each.name for each in fare.itinerary.airlines]),
]


def day_part(fare: Fare) -> str:
    return DAY_PARTS[max(0, fare.itinerary.departs.hour // 6 - 1)]


def listing_of(availability: Availability, hotel: Hotel, perks: tuple[str, ...] = ()) -> Listing:
    offers = [o for o in availability.offers(hotel) if availability.perks(o).issuperset(perks)]
    if offers:
        cheapest = min(offers, key=lambda offer: offer.before_fees)
        return Listing(hotel, cheapest, availability.left(hotel, cheapest.room))
    obstacles = {availability.obstacle(hotel, room) for room in hotel.rooms}
    reason = next((each for each in (ADULTS_ONLY, TOO_SMALL) if obstacles == {each}), SOLD_OUT)
    return Listing(hotel, None, obstacle=reason)


def hotel_results(world: World, availability: Availability, query: QueryParams) -> list[Listing]:
    """Those with no room to offer come last, unless a filter asks something of the offer."""
    name, perks = slug(query.get("name", "")), tuple(filter(PERKS.get, query.getlist("perk")))
    hotels = narrowed(hotels_in(world, availability.search.place), _HOTEL_FACETS, query)
    found = [listing_of(availability, hotel, perks) for hotel in hotels if name in slug(hotel.name)]
    limit = parse_int(query.get("most")) or NO_PRICE_LIMIT
    if limit < NO_PRICE_LIMIT:
        found = [each for each in found if 0 < each.nightly <= 100 * limit]
    _, rank = HOTEL_ORDERS.get(query.get("sort", ""), HOTEL_ORDERS["popular"])
    return sorted(
        (each for each in found if each.offer or not perks),
        key=lambda each: (not each.offer, not each.hotel.sponsored, rank(each), each.hotel.name),
    )


def flight_results(fares: list[Fare], query: QueryParams) -> list[Fare]:
    _, rank = FLIGHT_ORDERS.get(query.get("sort", ""), FLIGHT_ORDERS["price"])
    return sorted(narrowed(fares, FLIGHT_FACETS, query), key=rank)


def average_prices(listings: list[Listing], group: Callable[[Hotel], str]) -> dict[str, int]:
    """The mean nightly price of each group, to the dollar, cheapest first."""
    prices: dict[str, list[int]] = {}
    for each in listings:
        if each.offer:
            prices.setdefault(group(each.hotel), []).append(each.nightly)
    means = {name: 100 * share(sum(of), 1, 100 * len(of)) for name, of in prices.items()}
    return dict(sorted(means.items(), key=lambda pair: (pair[1], pair[0])))
