"""A world's hotels: the small one reads them from its file, and the full one draws them."""

from webtown.kit import Place, World, places
from webtown.sites.travel.app.hotel_file import Entry, entries_in
from webtown.sites.travel.app.hotels import Hotel, drawn_hotels
from webtown.sites.travel.app.reviews import Review, draw_aspects, draw_reviews


def hotels_in(world: World, place: Place) -> tuple[Hotel, ...]:
    if not world.data_file:
        return drawn_hotels(world.variant, world.size, place)
    return tuple(each.hotel for each in entries_in(world.variant, world.data_file, place).values())


def hotel_with_id(world: World, hotel_id: str) -> Hotel | None:
    place = places(world.size).with_code(hotel_id[-3:].upper())
    return next((h for h in hotels_in(world, place) if h.id == hotel_id), None) if place else None


def aspects_of(world: World, hotel: Hotel) -> dict[str, int]:
    """Its score for cleanliness and so on, in tenths."""
    return _entry(world, hotel).aspects if world.data_file else draw_aspects(world.variant, hotel)


def reviews_of(world: World, hotel: Hotel, order: str = "newest") -> list[Review]:
    if world.data_file:
        newest = _entry(world, hotel).reviews
    else:
        newest = draw_reviews(world.variant, world.size, hotel)
    direction = {"best": -1, "worst": 1}.get(order, 0)
    return sorted(newest, key=lambda review: direction * review.score)


def _entry(world: World, hotel: Hotel) -> Entry:
    return entries_in(world.variant, world.data_file, hotel.place)[hotel.id]
