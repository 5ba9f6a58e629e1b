"""Selling under a rush, and keeping one customer out of another's things."""

import asyncio
import re

import pytest

from webtown.kit.domains.members import members
from webtown.kit.domains.payments import GOOD_CARDS
from webtown.sites.electronics.cases import scenes

pytestmark = pytest.mark.anyio

CARD = {"holder": "Robin Ashby", "card": GOOD_CARDS[0], "expiry": "08/29", "code": "314"}
CONTACT = {"buyer": "Robin Ashby", "email": "robin@example.com", "phone": "415-555-0134"}


async def ready_to_pay(client, offer, store):
    """The fields that place the order."""
    await client.submit("/parts/drawer", offer=offer)
    pickup = {"way": "pickup", "kind": "in-store", "store": store.slug}
    page = await client.submit("/checkout/fulfillment", **pickup, **CONTACT)
    token = (await client.submit("/secure/card", **CARD)).json()["token"]
    shown = re.search(r'name="shown" value="(\w+)"', page.text)[1]
    return {"csrf": await client.token(), "token": token, "shown": shown}


def new_orders(world):
    return world.all("orders", email=CONTACT["email"])


@pytest.mark.parametrize("kind", ["new", "open-box"])
async def test_twenty_buyers_of_the_last_unit_make_one_order(world, floor, visitor, kind):
    unit, last = scenes.units(floor)[0], scenes.scarce(floor)
    assert floor.left(last, floor.my_store) == 1
    offer = (last.sku, floor.my_store) if kind == "new" else (unit.sku, unit.store)
    buyers = [visitor(world) for _ in range(20)]
    forms = [await ready_to_pay(buyer, *offer) for buyer in buyers]
    pages = await asyncio.gather(
        *(
            buyer.post("/checkout/payment", data=form)
            for buyer, form in zip(buyers, forms, strict=True)
        )
    )
    assert len(new_orders(world)) == sum(page.url.path.endswith("/thanks") for page in pages) == 1
    assert (
        sum(bool(re.search("is sold out at|has just been sold", page.text)) for page in pages) == 19
    )


async def test_a_token_pays_once_and_only_in_its_own_session(world, floor, client, visitor):
    offer, other = (scenes.everyday(floor)[0].sku, floor.my_store), visitor(world)
    mine, theirs = await ready_to_pay(client, *offer), await ready_to_pay(other, *offer)
    await other.post("/checkout/payment", data=theirs | {"token": mine["token"]})
    assert new_orders(world) == []
    await client.post("/checkout/payment", data=mine)
    await ready_to_pay(client, *offer)
    await client.post("/checkout/payment", data=mine)
    assert len(new_orders(world)) == 1
    assert CARD["card"] not in str(world.all("_sessions"))


async def test_a_total_that_was_not_shown_is_not_charged(world, floor, client):
    first, second = scenes.everyday(floor)[:2]
    form = await ready_to_pay(client, first.sku, floor.my_store)
    await client.submit("/parts/drawer", offer=second.sku)
    assert "Your order has changed" in (await client.post("/checkout/payment", data=form)).text
    assert new_orders(world) == []


@pytest.mark.parametrize("owner", [1, None])
@pytest.mark.parametrize("signed_in", [True, False])
async def test_someone_elses_order_is_not_found_by_any_route(world, client, owner, signed_in):
    order = world.all("orders", user_id=owner, method="in-store", progress="open")[0]
    url = f"/orders/{order['number']}"
    if signed_in:
        await client.sign_in(members(world)[1])
    # A member's order stays shut even to someone who knows its email.
    email = order["email"] if owner else "guess@example.com"
    await client.submit("/order-status", number=order["number"], email=email)
    replies = [await client.get(url + end) for end in ("", "/thanks", "/pickup-person")]
    for end in ("/cancel", "/pickup-person"):
        replies.append(await client.submit(url + end, pickup_person="Robin Ashby"))
    assert [reply.status_code for reply in replies] == [404] * 5
    assert world.get("orders", order["id"]) == order


async def test_someone_elses_address_card_and_cart_are_not_found(world, floor, client, visitor):
    offer = scenes.everyday(floor)[0].sku
    await visitor(world).submit("/parts/drawer", offer=offer)
    await client.sign_in(members(world)[1])
    paying = await ready_to_pay(client, offer, floor.my_store)
    replies = [
        await client.get("/my/addresses/1"),
        await client.submit("/my/addresses/1/remove"),
        await client.submit("/my/cards/1/remove"),
        await client.submit("/cart/1", remove="1"),
        await client.submit("/checkout/fulfillment", way="delivery", address="1", **CONTACT),
        await client.post("/checkout/payment", data=paying | {"saved_card": "1"}),
    ]
    assert [reply.status_code for reply in replies] == [404] * 6


async def test_an_order_that_has_shipped_cannot_be_canceled(world, client):
    order = world.find("orders", user_id=1, progress="shipped")
    await client.sign_in(members(world)[0])
    await client.submit(f"/orders/{order['number']}/cancel")
    assert world.get("orders", order["id"]) == order


async def test_a_plan_is_charged_on_its_own_units_alone(world, floor, client):
    product = scenes.everyday(floor)[0]
    for plan in ("3", "0", "0"):
        await client.submit("/parts/drawer", offer=product.sku, plan=plan)

    def lines():
        return [(row["options"]["plan"], row["quantity"]) for row in world.all("cart_items")]

    assert lines() == [(3, 1), (0, 2)]
    assert "limit of 4" in (await client.submit("/cart/1", quantity="3", plan="3")).text
    await client.submit("/cart/1", quantity="2", plan="5")
    assert lines() == [(5, 2), (0, 2)]
    await client.submit("/cart/1", quantity="2", plan="0")
    assert lines() == [(0, 4)]
    assert "no longer in your cart" in (await client.submit("/cart/1", remove="1")).text


async def test_paying_again_with_a_new_token_leads_to_the_same_order(world, floor, client):
    form = await ready_to_pay(client, scenes.everyday(floor)[0].sku, floor.my_store)
    first = await client.post("/checkout/payment", data=form)
    second = await client.post("/checkout/payment", data=form | {"token": "tok_other"})
    (order,) = new_orders(world)
    assert first.url.path == second.url.path == f"/orders/{order['number']}/thanks"
