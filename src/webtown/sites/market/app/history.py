"""What a member has ordered, wished for and saved when a world begins, as plain data."""

from datetime import timedelta

from webtown.kit import EPOCH, Dice, Row
from webtown.sites.market.app.goods import PLENTY, Catalog, Product
from webtown.sites.market.app.picks import Pick, picks_of

# The range of each order's age in days: past returning, delivered twice, on its way, and new.
_AGES = ((52, 70), (20, 26), (12, 17), (4, 4), (0, 0))
_KINDS, _CARDS = 18, 2


def draw_history(catalog: Catalog, dice: Dice) -> Row:
    products, orders = _several_kinds(catalog, dice), []
    for low, high in _AGES:
        bought = [products.pop() for _ in range(dice.between(1, 2))]
        day = EPOCH.date() - timedelta(days=dice.between(low, high))
        items = _lines(catalog, dice, bought)
        orders.append({"placed_on": day.isoformat(), "items": items, "card": dice.below(_CARDS)})
    return {
        "orders": orders,
        "wishes": [{"product": each.id, "color": each.colors[0].name} for each in products[:3]],
        "saved": _lines(catalog, dice, products[3:5]),
    }


def plentiful(catalog: Catalog, dice: Dice, product: Product) -> Pick | None:
    """Some color and size that is in no danger of selling out."""
    picks = dice.shuffled(picks_of(product))
    return next((p for p in picks if catalog.supply(product, p.color, p.size) == PLENTY), None)


def _several_kinds(catalog: Catalog, dice: Dice) -> list[Product]:
    """Where there are kinds enough no two are of one, so that "the teapot" names one order."""
    found = []
    for listed in dice.sample(catalog.kinds.values(), _KINDS):
        found += listed if len(catalog.kinds) < _KINDS else [dice.pick(listed)]
    return [product for product in dice.shuffled(found) if plentiful(catalog, dice, product)]


def _lines(catalog: Catalog, dice: Dice, products: list[Product]) -> list[Row]:
    picks = filter(None, (plentiful(catalog, dice, product) for product in products))
    return [{"product": p.product.id, "color": p.color.name, "size": p.size} for p in picks]
