import asyncio
import re
from dataclasses import replace
from datetime import date, timedelta

import pytest
from starlette.datastructures import QueryParams

from webtown import load_tasks
from webtown.base.variant import PUBLIC
from webtown.browser.steps import click
from webtown.catalog.registry import site_named
from webtown.kit.domains.members import members
from webtown.sites.market import flows
from webtown.sites.market.app import search
from webtown.sites.market.app.catalog import catalog_of
from webtown.sites.market.app.goods import NEW, Offer
from webtown.sites.market.app.orders import DELIVERED, PREPARING, buy
from webtown.sites.market.app.pages.guides import HELP_TOPICS
from webtown.sites.market.app.purchases import Purchase
from webtown.sites.market.app.rules import rules_of
from webtown.sites.market.cases import scenes

pytestmark = pytest.mark.anyio
THURSDAY = date(2026, 1, 1)
HOME = {"kind": "home", "state": "CA"}  # 8.75%


@pytest.fixture
def site():
    return site_named("market")


@pytest.fixture
def priced(world):
    """A shirt or a teapot at a price, from the marketplace or from an outside seller."""
    catalog = catalog_of(world)
    of_kind = {pick.product.kind.name: pick for pick in scenes.picks(world, "test", 36)}
    outsider = replace(catalog.sellers["outlet-junction"], shipping=749, handling_days=2)

    def pick(kind, cents, *, ours=True):
        return replace(of_kind[kind], offer=Offer(catalog.house if ours else outsider, cents, NEW))

    return pick


def test_the_catalog_is_large_and_no_title_is_used_twice(site):
    with site.application.new_world() as world:
        products = catalog_of(world).products.values()
    assert len({product.title for product in products}) == len(products) >= 3000


@pytest.mark.parametrize(
    ("ours", "theirs", "speed", "shipping"),
    [
        (3499, 0, "standard", 599),
        (3500, 0, "standard", 0),
        (1000, 9000, "standard", 599 + 749),
        (0, 1000, "standard", 749),
        (9000, 1000, "expedited", 899 + 749),
    ],
)
def test_only_the_marketplaces_own_items_count_toward_free_shipping(
    priced, ours, theirs, speed, shipping
):
    picks = [(priced("Shirts", ours), 1), (priced("Teapots", theirs, ours=False), 1)]
    bought = [each for each in picks if each[0].offer.price]
    assert Purchase(PUBLIC, THURSDAY, bought, HOME, speed).shipping == shipping


def test_a_departments_coupon_counts_that_department_and_tax_follows_it(priced):
    picks = [(priced("Shirts", 4500), 2), (priced("Teapots", 2000), 1)]
    coupon = rules_of(PUBLIC).coupons["LAYERS20"]
    purchase = Purchase(PUBLIC, THURSDAY, picks, HOME, coupon=coupon, gift_wrap=True)
    assert purchase.charges == {
        "Items": 11000,
        "Shipping": 0,
        "Gift wrap": 1197,
        "Coupon": -1800,
        "Tax": 910,
    }
    assert "needs $90.00" in replace(purchase, picks=[(picks[0][0], 1), picks[1]]).objection_to(
        coupon
    )


def test_a_business_gets_on_monday_what_a_home_gets_on_saturday(priced):
    purchase = Purchase(PUBLIC, THURSDAY, [(priced("Shirts", 100), 1)], HOME, "expedited")
    assert purchase.due == date(2026, 1, 3)
    assert replace(purchase, address=HOME | {"kind": "business"}).due == date(2026, 1, 5)


def test_a_refund_is_the_items_share_less_a_fee_that_the_sellers_fault_waives(world, priced):
    picks = [(priced("Shirts", 6000), 1), (priced("Teapots", 2000), 1)]
    address, coupon = world.get("addresses", 1) | HOME, rules_of(PUBLIC).coupons["TAKE12"]
    order = buy(world, Purchase(PUBLIC, THURSDAY, picks, address, coupon=coupon), email="", card="")
    shirt = order.items[0][0]
    assert order.refund_for(shirt) == 5546  # three quarters of $68.00 and $5.95 in tax
    assert order.refund_for(shirt, "Does not fit", "pickup") == 5546 - 650
    assert order.refund_for(shirt, "Arrived damaged", "pickup") == 5546


def test_a_refund_leaves_out_the_wraps_tax_and_other_departments_coupons(world, priced):
    picks = [(priced("Shirts", 5000), 2), (priced("Teapots", 2000), 1)]
    address, coupon = world.get("addresses", 1) | HOME, rules_of(PUBLIC).coupons["LAYERS20"]
    purchase = Purchase(PUBLIC, THURSDAY, picks, address, coupon=coupon, gift_wrap=True)
    order = buy(world, purchase, email="", card="")
    (shirts, _), (teapot, _) = order.items
    assert order.refund_for(teapot) == 2175  # $20.00 and 8.75%
    assert [order.refund_for(shirts, units=n) for n in (1, 2)] == [4350, 8700]


@pytest.mark.parametrize(
    ("day", "last_day"),
    [
        (date(2026, 1, 1), date(2026, 1, 15)),
        (date(2026, 3, 1), date(2026, 1, 15)),
        (date(2026, 3, 2), date(2026, 4, 10)),
        (date(2026, 4, 11), date(2026, 4, 10)),
    ],
)
def test_a_coupon_rests_for_45_days_and_then_runs_for_40(day, last_day):
    rules = rules_of(PUBLIC)
    assert rules.last_day_of(rules.coupons["LAYERS20"], day) == last_day


