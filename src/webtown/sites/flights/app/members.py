"""The accounts that a world starts with, and their trips.

Those are picked from the drawn timetable, so that they are the same under every data file.
"""

from datetime import timedelta

from webtown.kit import (
    GOOD_CARDS,
    Dice,
    Leg,
    Person,
    Place,
    World,
    create_member,
    draw_person,
    members,
    places,
    timetable_of,
)
from webtown.sites.flights.app.bookings import book
from webtown.sites.flights.app.offers import pick_all
from webtown.sites.flights.app.orders import Details, Order
from webtown.sites.flights.app.rules import rules_of
from webtown.sites.flights.app.search import Party, simple_search

_HISTORY = timedelta(days=60)


def populate(world: World) -> None:
    people = members(world)
    # Their trips were booked a while ago, so that one has been flown by now.
    world.advance(-_HISTORY)
    for person in people:
        _add_member(world, world.variant.dice("member", person.email), person)
    world.advance(_HISTORY)


def _add_member(world: World, dice: Dice, person: Person) -> None:
    home = dice.pick([p for p in places(world.size).main.values() if p.country == "United States"])
    user = create_member(world, person, home_airport=home.code)
    partner = person
    while partner.first_name == person.first_name:
        partner = draw_person(dice, world.today, last_name=person.last_name)
    for traveler in (person, partner):
        world.insert("saved_travelers", user_id=user["id"], **_named(traveler))

    watched, *visited = dice.sample(timetable_of(world).routes_from(home), 5)
    day = world.today + _HISTORY + timedelta(days=dice.between(20, 50))
    below = 1000 * dice.between(15, 30)
    world.insert(
        "alerts",
        user_id=user["id"],
        origin=home.code,
        destination=watched.code,
        day=day,
        below=below,
    )
    fares = ["standard", *dice.shuffled(["basic", "standard", "flex"])]
    for fare, place, days in zip(fares, visited, (20, 70, 85, 100), strict=False):
        travelers = [person, partner][: dice.between(1, 2)]
        _add_trip(world, dice, user["id"], travelers, fare, (home, place), days)


def _add_trip(
    world: World,
    dice: Dice,
    user_id: int,
    travelers: list[Person],
    fare: str,
    ends: tuple[Place, Place],
    days_ahead: int,
) -> None:
    selection = None
    while selection is None:
        day = world.today + timedelta(days=days_ahead + dice.below(5))
        back = day + timedelta(days=dice.between(4, 8))
        search = simple_search(Leg(*ends, day), back, Party(len(travelers)))
        selection = pick_all(
            world, search, lambda offers: dice.pick(offers[:4]), timetable_of(world)
        )
    details = Details(
        fare,
        travelers=[{"kind": "adult", **_named(traveler)} for traveler in travelers],
        bags=[0] * len(travelers),
        email=travelers[0].email,
        phone=travelers[0].phone,
    )
    order = Order(selection, details, rules_of(world.variant), for_member=True)
    book(world, order, user_id, dice.pick(GOOD_CARDS))


def _named(person: Person) -> dict[str, str]:
    return {
        "first_name": person.first_name,
        "last_name": person.last_name,
        "born": str(person.born),
    }
