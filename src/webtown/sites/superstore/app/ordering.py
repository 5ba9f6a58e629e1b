"""Place an order and move it to another slot."""

from collections.abc import Mapping, Sequence
from datetime import date

from webtown.kit import Claim, Form, Orders, Row, Stock, World
from webtown.sites.superstore.app.basket import picks_from
from webtown.sites.superstore.app.club import membership_of
from webtown.sites.superstore.app.pricing import Handover, Pick, charges, in_slot
from webtown.sites.superstore.app.rules import rules_of
from webtown.sites.superstore.app.stores import Slot


def read_contact(form: Form) -> dict[str, object]:
    """A guest's."""
    return {
        "user_id": None,
        "contact": form.name("contact", "Enter your name, using letters."),
        "email": form.email("email", "That doesn't look like an email address."),
        "phone": form.phone("phone", "Enter a 10-digit mobile number."),
    }


def contact_of(user: Row) -> dict[str, object]:
    name = f"{user['first_name']} {user['last_name']}"
    return {"user_id": user["id"], "contact": name, "email": user["email"], "phone": user["phone"]}


def read_instructions(world: World, form: Form) -> str:
    longest = rules_of(world.variant).longest_instructions
    return form.paragraph("instructions", longest, f"Keep it to {longest} characters or fewer.")


def place(world: World, picks: Sequence[Pick], handover: Handover, details: Row) -> Row:
    """`details` has the contact and the card. Raises `SoldOutError` for a slot or a product."""
    slot = handover.slot
    assert slot
    in_club = bool(membership_of(world, details["user_id"]))
    return Orders(world).place(
        _new_number(world),
        [pick.line for pick in picks],
        _claims(picks, slot),
        charges(world.variant, picks, handover, in_club),
        method=slot.method,
        store=slot.store.key,
        address=handover.address,
        due=slot.day,
        hour=slot.hour,
        **details,
    )


def reschedule(world: World, order: Row, slot: Slot) -> None:
    """Raises `SoldOutError`, and keeps the old slot, if the new one is full."""
    Stock(world).hold(
        order["number"], _claims(picks_from(world, Orders(world).items_of(order)), slot)
    )
    charges = in_slot(rules_of(world.variant), order["charges"], slot)
    Orders(world).change(order, charges, due=slot.day, hour=slot.hour)


def is_open(world: World, order: Mapping[str, str]) -> bool:
    """Whether it can still be changed or canceled."""
    return order["status"] == "placed" and date.fromisoformat(order["due"]) > world.today


def _claims(picks: Sequence[Pick], slot: Slot) -> list[Claim]:
    packs = [pick for pick in picks if not pick.product.by_weight]
    units = (Claim(p.product.sku, p.product.supply, int(p.quantity)) for p in packs)
    return [slot.claim, *units]


def _new_number(world: World) -> str:
    return world.unused(
        "orders", "number", lambda: str(world.dice("order").between(10_000_000, 99_999_999))
    )
