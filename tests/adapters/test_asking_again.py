"""An unreadable reply, through each way in."""

import json
import os
import subprocess
import sys
from pathlib import Path

import gymnasium
import pytest

from webtown import Episodes, load_tasks
from webtown.runs.regrade import regrade
from webtown.runs.use_run import UsePlan, run_tasks

HEDGE, RIGHT = "Either 47 or 48.", "Answer: 47"
ASKED = 'End your reply with the line "Answer: <the number, in months>".'
NOTE = "could not be read as a single answer"


@pytest.fixture
def task(tmp_path):
    """With one step, which being asked again must give back."""
    check = {"type": "answered", "kind": "number", "unit": "months", "right": ["47"]}
    evaluator = {"type": "GoalEvaluator", "goals": [{"name": "said it", "check": check}]}
    task = {"task": "How long?", "start_url": "http://flights.localhost/", "evaluator": evaluator}
    (tmp_path / "task.json").write_text(json.dumps(task | {"max_steps": 1}))
    return str(tmp_path / "task.json")


def finish(answer):
    return {"type": "finish", "answer": answer}


def test_gymnasium_asks_once_and_only_after_an_unreadable_reply(task):
    with gymnasium.make("webtown:webtown/Use-v0", task=task, screenshot=False) as env:
        assert env.reset()[0]["task"] == f"How long? {ASKED}"
        seen, reward, *ends, _ = env.step(finish(HEDGE))
        assert (reward, ends, seen["steps_left"]) == (0, [False, False], 1)
        assert NOTE in seen["notes"]
        assert seen["notes"].endswith(ASKED)
        asked = env.unwrapped.snapshot()
        assert env.step(finish(RIGHT))[1:3] == (1, True)

        env.unwrapped.restore(asked)
        _, reward, terminated, _, info = env.step(finish(HEDGE))
        assert (reward, terminated, info["unreadable"]) == (0, True, True)

        env.reset()
        _, reward, terminated, _, info = env.step(finish("47 years"))
        assert (reward, terminated, info["unreadable"]) == (0, True, False)


@pytest.mark.anyio
@pytest.mark.parametrize(
    ("command", "score", "steps"),
    [
        (f"browse \"send_msg_to_user('{HEDGE}')\" | grep '{NOTE}' && echo {RIGHT}", 1, 2),
        (f"browse \"send_msg_to_user('{HEDGE}')\"", 0, 2),
        (f"browse state >/dev/null; echo {HEDGE}", 0, 1),
    ],
    ids=["answers again", "leaves when asked", "has left"],
)
async def test_browse_and_a_regrade_agree(task, tmp_path, command, score, steps):
    run = await run_tasks(UsePlan([task], "command", agent_command=command), tmp_path / "run")
    for _ in range(2):
        (result,) = run.results
        assert (result.status, result.score, result.steps) == ("finished", score, steps)
        assert json.loads((run.path / "summary.json").read_text())["unreadable"] == 1 - score
        assert ("Unreadable" in (run.path / "report.html").read_text()) == (not score)
        regrade(run, [], lambda _: None)


@pytest.mark.anyio
async def test_the_llm_agent(task, tmp_path, provider):
    def reply(request):
        answer = RIGHT if NOTE in provider.texts_in(request)[-1] else HEDGE
        return f"<action>send_msg_to_user('{answer}')</action>"

    provider.reply = reply
    plan = UsePlan([task], "llm", model="openai/gpt-4o", agent_settings={"api_base": provider.url})
    (result,) = (await run_tasks(plan, tmp_path / "run")).results
    assert (result.score, result.model_calls) == (1, 2)


@pytest.mark.anyio
async def test_mcp(task, tmp_path):
    from mcp import Client, StdioServerParameters

    arguments = ["-m", "webtown", "mcp", task, "--out", str(tmp_path / "run")]
    server = StdioServerParameters(command=sys.executable, args=arguments, env=dict(os.environ))
    async with Client(server) as client:
        assert NOTE in (await client.call_tool("finish", {"answer": HEDGE})).content[0].text
        await client.call_tool("finish", {"answer": RIGHT})
    assert json.loads((tmp_path / "run" / "results.jsonl").read_text())["score"] == 1


def test_inspect_asks_a_model_that_calls_no_tool(task, tmp_path, provider):
    provider.reply = lambda request: RIGHT if NOTE in provider.texts_in(request)[-1] else HEDGE
    command = [Path(sys.executable).with_name("inspect"), "eval", "webtown/use", f"-Ttasks={task}"]
    command += ["--model=openai-api/openai/mock", "--display=none", "--log-format=json"]
    variables = os.environ | provider.variables | {"XDG_DATA_HOME": str(tmp_path)}
    subprocess.run(command, cwd=tmp_path, env=variables, check=True)
    (log,) = (json.loads(path.read_text()) for path in tmp_path.glob("logs/*.json"))
    assert log["samples"][0]["scores"]["goals"]["value"] == {"score": 1, "success": 1}


@pytest.mark.anyio
async def test_an_agent_with_its_own_browser_misses_and_is_counted_apart(task):
    async with Episodes() as episodes, episodes.hand_out(load_tasks(task)[0]) as episode:
        await episode.finish(HEDGE)
        result = episode.evaluator.explain()
        assert (episode.ending, result.score) == ("finished", 0)
        assert "hedges" in result.unreadable
