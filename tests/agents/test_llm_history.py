"""Long conversations, the cache, replies that end early, and pictures that are refused."""

import base64
import json
import re
import socket
from bisect import bisect
from dataclasses import replace
from io import BytesIO

import pytest
from PIL import Image

from tests.agents.strict_providers import (
    PICTURE,
    Anthropic,
    OpenAI,
    computer,
    function,
    message,
    text,
    tokens_in,
    unmarked,
    use,
)
from webtown import load_tasks
from webtown.agents.attempt import HaltError, OutageError, OutOfBudgetError
from webtown.agents.llm.budget import Budget
from webtown.agents.llm.conversation import Prompt, Turn
from webtown.agents.llm.loading import model_named
from webtown.agents.llm.notes import Notes
from webtown.browser.actions import Unread
from webtown.use.episodes import open_episodes
from webtown.use.trajectory import Observation

pytestmark = pytest.mark.anyio
CLAUDE, NOTE = "anthropic/claude-opus-5-5", "The code is 7741."
PATHS = ["/", "/explore", "/help", "/flights?from=SFO&to=JFK&depart=2026-01-15"]


def model_for(provider, name="openai/gpt-4o", budget=None, **settings):
    base = provider.url.removesuffix("/v1") if "claude" in name else provider.url
    settings = {"model": name, "api_base": base, "retries": 0, **settings}
    return model_named(settings, budget or Budget())


def browsing(provider, *more, **settings):
    model = model_for(provider, *more, **settings)
    from webtown.agents.llm.browsing import Browsing  # after the settings, which keep it offline

    return Browsing(model)


async def coding(provider, shell, *more, **settings):
    model = model_for(provider, *more, **settings)
    from webtown.agents.llm.coding import Coding

    return await Coding(model).work(shell, "Build it.")


def in_turn(provider, *replies):
    waiting = iter(replies)
    provider.reply = lambda request: next(waiting)


