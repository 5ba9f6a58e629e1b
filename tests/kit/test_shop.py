import pytest
from hypothesis import given
from hypothesis import strategies as st
from starlette.datastructures import QueryParams

from webtown.base.variant import PUBLIC
from webtown.cases import SHOP_LAWS
from webtown.catalog.registry import site_named
from webtown.kit.domains.addresses import sales_tax, town_named
from webtown.kit.domains.money import dollars
from webtown.kit.domains.stock import Claim, SoldOutError, Stock
from webtown.kit.shop.carts import Item, Line
from webtown.kit.ui import listing
from webtown.kit.ui.forms import Form, parse_cents

SHIRTS = [("red", "S M"), ("red", "L"), ("blue", "M L")]
COLOR = listing.Facet("color", "Color", lambda shirt: [shirt[0]])
SIZE = listing.Facet("size", "Size", lambda shirt: shirt[1].split(), order="SML")


@pytest.fixture
def world():
    with site_named("flights").application.new_world(size="small") as new:
        yield new


def test_a_claim_that_is_short_changes_nothing(world):
    Stock(world).hold("first", [Claim("hat", 3, 2)])
    with pytest.raises(SoldOutError, match="hat"):
        Stock(world).hold("second", [Claim("cap", 9), *[Claim("hat", 3)] * 2])
    assert Stock(world).claimed() == {"hat": 2}


def test_a_holder_can_change_its_claims_using_what_it_already_holds(world):
    Stock(world).hold("stay", [Claim("monday", 1), Claim("tuesday", 1)])
    Stock(world).hold("stay", [Claim("tuesday", 1), Claim("wednesday", 1)])
    assert [Stock(world).left(night, 1) for night in ("monday", "tuesday")] == [1, 0]
    Stock(world).release("stay")
    assert not Stock(world).claimed()


def test_the_laws_of_shops_name_a_wrong_total_and_stock_that_is_still_held():
    with site_named("market").application.new_world(size="small") as shop:
        assert not [how for law in SHOP_LAWS for how in law(shop, shop)]
        shop.update("orders", 1, total=1, status="canceled")
        total, stock = (how for law in SHOP_LAWS for how in law(shop, shop))
    assert "costs 1," in total
    assert "still holds stock" in stock


@pytest.mark.parametrize(
    ("query", "text"),
    [
        ("BERRIES", "berry"),
        ("dress", "Dresses"),
        ("shoe", "shoes"),
        ("tomatoes", "tomato"),
        ("cookie", "cookies"),
        ("cafe", "Café"),
        ("mens t-shirt", "Men's T-Shirts"),
    ],
)
def test_a_search_ignores_case_accents_and_plurals(query, text):
    assert listing.found_by(query, [text, "glass"], str) == [text]


def test_a_search_for_nothing_but_symbols_finds_nothing_and_an_empty_one_all():
    assert [listing.found_by(query, ["hat"], str) for query in ("%*", " ")] == [[], ["hat"]]


def test_a_facets_counts_follow_the_other_facets_and_not_itself():
    facets, query = [COLOR, SIZE], QueryParams("color=red&size=M&size=XL")
    assert listing.narrowed(SHIRTS, facets, query) == [SHIRTS[0]]
    assert listing.counts(COLOR, SHIRTS, facets, query) == {"blue": 1, "red": 1}
    sizes = listing.counts(SIZE, SHIRTS, facets, query)
    assert list(sizes.items()) == [("S", 1), ("M", 1), ("L", 1), ("XL", 0)]


@given(st.integers(0, 50), st.integers(1, 9))
def test_the_pages_of_a_list_hold_each_thing_once(count, size):
    things = list(range(count))
    last = listing.sheet_of(things, "999", size).number
    sheets = [listing.sheet_of(things, str(number), size) for number in range(1, last + 1)]
    assert [thing for sheet in sheets for thing in sheet.things] == things


@given(st.integers(0, 10**8))
def test_an_amount_reads_back_as_it_is_shown(cents):
    assert parse_cents(dollars(cents)) == cents


def test_goods_by_weight_and_tax_round_half_a_cent_up():
    assert Line(Item("", "", "", 199), 1.5).amount == 299
    assert [sales_tax(PUBLIC, state, 200) for state in ("CA", "OR")] == [18, 0]


@pytest.mark.parametrize("text", ["oakland", "Oakland, CA", "94607", "94612"])
def test_a_town_is_found_by_its_name_or_a_zip_code_near_it(text):
    assert town_named("full", text).name == "Oakland"


def test_a_note_that_is_too_long_is_refused_and_not_cut():
    form = Form({"note": "x" * 300})
    assert len(form.paragraph("note", 250, "Too long.")) == 300
    assert form.errors == {"note": "Too long."}


@pytest.mark.parametrize(
    ("length", "errors"), [(200, {}), (201, {"city": "Use at most 200 characters."})]
)
def test_a_line_that_is_too_long_is_refused_and_not_cut(length, errors):
    form = Form({"city": "x" * length})
    assert len(form.text("city", "Enter a city.")) == length
    assert form.errors == errors


@pytest.mark.parametrize(("longest", "errors"), [(300, {}), (299, {"note": "Too long."})])
def test_a_fields_own_limit_replaces_the_usual_one(longest, errors):
    form = Form({"note": "x" * 300})
    form.text("note", "Write something.")
    form.lines("note", longest, "Too long.")
    assert len(form.get("note")) == 300
    assert form.errors == errors
