from datetime import date, timedelta

import pytest

from webtown.base.variant import PUBLIC, Variant
from webtown.catalog.registry import site_named
from webtown.kit.domains.members import members
from webtown.kit.domains.payments import DECLINED_CARD, GOOD_CARDS
from webtown.sites.magazine.app import rules
from webtown.sites.magazine.app.markup import cleaned
from webtown.sites.magazine.app.prose import feature_of
from webtown.sites.magazine.app.stories import url_of
from webtown.sites.magazine.cases.scenes import features
from webtown.sites.magazine.cases.writing import GIF

pytestmark = pytest.mark.anyio
CARD = {"holder": "Ada Reed", "expiry": "08/29", "code": "314"}


@pytest.fixture
def site():
    return site_named("magazine")


async def is_whole(client, story):
    return "Footnotes" in (await client.get(url_of(story))).text


@pytest.mark.parametrize(
    ("sent", "kept"),
    [
        ("a <b>b</b><div>c</div>", "<p>a <strong>b</strong></p><p>c</p>"),
        ('<p onclick="x()">a<script>b()</script></p>', "<p>a</p>"),
        ('<p><a href="javascript:x()">a</a><a href="//b">b</a></p>', "<p>ab</p>"),
        ('<img src="http://other.example/a.png"><svg onload="x()">', ""),
        ('<img src="/uploads/1" alt=\'"\' onerror="x()">', '<img src="/uploads/1" alt="&quot;">'),
        ("<h1><i>a &lt;b&gt;", "<h2><em>a &lt;b&gt;</em></h2>"),
        ("<p><ul><li>a</li></ul></p><p><br></p>", "<ul><li>a</li></ul>"),
    ],
)
def test_only_allowed_markup_is_kept(sent, kept):
    assert cleaned(sent).body == cleaned(kept).body == kept


def test_prices_and_reading_times():
    public = rules.rules_of(PUBLIC)
    assert [public.total(plan) for plan in rules.PLANS] == [636, 5724]
    assert [public.minutes(words) for words in (0, 160, 161)] == [1, 1, 2]


def test_a_month_ends_on_the_last_day_of_a_shorter_one():
    assert rules.months_after(date(2026, 1, 31), 1) == date(2026, 2, 28)


def test_tags_are_capitalized_and_said_once():
    assert rules.tags_in("sea  salt,, Sea Salt ,winter") == ["Sea Salt", "Winter"]


def test_facts_differ_between_variants():
    assert (
        feature_of(PUBLIC, "bell", "Norrow").facts != feature_of(Variant(1), "bell", "Norrow").facts
    )


async def test_a_visitor_reads_three_stories_a_month(world, client):
    first, *_, fourth = four = features(world)[:4]
    assert [await is_whole(client, story) for story in four] == [True, True, True, False]
    assert await is_whole(client, first)
    world.advance(timedelta(days=31))
    assert await is_whole(client, fourth)


async def test_a_subscription_is_paid_once_and_lasts_until_it_ends(world, client):
    locked = features(world, exclusive=True)[0]
    await client.sign_in(members(world)[1])
    await client.submit("/subscribe/monthly", card=DECLINED_CARD, **CARD)
    assert not await is_whole(client, locked)
    for _ in range(2):
        await client.submit("/subscribe/monthly", card=GOOD_CARDS[0], **CARD)
    assert [row["cents"] for row in world.all("payments", user_id=2)] == [636]
    await client.submit("/account/cancel", reason=rules.REASONS[0])
    assert await is_whole(client, locked)
    world.advance(timedelta(days=32))
    await client.sign_in(members(world)[1])
    assert not await is_whole(client, locked)


async def test_nobody_responds_from_outside_the_wall(world, client):
    await client.sign_in(members(world)[1])
    reply = await client.submit(url_of(features(world, exclusive=True)[0]), text="Hello")
    assert reply.status_code == 403


async def test_applause_stops_at_the_limit(world, client):
    await client.sign_in(members(world)[0])
    for _ in range(11):
        await client.submit("/api/applause", story=features(world)[0]["slug"])
    assert world.find("applause", user_id=1)["claps"] == 10


async def test_drafts_and_responses_are_their_writers_alone(world, client):
    draft = world.find("stories", writer_id=1, status="draft")["id"]
    await client.sign_in(members(world)[1])
    assert (await client.get(f"/desk/{draft}/preview")).status_code == 404
    for path in (f"/desk/{draft}", f"/desk/{draft}/delete", "/responses/1/delete"):
        assert (await client.submit(path, title="Mine")).status_code == 404


async def test_a_picture_is_private_until_it_is_published(world, client, visitor):
    await client.sign_in(members(world)[0])
    sent = {"data": {"csrf": await client.token()}, "files": {"picture": ("a.gif", GIF)}}
    url = (await client.post("/api/uploads", **sent)).json()["url"]
    assert (await visitor(world).get(url)).status_code == 404
    body = f'<p>{"salt " * 20}<img src="{url}"></p>'
    await client.submit("/desk/new", title="Salt", body=body, section="water", action="publish")
    assert (await visitor(world).get(url)).content == GIF
