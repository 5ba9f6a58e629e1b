"""Our faults cost an agent nothing, and its own earn it no second try."""

import asyncio
import json
import time
from contextlib import suppress
from pathlib import Path
from urllib.parse import urlsplit

import httpx
import psutil
import pytest
from websockets import connect

from webtown.base.pauses import timeout
from webtown.browser import actions
from webtown.browser.errors import ProtocolError
from webtown.browser.turns import Turn
from webtown.browser.window import Window
from webtown.kit.web import application
from webtown.runs.summary import summarize
from webtown.runs.use_run import UsePlan, run_tasks
from webtown.runs.wording import cautions

pytestmark = pytest.mark.anyio
SEARCH = "/flights/list?from=SFO&to=JFK&depart=2026-01-15"


@pytest.fixture
def play(tmp_path):
    async def run(agent, **more):
        check = {"type": "happened", "event": "search", "where": {"origin": "SFO"}}
        evaluator = {"type": "GoalEvaluator", "goals": [{"name": "searched", "check": check}]}
        task = {"task": "Fly.", "start_url": "http://flights.localhost/", "evaluator": evaluator}
        (path := tmp_path / "task.json").write_text(json.dumps(task | more))
        plan = UsePlan([str(path)], "mine")
        done = await run_tasks(plan, tmp_path / "run", make_agent=lambda _: agent())
        notes = cautions(done.settings, summarize(done))
        assert any("had a retry" in note for note in notes) == bool(done.results[0].crashes)
        return done.results[0]

    return run


def taking(*steps):
    class Scripted:
        def __init__(self):
            self.left = [*steps, actions.Finish()]

        async def act(self, observation):
            return self.left.pop(0)

    return Scripted


def driving(work):
    class Driver:
        async def drive(self, episode):
            await work(episode.handout, episode)

    return Driver


async def get(handout, path):
    address = urlsplit(handout.url)
    async with httpx.AsyncClient(trust_env=False, headers={"Host": address.netloc}) as client:
        return await client.get(f"http://127.0.0.1:{address.port}{path}")


async def ask(socket, method, **params):
    await socket.send(json.dumps({"id": 1, "method": method, "params": params}))
    while "id" not in (reply := json.loads(await socket.recv())):
        pass
    return reply


async def test_a_time_limit_leaves_out_a_pause_and_still_ends():
    async with timeout(1):
        time.sleep(1.5)  # noqa: ASYNC251 - the pause
        await asyncio.sleep(0.1)
    with pytest.raises(TimeoutError):
        async with timeout(0.1):
            await asyncio.sleep(10)


@pytest.mark.parametrize(
    "agent", [taking(actions.Goto(url=SEARCH)), driving(lambda handout, _: get(handout, SEARCH))]
)
async def test_a_sites_own_500_is_our_fault(play, monkeypatch, agent):
    answer, bugs = application.answer, [KeyError("a bug")]

    def fail_once(handler, request, *rest):
        if request.url.path == "/flights/list" and bugs:
            raise bugs.pop()
        return answer(handler, request, *rest)

    monkeypatch.setattr(application, "answer", fail_once)
    result = await play(agent)
    assert (result.status, result.score) == ("finished", 1)
    assert result.crashes == [
        "flights.localhost answered 500 to GET '/flights/list': KeyError('a bug')"
    ]


async def test_an_action_that_stalls_halfway_is_our_fault(play, monkeypatch, sweep):
    if not sweep:
        pytest.skip("it waits for a time limit")
    take, stalls = Turn.take, [60]

    async def stall_once(turn, action):
        await asyncio.sleep(stalls.pop() if stalls and action.type == "type" else 0)
        await take(turn, action)

    monkeypatch.setattr(Turn, "take", stall_once)
    monkeypatch.setattr("webtown.browser.window.ACTION_SECONDS", 4)
    result = await play(taking(actions.Type(text="SFO")))
    assert (result.status, len(result.crashes)) == ("finished", 1)


async def test_an_observation_that_the_browser_refuses_is_our_fault(play, monkeypatch):
    async def refuse(*_):
        raise ProtocolError("Internal error")

    monkeypatch.setattr(Window, "_look", refuse)
    result = await play(taking())
    assert (result.status, len(result.crashes)) == ("error", 2)
    assert "the browser refused" in result.reason


async def test_a_broken_viewer_of_files_costs_one_attempt_and_not_the_run(play, monkeypatch):
    monkeypatch.setattr("webtown.use.file_views._RENDERER", Path("missing.py"))
    files = [{"name": "a.pdf", "text": "%PDF-1.4"}]
    result = await play(taking(actions.ReadFile(name="a.pdf")), files=files)
    assert (result.status, len(result.crashes)) == ("error", 2)


async def test_a_lent_browser_takes_only_the_calls_that_an_agent_needs(play):
    async def misbehave(handout, episode):
        await get(handout, SEARCH)
        async with connect(handout.cdp_url, proxy=None) as socket:
            await socket.send("[" * 100_000)
            await socket.send('{"id": 2, "method": "Browser.getVersion", "params": {"a": NaN}}')
            for method in ("Browser.crash", "Browser.crashGpuProcess", "Page.crash"):
                assert "not allowed" in (await ask(socket, method))["error"]["message"]
            reply = await ask(socket, "Target.createTarget", url="about:crash")
            assert "only http" in reply["error"]["message"]
            assert "result" in await ask(socket, "Browser.getVersion")

    result = await play(driving(misbehave))
    assert (result.status, result.score, result.crashes) == ("finished", 1, [])


async def test_a_lent_browser_that_crashes_by_itself_gives_no_second_try(play):
    async def crash(handout, episode):
        async with connect(handout.cdp_url, proxy=None) as socket:
            await ask(socket, "Browser.getVersion")
            await episode.browser._connection.send("", "Browser.crash")

    result = await play(driving(crash))
    assert (result.status, result.score, result.crashes) == ("agent_error", 0, [])


@pytest.mark.parametrize("victim", ["--type=renderer", "--remote-debugging-pipe"])
async def test_a_lent_browser_that_is_killed_is_our_fault(play, victim, sweep):
    if victim != "--type=renderer" and not sweep:
        pytest.skip("it starts three browsers")
    victims = [victim]

    async def suffer(handout, episode):
        async with connect(handout.cdp_url, proxy=None) as socket:
            await ask(socket, "Browser.getVersion")
            if victims and victims.pop():
                browser = psutil.Process(episode.browser._chromium.process.pid)
                for process in (browser, *browser.children(recursive=True)):
                    with suppress(psutil.Error):
                        if victim in " ".join(process.cmdline()):
                            process.kill()
                await asyncio.sleep(1)

    result = await play(driving(suffer))
    assert (result.status, len(result.crashes)) == ("finished", 1)


@pytest.mark.parametrize(("pages", "outcome"), [(4, ("finished", 1)), (5, ("out_of_steps", 0))])
async def test_the_limit_on_steps_binds_an_agent_with_its_own_browser(play, pages, outcome):
    async def wander(handout, episode):
        for _ in range(pages):  # the first is the start page, which is free
            await get(handout, "/")
        await get(handout, SEARCH)

    result = await play(driving(wander), max_steps=4)
    assert (result.status, result.score) == outcome
