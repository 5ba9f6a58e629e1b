"""No secret among a run's options reaches its folder. All the keys here are made up."""

import pytest

from webtown import UserError
from webtown.agents.builders import AgentOptions
from webtown.agents.given_secrets import refuse_secrets
from webtown.rebuild.cases.batch import Settings
from webtown.runs.rebuild_run import RebuildPlan, run_rebuilds
from webtown.runs.use_run import UsePlan, run_tasks

pytestmark = pytest.mark.anyio
KEY = "m4deUpValue77"


@pytest.mark.parametrize(
    "settings",
    [
        {"aws_secret_access_key": KEY},
        {"headers": {"Authorization": f"Bearer {KEY}"}},
        {"headers": f"Authorization: Bearer {KEY}"},
        {"headers": [["X-Api-Key", KEY]]},
        {"options": {"auth": {"password": KEY}}},
        {"credentials": {"a": KEY}},
        {"azure_key": KEY},
        {"api_base": f"https://ada:{KEY}@example.com/v1"},
        {"api_base": f"https://example.com/v1?key={KEY}"},
        {"k": f"sk-{KEY}{KEY}"},
        {"k": KEY * 3},
    ],
)
async def test_a_secret_setting_is_refused_before_anything_is_written(tmp_path, settings):
    with pytest.raises(UserError, match="looks like a secret") as refusal:
        await run_tasks(UsePlan(["flights"], "a:B", agent_settings=settings), tmp_path / "run")
    assert KEY not in str(refusal.value)
    assert not (tmp_path / "run").exists()


@pytest.mark.parametrize(
    "command",
    [
        f"echo --api-key {KEY}",
        f"echo --key='{KEY}'",
        f"OPENAI_API_KEY={KEY} true",
        f"export GH_TOKEN={KEY}; true",
        f"echo -H 'Authorization: Bearer {KEY}'",
        f"echo -H 'x-api-key: {KEY}'",
        f"echo sk-ant-{KEY}{KEY}",
    ],
)
async def test_a_key_in_a_command_is_refused_in_both_benchmarks(tmp_path, command):
    out = tmp_path / "run"
    with pytest.raises(UserError, match="holds a key"):
        await run_tasks(UsePlan(["flights"], "command", agent_command=command), out)
    with pytest.raises(UserError, match="holds a key"):
        await run_rebuilds(RebuildPlan(["flights"], AgentOptions(command=command)), out, Settings())
    assert not out.exists()


def test_what_only_resembles_a_secret_is_accepted():
    settings = {
        "max_tokens": 4096,
        "stop_token": "<|im_end|>",
        "sort_key": "price",
        "key": "Enter",
        "use_token": True,
        "api_key_env": "MY_KEY",
        "revision": "0123456789abcdef0123456789abcdef01234567",
        "api_base": "http://127.0.0.1:8091/v1",
        "prompt": "Sign in with the password: it is in the task. The bearer of news may lie.",
    }
    command = (
        'agent --api-key "$MY_KEY" --key-file keys/a1.json --max-tokens 100000'
        ' -H "Authorization: Bearer $T" -c \'sorted(a, key=len); token=os.environ["T"]\''
    )
    assert refuse_secrets(settings, command, "openai/gpt-4o-2024-08-06") is None
