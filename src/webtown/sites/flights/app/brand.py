"""The name and look that a variant draws from `data/variants.toml`."""

from dataclasses import dataclass
from pathlib import Path

from webtown.kit import Variant, edition_of


@dataclass(frozen=True)
class Brand:
    name: str
    logo: str
    palette: dict[str, str]  # by the name of a CSS variable
    font: str
    headline: str
    radius: int

    @property
    def domain(self) -> str:
        return f"{self.name.lower()}.example"


def brand_of(variant: Variant) -> Brand:
    look = edition_of(Path(__file__).parent, variant).look
    return Brand(**look)
