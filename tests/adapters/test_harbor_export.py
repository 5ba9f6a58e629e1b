"""What needs no Harbor. Its real trials are in tests/peers."""

import tomllib
import zipfile

import pytest
import yaml

from webtown import load_tasks
from webtown.adapters.harbor.boxes import agents_box, verifiers_box
from webtown.adapters.harbor.job import COLLECT, IS_ALIVE, SOCKET, job_in
from webtown.agents.browse import step_format


@pytest.mark.anyio
async def test_an_exported_use_task_is_solved_by_its_solution_and_hides_its_goals(
    webtown, tmp_path
):
    assert webtown("export", "harbor", "flights/lowest-price/0", "--out", "set").returncode == 0
    (task,) = (tmp_path / "set").iterdir()
    job = job_in(task / "tests")
    answer = job.task.evaluator["goals"][-1]["check"]["right"][0]
    assert tomllib.loads((task / "task.toml").read_text())["metadata"]["benchmark"] == "use"
    assert set(
        yaml.safe_load((task / "environment/docker-compose.yaml").read_text())["services"]
    ) == {"main", "gateway"}
    assert answer not in (task / "instruction.md").read_text()
    assert (
        "webtown/sites/flights/site.py"
        in zipfile.ZipFile(next(task.glob("tests/*.whl"))).namelist()
    )

    async with agents_box(job, [], tmp_path) as agent, verifiers_box() as verifier:
        await agent.put(task / "solution", "/solution")
        assert await agent.run("/solution/solve.sh", 120) == (0, "")
        await verifier.put(task / "tests", "/tests")
        await verifier.put(agent.kept, "/episode")
        assert (await verifier.run("/tests/test.sh", 120))[1].startswith("score 1.00")
        await verifier.get("/logs/verifier/reward.txt", tmp_path / "reward", is_folder=False)
    assert (tmp_path / "reward").read_text() == "1.00000000\n"


@pytest.mark.anyio
async def test_a_gateway_that_is_killed_midway_leaves_no_reward(webtown, tmp_path):
    assert webtown("export", "harbor", "flights/lowest-price/0", "--out", "set").returncode == 0
    (task,) = (tmp_path / "set").iterdir()
    (hook,) = tomllib.loads((task / "task.toml").read_text())["verifier"]["collect"]
    assert hook == {"service": "gateway", "command": COLLECT}
    script = f"""
        mkdir {SOCKET.parent}; cp /tests/client.py /app/browse
        export $(sed -n 's/^ENV //p' /tests/agent.Dockerfile)
        python -m webtown.adapters.harbor gateway /tests & gateway=$!
        until {IS_ALIVE} 2>&-; do kill -0 $gateway || exit; sleep 0.2; done
        python /app/browse "scroll(0, 100)" || exit
        {COLLECT}; /tests/test.sh; mv /logs/verifier/* /logs/agent; rm /episode/whole
        kill -9 $gateway; wait
        {COLLECT}; /tests/test.sh 2>/logs/verifier/said
    """
    async with verifiers_box() as box:
        await box.put(task / "tests", "/tests")
        await box.put(task / "environment/client.py", "/tests/client.py")
        await box.put(task / "environment/Dockerfile", "/tests/agent.Dockerfile")
        _, printed = await box.run(script, 120)
        await box.get("/logs", tmp_path / "logs", is_folder=True)
    killed = {path.name: path.read_text() for path in tmp_path.glob("logs/verifier/*")}
    assert killed == {"said": "webtown: The gateway stopped before the agent did.\n"}, printed
    assert (tmp_path / "logs/agent/reward.txt").read_text() == "0.00000000\n"  # while it lived


def test_every_step_of_a_solution_reaches_browse_as_it_was(sweep):
    for item in load_tasks("all" if sweep else "permits"):
        for step in item.solution().steps:
            written = step_format().dump_json(step, exclude_defaults=True)
            assert step_format().validate_json(written) == step
