"""The communities of a world, which nobody can add to."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from webtown.kit import Size, Variant, World, per_variant, read_toml

DATA = Path(__file__).parent / "data"
_SMALL_COUNT = 3


@dataclass(frozen=True)
class Community:
    slug: str
    name: str
    about: str
    hue: int
    rule: str  # its own, after those that all have
    things: list[str]
    goods: list[str]
    shows: dict[str, str]  # by the name of its drawing
    snags: list[list[str]]
    readers: int  # before those in `subscriptions`
    needs_karma: bool

    @property
    def url(self) -> str:
        return f"/c/{self.slug}"


def communities(world: World) -> dict[str, Community]:
    return _drawn(world.variant, world.size)


@cache
def read_data(name: str) -> dict[str, Any]:
    return read_toml(DATA / f"{name}.toml")


@per_variant
def _drawn(variant: Variant, size: Size) -> dict[str, Community]:
    dice, written = variant.dice("communities"), read_data("communities")
    slugs = dice.shuffled(written)[: _SMALL_COUNT if size == "small" else None]
    return {
        slug: Community(
            slug, **written[slug], readers=dice.between(1200, 98_000), needs_karma=place % 3 == 1
        )
        for place, slug in enumerate(slugs)
    }
