"""Products, carts and slots as the JSON that the app draws."""

from collections.abc import Iterable, Mapping
from datetime import date
from itertools import groupby
from typing import Any

from webtown.kit import (
    Orders,
    Row,
    Stock,
    Visit,
    World,
    dollars,
    fingerprint,
    long_day,
    one_line,
    short_day,
)
from webtown.sites.superstore.app import basket, ordering, pricing
from webtown.sites.superstore.app.catalog import catalog
from webtown.sites.superstore.app.club import membership_of
from webtown.sites.superstore.app.goods import PLENTY, Product
from webtown.sites.superstore.app.pricing import Pick
from webtown.sites.superstore.app.rules import rules_of
from webtown.sites.superstore.app.stores import ROOMY, Store, o_clock, slots, stores, window

Json = dict[str, Any]


def unit_price(product: Product) -> str:
    tenths = product.unit_price
    money = f"{tenths // 10}.{tenths % 10}¢" if tenths < 1000 else dollars(tenths // 10)
    return f"{money}/{product.unit}" if product.amount else ""


def tile(world: World, product: Product) -> Json:
    return {
        "sku": product.sku,
        "title": product.title,
        "size": product.size,
        "price": product.price,
        "was": product.was,
        "unitPrice": unit_price(product),
        "multiBuy": str(product.multi_buy or ""),
        "byWeight": product.by_weight,
        "stars": product.stars / 10,
        "ratings": product.ratings,
        "diets": product.diets,
        "limit": basket.limit(world, product),
        "left": None if product.supply == PLENTY else basket.units_left(world, product),
    }


def tiles(world: World, products: Iterable[Product]) -> list[Json]:
    shown = list(products)
    world.emit("shown", skus=[p.sku for p in shown], families=sorted({p.family for p in shown}))
    return [tile(world, product) for product in shown]


def line(world: World, pick: Pick) -> Json:
    backup = catalog(world).get(pick.substitute)
    return tile(world, pick.product) | {
        "quantity": pick.quantity,
        "cost": pick.cost,
        "savings": pick.savings,
        "substitute": pick.substitute,
        "backup": backup.title if backup else None,
    }


def receipt(charges: Mapping[str, int]) -> Json:
    return {"charges": list(charges.items()), "total": sum(charges.values())}


def store_card(store: Store) -> Json:
    return {
        "key": store.key,
        "name": store.name,
        "address": store.address,
        "phone": store.phone,
        "hours": f"{o_clock(store.opens)}–{o_clock(store.closes)}",
        "counters": store.counters,
    }


def timetable(world: World, store: Store, method: str, fee: int) -> list[Json]:
    """Each day with its slots. `fee` is what the visitor pays in any of them."""
    world.emit("slots", store=store.key, method=method)
    rules, taken = rules_of(world.variant), Stock(world).claimed()
    days = []
    for day, offered in groupby(slots(world, store, method), lambda slot: slot.day):
        entries = []
        for slot in offered:
            left = max(0, slot.places - taken[slot.claim.key])
            entries.append(
                {
                    "hour": slot.hour,
                    "window": slot.window,
                    "left": left if left < ROOMY // 10 else None,
                    "fee": fee + pricing.evening_fee(rules, slot),
                }
            )
        days.append({"day": str(day), "label": short_day(day), "slots": entries})
    return days


def spelled_out(day: str) -> str:
    return long_day(date.fromisoformat(day))


def _status(world: World, row: Row) -> str:
    if row["status"] == "canceled":
        return "Canceled"
    if ordering.is_open(world, row):
        return "Scheduled"
    if row["due"] == str(world.today):
        return "Due today"
    return "Picked up" if row["method"] == "pickup" else "Delivered"


def order(world: World, row: Row) -> Json:
    store, items = stores(world)[row["store"]], Orders(world).items_of(row)
    plain = ("number", "method", "contact", "email", "phone", "instructions", "card")
    return {
        **{key: row[key] for key in plain},
        **receipt(row["charges"]),
        "status": _status(world, row),
        "isOpen": ordering.is_open(world, row),
        "isComing": row["status"] == "placed" and row["due"] >= str(world.today),
        "placedOn": spelled_out(row["placed_on"]),
        "slot": {
            "day": row["due"],
            "hour": row["hour"],
            "label": f"{short_day(date.fromisoformat(row['due']))}, {window(row['hour'])}",
        },
        "place": one_line(row["address"]) if row["address"] else store.name,
        "lines": [line(world, pick) for pick in basket.picks_from(world, items)],
    }


def wallet(world: World, user_id: int | None) -> Json:
    """A member's addresses and cards; a guest has none."""
    return {
        "addresses": [
            {"id": row["id"], "name": row["name"], "line": one_line(row)}
            for row in world.all("addresses", user_id=user_id)
        ],
        "cards": world.all("cards", user_id=user_id),
    }


def frame(visit: Visit) -> Json:
    """What surrounds every screen: who is shopping, the cart and its handover."""
    world, user = visit.world, visit.user
    picks, handover = basket.picks_in_cart(visit), basket.handover_of(visit)
    in_club, slot = bool(membership_of(world, visit.session.user_id)), handover.slot
    profile = ("first_name", "last_name", "email", "phone")
    around: Json = {
        "csrf": visit.session.csrf_token,
        "user": user and {key: user[key] for key in profile} | {"inClub": in_club},
        "cart": {
            "lines": [line(world, pick) for pick in picks],
            "subtotal": pricing.subtotal(picks),
            "shortfall": pricing.shortfall(rules_of(world.variant), picks, handover.method),
            **receipt(pricing.charges(world.variant, picks, handover, in_club)),
        },
        "handover": {
            "method": handover.method,
            "store": handover.store and store_card(handover.store),
            "address": handover.address and one_line(handover.address),
            "slot": slot and {"day": str(slot.day), "hour": slot.hour, "label": str(slot)},
        },
    }
    return around | {"shown": {name: fingerprint(part) for name, part in shown(around).items()}}


def shown(around: Json) -> Json:
    """The parts of a frame that a screen's form confirms, and that another tab could change."""
    cart, handover, user = around["cart"], around["handover"], around["user"]
    lines = [(each["sku"], each["quantity"], each["substitute"]) for each in cart["lines"]]
    return {
        "order": (lines, cart["charges"], handover),
        "place": handover | {"slot": None},
        "profile": user and user | {"inClub": None},
    }
