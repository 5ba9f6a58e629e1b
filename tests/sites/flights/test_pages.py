from urllib.parse import urlsplit

import pytest

from webtown.catalog.registry import site_named
from webtown.hosting.host import KEY_HEADER
from webtown.kit.domains.members import members
from webtown.sites.flights.app.search import Party
from webtown.sites.flights.cases.scenes import seeded_trips, trip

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


async def test_a_party_with_an_infant_gets_from_the_seats_to_the_payment(world, client):
    selection = trip(world, "infant", party=Party(adults=1, infants=1))
    await client.submit(f"/fares?{urlsplit(selection.url()).query}", fare="basic")
    names = {
        "first_name0": "Ada",
        "last_name0": "Byron",
        "first_name1": "Bo",
        "last_name1": "Byron",
    }
    others = {"born0": "01/02/1990", "born1": "06/01/2025", "bags0": "0", "phone": "415-555-0142"}
    await client.submit("/checkout/travelers", email="ada@example.com", **names, **others)
    await client.submit("/checkout/seats/1")

    page = await client.get("/checkout/payment")
    assert (page.status_code, page.url.path) == (200, "/checkout/payment")
    assert '<b>Bo Byron</b> <span class="hint">Infant</span>' in page.text
