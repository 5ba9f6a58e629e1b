"""The providers' own tools, through real LiteLLM, in real episodes, against strict mocks."""

import json
import re
from io import BytesIO

import pytest
from PIL import Image

from tests.agents.strict_providers import Anthropic, OpenAI, computer, function, message, text, use
from webtown import load_tasks
from webtown.agents.attempt import Attempt
from webtown.agents.llm.budget import Budget
from webtown.agents.llm.native_tools import chosen_tool
from webtown.agents.registry import agent_named
from webtown.runs.model_calls import log_calls
from webtown.runs.play import play
from webtown.use.given_files import GivenFile

pytestmark = pytest.mark.anyio
CLAUDE, GPT = "anthropic/claude-opus-5-5", "openai/gpt-5.6"
BROWSER, TOOLSET = "browser_toolset_20260801", "computer_toolset_20260801"


@pytest.fixture
def run(episodes, provider, tmp_path):
    """Gives the result, the steps and the calls."""
    Image.new("RGB", (30, 20), "red").save(png := BytesIO(), "PNG")
    files = [GivenFile(name="a.txt", text="Gate 47"), GivenFile.of("b.png", png.getvalue())]
    task = {
        "task": "Find the gate.",
        "start_url": "http://flights.localhost/",
        "files": [file.model_dump(exclude_none=True) for file in files],
        "max_steps": 30,
        "evaluator": {
            "type": "GoalEvaluator",
            "goals": [
                {"name": "gate", "check": {"type": "answered", "kind": "number", "right": ["47"]}}
            ],
        },
    }
    (tmp_path / "task.json").write_text(json.dumps(task))
    (item,) = load_tasks(str(tmp_path / "task.json"))

    async def run(model, **settings):
        base = provider.url.removesuffix("/v1") if "claude" in model else provider.url
        settings = {"model": model, "api_base": base, "retries": 0, **settings}
        attempt = Attempt(item, 0, tmp_path, lambda step, calls: log_calls(tmp_path, step, calls))
        result = await play(
            episodes, item.ready(), agent_named("llm", settings, Budget())(attempt), tmp_path
        )
        steps = json.loads((tmp_path / "trajectory.json").read_text())["steps"][1:]
        calls = list(map(json.loads, (tmp_path / "model-calls.jsonl").read_text().splitlines()))
        assert provider.reply.faults == []
        return result, [step["action"] for step in steps], calls

    return run


def last_turn(provider, number):
    return provider.requests[number]["messages"][-1]["content"]


def kinds(blocks):
    return [block["type"] for block in blocks]


@pytest.mark.parametrize(
    ("model", "asked", "see", "base", "tool"),
    [
        (CLAUDE, "auto", "tree", None, BROWSER),
        ("claude-sonnet-5", "auto", "both", None, BROWSER),
        ("anthropic/claude-opus-4-8", "auto", "screenshot", None, TOOLSET),
        ("anthropic/claude-opus-4-7-20260416", "auto", "tree", None, None),
        ("anthropic/claude-opus-4-5-20251101", "auto", "screenshot", None, "computer_20251124"),
        ("anthropic/claude-haiku-4-5", "auto", "screenshot", None, "computer_20250124"),
        ("anthropic/claude-sonnet-4-20250514", "auto", "screenshot", None, "computer_20250124"),
        ("anthropic/claude-3-5-haiku-20241022", "auto", "screenshot", None, None),
        ("openrouter/anthropic/claude-opus-5.5", "auto", "screenshot", None, None),
        ("bedrock/anthropic.claude-opus-5-5", "computer", "screenshot", None, "computer_20251124"),
        (CLAUDE, "text", "screenshot", None, None),
        (GPT, "auto", "screenshot", None, "computer"),
        (GPT, "auto", "both", None, None),
        (GPT, "auto", "screenshot", "http://127.0.0.1:1/v1", None),
        ("openai/gpt-5.4-nano", "auto", "screenshot", None, None),
        ("openai/gpt-4o", "auto", "screenshot", None, None),
    ],
)
def test_a_model_gets_the_tool_that_it_has_if_that_fits_what_it_sees(model, asked, see, base, tool):
    assert chosen_tool(model, asked, see, base) == tool


