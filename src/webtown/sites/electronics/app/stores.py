"""The stores: one in each town."""

from dataclasses import dataclass

from webtown.kit import Size, Spot, Town, Variant, draw_street, per_variant, slug, towns
from webtown.sites.electronics.app.categories import settings

WEEK = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")


@dataclass(frozen=True)
class Store(Spot):
    slug: str
    name: str
    town: Town
    street: str
    phone: str
    hours: tuple[tuple[int, int], ...]  # from Monday: it opens before noon, and closes after
    curbside: bool
    services: tuple[str, ...]

    @property
    def url(self) -> str:
        return f"/stores/{self.slug}"

    @property
    def address(self) -> str:
        return f"{self.street}, {self.town.name}, {self.town.state} {self.town.zip}"

    def hours_on(self, weekday: int) -> str:
        opens, closes = self.hours[weekday]
        return f"{opens} AM – {closes} PM"


@per_variant
def stores(variant: Variant, size: Size) -> dict[str, Store]:
    """By slug. The first is a visitor's until they choose another."""
    return {slug(town.name): _store(variant, town, n) for n, town in enumerate(towns(size))}


def _store(variant: Variant, town: Town, number: int) -> Store:
    dice, words = variant.dice("store", town.name), settings("words")
    weekday = dice.between(9, 10), dice.between(8, 9)
    saturday = dice.between(8, 10), dice.between(7, 10)
    sunday = dice.between(10, 11), dice.between(4, 8)
    return Store(
        latitude=town.latitude + dice.between(-22, 22) / 1000,
        longitude=town.longitude + dice.between(-22, 22) / 1000,
        slug=slug(town.name),
        name=f"{town.name} {dice.pick(words['malls'])}",
        town=town,
        street=draw_street(dice),
        phone=f"800-555-01{number + 20}",
        hours=(*[weekday] * 5, saturday, sunday),
        curbside=number % 4 != variant.choose("no curbside", 2, 1, 3),  # one in each area lacks it
        services=tuple(sorted(dice.sample(words["services"], 3))),
    )
