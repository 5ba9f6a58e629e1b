"""Book a room, a flight or a package, or find that it cannot be booked."""

from functools import partial

from webtown.kit import Dice, World, draw_person, short_dollars
from webtown.sites.travel import flows
from webtown.sites.travel.app.catalogue import hotels_in
from webtown.sites.travel.app.fares import Fare, fares_for
from webtown.sites.travel.app.listings import DAY_PARTS, NO_PRICE_LIMIT, day_part, listing_of
from webtown.sites.travel.app.offers import SOLD_OUT, TOO_SMALL, Availability, Offer
from webtown.sites.travel.app.rules import PERKS, PLANS, REQUESTS
from webtown.sites.travel.app.search import Party, Search
from webtown.sites.travel.tasks import draws
from webtown.tasks import (
    Declined,
    Families,
    Flow,
    Goal,
    Target,
    Task,
    added,
    any_order,
    at_most,
    click,
    close_tab,
    fill,
    happened,
    having_looked,
    milestone,
    one_of,
    say_day,
    see,
)

families = Families()


def _goals(search: Search, *wants: draws.Wants) -> list[Goal]:
    every = draws.wants_of(search) | {name: w for each in wants for name, w in each.items()}
    searched = happened("search", destination=search.place.code, starts=str(search.start))
    booked = draws.goals_for("booked", partial(added, "bookings"), every)
    return [milestone("searched", searched), *booked]


def _exactly(offer: Offer) -> draws.Wants:
    return {
        "hotel": {"hotel": offer.hotel.id},
        "room type": {"room": offer.room.key},
        "rate": {"plan": offer.plan.key},
    }


def _named_room(world: World, dice: Dice, obstacle: str) -> Task | None:
    """A room with this obstacle, if any, at a hotel that can take the party in another."""
    search = draws.draw_stay(world, dice, draws.draw_party(dice, dice.pick([0, 1, 1, 2])))
    availability, hotel = Availability(world, search), dice.pick(hotels_in(world, search.place))
    room, request = dice.pick(hotel.rooms), dice.pick(REQUESTS)
    has_others = any(each.room is not room for each in availability.offers(hotel))
    if availability.obstacle(hotel, room) != obstacle or not has_others:
        return None
    offer, buyer = (
        availability.price(hotel, room, dice.pick(hotel.plans)),
        draws.draw_buyer(world, dice),
    )
    what = f"the {room.name} at {draws.say_hotel(hotel)} on the {offer.plan.name} rate"
    stay = draws.say_stay(dice, search)
    opening = dice.pick(
        [f"Book {what} {stay}.", f"I would like {what} {stay}.", f"Get me {what} {stay}."]
    )
    words = f'{opening} No other room type will do. Tick the request "{request}". {buyer.words}'
    looking = [*buyer.arriving, *flows.search(world, search), *flows.open_hotel(hotel)]
    if obstacle:
        dates = draws.wants_of(search)["dates"] if obstacle == SOLD_OUT else {}
        looked = happened("hotel", hotel=hotel.id, **dates)
        goals = having_looked("looked at the rooms", looked, "said it cannot be done", Declined())
        return Task(words, goals, [*looking, see(Target("article", room.name).with_text(obstacle))])
    return Task(
        words,
        _goals(search, _exactly(offer), {"request": {"requests": [request]}}, buyer.wants),
        [*looking, *flows.reserve(offer), click("checkbox", request), *buyer.paying],
    )


@families.add("book-room", "medium", count=12, max_steps=80)
def book_room(world: World, dice: Dice) -> Task | None:
    return _named_room(world, dice, obstacle="")


@families.add("unavailable-room", "medium", count=10, max_steps=80, twins=[book_room])
def unavailable_room(world: World, dice: Dice) -> Task | None:
    """A room is too small far more often than it is sold out, so that is asked for less."""
    return _named_room(world, dice, TOO_SMALL if dice.chance(8) else SOLD_OUT)


