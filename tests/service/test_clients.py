"""webtown's own commands, and a plain browser, on a host that is behind a real reverse proxy."""

import asyncio
import json
import os
import socket
import subprocess
from contextlib import contextmanager
from dataclasses import replace

import pytest
from playwright.async_api import async_playwright

from examples import route
from webtown import Episodes, UserError
from webtown.browser.find import find_chromium
from webtown.catalog.lookup import versions_of
from webtown.runs.folder import RunFolder
from webtown.runs.use_run import UsePlan, run_tasks

pytestmark = pytest.mark.anyio
NGINX = """daemon off; master_process off; pid pid; events {{}}
http {{
  access_log off;
  client_body_temp_path t; proxy_temp_path t; fastcgi_temp_path t;
  uwsgi_temp_path t; scgi_temp_path t;
  server {{
    listen 127.0.0.1:{port};
    location / {{ proxy_pass {to}; proxy_set_header Host $http_host; }}
  }}
}}"""


@contextmanager
def nginx(folder, port, to):
    (folder / "nginx.conf").write_text(NGINX.format(port=port, to=to))
    with subprocess.Popen(["nginx", "-p", folder, "-c", "nginx.conf", "-e", "stderr"]) as server:
        try:
            yield
        finally:
            server.terminate()


@pytest.fixture
async def proxied(start_host, tmp_path, monkeypatch, needs):
    needs("nginx")
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    host = await start_host(public_url=f"http://127.0.0.1:{port}")
    with nginx(tmp_path, port, host.url):
        while not (tmp_path / "pid").exists():  # noqa: ASYNC110
            await asyncio.sleep(0.02)
        monkeypatch.setenv("WEBTOWN_URL", f"http://127.0.0.1:{port}/")
        monkeypatch.setenv("WEBTOWN_API_KEY", host.keys.create("runner", 1, 1000))
        yield host


async def test_a_run_is_the_same_to_the_pixel_as_a_local_one(proxied, tmp_path, monkeypatch, sweep):
    async def files_of(name):
        plan = UsePlan(
            ["*/*/0"] if sweep else ["market/register/0", "town/file-from-mail/500"], "oracle", 20
        )
        run = await run_tasks(plan, tmp_path / name)
        steps = [path.read_text() for path in sorted(run.path.glob("attempts/*/trajectory.json"))]
        return [result.changed(seconds=0) for result in run.results], steps

    remote = await files_of("remote")
    changes = [json.loads(line)["event"] for line in proxied.log if '"world ' in line]
    assert changes == ["world created", "world deleted"] * len(remote[0])
    monkeypatch.delenv("WEBTOWN_URL")
    assert remote == await files_of("local")
    assert {result.score for result in remote[0]} == {1}


async def test_an_agent_with_its_own_browser_is_scored_too_and_a_lost_world_is_not(
    proxied, tmp_path
):
    plan = UsePlan([route.TASK], "examples.playwright_agent:Scripted")
    assert (await run_tasks(plan, tmp_path / "a")).results[0].score == 1

    class Outlived:
        async def act(self, observation):
            key = {"key": os.environ["WEBTOWN_API_KEY"]}
            (world,) = (await proxied.call("GET", "/worlds", **key)).json()
            await proxied.call("DELETE", f"/worlds/{world['id']}", **key)
            return "noop()"

    with pytest.raises(UserError, match="tries in a row"):
        await run_tasks(replace(plan, repeats=9), tmp_path / "b", make_agent=lambda _: Outlived())
    rows = RunFolder(tmp_path / "b").results
    assert [(row.status, row.score) for row in rows] == [("error", None)] * 2


async def test_a_wrong_key_or_variant_is_named(proxied, tmp_path, monkeypatch):
    with pytest.raises(UserError, match=r"serves the variants \[0\]"):
        await run_tasks(UsePlan(["flights"], "noop", 1, variant=1), tmp_path / "run")
    with monkeypatch.context() as patch:
        for url in ("http://localhost:abc", "http://localhost:99999", f"{proxied.url}/v1"):
            patch.setenv("WEBTOWN_URL", url)
            with pytest.raises(UserError, match="malformed"):
                await Episodes().__aenter__()
    monkeypatch.setenv("WEBTOWN_API_KEY", "wt_wrong")
    with pytest.raises(UserError, match="Check WEBTOWN_API_KEY"):
        await Episodes().__aenter__()


async def test_one_host_name_serves_any_browser_its_own_world(proxied):
    worlds = [await proxied.world(site=site) for site in ("flights", "market")]
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=find_chromium())
        flights, market = [await browser.new_page() for _ in worlds]
        await flights.goto(worlds[0]["url"])
        await market.goto(worlds[1]["url"])
        await flights.goto(flights.url + route.RESULTS[1:])
        await flights.get_by_role("button", name="Select").first.wait_for()
        assert (await market.goto(market.url + route.RESULTS[1:])).status == 404
        assert await flights.evaluate("fetch('/v1/worlds').then((reply) => reply.status)") == 401
        await flights.goto(f"{worlds[0]['inbox_url']}.")  # as a task's sentence ends in it
        assert await flights.title() == "Inbox"
    events = [(await proxied.call("GET", f"/worlds/{w['id']}/events")).json() for w in worlds]
    assert [[event["kind"] for event in each] for each in events] == [["search", "prices"], []]


@pytest.mark.parametrize(
    ("theirs", "said"),
    [({"engine": 0}, "the engine differs"), ({"sites": {"flights": 0}}, "flights differs")],
)
async def test_a_host_of_another_version_is_refused(host, monkeypatch, theirs, said):
    monkeypatch.setattr("webtown.service.api.versions_of", lambda s: versions_of(s) | theirs)
    monkeypatch.setenv("WEBTOWN_URL", host.url)
    monkeypatch.setenv("WEBTOWN_API_KEY", host.key)
    with pytest.raises(UserError, match=rf"{said} \(\d+ and 0\)"):
        async with Episodes() as episodes, episodes.start("flights/one-way/0"):
            pass
    assert (await host.call("GET", "/worlds")).json() == []
