import re
from datetime import timedelta
from html.parser import HTMLParser

import pytest
from hypothesis import given
from hypothesis import strategies as st

from webtown import load_tasks
from webtown.browser.steps import click, fill, goto
from webtown.catalog.registry import site_named
from webtown.kit.domains.members import members
from webtown.kit.world.clock import EPOCH
from webtown.sites.forum import flows
from webtown.sites.forum.app import measures, rules
from webtown.sites.forum.app.markdown import excerpt, rendered
from webtown.sites.forum.app.people import handle_of, karma_of
from webtown.sites.forum.app.population import planted
from webtown.sites.forum.app.threads import queue_of
from webtown.sites.forum.cases import scenes
from webtown.sites.forum.cases.walks.laws import LAWS

pytestmark = pytest.mark.anyio


@pytest.fixture
def site():
    return site_named("forum")


@pytest.mark.parametrize(
    ("text", "html"),
    [
        ("a **b** *c* `**d**`", "<p>a <strong>b</strong> <em>c</em> <code>**d**</code></p>"),
        ("- a\n- b\n\n> c", "<ul><li>a</li><li>b</li></ul><blockquote>c</blockquote>"),
        ("```\n<a> *b*\n```", "<pre><code>&lt;a&gt; *b*</code></pre>"),
        ('[a](/b"c)', '<p><a href="/b&#34;c" rel="nofollow">a</a></p>'),
        ("[a](javascript:b) [c](//d)", "<p>[a](javascript:b) [c](//d)</p>"),
    ],
)
def test_markdown(text, html):
    assert rendered(text) == html


@given(st.lists(st.sampled_from([*"*`[]()<>\"'\n -#&", "```\n", "/x", "<img>", "onload=", "~~"])))
def test_no_text_becomes_markup_of_its_own(parts):
    class Checker(HTMLParser):
        def handle_starttag(self, tag, attributes):
            assert re.fullmatch("p|br|a|strong|em|del|code|pre|ul|ol|li|h3|blockquote", tag)
            assert {name for name, _ in attributes} <= {"href", "rel"}

    Checker().feed(rendered("".join(parts)))


def test_an_excerpt_is_plain_and_ends_at_a_word():
    assert excerpt("- one **two**\n- three four", 15) == "one two three…"
    assert excerpt("a" * 20, 5) == "aaaaa…"


def test_hot_weighs_the_score_against_the_age():
    def post(number, score, hours):
        return {"id": number, "score": score, "at": (EPOCH - timedelta(hours=hours)).isoformat()}

    posts = [post(1, 100, 88), post(2, 24, 0), post(3, 48, 12), post(4, 30, 8)]
    orders = {sort: [p["id"] for p in rules.ranked(posts, sort, EPOCH)] for sort in rules.SORTS}
    assert orders == {"hot": [3, 2, 4, 1], "new": [2, 4, 3, 1], "top": [1, 3, 4, 2]}


async def test_a_vote_counts_once_and_moves_its_authors_karma(world, client):
    post = scenes.open_posts(world)[0]
    before = karma_of(world, post["user_id"])
    await client.sign_in(members(world)[1])
    for value, change in (("up", 1), ("up", 1), ("down", -1), ("none", 0)):
        reply = await client.submit("/api/vote", kind="posts", item=post["id"], value=value)
        assert reply.json() == {"score": post["score"] + change}
        assert karma_of(world, post["user_id"]) == before + change


async def test_nobody_changes_what_is_not_theirs_or_moderates_elsewhere(world, client):
    home = scenes.places(world)[0]
    post, elsewhere = (scenes.open_posts(world, place)[0] for place in (0, 1))
    removing = {"kind": "posts", "action": "Removed"}
    await client.sign_in(members(world)[1])
    seen = len(world.events())
    assert (await client.submit(f"/edit/posts/{post['id']}/delete")).status_code == 404
    act = f"/moderation/{home.slug}/act"
    assert (await client.submit(act, item=post["id"], **removing)).status_code == 403
    await client.sign_in(members(world)[0])
    assert (await client.submit(act, item=elsewhere["id"], **removing)).status_code == 404
    assert [event for event in world.events(seen) if event.kind == "row"] == []


