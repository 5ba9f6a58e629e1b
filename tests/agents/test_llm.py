"""Real LiteLLM against a provider that misbehaves."""

import asyncio
import itertools
import json
import socket
import time

import pytest

from webtown import UserError
from webtown.agents.attempt import OutageError
from webtown.agents.builders import AgentOptions
from webtown.agents.llm.budget import Budget
from webtown.agents.llm.conversation import Prompt, Turn
from webtown.agents.llm.loading import model_named
from webtown.rebuild.cases.batch import Settings
from webtown.runs.folder import RunFolder
from webtown.runs.model_calls import spent_in
from webtown.runs.rebuild_run import RebuildPlan, run_rebuilds
from webtown.runs.use_run import UsePlan, resume_tasks, run_tasks

pytestmark = pytest.mark.anyio
FINISH = "<action>send_msg_to_user('')</action>"
# A call that is answered then costs a cent, and any call two at most.
PRICES = {"input_price": 0, "output_price": 100, "max_tokens": 200}
WELL = Prompt("Be brief.", [Turn("Well?")])


def settings_for(provider, **more):
    return {"api_base": provider.url, "backoff": 0, "retries": 3, **PRICES, **more}


def plan_for(provider, tasks, settings=None, **options):
    settings = settings_for(provider, **settings or {})
    return UsePlan(
        ["flights/one-way"], "llm", tasks, model="openai/mock", agent_settings=settings, **options
    )


def in_turn(provider, *replies):
    """The last is given for ever after."""
    waiting = itertools.chain(replies, itertools.repeat(replies[-1]))
    provider.reply = lambda request: reply(request) if callable(reply := next(waiting)) else reply


def hanging(provider):
    return lambda request: str(provider.closing.wait(60))


def holds_the_key(folder, provider):
    return any(provider.key.encode() in p.read_bytes() for p in folder.rglob("*") if p.is_file())


async def test_each_kind_of_trouble_ends_in_its_own_status(provider, tmp_path):
    busy = provider.refusal(429, f"Slow down, {provider.key}.")
    garbage = provider.raw(200, "<html>Welcome to the hotel's network")
    in_turn(
        provider,
        *(busy, hanging(provider), garbage, "", None, "<action>click(</action>", FINISH),
        *(busy, provider.refusal(503, "Down."), provider.raw(500), busy),
        *["I would rather write a poem."] * 5,
        "<action>noop()</action>",
    )
    plan = plan_for(provider, 4, {"timeout": 3}, max_cost_per_attempt=0.1, agent_seconds=0.01)
    run = await run_tasks(plan, tmp_path)
    assert [(r.status, r.score, r.steps, r.cost) for r in run.results] == [
        ("finished", 0, 4, 0.08),  # the time-out and the garbage count as two cents each
        ("error", None, 0, 0),
        ("agent_error", 0, 5, 0.05),
        ("out_of_budget", 0, pytest.approx(9, abs=1), pytest.approx(0.09, abs=0.0101)),
    ]
    assert "was not understood" in provider.texts_in(provider.requests[6])[-1]
    assert "Slow down" in run.results[1].reason
    assert not holds_the_key(tmp_path, provider)


async def test_a_run_keeps_within_its_limit_with_calls_in_flight_and_goes_on_with_more(
    provider, tmp_path
):
    troubles = itertools.cycle(
        [provider.refusal(429, "Busy."), FINISH, provider.raw(200, "{"), FINISH]
    )
    provider.reply = lambda request: time.sleep(0.3) or next(troubles)
    with pytest.raises(UserError, match="higher --max-cost"):
        await run_tasks(plan_for(provider, 4, {"retries": 9}, workers=2, max_cost=0.055), tmp_path)
    run = RunFolder(tmp_path)
    assert 0.035 < spent_in(tmp_path) <= 0.055
    assert [result.status for result in run.results] in (["finished"] * n for n in (1, 2, 3))

    with pytest.raises(UserError, match="higher --max-cost"):
        await resume_tasks(run, None, lambda run: None)
    run.limit_cost(1)
    await resume_tasks(run, None, lambda run: None)
    summary = json.loads((tmp_path / "summary.json").read_text())
    assert summary["statuses"] == {"finished": 4}
    assert summary["cost"]["dollars"] == pytest.approx(spent_in(tmp_path))


