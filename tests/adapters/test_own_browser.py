import asyncio
import json
import shlex
import subprocess
import sys
import threading
from urllib.parse import urlsplit

import httpx
import psutil
import pytest
from mcp import Client, StdioServerParameters
from playwright.async_api import Error, async_playwright
from websockets import InvalidStatus, connect

from examples import route
from webtown import Episodes, UserError, instantiate, load_tasks, load_trajectory
from webtown.agents.imported import imported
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
            page = await again.new_page()
            await page.goto(handout.url + route.RESULTS[1:])
            await page.get_by_role("button", name="Select").first.wait_for()  # a script searches
            assert (mine.evaluator.compute(), other.evaluator.compute()) == (1 / 8, 0)
            assert (await get(handout.url, host="flights.localhost")).status_code == 404
            with pytest.raises(InvalidStatus):
                await connect(handout.cdp_url.rpartition("/")[0], proxy=None)
        assert (await get(handout.url)).status_code == 404


LEAVING_A_CHILD = "import subprocess; subprocess.Popen(['sleep', '601'], start_new_session=True); "
SEARCHING = f"""
import os, time, urllib.request as web
host = os.environ["WEBTOWN_START_URL"].split("/")[2]
url = "http://127.0.0.1:" + host.split(":")[1] + {route.RESULTS.replace("?", "/list?")!r}
web.build_opener(web.ProxyHandler({{}})).open(web.Request(url, headers={{"Host": host}})).read()
print("my key is", os.environ["MY_API_KEY"], flush=True)
"""


@pytest.mark.parametrize(
    ("then", "status", "score", "sandbox"),
    [
        (LEAVING_A_CHILD + "print('Basic')", "finished", 5 / 8, "none"),
        (f"print({json.dumps({'impossible': True})!r})", "finished", 1 / 16, None),
        ("raise SystemExit(3)", "agent_error", 1 / 8, None),
        ("time.sleep(600)", "out_of_time", 1 / 8, None),
    ],
)
async def test_a_program_is_scored_by_what_it_did_however_it_ends(
    errand, monkeypatch, then, status, score, sandbox
):
    monkeypatch.setenv("MY_API_KEY", "very-secret-indeed")
    command = shlex.join([sys.executable, "-c", SEARCHING + then])
    minutes = 0.08 if status == "out_of_time" else 5
    options = {"agent_command": command, "minutes": minutes, "pass_env": ["MY_API_KEY"]}
    await run_tasks(UsePlan([errand.path], "command", sandbox=sandbox, **options), errand.out)
    result, folder = errand.result(), errand.out / errand.result()["folder"]
    assert (result["status"], result["score"]) == (status, score)
    assert "my key is [secret]" in (folder / "agent.log").read_text()

    assert ["sleep", "601"] not in [p.info["cmdline"] for p in psutil.process_iter(["cmdline"])]

    evaluator = instantiate(load_tasks(errand.path)[0].generate_task_config().evaluator)
    for observation, action in load_trajectory(folder):
        evaluator.update(observation, action)
    assert evaluator.compute() == score


class Stuck:
    closed = threading.Event()

    def drive(self, handout):
        self.closed.wait(60)

    def close(self):
        self.closed.set()


class Cancelling:
    async def act(self, observation):
        raise asyncio.CancelledError


async def test_an_agent_that_is_stuck_or_cancels_itself_is_closed_and_recorded(errand, tmp_path):
    for agent, status in ((Stuck, "out_of_time"), (Cancelling, "agent_error")):
        plan, out = UsePlan([errand.path], "mine", minutes=0.002), tmp_path / status
        run = await run_tasks(plan, out, make_agent=lambda _, agent=agent: imported(agent, {}))
        assert run.results[0].status == status
    assert Stuck.closed.is_set()


async def test_a_command_that_cannot_run_or_holds_a_key_gets_no_score(errand, monkeypatch):
    monkeypatch.setenv("MY_API_KEY", "very-secret-indeed")
    for command, message in (
        ("a very-secret-indeed", "holds a key"),
        ("nonesuch", "not a program"),
        ("true; nonesuch", "not found"),
    ):
        with pytest.raises(UserError, match=message):
            await run_tasks(UsePlan([errand.path], "command", agent_command=command), errand.out)


def test_the_mcp_server_ends_on_a_signal(errand):
    command = [sys.executable, "-m", "webtown", "mcp", errand.path]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as server:
        server.stdin.write(b'{"jsonrpc": "2.0", "id": 1, "method": "ping"}\n')
        server.stdin.flush()
        server.stdout.readline()
        server.terminate()
        assert server.wait(30) == 0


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
