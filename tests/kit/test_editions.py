import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from webtown.base import variant as module
from webtown.base.errors import UserError
from webtown.base.variant import PHRASE_VARIABLE, PUBLIC, Variant
from webtown.kit.variants.edition import Edition, edition_of
from webtown.kit.variants.wording import AS_WRITTEN, Wording

WORDING = Wording({"Add to cart": "Put in bag", "Add": "Include"}, {"cart": "bag", "p": "item"})


@pytest.mark.parametrize(
    ("written", "said"),
    [
        ("<b>Add to cart</b>", "<b>Put in bag</b>"),
        ("Add to cart: {name}", "Put in bag: {name}"),
        ("Add a note", "Include a note"),
        ("Address, Add-on, add to cart", "Address, Add-on, add to cart"),
    ],
)
def test_whole_phrases_are_replaced_and_the_longest_wins(written, said):
    assert WORDING.say(written) == said


@pytest.mark.parametrize(
    ("written", "linked"),
    [
        ('<a href="/cart?x=1"><p>x</p>', '<a href="/bag?x=1"><p>x</p>'),
        ("/login?next=%2Fcart%2Fadded", "/login?next=%2Fbag%2Fadded"),
        ("See http://shop.localhost/p/7.", "See http://shop.localhost/item/7."),
        ("`/p/${id}`", "`/item/${id}`"),
        ('"/carts" "/help/cart" "./cart.js" "/cart.js"', None),
    ],
)
def test_the_first_part_of_a_path_is_renamed(written, linked):
    assert WORDING.link(written) == (linked or written)


@given(st.lists(st.sampled_from(["cart", "p", "help", "7"]), min_size=1, max_size=4))
def test_a_renamed_path_leads_to_the_page_and_the_old_one_does_not(parts):
    path = "/" + "/".join(parts)
    assert WORDING.route(WORDING.link(path)) == path
    assert (WORDING.route(path) == path) == (parts[0] not in WORDING.paths)


def test_spacing_is_scaled_and_nothing_else():
    edition = Edition({}, {}, AS_WRITTEN, 1.5)
    css = "a { padding: 10px 1em; width: 10px; margin-top: -4px; scroll-padding: 2px; gap: 2rem }"
    wanted = (
        "a { padding: 15px 1.5em; width: 10px; margin-top: -6px; scroll-padding: 2px; gap: 3rem }"
    )
    assert edition.styled(css) == wanted


def site_with(tmp_path, text):
    (tmp_path / "data").mkdir()
    (tmp_path / "data" / "variants.toml").write_text(text)
    return tmp_path


def test_no_other_variant_has_the_public_look_or_words(tmp_path):
    folder = site_with(tmp_path, 'look.name = ["A", "B", "C"]\nwords.Go = ["Run", "Walk"]')
    editions = [edition_of(folder, Variant(seed)) for seed in range(1, 30)]
    assert edition_of(folder, PUBLIC) == Edition({"name": "A"}, {}, AS_WRITTEN, 1)
    assert {each.look["name"] for each in editions} == {"B", "C"}
    assert {each.wording.say("Go") for each in editions} == {"Run", "Walk"}


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('word.Go = ["Run"]', "Did you mean 'words'"),
        ('look.name = "A"', "has no options"),
        ('words.Go = ["<b>"]', "Reword it"),
        ('paths.a = ["b/c"]', "Reword it"),
    ],
)
def test_a_bad_file_of_variants_is_refused(tmp_path, text, cause):
    with pytest.raises(UserError, match=cause):
        edition_of(site_with(tmp_path, text), PUBLIC)


def test_a_phrase_gives_one_variant_however_it_is_spaced():
    private = Variant.named("seven  green herons ")
    assert private == Variant.named("seven green herons") != Variant.named("seven green heron")
    assert private.is_private
    assert json.loads(json.dumps(float(private.seed))) == private.seed
    assert Variant.named(" 12 ") == Variant(12)
    assert private.key not in repr(private)


def test_a_fingerprint_draws_nothing_without_its_phrase(monkeypatch):
    private = Variant.named("seven green herons")
    drawn, known_by = private.dice("x").text(20), Variant(private.seed)
    monkeypatch.setattr(module, "_keys", {})
    monkeypatch.setenv(PHRASE_VARIABLE, "another phrase")
    with pytest.raises(UserError, match=PHRASE_VARIABLE):
        known_by.dice("x")
    monkeypatch.setenv(PHRASE_VARIABLE, "seven green herons")
    assert known_by.dice("x").text(20) == drawn


@pytest.mark.parametrize("name", ["", " ", "-1", "1.5", -1, "9" * 30])
def test_a_mistyped_number_is_not_taken_for_a_phrase(name):
    with pytest.raises(UserError, match="no variant"):
        Variant.named(name)
