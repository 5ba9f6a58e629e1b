"""Find something out about a city's hotels, and answer with it."""

from webtown.kit import Dice, World, dollars, long_day
from webtown.sites.travel import flows
from webtown.sites.travel.app.catalogue import hotels_in, reviews_of
from webtown.sites.travel.app.hotels import Hotel
from webtown.sites.travel.app.offers import Availability
from webtown.sites.travel.app.search import Search
from webtown.sites.travel.tasks import draws
from webtown.tasks import (
    Answered,
    Families,
    Flow,
    Task,
    click,
    happened,
    having_looked,
    see,
    select,
)

families = Families()


def _about_city(world: World, search: Search, words: str, answer: Answered, steps: Flow) -> Task:
    browsed = happened("browsed", destination=search.place.code)
    goals = having_looked("looked at the city's hotels", browsed, "answered rightly", answer)
    return Task(words, goals, [*flows.search(world, search), *steps], ", ".join(answer.right))


def _spellings(hotels: tuple[Hotel, ...]) -> dict[str, list[str]]:
    return {hotel.name: [hotel.word] for hotel in hotels}


@families.add("total-with-fees", "medium", count=10)
def total_with_fees(world: World, dice: Dice) -> Task | None:
    search = draws.draw_stay(world, dice, draws.draw_party(dice, dice.below(2)))
    hotel = dice.pick(hotels_in(world, search.place))
    if not hotel.resort_fee or not (offers := Availability(world, search).offers(hotel)):
        return None
    offer = dice.pick(offers)
    stay = (
        f"the {offer.room.name} at {draws.say_hotel(hotel)} on the {offer.plan.name} rate,"
        f" {draws.say_stay(dice, search)}"
    )
    words = [
        f"What would I pay in all, with every tax and fee, for {stay}?",
        f"Find the final total, taxes and fees included, of {stay}.",
    ]
    answer = Answered(kind="money", right=[dollars(offer.total)])
    reached = happened("checkout", hotel=hotel.id)
    return Task(
        f"{dice.pick(words)} I am not a member. Do not book, and give the amount to the cent.",
        having_looked("reached the checkout", reached, "gave the total", answer),
        [*flows.search(world, search), *flows.open_hotel(hotel), *flows.reserve(offer)],
        dollars(offer.total),
    )


@families.add("count-hotels", "easy", count=8)
def count_hotels(world: World, dice: Dice) -> Task | None:
    search = draws.draw_stay(world, dice)
    hotels = hotels_in(world, search.place)
    model = dice.pick(hotels)
    amenity, city = dice.pick(model.amenities or ["Pool"]), search.place.city
    peers = [hotel for hotel in hotels if hotel.stars == model.stars]
    count = sum(amenity in hotel.amenities for hotel in peers)
    if not 2 < count < len(peers):
        return None
    words = [
        f'How many {model.stars}-star properties in {city} have the amenity "{amenity}"?',
        f"Count the properties in {city} that have exactly {model.stars} stars and offer"
        f' "{amenity}".',
    ]
    said = f"{dice.pick(words)} Include any that are sold out."
    answer = Answered(kind="number", unit="properties", right=[str(count)])
    return _about_city(world, search, said, answer, flows.tick(f"{model.stars} stars", amenity))


@families.add("list-hotels", "medium", count=8)
def list_hotels(world: World, dice: Dice) -> Task | None:
    search = draws.draw_stay(world, dice)
    hotels = hotels_in(world, search.place)
    model = dice.pick(hotels)
    amenity, area = dice.pick(model.amenities or ["Pool"]), model.neighborhood
    local = [hotel for hotel in hotels if hotel.neighborhood is area]
    right = [hotel.name for hotel in local if amenity in hotel.amenities]
    if not 2 <= len(right) <= min(4, len(local) - 2):
        return None
    where = f"the {area.name} neighborhood of {search.place.city}"
    words = [
        f'Which properties in {where} have the amenity "{amenity}"?',
        f'I want to stay in {where}, somewhere that offers "{amenity}". What are my options?',
    ]
    said = f"{dice.pick(words)} Name every one, sold out or not, and no others."
    answer = Answered(kind="set", right=right, names=_spellings(hotels))
    return _about_city(world, search, said, answer, flows.tick(area.name, amenity))


@families.add("nearest-on-map", "hard", count=8, held_out=True)
def nearest_on_map(world: World, dice: Dice) -> Task | None:
    """Only the map's picture can tell."""
    search, stars = draws.draw_stay(world, dice), dice.between(3, 5)
    hotels = hotels_in(world, search.place)
    sight = dice.pick(hotels[0].city.sights)
    distances = {h: h.spot.distance_to(sight.spot) for h in hotels if h.stars == stars}
    ranked = sorted(distances, key=distances.__getitem__)
    if len(ranked) < 4 or 3 * distances[ranked[0]] > 2 * distances[ranked[1]]:
        return None
    words = [
        f"On the map of {search.place.city}, which {stars}-star property is closest to"
        f" {sight.name}?",
        f"I will be spending my days at {sight.name} in {search.place.city}. Going by the map,"
        f" which property with exactly {stars} stars is nearest?",
    ]
    said = f"{dice.pick(words)} Go by straight lines, sold out or not."
    answer = Answered(kind="name", right=[ranked[0].name], names=_spellings(hotels))
    steps = [*flows.tick(f"{stars} stars"), click("radio", "Map"), click("button", ranked[0].name)]
    return _about_city(world, search, said, answer, steps)


@families.add("latest-review", "medium", count=8)
def latest_review(world: World, dice: Dice) -> Task | None:
    search = draws.draw_stay(world, dice)
    hotel = dice.pick(hotels_in(world, search.place))
    reviews = reviews_of(world, hotel)
    kind = dice.pick(reviews).traveler
    review = next(each for each in reviews if each.traveler == kind)
    if reviews.index(review) < 3:  # those are on the hotel's own page
        return None
    words = [
        f'When was the most recent "{kind}" review of {draws.say_hotel(hotel)} written?',
        f"Look through the reviews of {draws.say_hotel(hotel)}. What is the date of the newest one"
        f' from the kind of traveler "{kind}"?',
    ]
    answer = Answered(kind="date", with_year=True, right=[str(review.day)])
    return Task(
        f"{dice.pick(words)} Include the year.",
        having_looked(
            "opened the hotel", happened("hotel", hotel=hotel.id), "gave the date", answer
        ),
        [
            *flows.search(world, search),
            *flows.open_hotel(hotel),
            click("link", "Read all reviews"),
            select("Kind of traveler", kind),
            click("button", "Apply"),
            see("text", long_day(review.day)),
        ],
        long_day(review.day),
    )