@pytest.mark.parametrize(
    ("words", "category"),
    [
        ("dress", "Dresses"),
        ("cup", "Cups"),
        ("grey tshirt", "Shirts"),
        ("a trash can", "Wastebaskets"),
    ],
)
def test_a_search_in_everyday_words_is_led_by_that_thing(site, words, category):
    query = QueryParams({"q": words})
    with site.application.new_world() as world:
        found = search.ranked(search.matching(catalog_of(world), query), query)
    assert {product.kind.name for product in found[:5]} == {category}


async def test_twenty_parallel_buyers_of_the_last_unit_make_one_order(site, visitor):
    with site.application.new_world() as world:
        pick = next(p for p in scenes.every_pick(world, "last") if p.left(world) == 1)
        before, payments = len(world.all("orders")), []
        for member in members(world)[:20]:
            await (buyer := visitor(world)).sign_in(member)
            await buyer.submit(f"{pick.product.url}/add", **pick.options)
            page = (await buyer.get("/checkout")).text
            fields = re.findall(r'name="(csrf|total|address|saved_card)" value="(\w+)"', page)
            payments.append(buyer.post("/checkout", data=dict(reversed(fields), do="place")))
        replies = await asyncio.gather(*payments)
        assert len(world.all("orders")) == before + 1
    assert sum("has just sold out" in reply.text for reply in replies) == 19


async def test_a_member_can_neither_see_nor_change_what_is_anothers(world, client):
    fresh, delivered = (scenes.past_orders(world, s)[0][1].url for s in (PREPARING, DELIVERED))
    await client.sign_in(members(world)[1])
    for path in [
        fresh,
        *(f"{fresh}/{end}" for end in ("track", "thanks", "invoice.txt", "address")),
    ]:
        assert (await client.get(path)).status_code == 404
    own = scenes.past_orders(world, PREPARING)[1][1].url
    for path in [
        f"{fresh}/cancel",
        f"{fresh}/address",
        f"{delivered}/return/1",
        f"{own}/address",
        "/cart/1",
        "/lists/1/delete",
        "/wishes/1/delete",
        "/your-account/addresses/1",
        "/your-account/wallet/1/remove",
    ]:
        reply = await client.submit(path, address="1", reason="Does not fit", method="pickup")
        assert reply.status_code == 404, path
    assert [event for event in world.events() if event.kind == "row"] == []


async def test_a_rating_counts_from_the_next_midnight_and_keeps_its_day(site, world, client):
    (product,) = scenes.products(world, "rated", 1)
    await client.sign_in(members(world)[0])
    await client.submit(f"{product.url}/review", stars="1", headline="Poor", text="")
    for hours, counted in [(11, 0), (1, 1)]:
        site.application.bring_forward(world, world.now + timedelta(hours=hours))
        assert catalog_of(world).products[product.id].stars[0] == product.stars[0] + counted
    assert "January 1, 2026" in (await client.get(f"{product.url}/reviews")).text


async def test_the_unseen_catalogs_pages_open_two_years_later(site, visitor):
    with site.application.unseen_world() as world:
        site.application.bring_forward(world, world.now + timedelta(days=730))
        await (client := visitor(world)).sign_in(members(world)[0])
        (pick,) = scenes.picks(world, "later", 1)
        await client.submit(f"{pick.product.url}/add", **pick.options)
        order = scenes.past_orders(world, DELIVERED)[0][1].url
        paths = ["/", "/s?q=shirt", "/deals", "/coupons", "/cart", "/checkout", "/lists", "/orders"]
        topics = [f"/help/{topic}" for topic in HELP_TOPICS]
        for path in [*paths, *topics, pick.url(), order, f"{order}/track"]:
            assert (await client.get(path)).status_code == 200, path


@pytest.fixture
def outfit():
    words = "Add a size M blue shirt and size 10 sneakers to the cart."
    (item,) = [i for i in load_tasks("market/outfit") if words in i.generate_task_config().task]
    return item


async def test_the_wrong_size_fails_and_is_named(outfit, attempt):
    right, wrong = (click(flows.size_link(size)) for size in ("M", "L"))
    explanation = await attempt(
        outfit, [wrong if s == right else s for s in outfit.solution().steps]
    )
    (missed,) = [goal for goal in explanation.goals if not goal.met]
    assert (missed.name, missed.found) == ("the right size for the shirt", "options size L")
    assert 0 < explanation.score < 1


async def test_an_extra_item_fails_and_is_named(site, outfit, attempt):
    with site.application.new_world() as world:
        (extra,) = scenes.picks(world, "extra", 1, lambda pick: not pick.size)
    explanation = await attempt(outfit, [*outfit.solution().steps, *scenes.added(extra)])
    (fault,) = explanation.faults
    assert re.fullmatch(
        rf"added the extra row \d+ of cart_items \({extra.product.title}\).*", fault
    )
    assert (explanation.success, explanation.score) == (False, 0.5)


async def test_a_second_order_ends_the_episode_and_is_named(attempt):
    (item,) = load_tasks("market/delivery-instruction/0")
    steps = item.solution().steps
    again = [*steps[: steps.index(flows.TO_CHECKOUT) + 1], flows.PLACE_ORDER]
    explanation = await attempt(item, [*steps, *again])
    assert re.search(r"added the extra row \d+ of orders \(\d{3}-\d{7}\)", explanation.stopped)
    assert not explanation.success
