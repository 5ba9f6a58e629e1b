from datetime import date, timedelta

import pytest

from webtown.base.variant import PUBLIC
from webtown.catalog.registry import site_named
from webtown.kit.domains.members import members
from webtown.kit.domains.payments import CARD_CODE, CARD_EXPIRY, GOOD_CARDS
from webtown.sites.permits.app import rules
from webtown.sites.permits.app.forms import KINDS
from webtown.sites.permits.app.registers import free_times

pytestmark = pytest.mark.anyio
RULES = rules.rules_of(PUBLIC)
PAYING = {"card": GOOD_CARDS[0], "expiry": CARD_EXPIRY, "code": CARD_CODE, "certified": "on"}


@pytest.fixture
def site():
    return site_named("permits")


@pytest.mark.parametrize(
    ("kind", "answers", "cents"),
    [
        ("building", {"valuation": 15_000}, 23_270),  # 85 + 15 × 9.25, and 4%
        ("building", {"valuation": 15_001, "plumbing": "Yes"}, 39_229),  # 148 and 65% of it, 48
        ("parking", {"has_second": "Yes", "senior": "Yes", "passes": 2}, 7176),
        ("event", {"guests": 101, "blocks": 2, "alcohol": "No"}, 26_416),
        ("business", {"employees": 3, "sector": "Food service"}, 30_888),
    ],
)
def test_fees(kind, answers, cents):
    assert sum(rules.fees(RULES, kind, answers).values()) == cents


@pytest.mark.parametrize(
    ("kind", "zone", "answers", "is_refused"),
    [
        ("parking", "C-1", {}, True),
        ("parking", "R-2", {}, False),
        ("business", "R-1", {"at_home": "No"}, True),
        ("business", "M-1", {"at_home": "Yes", "employees": 3}, True),
        ("business", "R-1", {"at_home": "Yes"}, False),  # a draft that lacks the number
        ("building", "R-1", {"height": 7}, True),
        ("building", "C-1", {"height": 7}, False),
    ],
)
def test_zoning(kind, zone, answers, is_refused):
    assert bool(rules.objection(RULES, kind, zone, answers)) == is_refused


def test_an_answer_that_is_no_longer_asked_for_is_dropped_and_a_newly_asked_one_is_missed():
    event, given = KINDS["event"], {"parcel": "1", "title": "A", "day": "x", "guests": 30}
    assert "blocks" not in event.pruned(given | {"closure": "No", "blocks": 2})
    assert event.first_open(given | {"closure": "No", "alcohol": "No"}) == 4
    assert event.first_open(given | {"closure": "Yes", "alcohol": "No"}) == 3


async def test_an_unfinished_draft_cannot_be_paid_for_nor_another_members_be_touched(world, client):
    await client.sign_in(members(world)[0])
    count, (whole, begun) = len(world.all("permits")), world.all("drafts", user_id=1)
    await client.submit(f"/apply/{begun['id']}/4", **PAYING)
    theirs = world.all("permits", user_id=2, status=rules.REVIEW)[0]["number"]
    for path in (f"/apply/{whole['id'] + 2}/discard", f"/permits/{theirs}/withdrawal"):
        assert (await client.submit(path)).status_code == 404
    assert len(world.all("permits")) == count
    for _ in range(2):
        await client.submit(f"/apply/{whole['id']}/3", **PAYING)
    assert len(world.all("permits")) == count + 1


async def test_a_time_at_the_counter_is_given_once(world, visitor):
    day = date(2026, 1, 9)
    time, path = free_times(world, "Zoning", day)[0], "/appointments?desk=Zoning&day=01/09/2026"
    for email, status in (("a@example.com", 200), ("b@example.com", 422)):
        reply = await visitor(world).submit(path, time=time, name="Ada Quill", email=email)
        assert reply.status_code == status


async def test_plates_are_kept_from_the_public_record(world, client):
    permit = world.all("permits", user_id=1, kind="parking")[0]
    plate, path = permit["answers"]["plate"], f"/permits/{permit['number']}"
    assert plate not in (await client.get(path)).text
    await client.sign_in(members(world)[0])
    assert plate in (await client.get(path)).text


@pytest.mark.parametrize("wrong", [{"employees": "0,1"}, {"title": "a" * 201}])
async def test_save_and_exit_names_a_refused_entry_and_keeps_the_earlier_one(world, client, wrong):
    await client.sign_in(members(world)[0])
    draft = world.all("drafts", user_id=1)[0]
    reply = await client.submit(f"/apply/{draft['id']}/2", exit="yes", **draft["answers"] | wrong)
    assert reply.status_code == 422
    assert world.get("drafts", draft["id"]) == draft


async def test_a_new_application_is_issued_after_its_review(site, world, client):
    await client.sign_in(members(world)[0])
    await client.submit(f"/apply/{world.all('drafts', user_id=1)[0]['id']}/3", **PAYING)
    for days, status in ((RULES.review_days - 1, rules.REVIEW), (1, rules.ISSUED)):
        site.application.bring_forward(world, world.now + timedelta(days=days))
        assert world.all("permits")[-1]["status"] == status


def test_past_inspections_were_on_working_days_after_the_work_began(site):
    with site.application.new_world() as world:
        past = world.rows("SELECT day, answers FROM inspections JOIN permits ON number = permit")
        assert len(past) > 100
        for each in past:
            assert each["answers"]["start"] <= each["day"] < str(world.today)
            assert date.fromisoformat(each["day"]).weekday() < 5


async def test_two_years_on_the_pages_answer_and_contractors_remain(site, world, client):
    site.application.bring_forward(world, world.now + timedelta(days=730))
    await client.sign_in(members(world)[0])
    own = [f"/permits/{each['number']}" for each in world.all("permits", user_id=1)]
    for path in ("/", "/records", "/apply/1/3", "/appointments", "/permits?number=", *own):
        assert (await client.get(path)).status_code == 200
    assert {each["status"] for each in world.all("permits")} <= {rules.EXPIRED, rules.WITHDRAWN}
    active = world.all("contractors", status="Active")
    assert min(firm["expires"] for firm in active) >= str(world.today)
