"""What the SVG templates need to draw a product."""

from dataclasses import dataclass
from functools import cache

from webtown.kit import Variant, read_table
from webtown.sites.electronics.app.categories import DATA
from webtown.sites.electronics.app.products import Product

VIEWS = {"front": "Front view", "detail": "Close-up", "room": "In a room"}


@dataclass(frozen=True)
class Look:
    body: str
    light: str
    dark: str
    style: int  # 0 to 2: the shape that its series has
    scene: int  # 0 to 3: the kind of wallpaper on its screen
    hue: int
    bends: list[int]  # of the wallpaper's lines
    rank: float  # 0 to 1: how far up its category's range it is


@cache
def finishes() -> dict[str, str]:
    return {row["name"]: row["color"] for row in read_table(DATA / "finishes.csv")}


def look_of(variant: Variant, product: Product) -> Look:
    dice, body = variant.dice("wallpaper", product.sku), finishes()[product.finish]
    spec = product.category.specs[product.category.varies]
    return Look(
        body=body,
        light=_mixed(body, 255, 0.3),
        dark=_mixed(body, 0, 0.34),
        style=variant.dice("style", product.series).below(3),
        scene=dice.below(4),
        hue=dice.pick((5, 20, 160, 185, 200, 215, 235, 260, 285, 320, 340)),
        bends=[dice.between(-14, 14) for _ in range(6)],
        rank=spec.values.index(product.specs[spec.key]) / (len(spec.values) - 1),
    )


def _mixed(color: str, level: int, share: float) -> str:
    return "#" + bytes(round(c + (level - c) * share) for c in bytes.fromhex(color[1:])).hex()
