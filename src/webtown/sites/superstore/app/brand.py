"""The name and look of a variant."""

from dataclasses import dataclass

from webtown.kit.variant import Variant


@dataclass(frozen=True)
class Palette:
    main: str
    deep: str
    tint: str
    accent: str


@dataclass(frozen=True)
class Brand:
    name: str
    club: str  # the paid membership
    headline: str
    palette: Palette
    font: str
    radius: int

    @property
    def domain(self) -> str:
        return f"{self.name.lower()}.example"


def brand_of(variant: Variant) -> Brand:
    name = variant.choose("name", "Greenbarrow", "Larderway", "Basketwell", "Tillbrook", "Pantrove")
    return Brand(
        name=name,
        club=f"{name} {variant.choose('club', 'Pass', 'Club', 'Circle')}",
        headline=variant.choose(
            "headline",
            "The weekly shop, without the cart with the bad wheel",
            "Fill the fridge from the couch",
            "You write the list. We walk the aisles.",
        ),
        palette=variant.choose(
            "palette",
            Palette("#177a3d", "#0f3d25", "#e9f5e6", "#ffd55e"),
            Palette("#b93217", "#481a10", "#fdeee6", "#ffd98a"),
            Palette("#7a2f78", "#35143a", "#f7ebf5", "#cdeb7b"),
            Palette("#0d6f80", "#0a343d", "#e4f4f5", "#ffcf87"),
        ),
        font=variant.choose("font", "nunito-sans", "rubik"),
        radius=variant.choose("radius", 14, 8, 20),
    )
