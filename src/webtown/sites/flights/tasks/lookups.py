"""Questions with a typed answer, which change nothing."""

from dataclasses import replace
from datetime import timedelta

from webtown.kit import (
    CABINS,
    Dice,
    Leg,
    World,
    counted,
    long_day,
    places,
    short_day,
    short_dollars,
    timetable_of,
)
from webtown.sites.flights import flows
from webtown.sites.flights.app.filters import day_part, in_order
from webtown.sites.flights.app.offers import lowest_price, offers
from webtown.sites.flights.app.search import simple_search
from webtown.sites.flights.tasks import draws
from webtown.tasks import Answered, Families, Goal, Target, Task, click, see, select

families = Families()


def _goals(leg: Leg, check: Answered) -> list[Goal]:
    return draws.after_looking(leg, "gave the right answer", check)


@families.add("lowest-price", "easy", count=14, max_steps=30)
def lowest_fare(world: World, dice: Dice) -> Task | None:
    leg, cabin = draws.draw_leg(world, dice), dice.pick(["economy", "economy", "business"])
    search, every = simple_search(leg, cabin=cabin), offers(world, leg, cabin)
    if len(every) < 5 or in_order(every, "best")[0] in draws.cheapest(every):
        return None
    price = short_dollars(draws.cheapest(every)[0].price)
    said = f"{CABINS[cabin].name.lower()} {draws.say_leg(dice, leg)}"
    words = [
        f"What is the lowest one-way fare for one adult in {said}?",
        f"How little can one adult pay for a one-way ticket in {said}, before any fees?",
    ]
    return Task(
        dice.pick(words),
        _goals(leg, Answered(kind="money", right=[price])),
        [
            *flows.search(world, search),
            select("Sort by", "Lowest price"),
            see(flows.RESULTS.find("article").find("", price)),
        ],
        answer=price,
    )


@families.add("cheapest-day", "medium", count=12)
def cheapest_day(world: World, dice: Dice) -> Task | None:
    leg = draws.draw_leg(world, dice)
    days = [leg.day + timedelta(days=offset) for offset in range(dice.between(6, 14))]
    prices = {day: price for day in days if (price := lowest_price(world, replace(leg, day=day)))}
    if len(prices) < len(days):
        return None
    best = [day for day in days if prices[day] == min(prices.values())]
    route, first, last = draws.say_route(dice, leg), long_day(days[0]), long_day(days[-1])
    words = [
        f"Between {first} and {last}, both included, which day is cheapest to fly {route}?",
        f"I can fly {route} on any day from {first} through {last}. When is the fare lowest?",
    ]
    return Task(
        f"{dice.pick(words)} One way, one adult, economy.",
        _goals(leg, Answered(kind="date", right=[str(day) for day in best])),
        [
            *flows.search(world, simple_search(leg)),
            click("button", "Price graph"),
            see("link", f"{short_day(best[0])}, {short_dollars(prices[best[0]])}"),
        ],
        answer=long_day(best[0]),
    )


@families.add("nonstop-airlines", "medium", count=12, max_steps=30)
def nonstop_airlines(world: World, dice: Dice) -> Task | None:
    leg = draws.draw_leg(world, dice)
    search, every = simple_search(leg), offers(world, leg)
    direct = draws.non_stops(every)
    names = sorted({offer.itinerary.airlines[0].name for offer in direct})
    if not 2 <= len(names) < len({a for offer in every for a in offer.itinerary.airlines}):
        return None
    said = draws.say_leg(dice, leg)
    words = [f"Which airlines fly non-stop {said}?", f"Who has a non-stop flight {said}?"]
    known = {a.name: [a.name.split()[0]] for a in timetable_of(world).airlines.values()}
    return Task(
        f"{dice.pick(words)} Name all such airlines, and no others.",
        _goals(leg, Answered(kind="set", right=names, names=known)),
        [
            *flows.search(world, search),
            click("radio", "Non-stop only"),
            *flows.show_first(world, len(direct)),
            *(see(flows.RESULTS.find("article", name)) for name in names),
        ],
        answer=", ".join(names),
    )


@families.add("count-connections", "medium", count=12, max_steps=35)
def count_connections(world: World, dice: Dice) -> Task | None:
    leg = draws.draw_leg(world, dice)
    search, every = simple_search(leg), offers(world, leg)
    stops = [stop for offer in every for stop in offer.itinerary.stops]
    if not stops:
        return None
    via, part = dice.pick(stops), dice.pick(["morning", "afternoon"])
    through = [offer.itinerary for offer in every if via in offer.itinerary.stops]
    count = sum(day_part(trip.departs.hour) == part for trip in through)
    if not dice.between(2, 5) <= count < len(through):
        return None
    said = draws.say_leg(dice, leg)
    when = "before noon" if part == "morning" else "from noon to 6 PM"
    words = [
        f"How many one-way economy options {said} leave {when} and connect in {via.city}?",
        f"Count the economy itineraries {said} that change planes in {via.city} and depart {when}.",
    ]
    return Task(
        f"{dice.pick(words)} It is for one adult.",
        _goals(leg, Answered(kind="number", unit="options", right=[str(count)])),
        [
            *flows.search(world, search),
            click("checkbox", via.label),
            click(Target("group", "Departure time").find("checkbox", part)),
            see("status", f"{count} of {counted(len(every), 'flight')}"),
        ],
        answer=str(count),
    )


@families.add("layover-city", "medium", count=10, max_steps=30, held_out=True)
def layover_city(world: World, dice: Dice) -> Task | None:
    leg = draws.draw_leg(world, dice)
    search, every = simple_search(leg), offers(world, leg)
    best = draws.cheapest(every)
    stops = {stop for offer in every for stop in offer.itinerary.stops}
    if len(best) != 1 or len(best[0].itinerary.stops) != 1 or len(stops) < 3:
        return None
    if not best[0].itinerary.airlines[0].alliance:
        return None  # the low-cost airline's few hubs would be the answer too often
    (via,), said = best[0].itinerary.stops, draws.say_leg(dice, leg)
    words = [
        f"The cheapest one-way economy ticket {said} has a layover. Where?",
        f"If I take the cheapest economy option {said}, one way, where do I change planes?",
    ]
    cities = [p for p in places(world.size).main.values() if p not in (leg.origin, leg.destination)]
    known = {place.city: [place.code] if place in stops else [] for place in cities}
    card = flows.RESULTS.find("article")
    return Task(
        dice.pick(words),
        _goals(leg, Answered(kind="name", called="city", right=[via.city], names=known)),
        [
            *flows.search(world, search),
            select("Sort by", "Lowest price"),
            click(card.find("button", "Details")),
            see(card.find("", f"layover in {via.city}")),
        ],
        answer=via.city,
    )
