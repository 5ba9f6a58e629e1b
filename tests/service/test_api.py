import asyncio
import json
import os
import subprocess
import sys
from pathlib import Path

import pytest
from prometheus_client.parser import text_string_to_metric_families

from webtown import UserError, load_tasks
from webtown.service.server import HostSettings, hosting

pytestmark = pytest.mark.anyio
ROOT = Path(__file__).parents[2]
TASK = "flights/lowest-price/0"


async def test_a_world_is_made_scored_reset_and_deleted(host):
    (item,), world = load_tasks(TASK), await host.world(task=TASK)
    where = item.generate_task_config().evaluator["goals"][0]["check"]["where"]
    search = f"/flights/list?from={where['origin']}&to={where['destination']}&depart=2026-02-01"
    right, own = {"answer": item.solution().finish.answer}, f"/worlds/{world['id']}"
    assert world["task"] == item.generate_task_config().task
    assert right["answer"] not in json.dumps(world)

    assert (await host.page(world["url"], search)).status_code == 200
    assert (await host.call("GET", f"{own}/score")).json()["status"] == "running"
    wrong = (await host.call("POST", f"{own}/answer", {"answer": "$1"})).json()
    assert (wrong["score"], wrong["status"]) == (0.25, "finished")
    assert "[ ] gave the right answer" in wrong["explanation"]
    assert (await host.call("POST", f"{own}/answer", right)).json() == wrong

    assert (await host.call("POST", f"{own}/reset")).json()["url"] == world["url"]
    assert (await host.call("GET", f"{own}/events")).json() == []
    await host.page(world["url"], search)
    assert (await host.call("POST", f"{own}/answer", right)).json()["success"]
    assert (await host.call("DELETE", own)).status_code == 204
    assert (await host.page(world["url"])).status_code == 404


async def test_an_unreadable_reply_is_a_miss_that_says_so(host):
    world = await host.world(task=TASK)
    said = {"answer": "9" * 10_000}
    score = (await host.call("POST", f"/worlds/{world['id']}/answer", said)).json()
    assert (score["status"], score["unreadable"]) == ("finished", "it is too long")


async def test_a_key_sees_only_its_own_worlds_and_a_url_gives_no_way_to_the_api(host):
    world, other = await host.world(task=TASK), host.keys.create("bob", 1, 1000)
    own = f"/worlds/{world['id']}"
    calls = [("GET", ""), ("DELETE", ""), ("POST", "/reset"), ("GET", "/score"), ("GET", "/events")]
    for method, path in [*calls, ("POST", "/answer"), ("POST", "/oracle")]:
        body = {"tree": ""} if path == "/oracle" else {}
        assert (await host.call(method, own + path, body, other)).status_code == 404
        assert (await host.call(method, own + path, body, world["token"])).status_code == 401
    assert (await host.call("GET", "/worlds", key=other)).json() == []
    assert world["id"] not in world["url"]
    inside = await host.page(world["url"], f"/v1{own}/score", Authorization=f"Bearer {host.key}")
    assert (inside.status_code, inside.headers["Content-Type"][:9]) == (404, "text/html")
    assert (
        await host.call("POST", "/worlds", {"task": str(ROOT / "examples/round-trip.json")})
    ).status_code == 404


async def test_the_quota_the_rate_and_the_size_of_a_body_are_limited(host):
    small, slow = host.keys.create("small", 1, 1000), host.keys.create("slow", 9, 0.01)
    first = await host.world(small)
    await host.world(slow)
    for key, seconds in ((small, range(1, 60)), (slow, range(60, 101))):
        refused = await host.call("POST", "/worlds", {"site": "flights"}, key)
        assert refused.status_code == 429
        assert int(refused.headers["Retry-After"]) in seconds
    await host.call("DELETE", f"/worlds/{first['id']}", key=small)
    await host.world(small)

    async def endless():
        for _ in range(17):
            yield b" " * (1 << 16)

    assert (await host.call("POST", "/worlds", {"site": "a" * (1 << 20)})).status_code == 413
    assert (await host.web.post("/v1/worlds", content=endless())).status_code == 413


