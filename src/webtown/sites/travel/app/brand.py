"""What a variant is called, and how it is dressed."""

from dataclasses import dataclass

from webtown.kit.variant import Variant

# The header and buttons, what is darker and lighter than them, and the color of a bargain.
_COLORS = (
    {"brand": "#11564c", "night": "#0c2925", "wash": "#e6f1ec", "spark": "#c8431d"},
    {"brand": "#27397f", "night": "#141c42", "wash": "#eaedf9", "spark": "#b93a5b"},
    {"brand": "#7a2444", "night": "#33101e", "wash": "#f9eaef", "spark": "#a35a00"},
    {"brand": "#155a75", "night": "#0b2733", "wash": "#e4f1f6", "spark": "#b8481a"},
)


@dataclass(frozen=True)
class Brand:
    name: str
    slogan: str
    colors: dict[str, str]
    display_font: str
    corner: int

    @property
    def sender(self) -> str:
        return f"concierge@{self.name.lower()}.example"


def brand_of(variant: Variant) -> Brand:
    names = "Wanderwick", "Tarrowby", "Roamstead", "Lodgelark", "Sojournel"
    slogans = "Wake up somewhere new", "Stay a little longer", "A good trip starts with a good bed"
    return Brand(
        variant.choose("agency", *names),
        variant.choose("slogan", *slogans),
        variant.choose("agency colors", *_COLORS),
        variant.choose("display font", "fraunces", "lora"),
        variant.choose("corner", 14, 6, 20),
    )
