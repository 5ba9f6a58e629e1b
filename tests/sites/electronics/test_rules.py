"""The business rules of variant 0, against values worked out by hand."""

from dataclasses import replace
from datetime import date, timedelta

import pytest

from webtown.base.variant import PUBLIC, Variant
from webtown.sites.electronics.app.baskets import Basket, Pick
from webtown.sites.electronics.app.browsing import arranged, searched
from webtown.sites.electronics.app.catalog import drawn_catalog
from webtown.sites.electronics.app.floor import Floor
from webtown.sites.electronics.app.offers import Bundle
from webtown.sites.electronics.app.reviews import mean_of
from webtown.sites.electronics.app.rules import rules_of

RULES = rules_of(PUBLIC)


@pytest.fixture
def tv(floor):
    """Makes one with this price and size, which is in no bundle."""
    sample = floor.products_in(floor.categories["tvs"])[0]
    return lambda price, size="43-inch": replace(
        sample, price=price, specs=sample.specs | {"size": size}
    )


def test_a_plan_is_a_share_of_the_price_up_to_the_next_dollar_less_a_cent():
    assert RULES.plans_for(49_999) == {2: 5499, 3: 7499, 5: 11_499}
    assert RULES.plans_for(7500) == {2: 899, 3: 1199, 5: 1799}
    assert RULES.plans_for(7499) == {}


def test_only_standard_delivery_becomes_free():
    assert [RULES.delivery_fee("standard", cents) for cents in (9899, 9900)] == [599, 0]
    assert RULES.delivery_fee("express", 500_000) == 1499


def test_a_pickup_is_ready_today_and_a_delivery_counts_every_day():
    days = [
        RULES.due(method, date(2026, 1, 1)).day for method in ("curbside", "express", "standard")
    ]
    assert days == [1, 3, 6]


def test_tax_is_due_on_items_and_plans_but_not_on_delivery_or_handling(floor, tv):
    basket = Basket(floor, [Pick(tv(49_999, "65-inch"), quantity=2, plan=3)])
    goods = {"Items": 99_998, "Protection plans": 14_998}
    assert basket.charges("standard", "CA") == goods | {
        "Delivery": 0,
        "Large-item handling": 7998,
        "Sales tax": 10_062,  # 8.75% of $1,149.96
    }
    assert basket.charges("curbside", "OR") == goods | {"Sales tax": 0}


def test_a_plan_does_not_count_toward_free_delivery(floor, tv):
    assert Basket(floor, [Pick(tv(8999), plan=5)]).charges("standard", "OR")["Delivery"] == 599


def test_a_bundle_saves_once_for_each_full_set_of_new_items(floor, tv):
    first, second = tv(30_000), tv(10_000)
    floor.bundles = {"pair": Bundle("Pair", (first, second), 4000)}
    unit = replace(floor.open_boxes(floor.products.values())[0], product=second)
    assert Basket(floor, [Pick(first, 3), Pick(second, 2)]).bundle_savings == 8000
    assert Basket(floor, [Pick(first)]).bundle_savings == 0
    assert Basket(floor, [Pick(first), Pick(second, unit=unit)]).bundle_savings == 0


def test_an_open_box_unit_is_for_pickup_at_its_own_store_alone(floor):
    unit = floor.open_boxes(floor.products.values())[0]
    basket = Basket(floor, [Pick(unit.product, unit=unit)])
    assert [s for s in floor.stores.values() if not basket.obstacle("in-store", s)] == [unit.store]
    assert "for pickup at" in basket.obstacle("standard", None)


def test_a_large_item_cannot_go_by_express_and_not_every_store_has_a_curb(floor, tv):
    assert "Large items" in Basket(floor, [Pick(tv(50_000, "75-inch"))]).obstacle("express", None)
    assert "curbside" in Basket(floor, []).obstacle("curbside", floor.stores["san-mateo"])


def test_a_rating_is_the_mean_of_the_reviews_that_are_shown(floor):
    assert mean_of((1, 0, 0, 0, 3)) == 4.0
    assert mean_of((0, 0, 0, 3, 1)) == 4.3
    for product in floor.products.values():
        stars = [review.stars for review in floor.reviews(product)]
        assert tuple(stars.count(each) for each in range(1, 6)) == product.tally


@pytest.mark.parametrize("variant", [PUBLIC, Variant(7)])
def test_the_full_catalogue_is_large_unambiguous_and_keeps_its_promises(variant):
    catalog = drawn_catalog(variant, "full")
    every, rules = catalog.products.values(), rules_of(variant)
    assert (
        len({each.name for each in every})
        == len({each.model for each in every})
        == len(every)
        >= 2000
    )
    assert len({each.category for each in every}) >= 12
    for unit in (unit for units in catalog.open_boxes.values() for unit in units):
        assert (
            100 * unit.price <= (100 - rules.open_box_percents[unit.condition]) * unit.product.price
        )
    bundled = [product for bundle in catalog.bundles.values() for product in bundle.products]
    assert len(set(bundled)) == len(bundled)


@pytest.mark.parametrize(
    ("words", "kind"),
    [
        ("televisions", "tvs"),
        ("smartphone", "phones"),
        ("watch", "smartwatches"),
        ("computer mouse", "mice"),
    ],
)
def test_everyday_words_find_their_kind(words, kind):
    found = searched(words, drawn_catalog(PUBLIC, "full").products.values())
    assert {product.category.slug for product in found} == {kind}


def test_the_best_matches_have_the_words_in_their_names(site):
    with site.application.new_world() as world:
        floor = Floor(world)
        found = arranged(floor, searched("wireless", floor.products.values()), "match", "wireless")
    named = ["Wireless" in product.name for product in found]
    assert named == sorted(named, reverse=True)
    assert set(named) == {True, False}


def test_the_unseen_file_holds_what_was_drawn_and_the_same_customers(site, world):
    drawn = drawn_catalog(PUBLIC, "small", 10)
    with site.application.unseen_world() as unseen:
        floor = Floor(unseen)
        assert len(floor.products) > 9 * len(Floor(world).products)
        for read, product in zip(floor.products.values(), drawn.products.values(), strict=True):
            assert (read.name, read.facts, read.tally) == (
                product.name,
                product.facts,
                product.tally,
            )
            assert floor.left(read, None) == drawn.supply(product, "warehouse")
        assert unseen.all("orders") == world.all("orders")


@pytest.mark.parametrize(
    ("method", "column", "days", "before", "after"),
    [
        ("standard", "progress", 2, "open", "shipped"),
        ("standard", "progress", 5, "shipped", "received"),
        ("in-store", "status", 6, "placed", "canceled"),
    ],
)
def test_an_order_moves_on_its_day(site, world, method, column, days, before, after):
    order = world.find("orders", method=method, status="placed", progress="open")
    waited = (world.today - date.fromisoformat(order["placed_on"])).days
    for wait, expected in ((days - waited - 1, before), (1, after)):
        site.application.bring_forward(world, world.now + timedelta(days=wait))
        assert world.get("orders", order["id"])[column] == expected
