import asyncio
import re
from datetime import date

import pytest

from webtown.base.variant import PUBLIC
from webtown.catalog.registry import site_named
from webtown.kit.domains.members import members
from webtown.sites.bank.app import rules
from webtown.sites.bank.app.ledger import TRANSFERS, book, checking_of
from webtown.sites.bank.app.statements import inert

pytestmark = pytest.mark.anyio
RULES = rules.rules_of(PUBLIC)
PAYMENT = {"payee": "7", "source": "1", "day": "01/01/2026", "repeat": "once", "speed": "standard"}


@pytest.fixture
def site():
    return site_named("bank")


@pytest.fixture
async def member(world, client):
    await client.sign_in(members(world)[0])
    return client


def last_code(world):
    return re.search(r"\b\d{6}\b", world.all("_mail")[-1]["text"])[0]


def test_a_loan_is_repaid_in_equal_installments():
    assert rules.monthly_payment(1_000_000, 600, 36) == 30_422


def test_savings_earn_interest_before_the_months_deposit():
    assert rules.yearly_balances(0, 10_000, 1200, 1) == [126_825]


def test_fees_depend_on_the_account_and_the_speed():
    assert [rules.transfer_fee(RULES, "card", cents, 0) for cents in (100, 40_000)] == [1000, 2000]
    assert [rules.transfer_fee(RULES, "savings", 100, earlier) for earlier in (1, 2)] == [0, 500]
    assert rules.payment_fee(RULES, "card", 10_000, "express") == 695


def test_a_charge_can_be_disputed_for_sixty_days():
    assert rules.is_disputable(RULES, date(2025, 11, 2), date(2026, 1, 1))
    assert not rules.is_disputable(RULES, date(2025, 11, 1), date(2026, 1, 1))


def test_credit_is_capped_by_income():
    assert rules.decision(RULES, True, 900_000, 100_000, 1_234_500) == ("counteroffer", 490_000)
    assert rules.decision(RULES, True, 900_000, 500_000, 1_234_500) == ("declined", 0)


def test_no_cell_is_a_formula():
    assert [inert(text) for text in ("=A1", " @x", "-1", "Tea")] == ["'=A1", "' @x", "'-1", "Tea"]


def set_checking_balance(world, user_id, cents):
    account = checking_of(world, user_id)
    book(world, account["id"], "Branch", TRANSFERS, cents - account["balance"])


async def test_parallel_transfers_never_overdraw(world, member):
    set_checking_balance(world, 1, 25_000)
    await asyncio.gather(
        *(member.submit("/transfers", source="1", target="2", amount="100") for _ in range(6))
    )
    assert checking_of(world, 1)["balance"] == 5000


async def test_a_payment_needs_its_code_and_is_made_once(world, member):
    set_checking_balance(world, 1, 50_000)
    await member.submit("/pay", amount="100", **PAYMENT)
    code = last_code(world)
    await member.submit("/pay/confirm", code="000000")
    assert checking_of(world, 1)["balance"] == 50_000
    await asyncio.gather(*(member.submit("/pay/confirm", code=code) for _ in range(3)))
    assert checking_of(world, 1)["balance"] == 40_000


async def test_the_body_of_a_get_changes_nothing(world, member):
    payment = world.find("payments", user_id=1, status="scheduled")
    path = f"/payments/{payment['id']}"
    assert (await member.request("GET", path, data={"cancel": "y"})).status_code == 200
    assert world.get("payments", payment["id"]) == payment
    await member.submit(path, cancel="y")
    assert world.get("payments", payment["id"])["status"] == "canceled"


async def test_funds_are_checked_again_with_the_code(world, member):
    await member.submit("/pay", amount="100", **PAYMENT)
    set_checking_balance(world, 1, 9999)
    assert "Insufficient funds" in (await member.submit("/pay/confirm", code=last_code(world))).text


async def test_another_members_things_are_not_found(world, client):
    await client.sign_in(members(world)[1])
    for path in ("/accounts/1", "/transactions/1", "/payments/1", "/statements/1/2025-12"):
        assert (await client.get(path)).status_code == 404
    for path in ("/cards/1", "/payees/7/remove", "/payments/2"):
        assert (await client.submit(path, frozen="yes", cancel="yes")).status_code == 404
    assert (
        await client.submit("/transfers", source="1", target="5", amount="1")
    ).status_code == 422


async def test_a_payees_name_is_escaped(member):
    page = await member.submit("/payees", name="<i>Ada</i>", number="123456")
    assert "&lt;i&gt;Ada" in page.text
    assert "<i>Ada" not in page.text


async def test_a_pdfs_index_points_at_its_objects(member):
    pdf = (await member.get("/statements/1/2025-12?format=pdf")).content
    offsets = [int(offset) for offset in re.findall(rb"(\d{10}) 00000 n", pdf)]
    assert [pdf[at : at + 7] for at in offsets] == [b"%d 0 obj" % n for n in range(1, 6)]
