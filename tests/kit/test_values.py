from datetime import date
from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from webtown.kit.domains import payments
from webtown.kit.domains.money import dollars, share
from webtown.kit.ui.forms import Form, parse_date, parse_int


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
