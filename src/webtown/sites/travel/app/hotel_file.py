"""The small world's input, `hotels.json`. The brief gives its format."""

import json
from dataclasses import asdict, dataclass, replace
from datetime import date
from typing import Any

from webtown.kit import DataFile, Place, Variant, per_variant, places
from webtown.sites.travel.app.cities import City, Point, city_of
from webtown.sites.travel.app.hotels import Hotel, Room, draw_hotels, drawn_hotels
from webtown.sites.travel.app.reviews import Review, draw_aspects, draw_reviews
from webtown.sites.travel.app.rules import PLANS

# The fields that the file holds just as a `Hotel` does.
_PLAIN = (
    *("id", "name", "word", "kind", "about", "facade", "miles", "stars", "score", "review_count"),
    *("adults_only", "member_deal", "sponsored", "breakfast_dollars", "resort_fee"),
    *("notice_days", "keeps_a_night", "check_in_hour"),
)


@dataclass(frozen=True)
class Entry:
    hotel: Hotel
    aspects: dict[str, int]
    reviews: list[Review]


def _draw(variant: Variant, unseen: bool) -> str:
    cities = {}
    for code, place in places("small").main.items():
        city, hotels = city_of(variant, place), drawn_hotels(variant, "small", place)
        if unseen:  # it keeps the known hotels, since the starting trips are at some of them
            dice, free = variant.dice("unseen hotels", code), len(city.lots) - len(hotels)
            known = [replace(hotel, sponsored=False) for hotel in hotels]
            hotels = (*draw_hotels(dice, city, free, beside=known), *known)
        cities[code] = {"city_fee": city.fee, "hotels": [_written(variant, h) for h in hotels]}
    return json.dumps(cities, indent=1, default=str)


def _written(variant: Variant, hotel: Hotel) -> dict[str, Any]:
    return {
        **{name: getattr(hotel, name) for name in _PLAIN},
        **asdict(hotel.spot),
        "neighborhood": hotel.neighborhood.name,
        "amenities": hotel.amenities,
        "plans": [plan.key for plan in hotel.plans],
        "rooms": [vars(room) for room in hotel.rooms],
        "aspects": draw_aspects(variant, hotel),
        "reviews": [vars(review) for review in draw_reviews(variant, "small", hotel)],
    }


HOTEL_FILE = DataFile("hotels.json", _draw)


@per_variant
def entries_in(variant: Variant, text: str, place: Place) -> dict[str, Entry]:
    """By the hotel's id, in the file's order."""
    listed = _parsed(variant, text)[place.code]
    city = replace(city_of(variant, place), fee=listed["city_fee"])
    return {each["id"]: _read(city, each) for each in listed["hotels"]}


@per_variant
def _parsed(variant: Variant, text: str) -> Any:
    return json.loads(text)


def _read(city: City, written: dict[str, Any]) -> Entry:
    hotel = Hotel(
        **{name: written[name] for name in _PLAIN},
        city=city,
        spot=Point(written["x"], written["y"]),
        neighborhood={each.name: each for each in city.neighborhoods}[written["neighborhood"]],
        amenities=tuple(written["amenities"]),
        plans=tuple(PLANS[key] for key in written["plans"]),
        rooms=tuple(Room(**room) for room in written["rooms"]),
    )
    reviews = [Review(**r | {"day": date.fromisoformat(r["day"])}) for r in written["reviews"]]
    return Entry(hotel, written["aspects"], reviews)
