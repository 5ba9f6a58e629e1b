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
    headline: str
    palette: Palette
    font: str
    radius: int

    @property
    def domain(self) -> str:
        return f"{self.name.lower()}.example"


def brand_of(variant: Variant) -> Brand:
    return Brand(
        name=variant.choose("name", "Farelark", "Jetwren", "Skyplover", "Wingfinder", "Aerotern"),
        headline=variant.choose(
            "headline",
            "Where to next?",
            "Find the flight that fits",
            "Every airline, one search",
        ),
        palette=variant.choose(
            "palette",
            Palette("#0b63ce", "#0a2342", "#e8f1fd", "#ffb629"),
            Palette("#0a7568", "#08302c", "#e4f5f2", "#ffc857"),
            Palette("#6437c8", "#22134a", "#f0ebfc", "#ffb4a2"),
            Palette("#b8321a", "#33130d", "#fdeeea", "#ffd166"),
        ),
        font=variant.choose("font", "figtree", "outfit", "plus-jakarta-sans"),
        radius=variant.choose("radius", 10, 4, 16),
    )
