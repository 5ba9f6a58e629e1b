"""The examples' one solution, through each way in with its real client, gets one score."""

import json
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from examples import route
from webtown import load_tasks
from webtown.browser.actions import Upload
from webtown.browser.find import find_chromium
from webtown.browser.steps import interpret
from webtown.browser.tree import parse_tree
from webtown.runs.use_run import UsePlan, run_tasks

BIN = Path(sys.executable).parent
UPLOADING = "permits/event-permit/0"


def run(errand, *command, **variables):
    done = subprocess.run(
        [*map(str, command)],
        cwd=errand.root,
        env=os.environ | variables,
        capture_output=True,
        text=True,
    )
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.mark.parametrize("example", ["gym_loop", "forks"])
def test_the_python_examples(errand, example):
    printed = run(errand, sys.executable, "-m", f"examples.{example}", errand.path)
    assert printed.endswith(f"score {errand.score}\n")


@pytest.mark.anyio
@pytest.mark.parametrize(
    ("agent", "settings"),
    [
        ("computer_use_agent:Pointer", {"tool": "anthropic"}),
        ("computer_use_agent:Pointer", {"tool": "openai"}),
        ("computer_use_agent:Pointer", {"tool": "browser"}),
        ("playwright_agent:Scripted", {}),
        ("playwright_agent:Scripted", {"chromium": str(find_chromium())}),
    ],
    ids=["anthropic", "openai", "browser toolset", "playwright by CDP", "playwright by URL"],
)
async def test_a_class(errand, agent, settings):
    await run_tasks(
        UsePlan([errand.path], f"examples.{agent}", agent_settings=settings), errand.out
    )
    assert (errand.result()["status"], errand.result()["score"]) == ("finished", errand.score)


def test_mcp(errand):
    seen = run(
        errand, sys.executable, "-m", "examples.mcp_client", errand.path, "--out", errand.out
    )
    assert (errand.result()["status"], errand.result()["score"]) == ("finished", errand.score)
    assert seen.startswith("Errand: Fly.")
    assert errand.is_hidden_from(seen)


@pytest.mark.anyio
async def test_mcp_looks_for_free_and_uploads(tmp_path):
    from mcp import Client, StdioServerParameters

    (item,) = load_tasks(UPLOADING)
    arguments = ["-m", "webtown", "mcp", UPLOADING, "--out", str(tmp_path / "run")]
    server = StdioServerParameters(command=sys.executable, args=arguments, env=dict(os.environ))
    async with Client(server) as client:

        async def call(tool, **arguments):
            return (await client.call_tool(tool, arguments)).content

        name = item.generate_task_config().files[0].name
        assert name in (await call("list_files"))[0].text
        picture, text = await call("zoom", x0=0, y0=0, x1=99, y1=99)
        assert (picture.type, "enlarged" in text.text) == ("image", True)
        assert "page 1 of" in (await call("read_file", name=name))[-1].text
        assert "no file 'b'" in (await call("read_file", name="b"))[0].text
        assert [part.type for part in await call("screenshot")] == ["image"]
        page, captured = (await call("observe"))[0].text, {}
        assert f"Steps left: {item.generate_task_config().max_steps}\n" in page
        for step in item.solution().steps:
            action = interpret(step, parse_tree(page), captured)
            if isinstance(action, Upload):
                page = (await call("upload_file", ref=action.ref, names=[action.name]))[0].text
            elif action:
                page = (await call("act", action=action.model_dump_json()))[0].text
        await call("act", action=item.solution().finish.model_dump_json())
    assert json.loads((tmp_path / "run" / "results.jsonl").read_text())["score"] == 1


@pytest.mark.anyio
@pytest.mark.parametrize("see", ["tree", "both"])
async def test_the_llm_agent(errand, provider, see):
    def reply(request):
        action = route.next_action(provider.texts_in(request)[-1], len(provider.requests) - 1)
        return f"Perhaps go_back()? No. <action>{action}</action>"

    provider.reply = reply
    settings = {"api_base": provider.url, "see": see}
    plan = UsePlan([errand.path], "llm", model="openai/gpt-4o", agent_settings=settings)
    await run_tasks(plan, errand.out)
    result = errand.result()
    assert (result["status"], result["score"]) == ("finished", errand.score)
    assert (result["model_calls"], result["input_tokens"], result["output_tokens"]) == (
        5,
        5000,
        500,
    )
    assert result["cost"] == pytest.approx(5000 * 2.5e-6 + 500 * 10e-6)  # from LiteLLM's table
    assert ("data:image/png" in str(provider.requests[-1])) == (see == "both")
    assert errand.is_hidden_from(list(map(provider.texts_in, provider.requests)))


