from datetime import date
from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from webtown.kit.domains import payments
from webtown.kit.domains.money import dollars, share
from webtown.kit.ui.forms import Form, fingerprint, parse_cents, parse_date, parse_int
from webtown.kit.ui.listing import found_by, relevance


@given(st.integers(0, 10**9), st.integers(0, 500))
def test_a_share_is_within_half_a_cent(cents, percent):
    assert (
        -Fraction(1, 2) < share(cents, percent) - Fraction(cents * percent, 100) <= Fraction(1, 2)
    )


def test_dollars_have_a_sign_commas_and_cents():
    assert [dollars(123450), dollars(-5)] == ["$1,234.50", "-$0.05"]


@pytest.mark.parametrize("text", ["2026-01-05", "1/5/2026", " 01/05/2026 "])
def test_a_date_reads_in_either_form(text):
    assert parse_date(text) == date(2026, 1, 5)


@pytest.mark.parametrize("text", ["", "2026-02-30", "20260105", "²", "-1", "1e3", "9" * 5000])
def test_what_is_no_date_or_number_is_none(text):
    assert parse_date(text) is None
    assert text == "20260105" or parse_int(text) is None


def test_a_form_keeps_the_first_message_for_a_field():
    form = Form({"phone": "+1 (415) 555-0134", "email": ""})
    assert form.phone("phone", "bad phone") == "415-555-0134"
    form.text("email", "missing")
    form.email("email", "malformed")
    assert form.errors == {"email": "missing"}


def test_test_cards_pass_the_luhn_check_and_a_typo_does_not():
    assert all(map(payments.is_card_number, [*payments.GOOD_CARDS, payments.DECLINED_CARD]))
    assert not payments.is_card_number("4242 4242 4242 4241")


@pytest.mark.parametrize("text", ["12,50", "1,2,3", ",100", "100,", "0,500", "1234,567", "1.2,5"])
def test_a_misplaced_comma_is_refused(text):
    assert parse_cents(text) is None


@given(st.integers(0, 10**9 - 1))
def test_an_amount_reads_as_it_is_written(cents):
    assert parse_cents(dollars(cents)) == parse_cents(dollars(cents).replace(",", "")) == cents


def test_a_foreign_phone_number_is_refused():
    assert Form({"phone": "+41 5555 0134"}).phone("phone", "bad phone") == ""


def test_a_form_agrees_only_to_what_its_page_showed():
    form = Form({"shown": fingerprint({"day": date(2026, 1, 5), "seats": {"1A", "1B"}})})
    assert form.unchanged({"seats": {"1B", "1A"}, "day": date(2026, 1, 5)}, "changed")
    assert not form.unchanged({"seats": {"1A"}, "day": date(2026, 1, 5)}, "changed")
    assert form.errors == {"shown": "changed"}


def test_everyday_words_find_the_sites_own():
    names = ["Soft Bath Tissue", "Paper Towels", "OLED TV", "Television Stand", "Soft Toilet Roll"]
    synonyms = {"television": "tv", "toilet paper": ["bath tissue", "toilet roll"]}
    assert found_by("televisions", names, str, synonyms) == names[2:4]
    assert found_by("soft toilet paper", names, str, synonyms) == [names[0], names[4]]
    assert found_by("paper", names, str, synonyms) == [names[1]]


def test_a_name_that_is_the_thing_ranks_first():
    names = ["Large Eggs, 12 ct", "Egg Noodles", "Salad with Egg", "Whole Milk"]
    assert [relevance("eggs", name) for name in names] == [0, 1, 1, 2]
    assert relevance("television", "OLED TV (55 in)", {"television": "tv"}) == 0
