"""Narrow and order the offers of one leg."""

from collections.abc import Callable
from dataclasses import dataclass
from statistics import median_low

from starlette.datastructures import QueryParams

from webtown.kit import parse_int
from webtown.sites.flights.app.offers import Offer

# Local hours, the first included and the last not.
DAY_PARTS = {"morning": (0, 12), "afternoon": (12, 18), "evening": (18, 24)}
_LOW_EMISSIONS_PERCENT = 95


def _best(offer: Offer) -> int:
    """The price, with 50 cents for a minute and $40 for a stop."""
    return offer.price + 50 * offer.itinerary.minutes + 4000 * len(offer.itinerary.stops)


SORTS: dict[str, tuple[str, Callable[[Offer], float]]] = {
    "best": ("Best", _best),
    "price": ("Lowest price", lambda offer: offer.price),
    "duration": ("Shortest trip", lambda offer: offer.itinerary.minutes),
    "departure": ("Earliest departure", lambda offer: offer.itinerary.takeoff.timestamp()),
    "arrival": ("Earliest arrival", lambda offer: offer.itinerary.landing.timestamp()),
    "emissions": ("Lowest emissions", lambda offer: offer.emissions),
}


@dataclass(frozen=True)
class Filters:
    """None or an empty list lets every offer through."""

    stops: int | None
    airlines: list[str]
    max_price: int | None  # dollars
    max_hours: int | None
    leaves: list[str]
    lands: list[str]
    bags: int | None
    via: list[str]
    low_emissions: bool
    sort: str

    @classmethod
    def read(cls, query: QueryParams) -> "Filters":
        return cls(
            stops=parse_int(query.get("stops")),
            airlines=query.getlist("airline"),
            max_price=parse_int(query.get("max_price")),
            max_hours=parse_int(query.get("max_hours")),
            leaves=[part for part in query.getlist("leaves") if part in DAY_PARTS],
            lands=[part for part in query.getlist("lands") if part in DAY_PARTS],
            bags=parse_int(query.get("bags")),
            via=query.getlist("via"),
            low_emissions=bool(query.get("low_emissions")),
            sort=query["sort"] if query.get("sort") in SORTS else "best",
        )

    def apply(self, offers: list[Offer]) -> list[Offer]:
        low = low_emissions_limit(offers)
        return in_order([offer for offer in offers if self._allows(offer, low)], self.sort)

    def _allows(self, offer: Offer, low_emissions: int) -> bool:
        trip = offer.itinerary
        return (
            (self.stops is None or len(trip.stops) <= self.stops)
            and (not self.airlines or any(a.code in self.airlines for a in trip.airlines))
            and (self.max_price is None or offer.price <= 100 * self.max_price)
            and (self.max_hours is None or trip.minutes <= 60 * self.max_hours)
            and (not self.leaves or day_part(trip.departs.hour) in self.leaves)
            and (not self.lands or day_part(trip.arrives.hour) in self.lands)
            and offer.bags >= (self.bags or 0)
            and (not self.via or any(stop.code in self.via for stop in trip.stops))
            and (not self.low_emissions or offer.emissions <= low_emissions)
        )


def in_order(offers: list[Offer], sort: str) -> list[Offer]:
    measure = SORTS[sort][1]
    return sorted(offers, key=lambda o: (measure(o), o.itinerary.takeoff, o.itinerary.key))


def day_part(hour: int) -> str:
    return next(name for name, (first, last) in DAY_PARTS.items() if first <= hour < last)


def low_emissions_limit(offers: list[Offer]) -> int:
    """A little under what is typical of these offers."""
    typical = median_low([offer.emissions for offer in offers] or [0])
    return typical * _LOW_EMISSIONS_PERCENT // 100