@pytest.mark.parametrize("task", ["webtown/use", "examples/inspect_task.py"])
def test_inspect(errand, provider, task):
    def reply(request):
        steps = len(provider.requests) - 1 - len(looks)
        if steps > len(route.BUTTONS):
            return route.ANSWER
        if steps < 0:
            name, arguments = looks[steps]
        else:
            action = route.next_action(provider.texts_in(request)[-1], steps)
            name, arguments = "act", {"action": action}
        call = {"name": name, "arguments": json.dumps(arguments)}
        return {"tool_calls": [{"id": f"call{steps}", "type": "function", "function": call}]}

    looks = [("zoom", {"x0": 0, "y0": 0, "x1": 99, "y1": 99}), ("read_file", {"name": "a.txt"})]
    errand.add_files()
    provider.reply = reply
    options = [
        "-T",
        f"tasks={errand.path}",
        "--model",
        "openai-api/openai/mock",
        "--display",
        "none",
    ]
    logging = ["--log-dir", errand.out, "--log-format", "json"]
    variables = provider.variables | {"XDG_DATA_HOME": str(errand.out.parent)}
    run(errand, BIN / "inspect", "eval", task, *options, *logging, **variables)
    (log,) = (json.loads(path.read_text()) for path in errand.out.glob("*.json"))
    assert log["status"] == "success", log.get("error")
    assert log["samples"][0]["scores"]["goals"]["value"] == {"score": errand.score, "success": 0}
    assert log["samples"][0]["scores"]["goals"]["metadata"]["steps"] == 5
    assert all(words in str(provider.requests[-1]) for words in ("enlarged", "Dear Ada"))
    assert errand.is_hidden_from(provider.requests)


def test_browser_use(errand, provider):
    def reply(request):
        steps, page = len(provider.requests) - 1, "".join(provider.texts_in(request)[1:])
        if steps == 0:
            site = re.search(r"http://flights\.\w+\.localhost:\d+", page)[0]
            action = {"navigate": {"url": site + route.RESULTS}}
        elif waiting:
            found = re.search(rf"\[(\d+)\]<button[^\n]*(\n\s*)?{waiting[0]}\b", page)
            action = {"click": {"index": int(found[1])}} if found else {"wait": {"seconds": 1}}
            del waiting[: bool(found)]
        else:
            action = {"done": {"text": route.ANSWER, "success": True}}
        notes = dict.fromkeys(("evaluation_previous_goal", "memory", "next_goal"), "")
        return json.dumps(notes | {"action": [action]})

    provider.reply, waiting = reply, [*route.BUTTONS]
    agent = ["--agent-command", "build/browser-use/bin/python examples/browser_use_agent.py"]
    options = [errand.path, *agent, "--model", "mock", "--out", errand.out]
    options += ["--pass-env=OPENAI_API_KEY", "--pass-env=OPENAI_BASE_URL"]
    options += [f"--allow-host=127.0.0.1:{provider.server_port}"]
    run(errand, BIN / "webtown", "run", *options, **provider.variables)
    result = errand.result()
    log = (errand.out / result["folder"] / "agent.log").read_text()
    assert (result["status"], result["score"], result["cost"]) == (
        "finished",
        errand.score,
        None,
    ), log
    assert errand.is_hidden_from(list(map(provider.texts_in, provider.requests)))


def test_a_person(errand):
    from playwright.sync_api import expect, sync_playwright

    command = [BIN / "webtown", "demo", errand.path, "--no-open", "--out", errand.out]
    with (
        subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as demo,
        sync_playwright() as playwright,
    ):
        try:
            url = next(line for line in demo.stdout if line.startswith("Open ")).split()[1]
            page = playwright.chromium.launch(executable_path=find_chromium()).new_page()
            page.goto(url)
            site, met = page.frames[1], page.get_by_role("img", name="Met", exact=True)
            expect(met).to_have_count(0)
            site.goto(site.url.rstrip("/") + route.RESULTS)
            for name in route.BUTTONS:
                with site.expect_navigation():
                    site.get_by_role("button", name=name).first.click()
            expect(met).to_have_count(2)
            assert errand.secret not in page.content()
            page.get_by_label("Your answer").fill(route.ANSWER)
            page.get_by_role("button", name="Finish").click()
            expect(page.get_by_text("No success: score 0.88")).to_be_visible()
            assert "[ ] flew on" in demo.stdout.read()
            assert demo.wait() == 0
        finally:
            demo.kill()
    assert (errand.result()["score"], errand.result()["cost"]) == (errand.score, 0)
