"""What customers say about a product."""

from dataclasses import dataclass
from datetime import date, timedelta

from webtown.kit import EPOCH, Row, Variant, draw_person, share
from webtown.sites.electronics.app.categories import settings
from webtown.sites.electronics.app.products import Product, Tally

_MOODS = {1: "let_down", 2: "let_down", 3: "torn", 4: "pleased", 5: "pleased"}


@dataclass(frozen=True)
class Review:
    author: str
    stars: int
    title: str
    text: str
    written_on: date


def mean_of(tally: Tally) -> float:
    """To a tenth, as the pages show it."""
    return share(sum(stars * n for stars, n in enumerate(tally, start=1)), 10, sum(tally)) / 10


def signature(first_name: str, last_name: str) -> str:
    return f"{first_name} {last_name[0]}."


def review_in(row: Row) -> Review:
    day = date.fromisoformat(row["written_on"])
    return Review(row["author"], row["stars"], row["title"], row["text"], day)


def draw_reviews(variant: Variant, product: Product) -> list[Review]:
    """Those that its tally counts, newest first."""
    found = []
    dice = variant.dice("reviews", product.sku)
    day = EPOCH.date()
    for stars in dice.shuffled(s for s, n in enumerate(product.tally, start=1) for _ in range(n)):
        words, person = settings("reviews")[_MOODS[stars]], draw_person(dice, day)
        text = f"{dice.pick(words['openings'])} {dice.pick(words['remarks'])}"
        text = text.format(noun=product.category.noun, aspect=dice.pick(product.category.aspects))
        day -= timedelta(days=dice.between(1, 6))
        author = signature(person.first_name, person.last_name)
        found.append(Review(author, stars, dice.pick(words["titles"]), text, day))
    return found
