"""A product's reviews and questions: those that it starts with, and those that members add."""

from dataclasses import dataclass
from datetime import date, timedelta

from webtown.kit import EPOCH, Variant, World, draw_person, per_variant, read_toml
from webtown.sites.market.app.catalog import DATA, Product

_PHRASES = read_toml(DATA / "opinions.toml")
_MOODS = ("bad", "bad", "mixed", "good", "good")


@dataclass(frozen=True)
class Review:
    author: str
    stars: int
    headline: str
    text: str
    day: date
    verified: bool
    helpful: int = 0


def reviews_of(world: World, product: Product) -> list[Review]:
    """Newest first."""
    written = [
        Review(
            _signature(row["first_name"], row["last_name"]),
            row["stars"],
            row["headline"],
            row["text"],
            day=world.today,
            verified=has_bought(world, row["user_id"], product),
        )
        for row in world.rows(
            "SELECT * FROM reviews JOIN users ON users.id = user_id WHERE product = ?"
            " ORDER BY reviews.id DESC",
            product.id,
        )
    ]
    return [*written, *_first_reviews(world.variant, product)]


def has_bought(world: World, user_id: int, product: Product) -> bool:
    sql = (
        "SELECT 1 FROM order_items JOIN orders ON orders.id = order_id"
        " WHERE user_id = ? AND product = ? AND status = 'placed'"
    )
    return bool(world.rows(sql, user_id, product.id))


def questions_of(world: World, product: Product) -> list[tuple[str, str]]:
    """Each with its answer, which is empty for one that a member has just asked."""
    facts = {**vars(product), "material": product.material.lower()}
    answered = [
        (each["question"], each["answer"].format(**facts))
        for each in world.variant.dice("questions", product.id).shuffled(_PHRASES["questions"])
    ]
    asked = reversed(world.all("questions", product=product.id))
    return [*((row["question"], "") for row in asked), *answered]


@per_variant
def _first_reviews(variant: Variant, product: Product) -> list[Review]:
    dice, day, reviews = variant.dice("reviews", product.id), EPOCH.date(), []
    given = [stars for stars, count in enumerate(product.stars, start=1) for _ in range(count)]
    noun = product.kind.noun.lower()
    noun = f"pair of {noun}" if noun.endswith("s") and not noun.endswith("ss") else noun
    for stars in dice.shuffled(given):
        phrases, author = _PHRASES[_MOODS[stars - 1]], draw_person(dice, day)
        day -= timedelta(days=dice.between(1, 9))
        text = f"{dice.pick(phrases['openings'])} {dice.pick(phrases['closings'])}"
        reviews.append(
            Review(
                _signature(author.first_name, author.last_name),
                stars,
                dice.pick(phrases["headlines"]),
                text.format(noun=noun),
                day,
                verified=dice.chance(80),
                helpful=dice.below(60),
            )
        )
    return reviews


def _signature(first_name: str, last_name: str) -> str:
    return f"{first_name} {last_name[0]}."
