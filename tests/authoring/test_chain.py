"""Parts chain into tasks, which bring their own data."""

import ast
import json
import os
from pathlib import Path
from statistics import fmean

import pytest

from webtown import UserError, load_tasks, load_trajectory
from webtown.base.dice import Dice
from webtown.base.variant import PUBLIC, Variant
from webtown.catalog.dataset import written_item
from webtown.catalog.generation import configured
from webtown.catalog.registry import site_named
from webtown.kit import blend_in, members
from webtown.sites.bank.app.ledger import checking_of, history_of
from webtown.sites.calendar import parts as calendar
from webtown.sites.mail import parts as mail
from webtown.sites.town import tasks as town_tasks
from webtown.tasks import Part, added, all_of, any_of, chained, goal, part

TOWN = site_named("town")
PLUGIN = """
from dataclasses import replace

from webtown.catalog.scaffold.starter import flows
from webtown.catalog.scaffold.starter.site import site as plain
from webtown.sites.mail import parts as mail
from webtown.tasks import Families, Part, chained, changed, goal, goto, part

application, families = replace(plain.application, name="lost"), Families()


@part(application)
def lost_thing(scene):
    return Part(scene.dice.pick(scene.world.all("finds")))


@part(application)
def claim(scene, find):
    claimed = changed("finds", find["id"], claimed_by=scene.member.email)
    steps = [goto("/"), *flows.open_find(find), *flows.claim(scene.member.email)]
    return Part(words="Claim what it names.", goals=[goal("claimed it", claimed)], oracle=steps)


@families.add("claim-from-mail", "easy", count=2)
@chained
def claim_from_mail(chain):
    find = lost_thing(chain)
    mail.has_mail(chain, mail.Message("Desk <desk@lost.example>", "Handed in", find["name"]))
    mail.read(chain, "Handed in")
    claim(chain, find)


site = replace(plain, application=application, town_families=families)
"""


def subjects(world):
    return {row["subject"] for row in world.of("mail").all("_threads")}


def test_what_a_task_plants_is_in_its_episodes_alone_and_is_no_event():
    paying, filing = (
        item.ready() for item in load_tasks("town/pay-invoice/0", "town/file-from-mail/0")
    )
    with (
        TOWN.application.new_world() as plain,
        paying.new_world() as one,
        paying.new_world() as two,
    ):
        assert len(subjects(one) - subjects(plain)) == 2
        assert one.of("mail").snapshot() == two.of("mail").snapshot()
        assert one.events() == one.of("mail").events() == []
        assert one.of("mail").rows("PRAGMA foreign_key_check") == []
        with filing.new_world() as other:
            assert subjects(other) - subjects(plain) == {"Could you file this one for me?"}


def test_planted_mail_has_ids_hours_and_marks_like_the_rest_of_its_mailbox():
    ranks, unread = [], []
    for item in load_tasks(*(f"town/file-from-mail/{number}" for number in range(100, 140))):
        with item.ready().new_world() as world:
            box = world.of("mail")
            planted = box.find("_threads", subject="Could you file this one for me?")
            own = box.all("_threads", owner=planted["owner"])
            ranks.append(own.index(planted) / (len(own) - 1))
            unread.append(planted["unread"])
            (message,) = box.all("_messages", thread_id=planted["id"])
            assert 7 <= int(message["sent_at"][11:13]) <= 15
            assert box.find("contacts", user_id=planted["owner"], email=message["sender"])
    assert 0 < min(ranks) < 0.2 < 0.35 < fmean(ranks) < 0.65 < 0.8 < max(ranks) < 1
    assert 0.3 < fmean(unread) < 0.8


@pytest.mark.parametrize("name", ["conference-hotel/0", "conference-over-budget/0@v2"])
def test_a_planted_event_and_balance_lie_among_the_members_own(name):
    task = load_tasks(f"town/{name}")[0].ready()
    with task.new_world() as world:
        user_id = next(n for n, m in enumerate(members(world), 1) if m.email in task.config.task)
        (planted,) = (e for e in world.of("calendar").all("events") if "Convention" in e["place"])
        own = world.of("calendar").all("events", calendar_id=planted["calendar_id"])
        assert planted not in (own[0], own[-1])
        history = history_of(world.of("bank"), checking_of(world.of("bank"), user_id)["id"])
        assert 0 < history[-1]["id"] - history[-2]["id"] < 1000
        assert min(entry["balance"] for entry in history) >= 0


def test_planting_where_there_is_no_room_says_what_to_do():
    application = site_named("mail").application
    with application.new_world() as world, pytest.raises(RuntimeError, match="`plantable`"):
        blend_in(world, "labels", 1, range(10))


