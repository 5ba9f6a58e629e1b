"""Who has an account when a world begins, and what they and some guests have booked."""

from collections.abc import Iterator
from dataclasses import replace
from datetime import timedelta

from webtown.kit import (
    Dice,
    Person,
    Place,
    World,
    create_member,
    draw_person,
    keep_cards,
    members,
    places,
)
from webtown.sites.travel.app.baskets import Basket
from webtown.sites.travel.app.bookings import Contact, book
from webtown.sites.travel.app.fares import fares_for
from webtown.sites.travel.app.hotels import Hotel, drawn_hotels
from webtown.sites.travel.app.offers import Availability
from webtown.sites.travel.app.rules import rules_of
from webtown.sites.travel.app.search import Party, Search

# A kind of stay: the days until it starts, and the plans that it may be on.
_STAYS = {
    "free": ((20, 45), ("flex", "breakfast")),
    "late": ((2, 2), ("flex", "breakfast")),
    "fixed": ((12, 50), ("saver",)),
    "unpaid": ((20, 45), ("later",)),
    "past": ((-70, -20), ("saver", "flex", "breakfast")),
}
_GUESTS = {"full": 12, "small": 4}
_FLYERS = 2  # of the members; finding flights is the slow part of building a world


def populate(world: World) -> None:
    for index, person in enumerate(members(world)):
        dice, user_id = world.variant.dice("trips", index), create_member(world, person)["id"]
        keep_cards(world, user_id, person)
        # Each trip goes to another city, so that a city names one.
        cities = dice.shuffled(places(world.size).main.values())
        for kind in _STAYS:
            basket = next(_stays(world, dice, kind, cities, member=True))
            cities.remove(basket.search.place)
            _book(world, dice, basket, person, user_id)
        if index < _FLYERS:
            _book(world, dice, _flights(world, cities[0], package=index > 0), person, user_id)
        for hotel in dice.sample(_hotels(world, cities[0]), 2):
            world.insert("saved_hotels", user_id=user_id, hotel=hotel.id)
    for index in range(_GUESTS[world.size]):
        dice, kind = world.variant.dice("guest trip", index), list(_STAYS)[index % 4]
        cities = dice.shuffled(places(world.size).main.values())
        basket = next(_stays(world, dice, kind, cities, member=False))
        _book(world, dice, basket, draw_person(dice, world.today), None)


def _hotels(world: World, place: Place) -> tuple[Hotel, ...]:
    """Not all that a data file adds, so that both files start with the same trips."""
    return drawn_hotels(world.variant, world.size, place)


def _stays(
    world: World, dice: Dice, kind: str, cities: list[Place], *, member: bool
) -> Iterator[Basket]:
    """In rooms that are too plentiful for one booking to show."""
    days, plans = _STAYS[kind]
    start = world.today + timedelta(days=dice.between(*days))
    end, few = start + timedelta(days=dice.between(2, 5)), rules_of(world.variant).few_left
    for place in cities:
        availability = Availability(world, Search("stay", place, start, end), member=member)
        for hotel in dice.shuffled(_hotels(world, place)):
            if kind != "late" or hotel.notice_days > days[1]:
                for offer in dice.shuffled(availability.offers(hotel)):
                    if offer.plan.key in plans and availability.left(hotel, offer.room) > few:
                        yield Basket(availability.search, offer)


def _flights(world: World, place: Place, *, package: bool) -> Basket:
    origin = next(each for each in places(world.size).main.values() if each is not place)
    start = world.today + timedelta(days=55)
    search = Search("round", place, start, start + timedelta(days=6), (Party(1),), origin)
    basket = Basket(search)
    if package:
        availability = Availability(world, replace(search, trip="package"), member=True)
        offer = next(
            offer for hotel in _hotels(world, place) for offer in availability.offers(hotel)
        )
        basket = Basket(availability.search, offer)
    while basket.lacks_flights:
        basket = basket.adding(fares_for(world, basket.search, basket.fares)[0])
    return basket


def _book(world: World, dice: Dice, basket: Basket, person: Person, user_id: int | None) -> None:
    day = min(world.today, basket.search.start) - timedelta(days=dice.between(8, 40))
    card = world.find("cards", user_id=user_id)
    contact = Contact([person.name], person.email, person.phone)
    book(world, basket, contact, card["ending"] if card else "4242", user_id, day)