async def test_worlds_end_with_their_time_or_their_key_and_no_secret_is_written(host):
    other = host.keys.create("bob", 1, 1000)
    brief, revoked, kept = (
        await host.world(site="market", idle_seconds=1),
        await host.world(other),
        await host.world(),
    )
    host.keys.revoke("bob")
    assert (await host.call("GET", "/worlds", key=other)).status_code == 401
    async with asyncio.timeout(30):
        while sum("world expired" in line for line in host.log) < 2:  # noqa: ASYNC110
            await asyncio.sleep(0.1)
    assert [(await host.page(w["url"])).status_code for w in (brief, revoked, kept)] == [
        404,
        404,
        200,
    ]

    assert (await host.web.get("/healthz")).json() == {"status": "ok"}
    assert (await host.web.get("/metrics")).status_code == 401
    metrics = (await host.web.get("/metrics", headers={"Authorization": f"Bearer {host.key}"})).text
    families = {family.name: family.samples for family in text_string_to_metric_families(metrics)}
    assert families["webtown_worlds"][0].value == 1
    assert {
        "event": "request",
        "route": "create_world",
        "status": 201,
        "key": "ada",
    }.items() <= json.loads(host.log[2]).items()
    written = "".join([*host.log, metrics, host.keys.path.read_text()])
    assert not any(secret in written for secret in (host.key, other, kept["token"]))


async def test_with_no_keys_it_serves_local_programs_alone(start_host, tmp_path):
    host = await start_host(keyed=False)
    assert (await host.call("GET", "/worlds")).status_code == 200
    assert (await host.web.get("/v1/worlds")).status_code == 401  # as a browser would go there
    for header in ("Sec-Fetch-Site", "X-Forwarded-For", "Host"):
        assert (await host.call("GET", "/worlds", **{header: "example.com"})).status_code == 401
    for settings in ({"address": "0.0.0.0"}, {"public_url": "https://town.example"}):
        with pytest.raises(UserError, match="holds no key"):
            await hosting(HostSettings(keys=host.keys.path, **settings), print).__aenter__()
    host.keys.create("ada", 1, 1)
    host.keys.revoke("ada")
    assert (await host.call("GET", "/worlds")).status_code == 401


async def test_schemathesis_finds_no_fault(host, tmp_path, sweep):
    world = await host.world(task=TASK)
    (tmp_path / "schemathesis.toml").write_text(
        f'[parameters]\n"path.world_id" = "{world["id"]}"\n'
    )
    checks = "not_a_server_error,status_code_conformance,response_schema_conformance"
    process = await asyncio.create_subprocess_exec(
        *(Path(sys.executable).with_name("schemathesis"), "run", f"{host.url}/openapi.json"),
        *("--header", f"Authorization: Bearer {host.key}", "--checks", checks, "--seed", "1"),
        *("--max-examples", "200" if sweep else "8", "--exclude-method", "DELETE"),
        *([] if sweep else ["--phases", "examples,fuzzing"]),
        cwd=tmp_path,
        env=os.environ | {"NO_PROXY": "127.0.0.1"},
        stdout=subprocess.PIPE,
    )
    printed, _ = await process.communicate()
    print(printed.decode())
    assert process.returncode == 0
    assert any('"submit_answer", "status": 200' in line for line in host.log)


def test_no_state_crosses_under_load_and_the_command_stops_cleanly(sweep):
    size = ["500", "50", "120"] if sweep else ["50", "10", "1"]
    printed = subprocess.check_output([sys.executable, ROOT / "bench" / "host_load.py", *size])
    assert json.loads(printed)["requests"] >= 6 * int(size[0])


def test_keys_are_made_listed_and_revoked_by_a_command(webtown):
    assert webtown("keys", "create", "ada", "--worlds", 3, WEBTOWN_KEYS="k").stdout.startswith(
        "wt_"
    )
    assert json.loads(webtown("keys", "list", "--json", "--keys", "k").stdout)[0]["worlds"] == 3
    assert "Did you mean 'ada'" in webtown("keys", "revoke", "adam", "--keys", "k").stderr
