import asyncio
import json
import shlex
import sys
from urllib.parse import urlsplit

import httpx
import pytest
from mcp import Client, StdioServerParameters
from playwright.async_api import Error, async_playwright
from websockets import InvalidStatus, connect

from examples import route
from webtown import Episodes, instantiate, load_tasks, load_trajectory
from webtown.runs.use_run import UsePlan, run_tasks

pytestmark = pytest.mark.anyio


async def get(url, path="/", host=None):
    address = urlsplit(url)
    async with httpx.AsyncClient(trust_env=False) as client:
        headers = {"Host": host or address.netloc}
        return await client.get(f"http://127.0.0.1:{address.port}{path}", headers=headers)


async def test_an_address_leads_to_its_own_world_alone_and_only_while_it_lasts(errand):
    async with Episodes() as episodes, episodes.hand_out(errand.path) as other:
        async with episodes.hand_out(errand.path) as mine, async_playwright() as playwright:
            handout = mine.handout
            assert errand.is_hidden_from(handout)
            browser = await playwright.chromium.connect_over_cdp(handout.cdp_url)
            page = browser.contexts[0].pages[0]
            assert page.url == handout.url
            assert await page.evaluate("[innerWidth, innerHeight]") == [1280, 720]
            assert (await page.goto(handout.inbox_url)).status == 200
            assert (await page.goto(other.handout.url + route.RESULTS[1:])).status == 403
            with pytest.raises(Error, match="only http"):
                await page.goto(f"file://{errand.path}")
            await browser.close()

            again = await playwright.chromium.connect_over_cdp(handout.cdp_url)
            await (await again.new_page()).goto(handout.url + route.RESULTS[1:])
            assert (mine.evaluator.compute(), other.evaluator.compute()) == (1 / 8, 0)
            assert (await get(handout.url, host="flights.localhost")).status_code == 404
            with pytest.raises(InvalidStatus):
                await connect(handout.cdp_url.rpartition("/")[0], proxy=None)
        assert (await get(handout.url)).status_code == 404


SEARCHING = f"""
import os, time, urllib.request as web
host = os.environ["WEBTOWN_START_URL"].split("/")[2]
url = "http://127.0.0.1:" + host.split(":")[1] + {route.RESULTS.replace("?", "/list?")!r}
web.build_opener(web.ProxyHandler({{}})).open(web.Request(url, headers={{"Host": host}})).read()
print("my key is", os.environ["MY_API_KEY"], flush=True)
"""


@pytest.mark.parametrize(
    ("then", "status", "score"),
    [
        ("print('Basic')", "finished", 5 / 8),
        (f"print({json.dumps({'impossible': True})!r})", "finished", 1 / 16),
        ("raise SystemExit(3)", "agent_error", 1 / 8),
        ("time.sleep(600)", "out_of_time", 1 / 8),
    ],
)
async def test_a_program_is_scored_by_what_it_did_however_it_ends(
    errand, monkeypatch, then, status, score
):
    monkeypatch.setenv("MY_API_KEY", "very-secret-indeed")
    command = shlex.join([sys.executable, "-c", SEARCHING + then])
    minutes = 0.08 if status == "out_of_time" else 5
    await run_tasks(
        UsePlan([errand.path], "command", agent_command=command, minutes=minutes), errand.out
    )
    result, folder = errand.result(), errand.out / errand.result()["folder"]
    assert (result["status"], result["score"]) == (status, score)
    assert "my key is [secret]" in (folder / "agent.log").read_text()

    evaluator = instantiate(load_tasks(errand.path)[0].generate_task_config().evaluator)
    for observation, action in load_trajectory(folder):
        evaluator.update(observation, action)
    assert evaluator.compute() == score


async def test_an_mcp_client_that_leaves_keeps_what_it_earned(errand):
    arguments = ["-m", "webtown", "mcp", errand.path, "--out", str(errand.out)]
    async with Client(StdioServerParameters(command=sys.executable, args=arguments)) as client:
        tools = (await client.list_tools()).tools
        assert not errand.out.exists()
        replies = await asyncio.gather(
            client.call_tool("goto", {"url": route.RESULTS}),
            client.call_tool("click", {"ref": 99999}),
        )
        picture = (await client.call_tool("screenshot")).content[0]
    assert "there is no element [99999]" in replies[1].content[0].text
    assert picture.mime_type == "image/png"
    assert errand.is_hidden_from((tools, [reply.content[0].text for reply in replies]))
    assert (errand.result()["status"], errand.result()["score"]) == ("agent_error", 1 / 8)
