"""Goals in a user's file are judged as ours are, and one that can never be met is refused."""

import json
from contextlib import contextmanager
from pathlib import Path

import pytest

from tests.sites.conftest import Visitor
from webtown import Observation, UserError, instantiate, load_tasks
from webtown.browser.actions import Wait
from webtown.catalog.registry import site_named, sites_with_tasks
from webtown.catalog.vocabulary import check_vocabulary
from webtown.hosting.host import Host
from webtown.kit.domains.members import members
from webtown.kit.world.events import ROW_CHANGED, Event
from webtown.kit.world.mail import Mail
from webtown.sites.bank import flows as bank
from webtown.sites.mail import flows as mail
from webtown.sites.mail.app.delivery import receive_mail
from webtown.use.goals import Rubric
from webtown.use.patterns import contains, matches, one_of

pytestmark = pytest.mark.anyio


@pytest.fixture
def written(tmp_path):
    def evaluator(site, *checks):
        goals = [{"name": f"goal {n}", "check": check} for n, check in enumerate(checks)]
        task = {"task": "Do it.", "start_url": f"http://{site}.localhost/"}
        task["evaluator"] = {"type": "GoalEvaluator", "goals": goals}
        (tmp_path / "mine.json").write_text(json.dumps(task))
        return instantiate(load_tasks(tmp_path / "mine.json")[0].generate_task_config().evaluator)

    return evaluator


def added(table, **where):
    return {"type": "added", "table": table, "where": where}


def happened(event, /, **where):
    return {"type": "happened", "event": event, "where": where}


def group(kind, *checks):
    return {"type": kind, "checks": checks}


def total(table, column, amount, **where):
    return {"type": "total", "table": table, "where": where, "column": column, "amount": amount}


def new_row(table, row_id=900, **row):
    return Event(ROW_CHANGED, {"table": table, "id": row_id, "before": None, "after": row})


def judged(evaluator, start, events, url=None, steps=1):
    evaluator.reset()
    evaluator.update(Observation("", f"http://{start}.localhost/"), None)
    for step in range(steps):
        seen = Observation("", url or f"http://{start}.localhost/", events=() if step else events)
        evaluator.update(seen, Wait())
    return evaluator.explain()


@contextmanager
def visiting(home, name, flows):
    application, host = site_named(home).application, Host()
    with application.new_world() as world, host.admit({application: world}) as key:
        yield world, Visitor(host, key, site_named(name), flows.auth_flows.paths)


@pytest.mark.parametrize(
    ("actions", "fault"),
    [
        (["star", "unstar"], None),
        (["trash", "inbox"], None),
        (["star"], "changed starred"),
        (["trash", "destroy"], "removed row"),
    ],
)
@pytest.mark.parametrize("when", ["before the task", "during it"])
async def test_delivered_mail_is_judged_like_any_other(actions, fault, when):
    evaluator = instantiate(load_tasks("town/pay-invoice/0")[0].generate_task_config().evaluator)
    with visiting("town", "mail", mail) as (world, client):
        member = members(world)[0]
        if when == "during it":
            letter = Mail(0, "a@b.example", member.email, "Hello", "Hi", world.now)
            receive_mail(world.of("mail"), letter)
        thread = world.of("mail").all("_threads", owner=1, folder="inbox")[-1]
        await client.sign_in(member)
        for action in actions:
            (await client.submit("/api/threads", action=action, id=thread["id"])).raise_for_status()
        faults = judged(evaluator, "town", world.events()).faults
    assert [each[: len(fault or "")] for each in faults] == ([fault] if fault else [])


def test_a_change_that_the_site_makes_between_two_of_the_agents_is_no_fault(written):
    def starring(folder, on):
        before, after = ({"folder": folder, "starred": each} for each in (not on, on))
        return Event("row", {"table": "conversations", "id": 1, "before": before, "after": after})

    events = [starring("archive", True), starring("inbox", False)]
    assert judged(written("mail", happened("prices")), "mail", events).faults == ()


@pytest.mark.parametrize(("home", "table"), [("bank", "transfers"), ("town", "bank/transfers")])
@pytest.mark.parametrize(("amount", "score"), [("50", 1), ("60", 0)])
async def test_a_right_transfer_succeeds_and_a_wrong_one_ends_the_episode(
    written, home, table, amount, score
):
    evaluator = written(home, added(table, cents=5000))
    with visiting(home, "bank", bank) as (world, client):
        own = world.of("bank") if home == "town" else world
        member, (source, target, *_) = members(world)[0], own.all("accounts", user_id=1)
        await client.sign_in(member)
        await client.submit("/transfers", source=source["id"], target=target["id"], amount=amount)
        found = judged(evaluator, home, world.events(), "http://bank.localhost/", steps=5)
    assert (found.score, found.faults) == (score, ())
    assert ("cannot be undone" in found.stopped) if not score else found.stopped is None


