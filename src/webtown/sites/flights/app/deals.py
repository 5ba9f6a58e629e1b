"""The cheapest day to fly a route soon, for pages that inspire."""

from dataclasses import dataclass
from datetime import timedelta

from webtown.kit import Leg, Place, Visit, World, places
from webtown.sites.flights.app.offers import lowest_price
from webtown.sites.flights.app.search import simple_search

_DAYS_AHEAD = (19, 20, 26)


@dataclass(frozen=True)
class Deal:
    leg: Leg
    price: int

    @property
    def url(self) -> str:
        return simple_search(self.leg).url


def best_deal(world: World, origin: Place, destination: Place) -> Deal | None:
    if origin is destination:
        return None
    legs = [Leg(origin, destination, world.today + timedelta(days=days)) for days in _DAYS_AHEAD]
    deals = [Deal(leg, price) for leg in legs if (price := lowest_price(world, leg))]
    return min(deals, key=lambda deal: deal.price, default=None)


def home_of(visit: Visit) -> Place:
    """The airport in the URL, else the member's own, else the first."""
    wanted = visit.query.get("from") or (visit.user or {}).get("home_airport", "")
    return places(visit.world.size).airport_named(wanted) or next(
        iter(places(visit.world.size).main.values())
    )
