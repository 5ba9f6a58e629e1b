"""What an order costs: goods, multi-buy savings, fees and tax."""

from collections.abc import Sequence
from dataclasses import dataclass

from webtown.kit import Address, Item, Line, Variant, sales_tax
from webtown.sites.superstore.app.goods import Product
from webtown.sites.superstore.app.rules import Rules, rules_of
from webtown.sites.superstore.app.stores import Slot, Store

BEST_MATCH, NO_SUBSTITUTE = "best match", "none"
EVENING_FEE, TAX = "Evening fee", "Tax"


@dataclass(frozen=True)
class Pick:
    """So much of a product, and what to bring if the shelf is empty."""

    product: Product
    quantity: float = 1
    substitute: str = BEST_MATCH  # or NO_SUBSTITUTE, or the SKU of a backup

    @property
    def line(self) -> Line:
        product = self.product
        options = {"size": product.size, "substitute": self.substitute}
        item = Item(product.sku, product.family, product.title, product.price, options)
        return Line(item, self.quantity)

    @property
    def savings(self) -> int:
        """Each whole group gets the multi-buy price, and the rest pay the shelf price."""
        deal = self.product.multi_buy
        if not deal:
            return 0
        return int(self.quantity // deal.count) * (deal.count * self.product.price - deal.price)

    @property
    def cost(self) -> int:
        return self.line.amount - self.savings


@dataclass(frozen=True)
class Handover:
    """How, where and when the goods change hands, as far as that is chosen."""

    method: str = "pickup"
    store: Store | None = None
    address: Address | None = None
    slot: Slot | None = None

    @classmethod
    def at(cls, slot: Slot, address: Address | None = None) -> "Handover":
        return cls(slot.method, slot.store, address, slot)


def subtotal(picks: Sequence[Pick]) -> int:
    return sum(pick.cost for pick in picks)


def shortfall(rules: Rules, picks: Sequence[Pick], method: str) -> int:
    return max(0, rules.minimums[method] - subtotal(picks))


def handling_fee(rules: Rules, method: str, in_club: bool) -> int:
    return 0 if in_club else rules.fees[method]


def evening_fee(rules: Rules, slot: Slot) -> int:
    return rules.evening_fee if slot.method == "delivery" and slot.hour >= rules.evening_from else 0


def charges(
    variant: Variant, picks: Sequence[Pick], handover: Handover, in_club: bool
) -> dict[str, int]:
    """The fees and the tax are known once there is a store or an address."""
    rules = rules_of(variant)
    found = {"Items": sum(pick.line.amount for pick in picks)}
    if savings := sum(pick.savings for pick in picks):
        found["Multi-buy savings"] = -savings
    if not handover.store:
        return found
    found[f"{handover.method.capitalize()} fee"] = handling_fee(rules, handover.method, in_club)
    state = handover.address["state"] if handover.address else handover.store.town.state
    found[TAX] = sales_tax(variant, state, subtotal([p for p in picks if p.product.taxable]))
    return in_slot(rules, found, handover.slot) if handover.slot else found


def in_slot(rules: Rules, before: dict[str, int], slot: Slot) -> dict[str, int]:
    """The same charges, with the evening fee if this slot has it and without if not."""
    after = {label: cents for label, cents in before.items() if label not in (EVENING_FEE, TAX)}
    if fee := evening_fee(rules, slot):
        after[EVENING_FEE] = fee
    return after | {TAX: before[TAX]}
