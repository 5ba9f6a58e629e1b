from datetime import date, timedelta

import pytest

from webtown.base.variant import PUBLIC, Variant
from webtown.catalog.registry import site_named
from webtown.kit.domains.members import members
from webtown.sites.bank.app import rules
from webtown.sites.bank.app.application import application
from webtown.sites.bank.app.ledger import TRANSFERS, accounts_of, book, checking_of, history_of
from webtown.sites.bank.cases.walks.laws import LAWS
from webtown.sites.bank.hindsight import arrive_at

RENT, CARD = 2, 4  # the first member's monthly payment of the 3rd, and card account


@pytest.fixture
def site():
    return site_named("bank")


def wait(world, days):
    application.bring_forward(world, world.now + timedelta(days=days))


def new_entries(world, account_id):
    return [(e["name"], e["cents"]) for e in history_of(world, account_id) if e["day"] >= "2026"]


def test_business_days_skip_weekends():
    days = [rules.business_days_after(date(2026, 1, day), 3).day for day in (1, 2, 3, 4, 5)]
    assert days == [6, 7, 7, 7, 8]


def test_a_series_returns_to_its_day_after_a_short_month(world):
    world.update("payments", RENT, day="2026-01-31", memo="rent")
    wait(world, 120)
    sent = world.all("payments", memo="rent", status="sent")
    assert [each["day"][5:] for each in sent] == ["01-31", "02-28", "03-31", "04-30"]


@pytest.mark.parametrize(
    ("day", "outcome"),
    [("2026-01-11", ("failed", "2026-01-11")), ("2026-01-12", ("sent", "2026-01-15"))],
)
def test_a_payment_is_tried_three_more_days_and_pay_comes_first(world, day, outcome):
    book(world, 1, "Branch", TRANSFERS, -checking_of(world, 1)["balance"])
    world.update("payments", RENT, day=day, repeat="once")
    wait(world, 14)
    payment = world.get("payments", RENT)
    assert (payment["status"], payment["day"]) == outcome


@pytest.mark.parametrize(
    ("autopay", "names"),
    [
        ("off", ["Late fee", "Interest charge"]),
        ("minimum", ["Transfer from Everyday Checking", "Interest charge"]),
        ("full", ["Transfer from Everyday Checking"]),
    ],
)
def test_what_a_card_costs_depends_on_what_was_paid(world, autopay, names):
    world.update("issued_cards", 2, autopay=autopay)
    wait(world, 31)
    assert [name for name, _ in new_entries(world, CARD)] == names


def test_a_charge_that_came_twice_is_refunded_once(world):
    for _ in range(2):
        charge = book(world, CARD, "Kiosk", "Dining", -900)
        case = {"reason": "duplicate", "details": "", "day": world.today}
        world.insert("disputes", user_id=1, transaction_id=charge, **case)
    wait(world, 13)
    assert [each["status"] for each in world.all("disputes")] == ["open", "open"]
    wait(world, 1)
    assert [each["status"] for each in world.all("disputes")] == ["upheld", "denied"]
    assert new_entries(world, CARD)[2:] == [("Refund: Kiosk", 900)]


@pytest.mark.anyio
async def test_two_years_on_the_laws_hold_and_pages_answer_with_nothing_spent(world, client):
    world.execute("UPDATE payments SET status = 'canceled' WHERE user_id = 1")
    world.update("issued_cards", 2, autopay="full")
    with world.fork() as start:
        wait(world, 730)
        assert not [breach for law in LAWS for breach in law(start, world)]
    await client.sign_in(members(world)[0])
    for path in (
        *("/accounts", "/accounts/4", "/cards", "/spending", "/statements/4/2027-12?format=pdf"),
        *("/statements/4/2027-12", "/payments", "/payments/2", "/alerts", "/branches/1"),
    ):
        assert (await client.get(path)).status_code == 200, path


@pytest.mark.parametrize("variant", [PUBLIC, Variant(2)])
@pytest.mark.parametrize("cents", [3017, 41_277, 1_234_567])
def test_a_planted_balance_adds_no_row_and_overdraws_nothing(variant, cents):
    with application.new_world(variant) as world:
        for user_id in range(1, len(members(world)) + 1):
            arrive_at(world, user_id, cents)
            checking, savings, *_ = accounts_of(world, user_id)
            history = history_of(world, checking["id"])
            assert checking["balance"] == cents
            assert history[-1]["day"] < str(world.today)
            assert min(entry["balance"] for entry in history) >= 0
            (sent,) = {e["cents"] for e in history if e["name"].endswith(savings["name"])}
            saved = world.all("transactions", account_id=savings["id"], category=TRANSFERS)[1:]
            assert {entry["cents"] for entry in saved} == {-sent}
            assert sent % 5000 == 0
