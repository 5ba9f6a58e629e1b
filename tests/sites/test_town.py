"""Errands across sites, and the world that spans them."""

import httpx
import pytest
from playwright.async_api import async_playwright

from webtown import instantiate, load_tasks
from webtown.adapters.async_api import Episodes
from webtown.browser.steps import Do
from webtown.catalog.registry import site_named, site_names
from webtown.catalog.vocabulary import check_vocabulary
from webtown.hosting.host import KEY_HEADER, Host
from webtown.kit.domains.members import members
from webtown.runs.use_run import UsePlan, run_tasks

pytestmark = pytest.mark.anyio
TOWN = site_named("town")


def test_each_errand_takes_two_sites_or_more_and_its_goals_can_be_read():
    assert "town" not in site_names()
    assert len(TOWN.families) >= 6
    with TOWN.application.new_world() as world:
        for item in load_tasks("town"):
            rubric = instantiate(item.generate_task_config().evaluator).rubric
            check_vocabulary(rubric, TOWN.events, world)
            going = (s for s in item.solution().steps if isinstance(s, Do) and s.verb == "goto")
            assert len({step.text.split("/")[2] for step in going}) >= 2


async def test_the_oracle_pays_with_a_code_that_one_site_mails_to_another(tmp_path, sweep):
    plan = UsePlan(["town" if sweep else "town/pay-invoice/0"], "oracle", observe="tree")
    assert {result.score for result in (await run_tasks(plan, tmp_path)).results} == {1}


async def test_a_sites_events_and_mail_are_the_whole_worlds_and_a_fork_goes_its_own_way():
    with (
        TOWN.application.new_world() as world,
        (host := Host()).admit({TOWN.application: world}) as key,
    ):
        email, before = members(world)[0].email, world.fork()
        client = httpx.AsyncClient(transport=httpx.ASGITransport(host), headers={KEY_HEADER: key})
        page = await client.get(url := "http://forum.localhost/access/forgot")
        token = page.text.partition('name="csrf" value="')[2][:32]
        await client.post(url, data={"csrf": token, "email": email})
        await client.get("http://forum.localhost/posts/2")

        subject = "A new password for Porchtalk"
        assert subject in (await client.get("http://inbox.localhost/")).text
        assert world.of("mail").find("_threads", owner=1, subject=subject, unread=1)
        assert not before.of("mail").find("_threads", subject=subject)
        assert [event.kind for event in world.events()] == ["forum/opened", "forum/shown"]


def test_it_has_no_cases(webtown, tmp_path):
    (tmp_path / "copy").mkdir()
    assert "town has no cases" in webtown("verify", "town", "copy", "--out", "a").stderr


async def test_an_agent_with_its_own_browser_gets_from_the_bookmarks_to_each_site():
    async with (
        Episodes() as episodes,
        episodes.hand_out("town/answer-from-forum/0") as episode,
        async_playwright() as playwright,
    ):
        assert episode.handout.url in episode.handout.task
        browser = await playwright.chromium.connect_over_cdp(episode.handout.cdp_url)
        (page,) = browser.contexts[0].pages
        await page.wait_for_load_state()
        await page.get_by_role("link", name="Forum").click()
        await page.get_by_role("heading", name="Biggest communities").wait_for()
        await episode.finish()
    assert "forum/shown" in {event.kind for seen, _ in episode.trajectory for event in seen.events}
