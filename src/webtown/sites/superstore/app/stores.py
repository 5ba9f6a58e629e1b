"""The stores, and their time slots for pickup and delivery."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date, timedelta

from webtown.kit import (
    EPOCH,
    Claim,
    Size,
    Town,
    Variant,
    World,
    draw_street,
    per_variant,
    read_table,
    short_day,
    slug,
    town_named,
    towns,
)
from webtown.sites.superstore.app.goods import DATA
from webtown.sites.superstore.app.rules import rules_of

HOURS = (8, 10, 12, 14, 16, 18)
ROOMY = 40  # the places in a slot that is not about to fill
_COUNTERS = ("Bakery", "Butcher", "Coffee bar", "Fish counter", "Florist", "Pharmacy")


@dataclass(frozen=True)
class Store:
    name: str
    town: Town
    street: str
    phone: str
    opens: int
    closes: int
    counters: tuple[str, ...]

    @property
    def key(self) -> str:
        return slug(self.name)

    @property
    def address(self) -> str:
        return f"{self.street}, {self.town.name}, {self.town.state} {self.town.zip}"


@dataclass(frozen=True)
class Slot:
    store: Store
    method: str
    day: date
    hour: int
    places: int  # before this world's orders

    @property
    def claim(self) -> Claim:
        return Claim(f"slot {self.store.key} {self.method} {self.day} {self.hour}", self.places)

    @property
    def window(self) -> str:
        return window(self.hour)

    def __str__(self) -> str:
        return f"{short_day(self.day)}, {self.window}"


def o_clock(hour: int) -> str:
    return f"{hour % 12 or 12}{'am' if hour < 12 else 'pm'}"


def window(hour: int) -> str:
    return f"{o_clock(hour)}–{o_clock(hour + 2)}"


def stores(world: World) -> dict[str, Store]:
    """By key."""
    return _stores(world.variant, world.size)


@per_variant
def _stores(variant: Variant, size: Size) -> dict[str, Store]:
    districts = [row["name"] for row in read_table(DATA / "districts.csv")]
    found = []
    for town in towns(size):
        rank = [each for each in towns(size) if each.area == town.area].index(town)
        dice = variant.dice("stores", town.name)
        in_leading_town, elsewhere = (2, 1) if size == "full" else (1, 0)
        count = in_leading_town if rank < 2 else elsewhere
        for district in dice.sample(districts, count):
            phone = f"{dice.pick((800, 833, 844))}-555-01{dice.below(100):02}"
            hours = dice.between(6, 7), dice.between(21, 23)
            counters = tuple(sorted(dice.sample(_COUNTERS, dice.between(2, 5))))
            name = f"{town.name} {district}"
            found.append(Store(name, town, draw_street(dice), phone, *hours, counters))
    return {store.key: store for store in found}


def store_delivering_to(world: World, address: Mapping[str, str]) -> Store | None:
    """The first store of an area makes all its deliveries."""
    town = town_named(world.size, address["zip"])
    if not town or town.state != address["state"]:
        return None
    return next(store for store in stores(world).values() if store.town.area == town.area)


def slots(world: World, store: Store, method: str) -> tuple[Slot, ...]:
    """From tomorrow on, earliest first."""
    return _slots(world.variant, world.today, store, method)


@per_variant
def _slots(variant: Variant, today: date, store: Store, method: str) -> tuple[Slot, ...]:
    found = []
    for ahead in range(1, rules_of(variant).days_ahead + 1):
        day = today + timedelta(days=ahead)
        # Every week has the places of the first, whose nearest days are the busiest.
        in_first_week = 1 + ((day - EPOCH.date()).days - 1) % 7
        dice = variant.dice("slots", store.key, method, EPOCH.date() + timedelta(in_first_week))
        for hour in HOURS:
            is_full = dice.chance(max(14, 84 - 22 * in_first_week))
            places = 0 if is_full else dice.pick((1, 2, *[ROOMY] * 5))
            found.append(Slot(store, method, day, hour, places))
    return tuple(found)


def slot_at(world: World, store: Store, method: str, day: str, hour: str) -> Slot | None:
    offered = slots(world, store, method)
    return next((s for s in offered if (str(s.day), str(s.hour)) == (day, hour)), None)
