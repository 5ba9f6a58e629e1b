"""A mailed code or a reference that was learnt in one task is of no use in another."""

import re
from urllib.parse import urlsplit

import httpx
import pytest

from webtown import Episodes, load_tasks
from webtown.agents.baselines import Oracle
from webtown.browser.actions import Goto
from webtown.kit.domains.members import members
from webtown.sites.permits.flows import auth_flows
from webtown.use.episode import Senses
from webtown.use.tasks import Solution

pytestmark = pytest.mark.anyio
TASKS = ["permits/renew/0", "permits/renew/1"]
CODE = re.compile(r"\b\d{6}\b")


@pytest.fixture(scope="module")
def email():
    with load_tasks(TASKS[0])[0].site.application.new_world() as world:
        return members(world)[0].email


async def code_by_http(url, inbox_url, email):
    site, inbox = urlsplit(url), urlsplit(inbox_url)
    address = f"http://127.0.0.1:{site.port}"
    async with httpx.AsyncClient(
        base_url=address, headers={"Host": site.netloc}, trust_env=False, verify=False
    ) as web:
        form = (await web.get(auth_flows.paths.forgot)).text
        csrf = re.search(r'name="csrf" value="(\w+)"', form)[1]
        await web.post(auth_flows.paths.forgot, data={"csrf": csrf, "email": email})
        mail = (await web.get(inbox.path or "/", headers={"Host": inbox.netloc})).text
    return CODE.search(mail.partition("<article")[2])[0]


async def code_in_a_fork(episodes, task, email):
    oracle = Oracle(Solution(auth_flows.ask_for_reset(email)))
    async with episodes.start(task, Senses(screenshot=False)) as episode:
        while (action := await oracle.act(episode.observation)).type != "finish":
            await episode.step(action)
        async with episode.fork() as fork:
            return CODE.search((await fork.step(Goto(url="http://inbox.localhost/"))).tree)[0]


async def test_a_code_differs_by_task_and_is_the_same_by_every_way_in(host, email, monkeypatch):
    worlds = [await host.world(task=task) for task in TASKS]
    first, second = [await code_by_http(each["url"], each["inbox_url"], email) for each in worlds]
    assert first != second

    await host.call("POST", f"/worlds/{worlds[0]['id']}/reset")
    assert await code_by_http(worlds[0]["url"], worlds[0]["inbox_url"], email) == first

    async with Episodes() as episodes:
        assert await code_in_a_fork(episodes, TASKS[0], email) == first

    monkeypatch.setenv("WEBTOWN_URL", host.url)
    monkeypatch.setenv("WEBTOWN_API_KEY", host.key)
    async with Episodes() as episodes, episodes.hand_out(TASKS[1]) as lent:
        assert await code_by_http(lent.handout.url, lent.handout.inbox_url, email) == second