async def test_calls_in_flight_count_against_the_limit():
    budget, flying = Budget(for_run=1), []

    async def call():
        async with budget.reserving(0.4, 0):
            flying.append(len(budget._in_flight))
            await asyncio.sleep(0)
            budget.spent += 0.1

    await asyncio.gather(*(call() for _ in range(6)))
    assert (len(flying), max(flying)) == (6, 2)


@pytest.mark.parametrize(
    ("status", "message", "results"),
    [(401, "refused the request", 0), (503, "3 tries in a row", 3)],
)
async def test_a_wrong_key_or_a_long_outage_stops_the_run(
    provider, tmp_path, status, message, results
):
    in_turn(provider, provider.refusal(status, f"No, {provider.key}."))
    with pytest.raises(UserError, match=message) as raised:
        await run_tasks(plan_for(provider, 10, {"retries": 0}), tmp_path)
    assert [result.score for result in RunFolder(tmp_path).results] == [None] * results
    assert provider.key not in str(raised.value)


async def test_a_full_context_gets_the_part_of_the_page_that_is_in_view(provider, tmp_path):
    actions = iter(["goto('/explore')", "scroll(0, 100000)", "send_msg_to_user('')"])
    full = provider.refusal(400, "This model's maximum context length is 1024 tokens.")
    provider.reply = lambda r: full if len(provider.texts_in(r)[-1]) > 3000 else next(actions)
    (result,) = (await run_tasks(plan_for(provider, 1), tmp_path)).results
    top, bottom = (provider.texts_in(request)[-1] for request in provider.requests[-2:])
    assert (result.status, result.cost) == ("finished", 0.03)
    assert "(scroll down for more)" in top
    assert "contentinfo" in bottom
    assert "contentinfo" not in top


async def test_it_waits_as_long_as_the_provider_asks_and_then_ever_longer(provider, monkeypatch):
    model = model_named({"model": "openai/mock", **settings_for(provider, backoff=2)}, Budget())
    waits, sleep = [], asyncio.sleep
    monkeypatch.setattr(asyncio, "sleep", lambda seconds: sleep(waits.append(seconds) or 0))
    in_turn(
        provider, provider.refusal(429, "Busy.", Retry_After="37"), *[provider.raw(429)] * 2, "Yes"
    )
    assert (await model.ask(1, WELL)).text == "Yes"
    first, second, third = filter(None, waits)
    assert first == 37
    assert 4 <= second <= 6 < 8 <= third <= 12


async def test_a_server_that_is_not_there_costs_nothing(provider):
    with socket.socket() as silent:
        silent.bind(("127.0.0.1", 0))
        address = f"http://127.0.0.1:{silent.getsockname()[1]}/v1"
        model = model_named(
            {"model": "openai/mock", **settings_for(provider, api_base=address)}, Budget()
        )
        with pytest.raises(OutageError):
            await model.ask(1, WELL)
    assert model.budget.spent == 0


@pytest.mark.parametrize(
    ("status", "message", "raised", "cost"),
    [
        (504, "The gateway gave up.", "OutageError", 0.02),
        (500, "Context size has been exceeded.", "ContextFullError", 0),
        (400, "The prompt is longer than the maximum model length.", "ContextFullError", 0),
    ],
)
async def test_what_a_failure_means_and_costs(provider, status, message, raised, cost):
    model = model_named({"model": "openai/mock", **settings_for(provider, retries=0)}, Budget())
    from webtown.agents.llm import failures

    in_turn(provider, provider.refusal(status, message))
    with pytest.raises(OutageError if raised == "OutageError" else getattr(failures, raised)):
        await model.ask(1, WELL)
    assert model.budget.spent == cost


