"""A product's reviews and questions: those that it starts with, and those that members add."""

from datetime import date

from webtown.kit import World
from webtown.sites.market.app.catalog import catalog_of
from webtown.sites.market.app.goods import Product, Review, signature


def reviews_of(world: World, product: Product) -> list[Review]:
    """Newest first."""
    written = [
        Review(
            signature(row["first_name"], row["last_name"]),
            row["stars"],
            row["headline"],
            row["text"],
            day=date.fromisoformat(row["written_on"]),
            verified=has_bought(world, row["user_id"], product),
        )
        for row in world.rows(
            "SELECT * FROM reviews JOIN users ON users.id = user_id WHERE product = ?"
            " ORDER BY reviews.id DESC",
            product.id,
        )
    ]
    return [*written, *catalog_of(world).reviews(product)]


def has_bought(world: World, user_id: int, product: Product) -> bool:
    sql = (
        "SELECT 1 FROM order_items JOIN orders ON orders.id = order_id"
        " WHERE user_id = ? AND product = ? AND status = 'placed'"
    )
    return bool(world.rows(sql, user_id, product.id))


def questions_of(world: World, product: Product) -> list[tuple[str, str]]:
    """Each with its answer, which is empty for one that a member has asked."""
    asked = reversed(world.all("questions", product=product.id))
    return [*((row["question"], "") for row in asked), *catalog_of(world).questions(product)]
