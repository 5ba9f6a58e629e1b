"""Ordering through the app's own API: what can run out, and who may see what."""

import asyncio
from datetime import timedelta

import pytest

from webtown.kit.domains.members import members
from webtown.kit.domains.payments import CARD_CODE, CARD_EXPIRY, GOOD_CARDS
from webtown.kit.domains.stock import Claim, Stock
from webtown.kit.shop.orders import Orders
from webtown.sites.superstore.app.catalog import catalog
from webtown.sites.superstore.app.pricing import Pick
from webtown.sites.superstore.cases import scenes

pytestmark = pytest.mark.anyio

GUEST = {
    "contact": "Sam Doe",
    "email": "sam@example.com",
    "phone": "415-555-0100",
    "holder": "Sam Doe",
    "card": GOOD_CARDS[0],
    "expiry": CARD_EXPIRY,
    "code": CARD_CODE,
}


async def ready(client, slot, *picks):
    """Returns the form that places the order."""
    token = {"csrf": await client.token()}
    for pick in picks:
        await client.post(
            "/api/cart", data=token | {"sku": pick.product.sku, "quantity": pick.quantity}
        )
    await client.post("/api/handover/store", data=token | {"store": slot.store.key})
    reply = await client.post(
        "/api/handover/slot", data=token | {"day": slot.day, "hour": slot.hour}
    )
    return token | GUEST | {"shown": reply.json()["shown"]["order"]}


async def rush(world, visitor, slot, *picks):
    """The statuses that twenty buyers get, and how many orders they make."""
    before, clients = len(world.all("orders")), [visitor(world) for _ in range(20)]
    forms = {client: await ready(client, slot, *picks) for client in clients}
    replies = await asyncio.gather(*(c.post("/api/orders", data=form) for c, form in forms.items()))
    return sorted(reply.status_code for reply in replies), len(world.all("orders")) - before


async def test_twenty_takers_of_a_slots_last_place_make_one_order(world, visitor):
    outcome = await rush(world, visitor, scenes.pickups(world, 1)[0], scenes.enough(world))
    assert outcome == ([200] + [422] * 19, 1)


async def test_twenty_buyers_of_the_last_unit_make_one_order(world, visitor):
    few = scenes.scarce(world)[0]
    Stock(world).hold("earlier", [Claim(few.sku, few.supply, few.supply - 1)])
    outcome = await rush(world, visitor, scenes.pickups(world)[0], scenes.enough(world), Pick(few))
    assert outcome == ([200] + [422] * 19, 1)


async def test_an_order_that_is_sent_twice_is_placed_once(world, client):
    form = await ready(client, scenes.pickups(world)[0], scenes.enough(world))
    await asyncio.gather(*(client.post("/api/orders", data=form) for _ in range(2)))
    assert len(world.all("orders", user_id=None)) == 1


async def test_a_total_that_has_changed_since_it_was_shown_is_not_charged(world, client):
    form = await ready(client, scenes.pickups(world)[0], scenes.enough(world))
    await client.submit("/api/cart", sku=scenes.plain_packs(world)[0].sku, quantity=1)
    assert "order has changed" in (await client.post("/api/orders", data=form)).text
    assert world.all("orders", user_id=None) == []


async def test_a_time_that_another_tab_chose_is_not_booked(world, client):
    slot, later, *_ = scenes.pickups(world)
    form = await ready(client, slot, scenes.enough(world))
    await client.submit("/api/handover/slot", day=later.day, hour=later.hour)
    assert "order has changed" in (await client.post("/api/orders", data=form)).text
    assert world.all("orders", user_id=None) == []


@pytest.mark.parametrize("user_id", [1, 2])
async def test_every_screen_answers_two_years_later(site, world, client, user_id):
    site.application.bring_forward(world, world.now + timedelta(days=730))
    await client.sign_in(members(world)[user_id - 1])
    paths = [page.path for page in site.application.pages if page.path.startswith("/api/screens")]
    orders = [f"/orders/{order['number']}" for order in Orders(world).of_member(user_id)]
    for path in (*(path for path in paths if "{" not in path), *orders):
        assert (await client.get(path)).status_code == 200, path
    assert world.find("memberships", status="active")["renews_on"] > str(world.today)


async def test_an_order_below_the_minimum_goes_back_to_the_cart(world, client):
    cheapest = min(scenes.plain_packs(world), key=lambda product: product.price)
    form = await ready(client, scenes.pickups(world)[0], Pick(cheapest))
    assert (await client.post("/api/orders", data=form)).json()["go"] == "/cart"
    assert world.all("orders", user_id=None) == []


async def test_rescheduling_frees_the_old_place_and_a_full_slot_keeps_it(world, client):
    last = scenes.pickups(world, 1)[0]
    full, roomy = (
        next(slot for slot in scenes.pickups(world, places) if slot.store == last.store)
        for places in (0, 40)
    )
    await client.post("/api/orders", data=await ready(client, last, scenes.enough(world)))
    path = f"/api/orders/{world.find('orders', user_id=None)['number']}/reschedule"
    for slot, status, left in ((full, 422, 0), (roomy, 200, 1)):
        assert (await client.submit(path, day=slot.day, hour=slot.hour)).status_code == status
        assert Stock(world).left(last.claim.key, 1) == left


async def test_an_order_that_is_done_cannot_be_canceled(world, client):
    done = Orders(world).of_member(1)[-1]
    await client.sign_in(members(world)[0])
    await client.submit(f"/api/orders/{done['number']}/cancel")
    assert world.get("orders", done["id"]) == done


@pytest.mark.parametrize("signed_in", [True, False])
async def test_nobody_can_see_or_change_what_is_anothers(site, world, client, signed_in):
    ids = {
        "number": Orders(world).of_member(2)[0]["number"],
        "list_id": world.find("lists", user_id=2)["id"],
        "row_id": world.find("addresses", user_id=2)["id"],
    }
    assert world.get("cards", ids["row_id"])["user_id"] == 2
    if signed_in:
        await client.sign_in(members(world)[0])
    fields = {
        "sku": next(iter(catalog(world))),
        "quantity": 2,
        "name": "Mine",
        "instructions": "Hi",
    }
    pages = [p for p in site.application.pages if any(f"{{{name}}}" in p.path for name in ids)]
    seen = len(world.events())
    for page in pages:
        path = page.path.format(**ids)
        reply = await (client.get(path) if "GET" in page.methods else client.submit(path, **fields))
        is_sent_to_sign_in = "/id/sign-in" in reply.url.path or '"go":"/id/sign-in' in reply.text
        assert reply.status_code == 404 or (not signed_in and is_sent_to_sign_in), path
    saved = await client.submit("/api/handover/address", saved_address=ids["row_id"])
    assert saved.status_code == 404
    assert len(pages) == 18
    assert world.events(skip=seen) == []