@pytest.mark.parametrize("site", sites_with_tasks(), ids=lambda site: site.name)
def test_what_a_site_says_follows_names_its_own_tables(site):
    places = [place for asked, more in site.follows.items() for place in (asked, *more)]
    rubric = Rubric(goals=[{"name": "any", "check": {"type": "declined"}}], may_change=places)
    with site.application.new_world() as world:
        check_vocabulary(rubric, site.events, world)


@pytest.mark.parametrize(
    ("part", "text", "is_in"),
    [
        ("169.61", "Your balance is $169.61.", True),
        ("sao  paulo", "Off to São Paulo!", True),
        ("$50", "I sent $50.00, as asked", True),
        (one_of(["1,200", "1200"]), "It is 1200", True),
        ("169.61", "Your balance is $1,169.61.", False),
        ("169.61", "169.615", False),
        ("$50", "I sent $50.75", False),
        ("a.c", "abc", False),
    ],
)
def test_contains_finds_a_part_of_a_text_but_not_of_a_number(part, text, is_in):
    assert matches(contains(part), text) is is_in


@pytest.mark.parametrize(
    ("site", "check", "complaint"),
    [
        ("flights", happened("trip", opened="yes"), "opened holds true or false, so 'yes'"),
        ("flights", happened("checkout", stops="0"), "stops holds a whole number, so '0'"),
        ("flights", happened("checkout", depart="1/15/2026"), "depart holds a date.*2026-01-15"),
        ("flights", happened("checkout", airlines="Delta"), r"holds a list.*\$contains"),
        ("flights", happened("checkout", origin={"$at_most": 3}), r"\$at_most can never"),
        ("flights", happened("checkout", stops=one_of([0, "1"])), "so '1' can never"),
        ("flights", happened("checkout", stops=one_of([])), "empty"),
        ("flights", happened("checkout", origin={"code": "SFO"}), "origin holds text"),
        ("flights", happened("search", **one_of([{"orign": "SFO"}])), "Did you mean 'origin'"),
        ("town", happened("forum/shown", posts=contains("3")), "an item of posts holds a whole"),
        ("town", added("bank/transfers", cents=49.99), "cents holds a whole number"),
        ("bank", added("transfers", day="1/15/2026"), "day holds a date"),
        ("bank", added("transfers", memo=None), "so null can never"),
        ("bank", added("payees", number=12345678), "number holds text.*in quotes"),
        ("mail", added("sent", body=contains(169.61)), "169.61 is no part"),
        ("mail", added("sent", recipients="a@b.example"), "recipients holds a list"),
        ("mail", added("drafts", recipients=[3]), "an item of recipients holds text"),
        ("bank", {"type": "removed", "table": "payees", "id": 99999}, "no row 99999"),
        ("bank", group("any_of", added("payees"), added("payes")), "Did you mean 'payees'"),
        ("bank", group("in_order", happened("terms"), happened("term")), "Did you mean 'terms'"),
        ("bank", group("any_of", group("exact_rows", added("payees", nme=""))), "mean 'name'"),
        ("bank", total("transfers", "cent", 5), "Did you mean 'cents'"),
        ("bank", total("transfers", "memo", 5), "memo holds text"),
        ("town", total("bank/transfers", "cents", 5, day=3), "day holds a date"),
    ],
)
def test_a_goal_that_could_never_be_met_is_refused(written, site, check, complaint):
    with pytest.raises(UserError, match=complaint):
        written(site, check)


@pytest.mark.parametrize(
    "check", [added("payments"), group("any_of", total("payments", "cents", 5), added("disputes"))]
)
def test_what_follows_from_a_row_that_a_goal_asks_for_is_no_fault(written, check):
    events = [new_row("payees", name="New"), new_row("payments", cents=5)]
    assert judged(written("bank", check), "bank", events).success


def test_values_of_the_right_type_are_taken(written):
    trip = {"return": None, "depart": {"$starts_with": "2026-01"}, "stops": 0.0}
    evaluator = written("flights", happened("checkout", **trip), happened("trip", opened=1))
    events = [
        Event("checkout", {"return": None, "depart": "2026-01-15", "stops": 0}),
        Event("trip", {"opened": True}),
    ]
    assert judged(evaluator, "flights", events).success


@pytest.mark.parametrize(
    "slip",
    [
        {},
        {"origin": "OAK"},
        {"destination": "EWR"},
        {"depart": "2026-01-16"},
        {"return": "2026-01-23"},
        {"trip": "oneway", "return": None},
        {"adults": 1},  # and a child
        {"passengers": 3},
        {"cabin": "business"},
    ],
    ids=str,
)
def test_the_checked_example_checks_all_that_it_says(slip):
    (item,) = load_tasks(Path(__file__).parents[2] / "examples" / "round-trip-checked.json")
    evaluator = instantiate(item.generate_task_config().evaluator)
    trip = {"origin": "SFO", "destination": "JFK", "trip": "round", "cabin": "economy"}
    trip |= {"depart": "2026-01-15", "return": "2026-01-22", "adults": 2, "passengers": 2}
    events = [Event("search", trip), Event("checkout", trip | slip)]
    assert judged(evaluator, "flights", events).success == (not slip)
    assert "Not checked" not in evaluator.describe()
