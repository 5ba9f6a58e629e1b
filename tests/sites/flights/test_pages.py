import pytest

from webtown.hosting.host import KEY_HEADER
from webtown.kit.members import members
from webtown.sites.flights.cases.scenes import seeded_trips
from webtown.sites.registry import site_named

pytestmark = pytest.mark.anyio


@pytest.fixture
def site():
    return site_named("flights")


async def test_typed_text_stays_text(client):
    page = await client.get("/search", params={"from": '"><script>alert(1)</script>'})
    assert "&lt;script&gt;alert(1)" in page.text
    assert "<script>alert(1)" not in page.text


async def test_a_post_without_the_sessions_token_changes_nothing(world, client):
    member, booking = seeded_trips(world)[0]
    await client.sign_in(member)
    assert (await client.post(f"{booking.url}/cancel")).status_code == 403
    assert booking.reread().state == "Confirmed"


async def test_a_member_cannot_touch_what_is_anothers(world, client):
    (_, booking), stranger = seeded_trips(world)[0], members(world)[1]
    await client.sign_in(stranger)
    assert (await client.submit(f"{booking.url}/cancel")).url.path == "/trips"
    for path in ("/account/alerts/1/remove", "/account/travelers/1/remove"):
        assert (await client.submit(path)).status_code == 404
    assert [event for event in world.events() if event.kind == "row"] == []


async def test_one_host_keeps_its_worlds_apart(world, visitor):
    (member, booking), client = seeded_trips(world)[0], visitor(world)
    with world.fork() as other:
        stranger = visitor(other)
        await client.sign_in(member)
        await client.submit(f"{booking.url}/cancel")

        assert "is canceled" in (await client.get("http://inbox.localhost/")).text
        assert "No mail yet" in (await stranger.get("http://inbox.localhost/")).text
        assert other.events() == []
    assert (await client.get("/", headers={KEY_HEADER: "no such key"})).status_code == 404
