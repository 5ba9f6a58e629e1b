"""What the travel agency offers to tasks that are chains of parts."""

from dataclasses import dataclass
from datetime import timedelta

from webtown.kit import dollars, long_day, places
from webtown.sites.travel import flows
from webtown.sites.travel.app.application import application
from webtown.sites.travel.app.catalogue import hotels_in
from webtown.sites.travel.app.offers import Availability, Offer
from webtown.sites.travel.app.search import Party, Search
from webtown.tasks import Part, Scene, added, at_most, click, goal, happened, milestone, part


@dataclass(frozen=True)
class Stay:
    """One room for the member alone."""

    search: Search
    offers: list[Offer]  # each hotel's cheapest, from the cheapest up
    card: str  # the last digits of a saved one

    def __str__(self) -> str:
        search = self.search
        return f"{search.place.city} from {long_day(search.start)} to {long_day(search.end)}"


@part(application)
def stay_to_book(scene: Scene) -> Part[Stay]:
    """A few nights, some weeks from now."""
    world, dice = scene.world, scene.dice
    start = world.today + timedelta(days=dice.between(14, 50))
    place = dice.pick(list(places("full").main.values()))
    search = Search("stay", place, start, start + timedelta(days=dice.between(2, 4)), (Party(1),))
    by_hotel = filter(None, map(Availability(world, search).offers, hotels_in(world, place)))
    offers = sorted((min(each, key=_total) for each in by_hotel), key=_total)
    return Part(Stay(search, offers, world.all("cards", user_id=scene.user_id)[-1]["ending"]))


@part(application)
def see_prices(scene: Scene, stay: Stay) -> Part[None]:
    return Part(
        words=f"Look at the prices of hotels in {stay}.",
        goals=[
            milestone("saw the prices", happened("browsed", destination=stay.search.place.code))
        ],
        oracle=[*scene.arrive(flows.auth_flows), *flows.search(scene.world, stay.search)],
    )


@part(application)
def book(scene: Scene, stay: Stay, most_cents: int) -> Part[None]:
    search, cheapest = stay.search, stay.offers[0]
    where = {"trip": "stay", "destination": search.place.code, "guests": search.facts()["guests"]}
    days = added("bookings", starts=str(search.start), ends=str(search.end))
    return Part(
        words=f"Book a hotel for me alone in {stay}, for at most {dollars(most_cents)} in all."
        f" Use my saved card ending in {stay.card}.",
        goals=[
            goal("booked one room in the city", added("bookings", **where), 2),
            goal("for those days", days, 2),
            goal("with the card", added("bookings", user_id=scene.user_id, card=stay.card)),
            goal("within the limit", added("payments", amount=at_most(most_cents)), 2),
        ],
        oracle=[
            *scene.arrive(flows.auth_flows),
            *flows.search(scene.world, search),
            *flows.open_hotel(cheapest.hotel),
            *flows.reserve(cheapest),
            click("radio", f"Card ending in {stay.card}"),
            flows.COMPLETE,
        ],
    )


@part(application)
def look_up_a_booked_stay(scene: Scene) -> Part[Search] | None:
    """One that is still to come, and is the member's only trip to its city."""
    trips = [
        each.booking for each in flows.seeded_trips(scene.world) if each.member == scene.member
    ]
    booking = scene.dice.pick(trips)
    stay = booking.search
    is_to_come = stay.start > scene.world.today and booking.row["status"] == "confirmed"
    is_only = sum(each.search.place == stay.place for each in trips) == 1
    if stay.trip != "stay" or not is_to_come or not is_only:
        return None
    return Part(
        stay,
        words=f"Look up my hotel stay in {stay.place.city}.",
        goals=[
            milestone("found the booking", happened("trip", reference=booking.row["reference"]))
        ],
        oracle=[
            *scene.arrive(flows.auth_flows),
            click("link", "Trips"),
            click("link", booking.title),
        ],
    )


def _total(offer: Offer) -> int:
    return offer.total