async def test_only_a_server_of_ones_own_may_have_no_key(provider, monkeypatch):
    monkeypatch.delenv("OPENAI_API_KEY")
    with pytest.raises(UserError, match="Set OPENAI_API_KEY"):
        model_named({"model": "openai/gpt-4o"}, Budget())
    model = model_named({"model": "openai/mock", **settings_for(provider)}, Budget())
    in_turn(provider, "Yes")
    assert (await model.ask(1, WELL)).text == "Yes"


async def test_an_unknown_price_is_never_free(provider, tmp_path):
    in_turn(provider, FINISH)
    plan = plan_for(provider, 1, {"input_price": None, "output_price": None})
    with pytest.warns(UserWarning, match="price of openai/mock is not known"):
        assert (await run_tasks(plan, tmp_path)).results[0].cost is None
    with pytest.raises(UserError, match="cannot be limited"):
        model_named({"model": "openai/mock"}, Budget(for_attempt=1))


@pytest.mark.parametrize(
    ("agent", "options", "message"),
    [
        ("llm", {}, "needs a model"),
        ("llm", {"model": "nobody's"}, "No provider"),
        ("llm", {"model": "openai/a", "agent_settings": {"se": "tree"}}, "Did you mean 'see'"),
        ("llm", {"model": "openai/a", "agent_settings": {"api_base": "http://a:b@c"}}, "login"),
        ("llm", {"model": "openai/a", "agent_settings": {"tool": "browser"}}, "Only Claude 4.8"),
        ("llm", {"model": "a", "agent_settings": {"tool": "computer", "see": "tree"}}, "not fit"),
        ("llm", {"model": "openai/a", "agent_settings": {"cache_read_price": 1}}, "input_price"),
        ("random", {"max_cost": 1}, "cannot limit"),
    ],
)
def test_wrong_settings_are_refused_before_any_work(agent, options, message):
    with pytest.raises(UserError, match=message):
        UsePlan(["flights"], agent, **options).agent_maker()


async def test_the_coding_agent_works_in_a_sandbox_that_has_no_key(provider, tmp_path):
    full = provider.refusal(400, "This model's maximum context length is 1024 tokens.")
    in_turn(
        provider,
        "<shell>env; cat /proc/*/environ; browse open /help; browse screenshot help.png</shell>",
        "<view>help.png</view>",
        "<shell>kill -9 $PPID</shell>",
        "Let me think.",
        full,
        "<shell>echo 'exit 7' > compile.sh; exit 4</shell> <done/>",
        "<done/>",
        provider.refusal(503, "Down."),
    )
    agent = AgentOptions("llm", model="openai/mock", settings=settings_for(provider, see="both"))
    run = await run_rebuilds(
        RebuildPlan(["flights"], agent, limit=1, repeats=2), tmp_path, Settings()
    )
    built, failed = run.results
    said = [provider.texts_in(request)[-1] for request in provider.requests]
    assert "WEBTOWN_GATEWAY" in said[1]
    assert "heading" in said[1]
    assert "data:image/png;base64,iVBOR" in str(provider.requests[2])
    assert (said[3], said[6]) == ("Exit status -1.\nThe shell was killed.", "Exit status 4.\n")
    assert len(str(provider.requests[5])) < len(str(provider.requests[4]))
    assert (tmp_path / built.folder / "candidate" / "compile.sh").read_text() == "exit 7\n"
    assert (built.status, built.score, built.steps, built.cost) == (
        "finished",
        0,
        2,
        0.06,
    )
    assert (failed.status, failed.score) == ("error", None)
    assert provider.key not in str(provider.requests)
    assert not holds_the_key(tmp_path, provider)
