import pytest

from webtown.base.variant import Variant
from webtown.catalog.registry import site_named
from webtown.kit.domains.members import members
from webtown.sites.tracker.app import access, rules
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
