"""The catalog of a small world, which its data file holds. `cases/brief.md` gives the format."""

from datetime import date
from typing import Any

from webtown.sites.market.app.goods import (
    PLENTY,
    Catalog,
    Color,
    Kind,
    Offer,
    Product,
    Review,
    Seller,
    tally,
)

PLAIN_FIELDS = (
    "id",
    "title",
    "brand",
    "material",
    "pattern",
    "list_price",
    "bought",
    "sponsored",
    "warranty",
    "origin",
    "ounces",
)


class ReadCatalog(Catalog):
    def __init__(self, data: dict[str, Any]) -> None:
        self._rows = {row["id"]: row for row in data["products"]}
        sellers = {row["name"]: Seller(**row) for row in data["sellers"]}
        colors = {row["name"]: Color(**row) for row in data["colors"]}
        kinds = {r["name"]: Kind(**r | {"sizes": tuple(r["sizes"])}) for r in data["categories"]}
        products = (
            Product(
                kind=kinds[row["category"]],
                colors=tuple(colors[name] for name in row["colors"]),
                offers=tuple(Offer(**o | {"seller": sellers[o["seller"]]}) for o in row["offers"]),
                stars=tally(review["stars"] for review in row["reviews"]),
                **{field: row[field] for field in PLAIN_FIELDS},
            )
            for row in data["products"]
        )
        super().__init__(sellers.values(), products)

    def supply(self, product: Product, color: Color, size: str) -> int:
        scarce = {(s["color"], s["size"]): s["units"] for s in self._rows[product.id]["scarce"]}
        return int(scarce.get((color.name, size), PLENTY))

    def reviews(self, product: Product) -> list[Review]:
        rows = self._rows[product.id]["reviews"]
        return [Review(**row | {"day": date.fromisoformat(row["day"])}) for row in rows]

    def questions(self, product: Product) -> list[tuple[str, str]]:
        return [(row["question"], row["answer"]) for row in self._rows[product.id]["questions"]]