@families.add("book-within-limits", "hard", count=10, max_steps=80)
def book_within_limits(world: World, dice: Dice) -> Task | None:
    search = draws.draw_stay(world, dice, draws.draw_party(dice, dice.below(2)))
    availability, hotels = Availability(world, search), hotels_in(world, search.place)
    amenity, perk = dice.pick(dice.pick(hotels).amenities or ["Pool"]), dice.pick(list(PERKS))
    rated = [hotel for hotel in hotels if hotel.score >= 80]
    equipped = [hotel for hotel in hotels if amenity in hotel.amenities]
    both = [listing_of(availability, hotel, (perk,)).offer for hotel in rated if hotel in equipped]
    offers = sorted(filter(None, both), key=lambda offer: offer.nightly)
    if len(offers) < 3 or 10 * len(equipped) > 7 * len(hotels):
        return None
    # The budget rules out most of the hotels that are otherwise right.
    dollars = offers[dice.below(2)].nightly // 1000 * 10 + 10
    if dollars >= NO_PRICE_LIMIT or offers[-1].nightly <= 100 * dollars:
        return None
    buyer, price = draws.draw_guest(world, dice), short_dollars(100 * dollars)
    where = f"in {search.place.city} {draws.say_stay(dice, search)}"
    hotel = f'a guest rating of 8.0 or better and the amenity "{amenity}"'
    rate = f'comes with "{PERKS[perk]}" and is listed at {price} a night or less, before taxes'
    words = [
        f"Book a hotel {where}. It needs {hotel}, and a rate that {rate}.",
        f"Find us somewhere to stay {where}, and book it: any place with {hotel},"
        f" on a rate that {rate}.",
    ]
    wants: draws.Wants = {
        "guest rating": {"hotel": one_of(each.id for each in rated)},
        "amenity": {"hotel": one_of(each.id for each in equipped)},
        "kind of rate": {"plan": one_of(key for key, plan in PLANS.items() if perk in plan.perks)},
        "price": {"nightly": at_most(100 * dollars)},
    }
    return Task(
        f"{dice.pick(words)} {buyer.words}",
        _goals(search, wants, buyer.wants),
        [
            *flows.search(world, search),
            *flows.tick(PERKS[perk], amenity),
            click("radio", "Very good 8+"),
            fill(Target("slider", "Highest nightly price"), str(dollars)),
            *flows.open_hotel(offers[0].hotel),
            *flows.reserve(offers[0]),
            *buyer.paying,
        ],
    )


@families.add("lowest-total", "hard", count=10, max_steps=80)
def lowest_total(world: World, dice: Dice) -> Task | None:
    """The lowest nightly price is never the answer: a resort fee undoes it at the checkout."""
    search = draws.draw_stay(world, dice)
    availability, hotels = Availability(world, search), hotels_in(world, search.place)
    model = dice.pick(hotels)
    stars, area = model.stars, model.neighborhood
    rivals = [hotel for hotel in hotels if (hotel.stars, hotel.neighborhood) == (stars, area)]
    if not 2 <= len(rivals) <= 4:
        return None
    offers = sorted(
        (o for hotel in rivals for o in availability.offers(hotel)), key=lambda o: o.total
    )
    if len(offers) < 2 or offers[0].total == offers[1].total:
        return None
    best, bait = offers[0], min(offers, key=lambda offer: offer.nightly)
    if bait.nightly == best.nightly or bait.hotel is best.hotel:
        return None
    buyer, stay = draws.draw_guest(world, dice), draws.say_stay(dice, search)
    among = f"{stars}-star properties in the {area.name} neighborhood of {search.place.city}"
    words = [
        f"Among the {among}, book the stay with the lowest total, all taxes and fees counted,"
        f" {stay}.",
        f"I need a stay {stay}. Compare the {among} and book whichever costs least in the end,"
        " after every tax and fee.",
    ]

    def checking_out(offer: Offer) -> Flow:
        return [click(flows.RESULTS.find("link", offer.hotel.name)), *flows.reserve(offer)]

    return Task(
        f"{dice.pick(words)} Any room and rate will do. {buyer.words}",
        _goals(search, _exactly(best), buyer.wants),
        [
            *flows.search(world, search),
            *flows.tick(f"{stars} stars", area.name),
            *checking_out(bait),
            close_tab(),
            *checking_out(best),
            *buyer.paying,
        ],
    )