async def test_claude_works_through_the_browser_toolset(run, provider):
    def follow_a_link(request):
        ref = re.search(r'\[(ref_\d+)\] link \\"Explore', json.dumps(request))[1]
        target = {"type": "ref", "ref": ref}
        return [use("note", text="47"), use("browser.left_click", target=target, tab_id="0")]

    nowhere = {"type": "ref", "ref": "ref_99999"}
    mock = Anthropic(
        provider,
        [text("Files first."), use("list_files"), use("read_file", name="a.txt")],
        follow_a_link,
        [use("browser.new_tab"), use("browser.switch_tab", tab_id="0")],
        [use("browser.file_upload", target=nowhere, paths=["a.txt"]), use("finish", answer="1")],
        [use("browser.read_page")],
        [use("finish", answer="47")],
    )
    result, actions, calls = await run(CLAUDE, reasoning_effort="high")
    assert (result.status, result.score) == ("finished", 1)
    assert kinds(actions) == ["click", "new_tab", "switch_tab", "upload", "finish"]
    assert [call["step"] for call in calls] == [1, 1, 2, 4, 5, 5]
    assert "'a.txt', 'b.png'" in calls[0]["request"]
    assert "Gate 47" in calls[1]["request"]
    assert "/explore" in calls[2]["request"]
    assert "Steps left: 29." in calls[2]["request"]
    assert [tab["active"] for tab in last_turn(provider, 3)[0]["content"][0]["tabs"]] == [
        False,
        True,
    ]
    assert [block["is_error"] for block in last_turn(provider, 4)] == [True, True]
    assert calls[4]["request"].endswith("Not executed: an earlier action in this turn failed.")
    request = provider.requests[-1]
    assert request["tools"][0]["configs"]["screenshot"] == {"enabled": False}
    assert (request["thinking"]["type"], request["output_config"]) == (
        "adaptive",
        {"effort": "high"},
    )
    assert '"image"' not in json.dumps(request)
    # Each prompt was read from the cache as far as the one before it went.
    assert [call["cache_read_tokens"] for call in calls[1:]] == [
        c["input_tokens"] for c in calls[:-1]
    ]
    read, written = (
        sum(u[f"cache_{k}_input_tokens"] for u in mock.usages) for k in ("read", "creation")
    )
    assert result.cost == pytest.approx((read * 0.2 + written * 5 + 600 * 20) / 1e6)


@pytest.mark.parametrize(
    ("model", "tool"),
    [
        (CLAUDE, TOOLSET),
        ("anthropic/claude-sonnet-4-6", "computer_20251124"),
        ("anthropic/claude-haiku-4-5", "computer_20250124"),
    ],
)
async def test_claude_works_through_each_computer_tool(run, provider, model, tool):
    def act(name, **more):
        return (
            use(f"computer.{name}", **more)
            if tool == TOOLSET
            else use("computer", action=name, **more)
        )

    Anthropic(
        provider,
        [act("scroll", coordinate=[600, 400], scroll_direction="down", scroll_amount=3)],
        [act("screenshot"), use("read_file", name="b.png"), use("read_file", name="a.txt")],
        [use("upload", name=["a.txt"], x=5, y=5)],
        [use("finish", answer="There is no gate.", impossible=True)],
    )
    _, actions, _ = await run(model, see="screenshot", reasoning_effort="high")
    assert provider.requests[0]["tools"][0]["type"] == tool
    assert kinds(actions) == ["scroll", "upload", "finish"]
    assert actions[-1]["impossible"]
    assert kinds(last_turn(provider, 1)[0]["content"]) == ["text", "image"]
    assert [kinds(block["content"]) for block in last_turn(provider, 2)[:2]] == [
        ["image"],
        ["text", "image"],
    ]
    assert "[ref_" not in json.dumps(provider.requests)


async def test_gpt_works_through_its_computer_tool(run, provider):
    scroll = {"type": "scroll", "x": 600, "y": 400, "scroll_x": 0, "scroll_y": 300}
    check = {"id": "check", "code": "irrelevant_domain", "message": "Is this right?"}
    mock = OpenAI(
        provider,
        [computer({"type": "screenshot"})],
        [computer(scroll, {"type": "keypress", "keys": ["NOKEY"]}, scroll, checks=[check])],
        [function("read_file", name="b.png"), function("note", text="Red.")],
        [function("finish") | {"arguments": "{oops"}],
        ([], "max_output_tokens"),
        [message("Shall I answer?")],
        [message("47")],
    )
    result, actions, calls = await run(GPT, tool="computer", reasoning_effort="low")
    assert (result.status, result.score) == ("finished", 1)
    assert kinds(actions) == ["scroll", "press", "unread", "unread", "finish"]
    assert re.search("NOKEY.*were not taken.*Steps left: 28", calls[2]["request"], re.DOTALL)
    assert "cut off at 8192 tokens" in calls[5]["request"]
    assert "call finish" in calls[6]["request"]
    request = provider.requests[-1]
    assert (request["store"], request["reasoning"]) == (False, {"effort": "low"})
    assert len({each["prompt_cache_key"] for each in provider.requests}) == 1
    assert re.findall(r"secret(\d)", json.dumps(request)) == list("12346")
    read, written = (
        sum(u["input_tokens_details"][k] for u in mock.usages)
        for k in ("cached_tokens", "cache_write_tokens")
    )
    assert read > written
    assert result.cost == pytest.approx((read * 0.5 + written * 6.25 + 700 * 30) / 1e6)


async def test_a_call_that_was_cut_off_is_not_made_and_a_refusal_ends_the_attempt(run, provider):
    Anthropic(provider, ([use("finish", answer="4")], "max_tokens"), ([text("No.")], "refusal"))
    result, actions, calls = await run(CLAUDE)
    assert (result.status, kinds(actions)) == ("agent_error", ["unread"])
    assert result.reason.endswith("the model refused: No.")
    assert [call["ending"] for call in calls] == ["cut_off", "refused"]


async def test_a_model_that_only_writes_notes_is_stopped(run, provider):
    Anthropic(provider, [use("note", text="Hm.")])
    result, actions, calls = await run(CLAUDE)
    assert (result.status, actions, len(calls)) == ("agent_error", [], 5)
