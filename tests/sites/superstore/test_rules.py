"""The business rules, against values worked out by hand."""

from collections import defaultdict
from dataclasses import replace
from itertools import pairwise

import pytest

from webtown.base.variant import PUBLIC
from webtown.kit.ui.forms import Form
from webtown.sites.superstore.app.basket import read_quantity
from webtown.sites.superstore.app.catalog import catalog
from webtown.sites.superstore.app.goods import MultiBuy
from webtown.sites.superstore.app.pricing import Handover, Pick, charges, in_slot, shortfall
from webtown.sites.superstore.app.rules import rules_of
from webtown.sites.superstore.app.stores import Slot, store_delivering_to, stores
from webtown.sites.superstore.app.views import unit_price

RULES = rules_of(PUBLIC)


@pytest.fixture
def priced(world):
    def product(goods, price, **changes):
        first = next(each for each in catalog(world).values() if each.goods == goods)
        return replace(first, **{"price": price, "multi_buy": None, **changes})

    return product


@pytest.fixture
def handover(world):
    def at(method, hour, town="San Francisco", address=None):
        store = next(each for each in stores(world).values() if each.town.name == town)
        return Handover.at(Slot(store, method, world.today, hour, 1), address)

    return at


@pytest.mark.parametrize(("quantity", "cents"), [(2, 498), (3, 600), (4, 849), (7, 1449)])
def test_only_whole_groups_get_the_multi_buy_price(priced, quantity, cents):
    assert Pick(priced("Soup", 249, multi_buy=MultiBuy(3, 600)), quantity).cost == cents


@pytest.mark.parametrize(("pounds", "cents"), [(0.25, 47), (0.5, 95), (1.75, 331)])
def test_a_weight_is_charged_to_the_nearest_cent(priced, pounds, cents):
    assert Pick(priced("Apples", 189), pounds).cost == cents


def test_unit_prices_are_in_cents_below_a_dollar(priced):
    assert unit_price(priced("Milk", 379, amount=64)) == "5.9¢/fl oz"
    assert unit_price(priced("Bath Tissue", 629, amount=6)) == "$1.05/roll"
    assert unit_price(priced("Apples", 189)) == ""


def test_household_goods_are_taxed_after_savings_and_food_is_not(priced, handover):
    soap = priced("Dish Soap", 600, multi_buy=MultiBuy(2, 1000))
    picks = [Pick(soap, 2), Pick(priced("Milk", 400))]
    assert charges(PUBLIC, picks, handover("pickup", 18), False) == {
        "Items": 1600,
        "Multi-buy savings": -200,
        "Pickup fee": 199,
        "Tax": 88,  # 8.75% of $10
    }
    assert charges(PUBLIC, picks, handover("pickup", 8, "Portland"), False)["Tax"] == 0


def test_a_delivery_is_taxed_where_it_goes(priced, handover):
    across_the_river = handover("delivery", 8, "Portland", {"state": "WA"})
    assert charges(PUBLIC, [Pick(priced("Dish Soap", 1000))], across_the_river, False)["Tax"] == 95


def test_the_membership_waives_the_delivery_fee_but_not_the_evening_fee(priced, handover):
    picks, late = [Pick(priced("Milk", 3000))], handover("delivery", 16)
    assert sum(charges(PUBLIC, picks, late, False).values()) == 3000 + 795 + 200
    assert sum(charges(PUBLIC, picks, late, True).values()) == 3000 + 200


def test_moving_to_the_afternoon_drops_the_evening_fee(priced, handover):
    late = charges(PUBLIC, [Pick(priced("Milk", 3000))], handover("delivery", 18), False)
    moved = in_slot(RULES, late, handover("delivery", 14).slot)
    assert moved == {"Items": 3000, "Delivery fee": 795, "Tax": 0}


def test_the_minimum_counts_what_is_left_after_savings(priced):
    picks = [Pick(priced("Soup", 550, multi_buy=MultiBuy(2, 900)), 2)]
    assert [shortfall(RULES, picks, method) for method in ("pickup", "delivery")] == [100, 2100]


@pytest.mark.parametrize(
    ("goods", "good", "bad"),
    [
        ("Apples", ["0", ".25", "2.50", "10"], ["1.1", "10.25", "-1", "", "1e1", "nan"]),
        ("Milk", ["0", "1", "12", "2.0"], ["0.5", "13", "two", "²"]),
    ],
)
def test_quantities_keep_to_their_step_and_limit(world, priced, goods, good, bad):
    for typed in good + bad:
        form = Form({"quantity": typed})
        read_quantity(world, form, priced(goods, 100))
        assert form.valid == (typed in good), typed


def test_an_address_needs_a_served_zip_code_in_its_own_state(world):
    assert store_delivering_to(world, {"zip": "94612", "state": "CA"}).town.name == "San Francisco"
    assert store_delivering_to(world, {"zip": "94612", "state": "OR"}) is None
    assert store_delivering_to(world, {"zip": "10001", "state": "NY"}) is None


def test_the_catalog_is_large_and_the_bigger_pack_is_often_not_the_bargain(site):
    with site.application.new_world() as world:
        products = catalog(world).values()
    sizes = defaultdict(list)
    for product in products:
        sizes[product.family].append(product.unit_price)
    dearer = [big > small for each in sizes.values() for small, big in pairwise(each)]
    assert len(products) >= 2000
    assert len({product.department for product in products}) >= 10
    assert 0.15 < sum(dearer) / len(dearer) < 0.5
