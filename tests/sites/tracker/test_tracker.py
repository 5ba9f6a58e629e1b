import re
from datetime import timedelta

import pytest

from webtown.base.variant import Variant
from webtown.catalog.registry import site_named
from webtown.kit.domains.members import members
from webtown.kit.world.mail import mailbox
from webtown.sites.tracker.app import access, issues, rules
from webtown.sites.tracker.cases.scenes import keys_in

pytestmark = pytest.mark.anyio
REPORT = {
    "project": "MAP",
    "title": "It closes",
    "description": "A minute after it starts.",
    "email": "a@example.com",
}


@pytest.fixture
def site():
    return site_named("tracker")


@pytest.fixture
async def second(world, client):
    await client.sign_in(members(world)[1])
    return client


@pytest.mark.parametrize(
    ("before", "owner", "after", "room", "blockers", "reason"),
    [
        ("Done", 1, "To do", True, [], "Only a maintainer can reopen A-1."),
        ("To do", None, "In progress", True, [], "A-1 needs an assignee before work on it starts."),
        ("To do", 1, "Done", True, [], "A-1 must be reviewed before it is done."),
        ("In review", 1, "Done", True, ["A-2"], "A-1 is blocked by A-2."),
        (
            "To do",
            1,
            "In review",
            False,
            [],
            "In review is at its limit. Finish something there first.",
        ),
        ("In review", 1, "Done", True, [], ""),
    ],
)
def test_the_workflow_says_why_it_refuses(before, owner, after, room, blockers, reason):
    issue = {"key": "A-1", "status": before, "assignee_id": owner}
    assert rules.refusal(issue, after, "member", room, blockers) == reason


def test_a_member_files_only_where_the_role_allows(world):
    assert [p["key"] for p in access.projects_to_file_in(world, 2)] == ["MAP", "PIX"]
    assert len(access.projects_to_file_in(world, 1)) == 5


async def test_a_private_project_is_hidden_from_outsiders(second):
    for path in ("/projects/SUP", "/projects/SUP/export", "/issues/SUP-1", "/api/items/BIL-1"):
        assert (await second.get(path)).status_code == 404
    assert "0 results" in (await second.get("/search?q=SUP-1")).text


async def test_a_role_that_is_too_low_changes_nothing(second):
    for path in (
        "/issues/BIL-1/move",
        "/issues/TUN-1/edit",
        "/projects/BIL/new",
        "/projects/MAP/bulk",
    ):
        assert (await second.submit(path)).status_code == 403


async def test_a_bulk_edit_stays_in_its_project(world, second):
    before = world.all("issues")
    await second.submit("/projects/PIX/bulk", issue="SUP-1", change="Label: security")
    assert world.all("issues") == before


async def test_a_column_takes_no_more_than_its_limit(world, second):
    for key in keys_in(world, "To do"):
        await second.submit(f"/issues/{key}/move", status="In progress")
    assert len(keys_in(world, "In progress")) == 4


async def test_a_mention_notifies_and_markup_is_escaped(world, second):
    page = await second.submit(
        "/issues/MAP-1", body=f"<i>Hi</i> @{access.people(world)[1]['handle']}."
    )
    assert "&lt;i&gt;Hi" in page.text
    assert world.find(
        "_notifications",
        user_id=1,
        actor_id=2,
        issue="MAP-1",
        text="mentioned you",
        day="2026-01-01",
    )


async def test_an_export_guards_against_formulas(client):
    await client.submit("/feedback", **REPORT | {"title": "=1+1"})
    assert "MAP-26,'=1+1,Bug" in (await client.get("/projects/MAP/export")).text


async def test_a_report_opens_only_for_its_sender(world, client, visitor):
    address = (await client.submit("/feedback", **REPORT)).url.path
    assert (await visitor(world).get(address)).url.path == "/feedback/find"


async def test_an_address_has_three_open_reports(client):
    replies = [
        await client.post("/api/reports", data=REPORT | {"request_id": name}) for name in "aabcd"
    ]
    assert [reply.status_code for reply in replies] == [201, 200, 201, 201, 429]


def test_variants_have_their_own_limits():
    assert len({rules.rules_of(Variant(seed)) for seed in range(6)}) > 1


def wait(site, world, days):
    site.application.bring_forward(world, world.now + timedelta(days))


async def test_the_help_says_which_key_a_new_issue_gets(client):
    assert "gets its project’s next key" in (await client.get("/help/workflow")).text


async def test_a_new_issue_of_low_priority_has_a_card(second):
    await second.submit("/projects/MAP/new", title="Last of all", type="Task", priority="Low")
    assert "Last of all" in (await second.get("/projects/MAP/board")).text


async def test_a_stale_form_erases_nothing(world, second):
    key = keys_in(world, "Backlog")[0]
    path, fields = f"/issues/{key}/edit", {"title": "New", "type": "Bug", "priority": "Low"}
    shown = re.search(r'name="shown" value="(\w+)"', (await second.get(path)).text)[1]
    await second.submit(path, **fields, shown=shown, estimate="11")
    page = await second.submit(path, **fields, shown=shown, description="My words")
    assert page.status_code == 422
    assert "My words" in page.text
    assert world.find("issues", key=key, estimate=11, description="")


def test_a_due_date_brings_one_reminder_and_one_rise(site, world):
    issue = issues.create(
        world, "MAP", title="Soon", priority="Low", assignee_id=2, due=world.today + timedelta(4)
    )
    wait(site, world, 100)
    notes = world.all("_notifications", issue=issue["key"], actor_id=rules.SITE)
    assert [(note["day"], note["text"]) for note in notes] == [
        ("2026-01-03", "reminded you of the due date"),
        ("2026-01-12", "raised the priority to Medium"),
    ]


def test_open_issues_move_on_from_a_milestone_until_the_last(site, world):
    first, _, last = (m["name"] for m in world.all("milestones", project="MAP")[1:])
    done = world.all("issues", project="MAP", milestone=first, status="Done")
    wait(site, world, 200)
    assert {i["milestone"] for i in world.all("issues", project="MAP", closed=None)} == {"", last}
    assert world.all("issues", project="MAP", milestone=first) == done


async def test_a_quiet_report_lapses_and_its_sender_is_told(site, world, client):
    await client.submit("/feedback", **REPORT)
    wait(site, world, 44)
    assert not world.find("reports", lapsed=1)
    wait(site, world, 1)
    assert world.find("issues", key="MAP-26", status="Done")
    assert mailbox(world)[-1].subject == "Your report MAP-26 has lapsed"


async def test_pages_open_two_years_later(site, world, client):
    wait(site, world, 730)
    await client.sign_in(members(world)[0])
    tabs = ("", "/board", "/roadmap", "/reports", "/new", "/settings/milestones")
    paths = ("/", "/inbox", "/account/work", "/admin", "/issues/MAP-20", "/help/dates")
    for path in (*paths, *(f"/projects/MAP{tab}" for tab in tabs)):
        assert "© 2028" in (await client.get(path)).raise_for_status().text