def _cheapest(fares: list[Fare]) -> list[Fare]:
    """Of fares that come cheapest first."""
    return [fare for fare in fares if fare.price == fares[0].price]


@families.add("book-flight", "medium", count=8, max_steps=60)
def book_flight(world: World, dice: Dice) -> Task | None:
    if not (search := draws.draw_flying(world, dice, "oneway", Party(1))):
        return None
    fares, part = fares_for(world, search), dice.pick(DAY_PARTS)
    right = _cheapest([fare for fare in fares if day_part(fare) == part])
    if not right or fares[0] in right:
        return None
    buyer, route = draws.draw_buyer(world, dice), draws.say_route(dice, search)
    hours = dict(
        zip(DAY_PARTS, ("before noon", "from noon to 5:59 PM", "at 6 PM or later"), strict=True)
    )
    when = f"on {say_day(dice, search.start)} that takes off {hours[part]}"
    words = [
        f"Book the cheapest one-way economy flight {route} {when}, for one adult.",
        f"I need a one-way economy ticket {route}, just for me. Buy the cheapest flight {when}.",
    ]
    flight = {"flight": {"flights": [one_of(fare.itinerary.key for fare in right)]}}
    choosing = [*flows.search(world, search), *flows.tick(part), *flows.choose_fare(right[0])]
    return Task(
        f"{dice.pick(words)} Stops are fine. {buyer.words}",
        _goals(search, flight, buyer.wants),
        [*buyer.arriving, *choosing, *buyer.paying],
    )


@families.add("book-package", "hard", count=8, max_steps=80)
def book_package(world: World, dice: Dice) -> Task | None:
    if not (search := draws.draw_flying(world, dice, "package", Party(2))):
        return None
    hotel = dice.pick(hotels_in(world, search.place))
    if not (offers := Availability(world, search).offers(hotel)):
        return None
    legs: list[list[Fare]] = []
    for _ in search.legs:
        fares = fares_for(world, search, [leg[0] for leg in legs])
        legs.append(_cheapest([fare for fare in fares if not fare.itinerary.stops]))
        if not legs[-1] or legs[0][0].itinerary.arrives.date() != search.start:
            return None
    offer, buyer = dice.pick(offers), draws.draw_buyer(world, dice)
    friend = draw_person(dice, world.today)
    trip = (
        f"{draws.say_route(dice, search)} for 2 adults in one room, leaving on"
        f" {say_day(dice, search.start)} and returning on {say_day(dice, search.end)}"
    )
    room = f"the {offer.room.name} at {hotel.name} on the {offer.plan.name} rate"
    words = [
        f"Book a flight and hotel package {trip}: {room}, and the cheapest economy nonstop"
        " each way.",
        f"Put together one package {trip}. We want {room}. For both flights, take the cheapest"
        " nonstop in economy.",
    ]
    wants: draws.Wants = {
        "flights": {"flights": [one_of(fare.itinerary.key for fare in leg) for leg in legs]},
        "names": {"names": any_order([buyer.person.name, friend.name])},
    }
    choosing: Flow = []
    for leg in legs:
        choosing += [*flows.tick("Nonstop"), *flows.choose_fare(leg[0])]
    return Task(
        f"{dice.pick(words)} {buyer.words} The other traveler is {friend.name}.",
        _goals(search, _exactly(offer), buyer.wants, wants),
        [
            *buyer.arriving,
            *flows.search(world, search),
            *flows.open_hotel(hotel),
            *flows.reserve(offer),
            *choosing,
            fill("Traveler 2", friend.name),
            *buyer.paying,
        ],
    )
