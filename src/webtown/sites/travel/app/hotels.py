"""Hotels with their rooms and terms, and how a variant draws them."""

from collections.abc import Sequence
from dataclasses import dataclass

from webtown.kit import Dice, Place, Size, Variant, per_variant, places, share, slug
from webtown.sites.travel.app.cities import City, Feature, Point, city_of
from webtown.sites.travel.app.rules import PLANS, Plan
from webtown.sites.travel.app.words import table, words

PLENTY = 40
_COUNT_BY_CITY_SIZE = (26, 32, 40)
# The small world's first city has enough for a second page of results.
_SMALL_FIRST, _SMALL_OTHERS = 14, 6
_PLAN_CHANCES = {"saver": 80, "flex": 72, "later": 40, "breakfast": 50}
_MAP_UNITS_A_TENTH_MILE = 14
_VERDICTS = ((94, "Exceptional"), (90, "Wonderful"), (80, "Very good"), (70, "Good"), (0, "Fair"))


@dataclass(frozen=True)
class Room:
    key: str
    name: str
    beds: str
    bed_count: int
    bed_width: int  # in its picture
    has_sofa: bool
    sleeps: int
    square_feet: int
    has_view: bool
    dollars: int  # the Flexible rate on an ordinary weeknight
    supply: int  # on every night of the small world


@dataclass(frozen=True, eq=False)
class Hotel:
    id: str
    name: str
    word: str  # the part of its name that no other in the city has
    city: City
    spot: Point
    neighborhood: Feature
    miles: float  # from the center
    kind: str
    about: str
    facade: str
    stars: int
    score: int  # in tenths
    review_count: int
    amenities: tuple[str, ...]
    adults_only: bool
    rooms: tuple[Room, ...]
    plans: tuple[Plan, ...]
    breakfast_dollars: int
    resort_fee: int  # for each room and night
    notice_days: int
    keeps_a_night: bool  # after the deadline; the others keep a share of the stay
    check_in_hour: int
    member_deal: bool
    sponsored: bool

    @property
    def url(self) -> str:
        return f"/hotels/{self.id}"

    @property
    def place(self) -> Place:
        return self.city.place

    @property
    def verdict(self) -> str:
        return next(word for least, word in _VERDICTS if self.score >= least)

    def room(self, key: str) -> Room | None:
        return next((room for room in self.rooms if room.key == key), None)


@per_variant
def drawn_hotels(variant: Variant, size: Size, place: Place) -> tuple[Hotel, ...]:
    count = _COUNT_BY_CITY_SIZE[place.size - 1]
    if size == "small":
        count = _SMALL_FIRST if place.code == next(iter(places(size).main)) else _SMALL_OTHERS
    return draw_hotels(variant.dice("hotels", size, place.code), city_of(variant, place), count)


def draw_hotels(
    dice: Dice, city: City, count: int, beside: Sequence[Hotel] = ()
) -> tuple[Hotel, ...]:
    """On the next free lots. The first is sponsored."""
    said, taken = words("hotels"), {hotel.word for hotel in beside}
    own_words: dict[str, None] = {}
    while len(own_words) < count:
        if (word := dice.pick(said["heads"]) + dice.pick(said["tails"])) not in taken:
            own_words[word] = None
    lots = city.lots[len(beside) :]
    return tuple(_hotel(dice, city, word, lots[n], n == 0) for n, word in enumerate(own_words))


def _hotel(dice: Dice, city: City, word: str, spot: Point, sponsored: bool) -> Hotel:
    said = words("hotels")
    kind = dice.pick([name for name, of in said["kinds"].items() for _ in range(of["weight"])])
    traits = said["kinds"][kind]
    name, stars = dice.pick(traits["names"]).format(word), dice.pick(traits["stars"])
    dollars = share(dice.between(*said["dollars_by_stars"][str(stars)]), city.price_percent)
    plans = tuple(PLANS[key] for key, chance in _PLAN_CHANCES.items() if dice.chance(chance))
    return Hotel(
        id=slug(f"{name} {city.place.code}"),
        name=name,
        word=word,
        city=city,
        spot=spot,
        neighborhood=min(city.neighborhoods, key=lambda each: each.spot.distance_to(spot)),
        miles=spot.distance_to(city.neighborhoods[0].spot) // _MAP_UNITS_A_TENTH_MILE / 10,
        kind=kind,
        about=dice.pick(traits["about"]),
        facade=dice.pick(traits["facades"]),
        stars=stars,
        score=dice.between(56, 78) + 4 * stars,
        review_count=dice.between(48, 2900),
        amenities=tuple(
            row["name"]
            for row in table("amenities")
            if dice.chance(int(row["chance"]) + stars * int(row["per_star"]))
        ),
        adults_only=dice.chance(9),
        rooms=_rooms(dice, dollars),
        plans=plans or (PLANS["flex"],),
        breakfast_dollars=5 * stars + dice.between(4, 12),
        resort_fee=_resort_fee(dice, traits["fee_chance"], stars),
        notice_days=dice.pick([1, 2, 3, 5, 7]),
        keeps_a_night=dice.chance(55),
        check_in_hour=dice.between(2, 4),
        member_deal=dice.chance(40),
        sponsored=sponsored,
    )


def _resort_fee(dice: Dice, chance: int, stars: int) -> int:
    is_charged = dice.chance(chance)
    cents = 100 * dice.between(6, 11) * stars + 95
    return cents if is_charged else 0


def _rooms(dice: Dice, dollars: int) -> tuple[Room, ...]:
    """Every hotel has plenty of the table's first type, and some of the others."""
    first, *others = table("rooms")
    rooms = (
        Room(
            key=slug(row["name"]),
            name=row["name"],
            beds=row["beds"],
            bed_count=int(row["bed_count"]),
            bed_width=int(row["bed_width"]),
            has_sofa=row["has_sofa"] == "1",
            sleeps=int(row["sleeps"]),
            square_feet=int(row["square_feet"]) + 5 * dice.below(8),
            has_view=row["has_view"] == "1",
            dollars=share(dollars, int(row["price_percent"])),
            supply=PLENTY if row is first or dice.chance(70) else dice.pick([0, 2, 3]),
        )
        for row in [first, *dice.sample(others, dice.between(2, 4))]
    )
    return tuple(sorted(rooms, key=lambda room: room.dollars))
