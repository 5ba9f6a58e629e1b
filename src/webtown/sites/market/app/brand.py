"""The marketplace's name and look in a variant."""

from dataclasses import dataclass

from webtown.kit.variant import Variant


@dataclass(frozen=True)
class Brand:
    name: str
    bar: str
    strip: str
    action: str
    link: str
    font: str

    @property
    def domain(self) -> str:
        return f"{self.name.lower()}.example"


def brand_of(variant: Variant) -> Brand:
    bar, strip, action, link = variant.choose(
        "market colors",
        ("#231a33", "#3a2d52", "#ffc247", "#5b35a8"),
        ("#132a2a", "#214545", "#ffb46b", "#0b6b66"),
        ("#2b1a17", "#4a2d27", "#f6cf57", "#a23a1c"),
    )
    return Brand(
        variant.choose("market name", "Everstall", "Stallwick", "Goodhollow", "Tallymarket"),
        bar,
        strip,
        action,
        link,
        font=variant.choose("market font", "source-sans-3", "public-sans"),
    )
