"""What a shopper has picked, what it costs, and what can keep it from being handed over."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from webtown.kit import Claim, Item, Row, sales_tax
from webtown.sites.electronics.app.floor import Floor
from webtown.sites.electronics.app.offers import OpenBox
from webtown.sites.electronics.app.products import Product
from webtown.sites.electronics.app.rules import SPEEDS
from webtown.sites.electronics.app.stores import Store

NEW = "New"


@dataclass(frozen=True)
class Pick:
    product: Product
    quantity: int = 1
    plan: int = 0  # the years of its protection plan
    unit: OpenBox | None = None

    @property
    def item(self) -> Item:
        sold, unit = self.unit or self.product, self.unit
        options = {
            "condition": unit.condition if unit else NEW,
            "open_box_unit": unit.sku if unit else "",
            "plan": self.plan,
        }
        # A cart has a line for each SKU, and a plan covers all of its line.
        sku = f"{sold.sku}+{self.plan}" if self.plan and not unit else sold.sku
        return Item(sku, self.product.sku, self.product.name, sold.price, options)

    @property
    def amount(self) -> int:
        return self.item.price * self.quantity


def pick_in(floor: Floor, row: Row) -> Pick:
    """From a row of a cart or of an order."""
    product = floor.products[row["product"]]
    return Pick(product, row["quantity"], row["options"]["plan"], floor.unit(row["sku"]))


@dataclass(frozen=True)
class Basket:
    floor: Floor
    picks: Sequence[Pick]

    @property
    def new(self) -> Counter[Product]:
        """How many new units it has of each product, whatever their plans."""
        return Counter(p.product for p in self.picks if not p.unit for _ in range(p.quantity))

    @property
    def excess(self) -> str:
        """Why it holds too many of something, or nothing."""
        limit = self.floor.rules.max_quantity
        over = [product.name for product, units in self.new.items() if units > limit]
        return f"There's a limit of {limit} per order on the {over[0]}." if over else ""

    @property
    def bundle_savings(self) -> int:
        """Once for each full set of new items, however they got into the cart."""
        new = self.new
        return sum(
            bundle.saving * min(new[product] for product in bundle.products)
            for bundle in self.floor.bundles.values()
        )

    @property
    def goods(self) -> int:
        return sum(pick.amount for pick in self.picks) - self.bundle_savings

    @property
    def subtotals(self) -> dict[str, int]:
        plans_for = self.floor.rules.plans_for
        plans = sum(plans_for(p.item.price)[p.plan] * p.quantity for p in self.picks if p.plan)
        amounts = {
            "Items": sum(pick.amount for pick in self.picks),
            "Bundle savings": -self.bundle_savings,
            "Protection plans": plans,
        }
        return {label: cents for label, cents in amounts.items() if cents}

    def charges(self, method: str, state: str) -> dict[str, int]:
        """Tax is due on everything but delivery."""
        rules, charges = self.floor.rules, self.subtotals
        tax = sales_tax(self.floor.world.variant, state, sum(charges.values()))
        if method in SPEEDS:
            charges["Delivery"] = rules.delivery_fee(method, self.goods)
            if large := sum(pick.quantity for pick in self.picks if pick.product.is_large):
                charges["Large-item handling"] = large * rules.large_item_fee
        return charges | {"Sales tax": tax}

    def claims(self, store: Store | None) -> list[Claim]:
        return [
            Claim(p.unit.sku, 1) if p.unit else self.floor.claim(p.product, store, p.quantity)
            for p in self.picks
        ]

    def obstacle(self, method: str, store: Store | None) -> str:
        """Why it cannot be had this way, or nothing."""
        if method == "curbside" and store and not store.curbside:
            return f"{store.name} doesn't offer curbside pickup."
        if method == "express" and any(pick.product.is_large for pick in self.picks):
            return "Large items can't go by express delivery."
        shortages = (self._shortage(pick, store) for pick in self.picks)
        return self.excess or next(filter(None, shortages), "")

    def _shortage(self, pick: Pick, store: Store | None) -> str:
        name, unit = pick.product.name, pick.unit
        if unit and self.floor.is_sold(unit):
            return f"The open-box {name} has just been sold."
        if unit:
            elsewhere = f"The open-box {name} is for pickup at {unit.store.name} only."
            return "" if unit.store == store else elsewhere
        left = self.floor.left(pick.product, store)
        where = f"at {store.name}" if store else "for delivery"
        if not left:
            return f"{name} is sold out {where}."
        return f"We have only {left} of {name} {where}." if left < self.new[pick.product] else ""
