"""A visitor's cart, the limits on what goes in it, and the handover chosen for it."""

import re
from collections.abc import Iterable
from dataclasses import replace

from webtown.kit import Cart, Form, Row, Stock, Visit, World, counted
from webtown.sites.superstore.app.catalog import catalog
from webtown.sites.superstore.app.goods import Product
from webtown.sites.superstore.app.pricing import BEST_MATCH, Handover, Pick
from webtown.sites.superstore.app.rules import rules_of
from webtown.sites.superstore.app.stores import slot_at, store_delivering_to, stores

WEIGHT_STEP = 0.25
_BACKUPS = 6


def picks_from(world: World, rows: Iterable[Row]) -> list[Pick]:
    """Rows of a cart, an order or a list."""
    return [
        Pick(
            catalog(world)[row["sku"]],
            row["quantity"],
            row["options"]["substitute"] if "options" in row else BEST_MATCH,
        )
        for row in rows
    ]


def picks_in_cart(visit: Visit) -> list[Pick]:
    return picks_from(visit.world, Cart(visit).rows())


def pick_in_cart(visit: Visit, product: Product) -> Pick:
    """With a quantity of 0 if it is not there."""
    held = picks_from(visit.world, Cart(visit).rows(sku=product.sku))
    return held[0] if held else Pick(product, 0)


def put(visit: Visit, pick: Pick) -> None:
    Cart(visit).put(pick.line.item, pick.quantity)
    if pick.quantity:
        visit.world.emit("carted", product=pick.product.family)


def add_all(visit: Visit, picks: Iterable[Pick]) -> str:
    """On top of what the cart holds, as far as stock and limits allow. Says what happened."""
    world = visit.world
    added, missing = 0, []
    for pick in picks:
        if not (left := units_left(world, pick.product)):
            missing.append(f" {pick.product.title} is out of stock.")
            continue
        held = pick_in_cart(visit, pick.product)
        wanted, most = held.quantity + pick.quantity, min(limit(world, pick.product), left)
        if wanted > most:
            missing.append(f" {pick.product.title} is limited to {most}.")
        if held.quantity < most:
            put(visit, replace(held, quantity=min(wanted, most)))
            added += 1
    return f"Added {counted(added, 'item')} to your cart.{''.join(missing)}"


def units_left(world: World, product: Product) -> int:
    return Stock(world).left(product.sku, product.supply)


def limit(world: World, product: Product) -> int:
    rules = rules_of(world.variant)
    return rules.most_pounds if product.by_weight else rules.most_units


def read_quantity(world: World, form: Form, product: Product) -> float:
    """Within the limit for one order; 0 stands for none."""
    text, most = form.get("quantity"), limit(world, product)
    quantity = float(text) if re.fullmatch(r"[0-9]{1,4}|[0-9]{0,4}\.[0-9]{1,3}", text) else None
    if product.by_weight:
        step, off_step, most_said = WEIGHT_STEP, "Enter a weight in steps of 0.25 lb.", f"{most} lb"
    else:
        step, off_step, most_said = 1, "Enter a whole number.", str(most)
    form.require("quantity", quantity is not None and quantity % step == 0, off_step)
    form.require("quantity", (quantity or 0) <= most, f"The limit is {most_said} per order.")
    return quantity or 0


def backups(world: World, product: Product) -> list[Product]:
    """The same goods: first of the same kind, then nearest in size, then by name."""
    alike = [
        other
        for other in catalog(world).values()
        if (other.goods, other.aisle) == (product.goods, product.aisle)
        and other is not product
        and units_left(world, other)
    ]
    alike.sort(key=lambda o: (o.kind != product.kind, abs(o.amount - product.amount), o.title))
    return alike[:_BACKUPS]


def handover_of(visit: Visit) -> Handover:
    world, chosen = visit.world, visit.session.data.get("handover", {})
    method = chosen.get("method", "pickup")
    if method == "pickup":
        address, store = None, stores(world).get(chosen.get("store", ""))
    else:
        address = chosen.get("address")
        store = store_delivering_to(world, address) if address else None
    day, hour = chosen.get("slot") or ("", "")
    slot = slot_at(world, store, method, day, hour) if store else None
    return Handover(method, store, address, slot)


def choose(visit: Visit, **choices: object) -> None:
    """Any other choice gives up the slot, which belongs to one store and method."""
    data = visit.session.data
    data["handover"] = data.get("handover", {}) | {"slot": None} | choices
