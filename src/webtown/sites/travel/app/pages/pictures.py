"""Pictures of hotels, rooms and cities, and the cities' maps, all drawn from their records."""

from typing import Any

from starlette.exceptions import HTTPException
from starlette.responses import Response

from webtown.kit import Dice, Pages, Visit, places
from webtown.sites.travel.app.cities import city_of
from webtown.sites.travel.app.pages.hotel import known_hotel
from webtown.sites.travel.app.words import words

pages = Pages()
_NIGHT = "#1b1c48"


def _mix(color: str, other: str, amount: float) -> str:
    pairs = zip(bytes.fromhex(color[1:]), bytes.fromhex(other[1:]), strict=True)
    return "#" + bytes(round(a + (b - a) * amount) for a, b in pairs).hex()


def _shade(color: str, light: float) -> str:
    """From -1, which is black, to 1, which is white."""
    return _mix(color, "#ffffff" if light > 0 else "#14100c", abs(light))


def _studio(dice: Dice) -> dict[str, Any]:
    """One of each list of colors, and `tone`, which shades a color under the chosen sky."""
    paint = {name: dice.pick(options) for name, options in words("colors").items()}

    def tone(color: str, light: float = 0) -> str:
        return _mix(_shade(color, light), _NIGHT, paint["sky"]["dusk"])

    return paint | {"shade": _shade, "tone": tone, "walls": words("colors")["wall"]}


@pages.get("/pictures/hotels/{hotel_id}/{view}.svg")
def hotel_picture(visit: Visit, hotel_id: str, view: str) -> Response:
    """`view` is a part of the hotel, or the key of a room."""
    hotel, variant = known_hotel(visit, hotel_id), visit.world.variant
    room = hotel.room(view)
    if not room and view not in ("front", "terrace", "lobby"):
        raise HTTPException(404)
    return visit.picture(
        f"pictures/{'room' if room else view}.svg",
        hotel=hotel,
        room=room,
        place=hotel.place,
        scene=hotel.place.scene,
        dice=variant.dice("picture", hotel.id, view),
        **_studio(variant.dice("palette", hotel.id)),
    )


@pages.get("/pictures/cities/{code}/{view}.svg")
def city_picture(visit: Visit, code: str, view: str) -> Response:
    place, variant = places(visit.world.size).with_code(code), visit.world.variant
    if not place or view not in ("panorama", "map"):
        raise HTTPException(404)
    dice = variant.dice("picture", code, view)
    return visit.picture(
        f"pictures/{view}.svg",
        city=city_of(variant, place),
        place=place,
        scene=place.scene,
        dice=dice,
        **_studio(dice),
    )


@pages.get("/pictures/icon.svg")
def icon(visit: Visit) -> Response:
    return visit.picture("pictures/icon.svg")
