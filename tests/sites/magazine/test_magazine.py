from datetime import date, timedelta

import pytest

from webtown.base.variant import PUBLIC, Variant
from webtown.catalog.registry import site_named
from webtown.kit.domains import accounts
from webtown.kit.domains.members import members
from webtown.kit.domains.payments import DECLINED_CARD, GOOD_CARDS
from webtown.kit.world.mail import mailbox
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


def wait(site, world, days):
    site.application.bring_forward(world, world.now + timedelta(days=days))


def charges(world):
    return [(row["day"], row["cents"]) for row in world.all("payments", user_id=2)]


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
        ("<i>a</i> b", "<p><em>a</em> b</p>"),
        ("<b>a</b> <i>b</i>", "<p><strong>a</strong> <em>b</em></p>"),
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


async def test_a_subscription_is_paid_once_and_lasts_until_it_ends(site, world, client):
    locked = features(world, exclusive=True)[0]
    await client.sign_in(members(world)[1])
    await client.submit("/subscribe/monthly", card=DECLINED_CARD, **CARD)
    assert not await is_whole(client, locked)
    for _ in range(2):
        await client.submit("/subscribe/monthly", card=GOOD_CARDS[0], **CARD)
    assert [row["cents"] for row in world.all("payments", user_id=2)] == [636]
    await client.submit("/account/cancel", reason=rules.REASONS[0])
    assert await is_whole(client, locked)
    wait(site, world, 31)
    await client.sign_in(members(world)[1])
    assert not await is_whole(client, locked)


async def test_a_trial_becomes_the_monthly_plan_after_a_reminder(site, world, client):
    await client.sign_in(members(world)[1])
    await client.submit("/subscribe/trial", card=GOOD_CARDS[0], **CARD)
    wait(site, world, 11)
    assert "on January 15, 2026 we will charge $6.36" in mailbox(world)[-1].text
    wait(site, world, 34)
    assert charges(world) == [("2026-01-01", 106), ("2026-01-15", 636), ("2026-02-15", 636)]


@pytest.mark.parametrize(("days", "until"), [(37, ["2026-03-01"]), (38, [])])
async def test_an_expired_card_can_be_replaced_for_a_week(site, world, client, days, until):
    await client.sign_in(members(world)[1])
    await client.submit("/subscribe/monthly", card=GOOD_CARDS[0], **CARD | {"expiry": "1/2026"})
    wait(site, world, days)
    await client.sign_in(members(world)[1])
    await client.submit("/account/card", card=GOOD_CARDS[1], **CARD)
    assert [held["paid_until"] for held in world.all("subscriptions", user_id=2)] == until
    assert len(charges(world)) == 1 + len(until)


async def test_pages_answer_two_years_later(site, world, client):
    wait(site, world, 730)
    await client.sign_in(members(world)[0])
    for path in ("/", "/archive", "/feed", "/desk", "/subscribe", "/account/card", "/help/billing"):
        assert (await client.get(path)).status_code == 200
    assert "renews on May 28, 2028" in (await client.get("/account/billing")).text


def test_a_code_for_letters_lasts_as_long_as_the_sign_in_page_says():
    assert rules.CODE_MINUTES == accounts.CODE_MINUTES


async def test_a_number_that_is_too_large_is_no_page(world, client):
    await client.sign_in(members(world)[0])
    for path in ("/desk/", "/uploads/"):
        assert (await client.get(path + "9" * 30)).status_code == 404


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
