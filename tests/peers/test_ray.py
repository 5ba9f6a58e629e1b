import json
import threading
import time
from contextlib import suppress

import psutil
import pytest
from ray.cluster_utils import Cluster

from webtown import UserError
from webtown.catalog.registry import site_named
from webtown.rebuild.cases.batch import Settings
from webtown.runs.model_calls import spent_in
from webtown.runs.use_run import UsePlan, run_tasks
from webtown.runs.verify_run import verify_candidate

pytestmark = [pytest.mark.anyio, pytest.mark.filterwarnings("ignore:A Ray worker was lost")]
NODE = {"num_cpus": 1, "object_store_memory": 200 << 20}


@pytest.fixture
def cluster():
    """Two nodes of one core each."""
    made = Cluster(initialize_head=True, head_node_args=NODE | {"include_dashboard": False})
    second = made.add_node(**NODE)

    def kill_a_node():
        """Ray kills only the raylet. Its workers would go on until they noticed that."""
        workers = psutil.Process(second.all_processes["raylet"][0].process.pid).children()
        made.remove_node(second, allow_graceful=False)
        for worker in workers:
            with suppress(psutil.NoSuchProcess):
                worker.kill()

    made.kill_a_node = kill_a_node
    yield made
    made.shutdown()


def rows_and_files(run):
    names = sorted(p.relative_to(run.path) for p in run.path.rglob("*") if p.is_file())
    steps = [path.read_text() for path in sorted(run.path.glob("attempts/*/trajectory.json"))]
    return [result.changed(seconds=0, crashes=[]) for result in run.results], names, steps


async def test_a_run_has_the_same_rows_and_files_as_a_local_one_though_a_node_is_killed(
    cluster, tmp_path
):
    def on_result(run):
        if len(run.results) == 3:
            threading.Timer(0.5, cluster.kill_a_node).start()

    tasks = ["flights/one-way", "market/add-to-cart"]
    plan = UsePlan(tasks, "oracle", 10, workers=None, ray=cluster.address)
    with pytest.warns(UserWarning, match="A Ray worker was lost"):
        spread = await run_tasks(plan, tmp_path / "ray", on_result)
    local = await run_tasks(UsePlan(tasks, "oracle", 10, workers=2), tmp_path / "local")
    assert spread.settings["workers"] == 2
    assert rows_and_files(spread) == rows_and_files(local)
    assert json.loads((spread.path / "summary.json").read_text())["retried"] == 1


async def test_the_cost_limit_holds_across_workers_and_counts_a_call_that_is_lost(
    cluster, provider, tmp_path
):
    both_asking = threading.Barrier(2, action=cluster.kill_a_node, timeout=120)

    def reply(request):
        if len(provider.requests) <= 2:
            both_asking.wait()
            # Ray can take long to notice, and later attempts would spend what the retry needs.
            deadline = time.monotonic() + 120
            while not any(tmp_path.glob("attempts/*/model-calls.abandoned-*")):
                assert time.monotonic() < deadline, "the driver never noticed the lost worker"
                time.sleep(0.05)
        return "send_msg_to_user('')"

    provider.reply = reply
    # A call that is answered costs a cent, and any call two at most.
    settings = {"api_base": provider.url, "input_price": 0, "output_price": 100, "max_tokens": 200}
    options = {"model": "openai/mock", "agent_settings": settings, "max_cost": 0.065}
    with pytest.raises(UserError, match="higher --max-cost"):
        await run_tasks(
            UsePlan(["flights"], "llm", 10, workers=2, ray=cluster.address, **options), tmp_path
        )
    assert (len(provider.requests), spent_in(tmp_path)) == (4, pytest.approx(0.05))
    summary = json.loads((tmp_path / "summary.json").read_text())
    assert (summary["statuses"], summary["retried"]) == ({"finished": 3}, 1)


async def test_a_candidate_gets_the_same_verdicts_though_a_node_is_killed(cluster, tmp_path):
    for name in ("candidate", "ray", "local"):
        (tmp_path / name).mkdir()
    site_named("flights").subject().package(tmp_path / "candidate")
    rules = tmp_path / "candidate/lib/webtown/sites/flights/app/rules.py"
    rules.write_text(
        rules.read_text().replace('"page size", 8', '"page size", 2').replace('fee", 9', 'fee", 8')
    )
    killing = threading.Thread(target=cluster.kill_a_node)

    def progress(stage, done, total):
        if done == 1 and killing.ident is None:
            killing.start()

    async def verdicts(name, settings, ray=None):
        summary = await verify_candidate(
            "flights", tmp_path / "candidate", tmp_path / name, settings, 12, 0, ray
        )
        for group in summary["failures"]:
            assert all((tmp_path / name / p).exists() for p in group["cases"][0]["images"].values())
        return summary["reward"], json.loads((tmp_path / name / "case-results.json").read_text())[
            "results"
        ]

    with pytest.warns(UserWarning, match="A Ray worker was lost"):
        spread = await verdicts("ray", Settings(progress=progress), cluster.address)
    assert spread == await verdicts("local", Settings())
    assert 0 < spread[0] < 1


async def test_an_address_with_no_cluster_is_refused(tmp_path):
    with pytest.raises(UserError, match="Cannot join"):
        await run_tasks(UsePlan(["flights"], "noop", 1, ray="127.0.0.1:6379"), tmp_path)


async def test_a_program_browses_in_a_nodes_sandbox_and_sees_no_run(cluster, tmp_path):
    command = f"find {tmp_path} -name run.json | wc -l; browse 'noop()' >/dev/null; echo said"
    options = {"agent_command": command, "mounts": [str(tmp_path)], "ray": cluster.address}
    run = await run_tasks(UsePlan(["flights/one-way/0"], "command", **options), tmp_path / "run")
    (result,) = run.results
    assert (result.status, result.steps) == ("finished", 2)
    assert (run.path / result.folder / "agent.log").read_text().split() == ["0", "said"]
    assert any((run.path / "screenshots").iterdir())
