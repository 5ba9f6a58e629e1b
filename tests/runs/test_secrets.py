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
HEX = "8f3a9c2b7d1e4f60" * 2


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
        {"api_keys": [HEX]},
        {"api_keys": ["one", "two", "three"]},
        {"api_key_2": HEX},
        {"apiKey2": "plain"},
        {"secret_value": "plain"},
        {"api_key_for_staging": KEY},
        {"keys": {"azure": KEY}},
        {"azure": HEX},
        {"azure_key": "8f3a9c2b-7d1e-4f60-8f3a-9c2b7d1e4f60"},
        {"db_pass": "hunter2"},
        {"auth": "bob:pw"},
        {"cookies": "session=abc"},
        {"headers": "Authorization: Basic Ym9iOnB3"},
        {"arguments": ["--quiet", "--password", "plain"]},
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
        "echo --password 'Pa$$w0rd9'",
        'echo --password "two words"',
        "echo --password=pw",
        "DB_PASSWORD='(pw)' true",
        "echo 'https://bob:Pa$$w0rd9@example.com'",
        f"echo -k {HEX}",
        f"echo -k {HEX}{HEX}",
        f"echo {HEX}",
        "echo -u bob:pw",
        "echo --proxy-user 'bob:1234'",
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


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("prompt_cache_key", "webtown-run-1"),
        ("prompt_cache_key", HEX),
        ("routing_key", "webtown-nightly-run-2026-04-01"),
        ("eos_token", 128009),
        ("eos_token", "128009"),
        ("stop_token_ids", [128001, 128009]),
        ("use_cookie", "false"),
        ("accept_cookies", "all"),
        ("credentials", "include"),
        ("keys", ["Enter", "F12"]),
        ("tokenizer", "Qwen/Qwen2VL-7B"),
        ("prompt", "Authorization is needed before paying"),
        ("prompt", "Authorization: always required before paying"),
        ("revision", HEX),
        ("revision", HEX + HEX[:8]),
        ("weights_md5", HEX),
        ("runId", HEX),
        ("image", f"agent@sha256:{HEX}{HEX}"),
        ("u", "localhost:8080"),
        ("u", "http://localhost/v1"),
        ("user", "1000:1000"),
        ("k", 5),
    ],
)
def test_a_harmless_setting_is_accepted_also_as_a_commands_option(name, value):
    assert refuse_secrets({name: value}, f"agent --{name} '{value}'", None) is None


@pytest.mark.parametrize(
    "command",
    [
        'curl -u "bob:$PASSWORD" -k https://localhost',
        'agent --password "${PASSWORD}" --token "$(cat token)" --no-password run',
        f"git checkout {HEX}{HEX[:8]} && python -u agent.py -p 'Do task 12'",
    ],
)
def test_a_command_with_no_secret_of_its_own_is_accepted(command):
    assert refuse_secrets({}, command, None) is None