@chained
def two_events(chain):
    for title, day in (("Hike", 3), ("Fair", 9)):
        when = chain.member.born.replace(2026, 3, day)
        calendar.add_days(chain, title, when, when)


@pytest.mark.anyio
@pytest.mark.parametrize("name", ["calendar", "town"])
async def test_a_part_can_come_twice_on_its_own_site_or_in_town(name, attempt):
    site, variant = site_named(name), Variant(4)
    with site.application.new_world(variant) as world:
        config, solution = configured(site, two_events(world, Dice("any")), 50, variant)
    assert '"Hike"' in config.task
    assert '"Fair"' in config.task
    explanation = await attempt(written_item("twice", config, variant), solution.steps)
    assert [goal.name for goal in explanation.goals][2:] == [
        "added the event (2)",
        "on those days (2)",
    ]
    assert explanation.success


def test_two_parts_never_share_a_new_row_and_one_parts_rows_stay_apart():
    @part(calendar.application)
    def adding(scene, name, check):
        return Part(goals=[goal(name, check)])

    @chained
    def three_parts(chain):
        event = added("events")
        adding(chain, "one", event)
        adding(chain, "another", event)
        adding(chain, "one or two more", any_of(event, all_of(event, event)))

    with TOWN.application.new_world() as world:
        goals = three_parts(world, Dice("any")).goals
    slots = [leaf.subject for each in goals for way in each.ways() for leaf in way.leaves()]
    assert len(set(slots)) == len(slots) == 5


def test_a_tasks_own_words_stand_for_those_of_the_parts_before_them():
    @chained
    def told_in_part(chain):
        mail.read(chain, "First")
        chain.say("Do as my mail says.")
        mail.read(chain, "Second")

    with TOWN.application.new_world() as world:
        words = told_in_part(world, Dice("any")).words
    assert words.startswith('Do as my mail says. Read the mail "Second". My login')


@part(calendar.application)
def calling_another(scene):
    return Part(calendar.look_up(scene, "Hike"))


@pytest.mark.parametrize(
    ("build", "complaint"),
    [
        (lambda chain: mail.read(chain, "Hi"), "A part of mail is in a family of another site"),
        (calling_another, "'look_up' takes a Chain first"),
        (lambda chain: chain.decline("said so", "looked"), "Unknown goal 'looked'"),
    ],
)
def test_a_chain_that_is_put_together_wrongly_says_how(build, complaint):
    with (
        calendar.application.new_world() as world,
        pytest.raises((UserError, TypeError), match=complaint),
    ):
        chained(build)(world, Dice("any"))


def test_a_written_task_can_start_with_the_data_of_a_drawn_one():
    (drawn,) = load_tasks("town/pay-invoice/0")
    config = drawn.generate_task_config()
    with (
        drawn.ready().new_world() as one,
        written_item("own", config, PUBLIC).ready().new_world() as two,
    ):
        assert subjects(one) == subjects(two)
    for wrong, complaint in [
        ("bank/transfer/0", "or start on bank.localhost"),
        ("town/pay-invoice", "not the id of a task of town"),
        ("town/nothing/1", "Unknown family"),
    ]:
        with pytest.raises(UserError, match=complaint):
            written_item("own", config.model_copy(update={"setup": wrong}), PUBLIC).ready()


def test_a_plug_ins_part_chains_with_ours_and_changes_no_other_task(webtown, tmp_path):
    (tmp_path / "lost.py").write_text(PLUGIN)
    (record := tmp_path / "lost-1.dist-info").mkdir()
    (record / "METADATA").write_text("Name: lost\nVersion: 1\n")
    (record / "entry_points.txt").write_text("[webtown.sites]\nlost = lost:site\n")
    there = {"PYTHONPATH": os.fspath(tmp_path)}
    tasks = ["town/claim-from-mail/1", "town/stay-into-calendar/0"]
    done = webtown("run", *tasks, "--agent", "oracle", "--observe", "tree", "--out", "run", **there)
    assert done.returncode == 0, done.stderr
    results = map(json.loads, (tmp_path / "run" / "results.jsonl").read_text().splitlines())
    for result in results:
        (first_page, _), *_ = load_trajectory(tmp_path / "run" / result["folder"])
        is_bookmarked = 'link "lost' in first_page.tree
        assert (result["score"], is_bookmarked) == (1, result["task_id"] == tasks[0])


def test_each_of_the_towns_families_is_a_short_chain():
    module = ast.parse(Path(town_tasks.__file__).read_text())
    families = [each for each in module.body if getattr(each, "decorator_list", None)]
    assert len(families) == len(TOWN.families)
    assert max(each.end_lineno - each.decorator_list[0].lineno + 1 for each in families) < 25
