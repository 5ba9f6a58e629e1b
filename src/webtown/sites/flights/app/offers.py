"""What can be bought now: itineraries with their price and the tickets that are left."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from datetime import date, datetime, timedelta
from urllib.parse import urlencode

from webtown.kit import Bags, Itinerary, Leg, Timetable, World, base_fare, itineraries
from webtown.sites.flights.app.rules import rules_of
from webtown.sites.flights.app.search import Search, numbered
from webtown.sites.flights.app.seats import tickets_on_sale, tickets_sold
from webtown.sites.flights.app.timetable import timetable_in

# Sales close this long before take-off, and a leg starts no sooner after the one before it.
LEAD_TIME = timedelta(hours=1)


@dataclass(frozen=True)
class Offer:
    itinerary: Itinerary
    price: int
    tickets_left: int
    emissions: int
    bags: Bags


@dataclass(frozen=True)
class Selection:
    """A search, and the offers picked so far for its legs."""

    search: Search
    picked: tuple[Offer, ...] = ()

    @property
    def complete(self) -> bool:
        return len(self.picked) == len(self.search.legs)

    @property
    def next_leg(self) -> Leg:
        return self.search.legs[len(self.picked)]

    def params(self) -> dict[str, str]:
        picks = {numbered("pick", i): offer.itinerary.key for i, offer in enumerate(self.picked)}
        return self.search.params() | picks

    def url(self, legs: int | None = None) -> str:
        """The page that follows the picks of the first so many legs."""
        selection = Selection(self.search, self.picked[:legs])
        return f"{'/fares' if selection.complete else '/flights'}?{urlencode(selection.params())}"

    def next_offers(self, world: World, timetable: Timetable | None = None) -> list[Offer]:
        after = self.picked[-1].itinerary.landing if self.picked else None
        cabin, seated = self.search.cabin, self.search.party.seated
        return offers(world, self.next_leg, cabin, seated, after, timetable)


def offers(
    world: World,
    leg: Leg,
    cabin: str = "economy",
    seated: int = 1,
    after: datetime | None = None,
    timetable: Timetable | None = None,
) -> list[Offer]:
    timetable = timetable or timetable_in(world)
    today, sold = world.today, tickets_sold(world, cabin)
    found = [
        Offer(
            itinerary,
            _price_of(timetable, itinerary, cabin, today),
            min(tickets_on_sale(timetable, f, cabin) - sold[f.id] for f in itinerary.flights),
            itinerary.emissions(cabin),
            itinerary.bags(cabin),
        )
        for itinerary in _still_to_fly(timetable, leg, cabin, max(world.now, after or world.now))
    ]
    return [offer for offer in found if offer.tickets_left >= seated]


def lowest_price(world: World, leg: Leg, cabin: str = "economy") -> int | None:
    """For calendars, which like real ones do not check that a ticket is left."""
    timetable, today = timetable_in(world), world.today
    flying = _still_to_fly(timetable, leg, cabin, world.now)
    return min((_price_of(timetable, each, cabin, today) for each in flying), default=None)


def read_selection(world: World, search: Search, params: Mapping[str, str]) -> Selection:
    """Takes the picks up to the first that is missing or no longer on sale."""
    selection = Selection(search)
    while not selection.complete and (key := params.get(numbered("pick", len(selection.picked)))):
        offer = offer_with_key(selection.next_offers(world), key)
        if offer is None:
            break
        selection = Selection(search, (*selection.picked, offer))
    return selection


def pick_all(
    world: World,
    search: Search,
    pick: Callable[[list[Offer]], Offer],
    timetable: Timetable | None = None,
) -> Selection | None:
    """None if some leg has no offer."""
    selection = Selection(search)
    while not selection.complete:
        if not (listed := selection.next_offers(world, timetable)):
            return None
        selection = Selection(search, (*selection.picked, pick(listed)))
    return selection


def offer_with_key(among: list[Offer], key: str) -> Offer | None:
    return next((offer for offer in among if offer.itinerary.key == key), None)


def _price_of(timetable: Timetable, itinerary: Itinerary, cabin: str, today: date) -> int:
    """For one adult on the Basic fare."""
    extra = rules_of(timetable.variant).weekday_extra[itinerary.leg.day.weekday()]
    return base_fare(timetable, itinerary, cabin, today) + extra


def _still_to_fly(timetable: Timetable, leg: Leg, cabin: str, after: datetime) -> list[Itinerary]:
    earliest, every = after + LEAD_TIME, itineraries(timetable, leg)
    return [each for each in every if each.sells(cabin) and each.takeoff >= earliest]
