"""What a variant is called, and how it looks."""

from dataclasses import dataclass

from webtown.kit.variant import Variant


@dataclass(frozen=True)
class Brand:
    name: str
    headline: str
    colors: dict[str, str]  # by the name of a CSS variable
    font: str
    corner: int

    @property
    def domain(self) -> str:
        return f"{self.name.lower()}.example"


def brand_of(variant: Variant) -> Brand:
    palette = variant.choose(
        "electronics palette",
        ("#4a22c9", "#1a0f47", "#f1edfd", "#c9f24b"),
        ("#0b5cad", "#07213f", "#e9f2fb", "#ffa940"),
        ("#b3164f", "#360a1e", "#fdecf2", "#7de8d3"),
        ("#066a63", "#052b2a", "#e6f5f3", "#ffd84d"),
    )
    return Brand(
        name=variant.choose("electronics name", "Ohmbury", "Ampleton", "Wattleby", "Voltmere"),
        headline=variant.choose(
            "electronics headline",
            "New year. Bigger picture.",
            "Start the year fully charged.",
            "The big screen event is on.",
        ),
        colors=dict(zip(("brand", "night", "mist", "spark"), palette, strict=True)),
        font=variant.choose("electronics font", "hanken-grotesk", "manrope", "onest"),
        corner=variant.choose("electronics corner", 8, 3, 14),
    )
