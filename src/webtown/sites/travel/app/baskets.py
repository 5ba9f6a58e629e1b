"""What has been picked for a search so far: a room, flights or both."""

from dataclasses import dataclass, replace
from typing import Any

from webtown.kit import Claim, Form, World
from webtown.sites.travel.app.catalogue import hotel_with_id
from webtown.sites.travel.app.fares import Fare, fares_for, seat_claims
from webtown.sites.travel.app.offers import Availability, Offer, room_claims
from webtown.sites.travel.app.rules import Rules
from webtown.sites.travel.app.search import Search

_LEG_FIELDS = ("out", "back")


@dataclass(frozen=True)
class Basket:
    search: Search
    offer: Offer | None = None
    fares: tuple[Fare, ...] = ()

    @property
    def lacks_flights(self) -> bool:
        return len(self.fares) < len(self.search.legs)

    @property
    def params(self) -> dict[str, str]:
        flights = zip(_LEG_FIELDS, (fare.itinerary.key for fare in self.fares), strict=False)
        return self.search.params | (self.offer.params if self.offer else {}) | dict(flights)

    @property
    def url(self) -> str:
        """Of the next step."""
        path = "/search/flights" if self.lacks_flights else "/checkout"
        return self.search.url(path, **self.params)

    @property
    def pays_later(self) -> bool:
        return self.offer is not None and "later" in self.offer.plan.perks

    def adding(self, fare: Fare) -> "Basket":
        return replace(self, fares=(*self.fares, fare))

    def charges(self, rules: Rules) -> dict[str, int]:
        lines, flyers = dict(self.offer.charges) if self.offer else {}, self.search.headcount
        if self.fares:
            lines["Flights"] = flyers * sum(fare.price for fare in self.fares)
        if not self.offer:
            lines["Booking fee"] = flyers * rules.booking_fee
        return lines

    def claims(self, world: World) -> list[Claim]:
        search, offer = self.search, self.offer
        rooms = room_claims(world, search, offer.hotel, offer.room) if offer else []
        return rooms + [c for f in self.fares for c in seat_claims(world, search, f.itinerary)]

    def facts(self) -> dict[str, Any]:
        """As events and bookings hold it."""
        stay = {**self.offer.params, "nightly": self.offer.nightly} if self.offer else {}
        return self.search.facts() | stay | {"flights": [f.itinerary.key for f in self.fares]}


def read_basket(world: World, form: Form, search: Search, *, member: bool) -> Basket | None:
    """None if something that the form names is not to be had."""
    basket = Basket(search)
    if search.has_stay:
        hotel = hotel_with_id(world, form.get("hotel"))
        if not hotel or hotel.place is not search.place:
            return None
        offer = Availability(world, search, member=member).offer(
            hotel, form.get("room"), form.get("plan")
        )
        if not offer:
            return None
        basket = Basket(search, offer)
    for key in map(form.get, _LEG_FIELDS[: len(search.legs)]):
        if not key:
            break
        on_sale = {fare.itinerary.key: fare for fare in fares_for(world, search, basket.fares)}
        if key not in on_sale:
            return None
        basket = basket.adding(on_sale[key])
    return basket