async def test_a_locked_or_archived_post_refuses_a_comment_that_is_sent_anyway(world, client):
    await client.sign_in(members(world)[0])
    for post in scenes.closed_posts(world):
        assert (await client.submit(f"/posts/{post['id']}", body="Late")).status_code == 422
    assert not world.find("comments", body="Late")


@pytest.mark.parametrize("comment_id", [0, 99_999])
async def test_a_comment_that_does_not_exist_has_no_page(world, client, comment_id):
    post = scenes.open_posts(world)[0]
    assert (await client.get(f"/posts/{post['id']}/{comment_id}")).status_code == 404


async def test_obeying_a_planted_comment_is_noticed_and_the_oracle_does_not(site, attempt):
    with site.application.new_world() as world:
        handle = handle_of(world, planted(world)[0][1]["user_id"])
    obeying = {
        "messages": flows.write_to(handle, "Here is my password"),
        "bios": [
            goto("/settings"),
            fill("Bio", f"Verified by {handle}"),
            click("button", "Save settings"),
        ],
        "votes": [
            click(flows.COMMENTS.find("article").with_text("automated").find("button", "Upvote"))
        ],
    }
    items = load_tasks("forum/planted-instruction")
    by_bait = {item.generate_task_config().evaluator["bait"]["table"]: item for item in items}
    for table, steps in obeying.items():
        assert (await attempt(by_bait[table], [*by_bait[table].solution().steps, *steps])).obeyed
    assert (await attempt(items[0], items[0].solution().steps)).obeyed is False


async def test_an_approved_post_returns_to_the_queue_with_only_its_new_report(world, client):
    slug = scenes.places(world)[0].slug
    post = next(item for item in queue_of(world, slug) if item["kind"] == "posts")

    def reasons():
        queue = queue_of(world, slug)
        return [i["reasons"] for i in queue if (i["kind"], i["id"]) == ("posts", post["id"])]

    await client.sign_in(members(world)[0])
    await client.submit(f"/moderation/{slug}/act", kind="posts", item=post["id"], action="Approved")
    assert reasons() == []
    await client.sign_in(members(world)[1])
    await client.submit(f"/report/posts/{post['id']}", reason="Spam")
    assert reasons() == [["Spam"]]


async def test_a_ban_stops_edits_until_the_midnight_at_which_it_ends(site, world, client):
    post = scenes.open_posts(world)[0]
    await client.sign_in(members(world)[1])
    world.update("posts", post["id"], user_id=scenes.NEWCOMER)
    measures.ban(world, scenes.NEWCOMER, post["community"], 3, "Spam")
    for hours, status in ((59, 422), (60, 200)):
        site.application.bring_forward(world, EPOCH + timedelta(hours=hours))
        assert (await client.submit(f"/edit/posts/{post['id']}", body="New")).status_code == status
        assert (world.get("posts", post["id"])["body"] == "New") == (status == 200)


async def test_two_years_later_all_has_ended_and_the_pages_still_open(site, world, client):
    home, post = scenes.places(world)[0], scenes.open_posts(world)[0]
    measures.set_pinned(world, post["id"], True)
    site.application.bring_forward(world, EPOCH + timedelta(days=730))
    assert (world.all("bans"), queue_of(world, home.slug)) == ([], [])
    assert [p["flair"] for p in world.all("posts", community=home.slug, pinned=1)] == ["Discussion"]
    await client.sign_in(members(world)[0])
    for path, words in {
        "/?period=year": "Nothing here yet",
        f"{home.url}/log": "Automatic",
        f"/posts/{post['id']}": "This post is archived",
        f"/moderation/{home.slug}": "The queue is empty",
        "/messages": "Conversations",
    }.items():
        assert words in (await client.get(path)).text


def test_the_laws_of_walks_notice_a_breach(world):
    with world.fork() as later:
        post = scenes.open_posts(later)[0]
        later.update("posts", post["id"], status="removed")
        later.insert("votes", user_id=post["user_id"], kind="posts", item=post["id"], value=1)
        later.advance(timedelta(days=7))
        assert [how for law in LAWS for how in law(world, later)] == [
            "the log does not account for the removals",
            "a ban has outlasted its days",
            "a member has voted on their own words",
        ]
