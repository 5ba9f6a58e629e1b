import html
import re

import httpx
import pytest
from hypothesis import given
from hypothesis import strategies as st

from webtown.hosting.host import KEY_HEADER, Host
from webtown.sites.flights.app.application import application
from webtown.sites.flights.app.members import members
from webtown.sites.flights.cases.scenes import seeded_trips, trip

pytestmark = pytest.mark.anyio
SEARCH = {"from": "SFO", "to": "JFK", "depart": "2026-01-15", "return": "2026-01-20"}
ODD = [
    "",
    "0",
    "-1",
    "99999999999",
    "0001-01-01",
    "9999-12-31",
    "2026-11-27",
    "multi",
    "\0",
    "é",
    "JFK",
]
PARAMETERS = (
    "trip from to depart return adults infants cabin pick sort stops max_price month start page"
    " flight day q"
)


def visitor(host, key=""):
    return httpx.AsyncClient(
        transport=httpx.ASGITransport(host),
        base_url="http://flights.localhost",
        headers={KEY_HEADER: key},
        follow_redirects=True,
    )


@pytest.fixture
def world():
    with application.new_world(size="small") as new:
        yield new


@pytest.fixture
def client(world):
    return visitor(Host({application: world}))


async def submit(client, path, **fields):
    token = re.search(r'name="csrf" value="(\w+)"', (await client.get("/trips")).text)[1]
    return await client.post(path, data={"csrf": token, **fields})


async def sign_in(client, member, path="/sign-in"):
    return await submit(client, path, email=member.email, password=member.password)


async def test_no_link_is_dead(world, client):
    await sign_in(client, members(world)[0])
    waiting, seen = ["/", trip(world, "links").url()], set()
    while waiting:
        address = waiting.pop()
        if (path := address.partition("?")[0]) not in seen:
            seen.add(path)
            page = await client.get(address)
            assert page.status_code == 200, address
            waiting += map(
                html.unescape, re.findall(r'(?:href|src|data-dialog)="(/[^"]*)"', page.text)
            )
    assert len(seen) > 60


@given(
    st.sampled_from(
        [
            "/search",
            "/flights",
            "/flights/list",
            "/flights/grid",
            "/flights/graph",
            "/fares",
            "/calendar",
            "/explore",
            "/status",
            "/api/flights",
            "/api/airports",
        ]
    ),
    st.dictionaries(
        st.sampled_from(PARAMETERS.split()), st.sampled_from(ODD) | st.text(max_size=5), max_size=3
    ),
)
async def test_no_query_breaks_a_page(path, odd):
    with application.new_world(size="small") as world:
        reply = await visitor(Host({application: world})).get(path, params=SEARCH | odd)
    assert reply.status_code in (200, 422)


async def test_typed_text_stays_text(client):
    page = await client.get("/search", params={"from": '"><script>alert(1)</script>'})
    assert "&lt;script&gt;alert(1)" in page.text
    assert "<script>alert(1)" not in page.text


async def test_a_post_without_the_sessions_token_changes_nothing(world, client):
    member, booking = seeded_trips(world)[0]
    await sign_in(client, member)
    assert (await client.post(f"{booking.url}/cancel")).status_code == 403
    assert booking.reread().state == "Confirmed"


async def test_a_member_cannot_touch_what_is_anothers(world, client):
    (_, booking), stranger = seeded_trips(world)[0], members(world)[1]
    await sign_in(client, stranger)
    assert (await submit(client, f"{booking.url}/cancel")).url.path == "/trips"
    for path in ("/account/alerts/1/remove", "/account/travelers/1/remove"):
        assert (await submit(client, path)).status_code == 404
    assert [event for event in world.events() if event.kind == "row"] == []


@pytest.mark.parametrize(
    "elsewhere", ["//other.example", "http://other.example", "/%5Cother.example"]
)
async def test_signing_in_never_leads_to_another_site(world, client, elsewhere):
    reply = await sign_in(client, members(world)[0], f"/sign-in?next={elsewhere}")
    assert reply.url == "http://flights.localhost/"


async def test_one_host_keeps_its_worlds_apart(world):
    host, (member, booking) = Host(), seeded_trips(world)[0]
    with (
        world.fork() as other,
        host.admit({application: world}) as key,
        host.admit({application: other}) as other_key,
    ):
        await sign_in(client := visitor(host, key), member)
        await submit(client, f"{booking.url}/cancel")

        assert "is canceled" in (await client.get("http://inbox.localhost/")).text
        assert "No mail yet" in (await visitor(host, other_key).get("http://inbox.localhost/")).text
        assert other.events() == []
    assert (await client.get("/")).status_code == 404