def picture(shade, size=(8, 8)):
    Image.new("RGB", size, (shade % 256, shade // 256, 0)).save(png := BytesIO(), "PNG")
    return png.getvalue()


def page(step):
    tree = "\n".join(f'[{n}] link "Row {n} of page {step}"' for n in range(30))
    url = f"http://flights.localhost/{step}"
    return Observation(
        "Look around.", url, "A page", tree, picture(step), (url,), steps_left=500 - step
    )


class Shell:
    """Has `files` to view, and prints a screenful for any other command."""

    def __init__(self, **files):
        self.files, self.commands = files, []

    async def run(self, command, seconds, max_chars):
        if command.startswith("base64 < "):
            return 0, base64.encodebytes(self.files[command.split()[-1]]).decode()
        self.commands.append(command)
        return 0, f"Output {len(self.commands)}. " * 100


class Prompts:
    """Measures each request and forgets it, since 500 of them would fill the memory."""

    def __init__(self, provider):
        self.sizes, self.tokens, self.repeated, self.last = [], [], 0, ""
        reply = provider.reply

        def measuring(request):
            turns = request.get("messages") or request["input"]
            start = [request.get(key) for key in ("tools", "system", "instructions")]
            prompt = unmarked([*start, *turns])
            lengths = range(1, len(self.last) + 1)
            self.repeated += bisect(lengths, False, key=lambda n: prompt[:n] != self.last[:n])
            self.sizes.append(len(prompt))
            self.tokens.append(tokens_in([*start, *turns]))
            self.last, provider.requests[-1] = prompt, None
            return reply(request)

        provider.reply = measuring

    def check(self, name, max_chars):
        share = self.repeated / sum(self.sizes)
        print(
            f"\n{name}: {len(self.sizes)} calls; {share:.1%} of the bytes repeat the last prompt's"
            f" start; the largest has {max(self.tokens):,} tokens in {max(self.sizes):,} bytes"
        )
        assert NOTE in self.last
        assert max(self.tokens) < max_chars / 2 + 2000  # with the rules and the JSON around it
        assert share > 0.8


def wander(provider, way):
    """Notes one fact at its first step, and then goes from page to page."""

    def reply(request):
        count = len(provider.requests)
        path, is_first = PATHS[count % len(PATHS)], count == 1
        if way == "text":
            return f"{f'<note>{NOTE}</note>' * is_first}Onward. <action>goto('{path}')</action>"
        if way == "browser":
            return [use("note", text=NOTE)] * is_first + [use("browser.navigate", url=path)]
        down = count % 4 < 2
        if way == "toolset":
            turn = {"scroll_direction": "down" if down else "up", "scroll_amount": 1}
            return [use("note", text=NOTE)] * is_first + [use("computer.scroll", **turn)]
        turn = {
            "type": "scroll",
            "x": 9,
            "y": 400,
            "scroll_x": 0,
            "scroll_y": 100 if down else -100,
        }
        return [function("note", text=NOTE)] * is_first + [computer(turn)]

    provider.reply = reply
    return None if way == "text" else (OpenAI if way == "openai" else Anthropic)(provider, reply)


WAYS = {
    "text": {},
    "browser": {"name": CLAUDE},
    "toolset": {"name": CLAUDE, "see": "screenshot"},
    "openai": {"name": "openai/gpt-5.6", "tool": "computer"},
}


@pytest.mark.parametrize("way", WAYS)
async def test_a_long_episode_keeps_an_early_note_and_its_prompts_small_and_cached(provider, way):
    mock, max_chars = wander(provider, way), 15_000 if way in ("text", "browser") else 100_000
    agent, prompts = browsing(provider, **WAYS[way], max_chars=max_chars), Prompts(provider)
    for step in range(500 if way == "text" else 30):
        await agent.act(page(step))
    assert not mock or mock.faults == []
    assert "Your earlier turns were dropped" in prompts.last
    prompts.check(way, max_chars)


@pytest.mark.parametrize("way", WAYS)
async def test_500_steps_on_a_real_site_with_the_default_settings(provider, way, sweep):
    if not sweep:
        pytest.skip("only with --sweep")
    mock = wander(provider, way)
    agent, prompts = browsing(provider, **WAYS[way]), Prompts(provider)
    task = load_tasks("flights/one-way/0")[0].ready().with_config(max_steps=500)
    async with open_episodes() as episodes, episodes.start(task, agent.senses) as episode:
        while not episode.ending:
            await episode.step((await agent.act(episode.observation)).action)
    assert (episode.steps, mock.faults if mock else []) == (500, [])
    prompts.check(way, 200_000)


async def test_the_coding_agents_prompts_stay_small_and_claude_caches_them(provider, sweep):
    steps, max_chars = (500, 300_000) if sweep else (40, 20_000)
    first = [text(f"<note>{NOTE}</note><shell>echo '<note>not one</note>'</shell>")]
    mock = Anthropic(
        provider, first, *[[text("<shell>ls</shell>")]] * (steps - 2), [text("<done/>")]
    )
    shell, prompts = Shell(), Prompts(provider)
    assert await coding(provider, shell, CLAUDE, max_chars=max_chars) is None
    assert (mock.faults, shell.commands[0]) == ([], "echo '<note>not one</note>'")
    assert "not one" not in prompts.last
    prompts.check("coding", max_chars)
    read, written = (
        sum(u[f"cache_{k}_input_tokens"] for u in mock.usages) for k in ("read", "creation")
    )
    assert read > 4 * written


async def test_a_model_is_warned_before_its_turns_are_dropped(provider):
    wander(provider, "text")
    agent = browsing(provider, max_chars=8000)
    for step in range(12):
        await agent.act(page(step))
    prompts = [provider.texts_in(request) for request in provider.requests]
    trimmed = next(n for n, prompt in enumerate(prompts) if "were dropped" in prompt[1])
    assert "will soon be dropped" in str(prompts[trimmed - 1])
    assert "will soon be dropped" not in str(prompts[trimmed])


def test_too_many_notes_keep_the_first_and_the_latest_and_can_be_replaced():
    notes = Notes()
    assert notes.take_from("".join(f"<note>Fact {n}.</note>" for n in range(500)) + "Go") == "Go"
    assert re.search(r"Fact 0\..*left out.*Fact 499\.", notes.within(200), re.DOTALL)
    notes.take_from('<note replace="all">One.</note>')
    assert notes.within(200) == "Your notes:\n- One."


@pytest.mark.parametrize("effort", ["low", "high", "max"])
async def test_claudes_thinking_leaves_the_whole_of_max_tokens_for_the_reply(provider, effort):
    mock = Anthropic(provider, [text("Yes")])
    model = model_for(provider, "anthropic/claude-haiku-4-5", reasoning_effort=effort)
    await model.ask(1, Prompt("Be brief.", [Turn("Well?")]))
    (request,) = provider.requests
    assert mock.faults == []
    assert 4096 + request["thinking"]["budget_tokens"] <= request["max_tokens"] <= 64_000


@pytest.mark.parametrize(
    ("prices", "read", "write"),
    [
        ({}, 0.2, 5),
        ({"input_price": 8, "output_price": 20}, 8, 10),
        (
            {"input_price": 8, "output_price": 20, "cache_read_price": 1, "cache_write_price": 9},
            1,
            9,
        ),
    ],
)
async def test_the_cache_is_priced_and_a_call_reserves_for_its_loss(provider, prices, read, write):
    mock, reserved = Anthropic(provider, [text("Yes")]), []
    model = model_for(provider, CLAUDE, max_tokens=100, reasoning_tokens=0, **prices)
    mock.replies = [lambda request: reserved.extend(model.budget._in_flight) or [text("Yes")]]
    turns = [Turn("Well? " * 10_000)]
    reply = await model.ask(1, Prompt("Be brief.", turns))
    first, tokens = model.spent, reply.usage.sent
    assert first == pytest.approx((tokens * write + 100 * 20) / 1e6)
    longer = Prompt("Be brief.", [*turns, reply, Turn("And?")])
    added = (await model.ask(2, longer)).usage.sent - tokens
    assert model.spent - first == pytest.approx((tokens * read + added * write + 100 * 20) / 1e6)
    assert first < reserved[1] < 1.05 * first < reserved[0]
    model.budget.for_attempt = model.spent + first / 2  # enough only while the cache holds
    with pytest.raises(OutOfBudgetError):
        await model.ask(3, longer)


async def test_how_a_reply_ended_decides_what_follows(provider):
    in_turn(
        provider,
        {"content": "I could go_back(), or <action>click('1')", "finish_reason": "length"},
        {"content": "<action>click('2')</action> Because", "finish_reason": "length"},
        {"content": "<action>click('3')</action>", "finish_reason": "content_filter"},
        {"content": None, "refusal": "I will not."},
    )
    agent = browsing(provider)
    cut, whole, filtered = [(await agent.act(page(step))).action for step in range(3)]
    assert "cut off at 4096 tokens" in cut.reason
    assert whole.ref == 2
    assert isinstance(filtered, Unread)
    assert "filter" in filtered.reason
    with pytest.raises(RuntimeError, match="refused: I will not"):
        await agent.act(page(3))


async def test_the_coding_agent_runs_nothing_that_was_cut_off_and_stops_at_a_refusal(provider):
    half = [text("<shell>echo '<done/>' > a")], "max_tokens"
    Anthropic(provider, half, ([text("No.")], "refusal"))
    assert await coding(provider, shell := Shell(), CLAUDE) == "the model refused: No."
    assert shell.commands == []
    assert "cut off" in provider.texts_in(provider.requests[1])[-1]


@pytest.mark.parametrize("way", ["text", "toolset", "openai"])
async def test_a_picture_that_is_refused_is_left_out_and_the_episode_goes_on(provider, way):
    mock = wander(provider, way)
    bad, reply = picture(1)[:50], provider.reply
    if not mock:
        refusal = provider.refusal(400, "You uploaded an unsupported image.")
        provider.reply = lambda r: refusal if base64.b64encode(bad).decode() in str(r) else reply(r)
    agent = browsing(provider, **WAYS[way] | {"see": "screenshot"})
    for seen in (page(0), replace(page(1), screenshot=bad), page(2)):
        await agent.act(seen)
    assert len(provider.requests) == 4
    last = json.dumps(provider.requests[-1])
    assert "did not accept this turn's picture" in last
    assert base64.b64encode(picture(2)).decode() in last


async def test_a_model_that_takes_no_picture_stops_the_run(provider):
    refusal = provider.refusal(400, "Invalid content.")
    provider.reply = lambda request: refusal if "image_url" in str(request) else "noop()"
    agent = browsing(provider, see="screenshot")
    await agent.act(page(0))
    await agent.act(page(1))
    with pytest.raises(HaltError, match="see=tree"):
        await agent.act(page(2))


async def test_a_server_that_takes_one_picture_gets_the_newest(provider):
    refusal = provider.refusal(400, "At most 1 image(s) may be provided in one request.")
    provider.reply = lambda request: refusal if len(PICTURE.findall(str(request))) > 1 else "noop()"
    agent = browsing(provider, see="screenshot")
    for step in range(4):
        await agent.act(page(step))
    assert len(provider.requests) == 5
    assert PICTURE.findall(str(provider.requests[-1])) == [base64.b64encode(picture(3)).decode()]


async def test_a_bad_picture_costs_the_coding_agent_one_step(provider):
    shell = Shell(torn=picture(1)[:50], tall=picture(2, (100, 9000)), odd=picture(3))
    views = ([text(f"<view>{name}</view>")] for name in shell.files)
    refusal = provider.refusal(400, "Could not process image")
    mock = Anthropic(provider, *views, refusal, [text("<done/>")])
    assert await coding(provider, shell, CLAUDE, see="both") is None
    said = [provider.texts_in(request)[-1] for request in provider.requests]
    assert mock.faults == []
    assert "damaged" in said[1]
    assert "shown at 22x2000" in said[2]
    assert "did not accept" in said[4]


@pytest.mark.parametrize(
    ("reply", "raised"),
    [([message("No.", "refusal")], "refused: No"), (([], "content_filter"), "content filter")],
)
async def test_gpt_is_given_up_on_at_a_refusal_or_after_five_filtered_replies(
    provider, reply, raised
):
    OpenAI(provider, reply)
    agent = browsing(provider, **WAYS["openai"])
    with pytest.raises(RuntimeError, match=raised):
        [await agent.act(page(step)) for step in range(6)]


@pytest.mark.parametrize("way", ["browser", "openai"])
async def test_errors_mean_the_same_on_the_providers_own_apis(provider, way):
    wander(provider, way)
    good, replies = provider.reply, []
    provider.reply = lambda request: replies.pop(0) if replies else good(request)
    agent = browsing(provider, **WAYS[way], retries=2, backoff=0)
    replies += [provider.refusal(429, "Busy."), provider.refusal(529, "Overloaded.")]
    await agent.act(page(0))
    assert len(provider.requests) == 3
    assert agent._model.spent < 0.02  # the two that were refused cost nothing
    too_long = {
        "browser": "prompt is too long: 1000001 tokens > 1000000 maximum",
        "openai": "Your input exceeds the context window of this model.",
    }
    replies.append(provider.refusal(400, too_long[way]))
    await agent.act(page(1))
    assert "were dropped" in json.dumps(provider.requests[-1])
    replies.append(provider.refusal(401, "No such key."))
    spent = agent._model.spent
    with pytest.raises(HaltError, match="No such key"):
        await agent.act(page(2))
    assert agent._model.spent == spent


@pytest.mark.parametrize("cache", [True, False])
async def test_each_maker_is_asked_to_cache_unless_that_is_off(provider, monkeypatch, cache):
    Anthropic(provider, [text("noop()")])
    await browsing(provider, CLAUDE, tool="text", cache=cache).act(page(0))
    provider.reply = lambda request: "noop()"
    monkeypatch.setattr("webtown.agents.llm.apis.chat.is_served_by_openai", lambda *_: True)
    await browsing(provider, cache=cache).act(page(0))
    to_claude, to_gpt = map(json.dumps, provider.requests)
    assert ("cache_control" in to_claude, "prompt_cache_key" in to_gpt) == (cache, cache)
    assert "cache_control" not in to_gpt


@pytest.mark.parametrize("way", ["browser", "openai"])
async def test_the_providers_own_apis_say_when_to_retry_and_cost_nothing_unreached(
    provider, way, monkeypatch
):
    provider.reply = lambda request: provider.refusal(429, "Busy.", **{"Retry-After": "0.25"})
    agent, waits = browsing(provider, **WAYS[way], retries=1, backoff=0), []
    from webtown.agents.llm import failures

    read = failures.retry_after
    monkeypatch.setattr(failures, "retry_after", lambda error: waits.append(read(error)) or 0)
    with pytest.raises(OutageError):
        await agent.act(page(0))
    assert waits == [0.25]
    with socket.socket() as silent:
        silent.bind(("127.0.0.1", 0))
        address = f"http://127.0.0.1:{silent.getsockname()[1]}/v1"
        agent = browsing(provider, **WAYS[way], retries=0, api_base=address)
        with pytest.raises(OutageError):
            await agent.act(page(0))
    assert agent._model.spent == 0
