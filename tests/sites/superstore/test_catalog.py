"""Searching the shelves, and the two data files."""

import pytest

from webtown.base.variant import PUBLIC
from webtown.sites.superstore.app.assortment import assortment
from webtown.sites.superstore.app.catalog import catalog
from webtown.sites.superstore.app.goods import synonyms
from webtown.sites.superstore.app.shelves import arranged, matching


def shelf(words):
    return arranged(matching(words, assortment(PUBLIC, "full").values()), "popular", words)[0]


@pytest.mark.parametrize(
    ("words", "goods"), [("eggs", "Eggs"), ("toilet paper", "Bath Tissue"), ("fish", "Fish")]
)
def test_a_search_is_led_by_the_thing_itself(words, goods):
    assert {product.goods for product in shelf(words)[:6]} == {goods}


def test_a_diet_is_one_word():
    assert {"Vegan" in product.diets for product in shelf("vegan")} == {True}
    assert {"Dairy-free" in product.diets for product in shelf("dairy free")} == {True}
    assert {product.department.name for product in shelf("dairy")} == {"Dairy & Eggs"}


def test_every_everyday_phrase_finds_something():
    assert [phrase for phrase in synonyms() if not shelf(phrase)] == []


def test_the_unseen_file_adds_products_and_leaves_the_members_as_they_are(site, world):
    assert catalog(world) == assortment(PUBLIC, "small")
    with site.application.unseen_world() as unseen:
        assert catalog(world).items() < catalog(unseen).items()
        assert len(catalog(unseen)) > 9 * len(catalog(world))
        for table in world.tables():
            assert unseen.all(table) == world.all(table)
