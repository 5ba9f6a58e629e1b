"""What needs no Harbor. Its real trials are in tests/peers."""

import tomllib
import zipfile

import pytest
import yaml

from webtown import load_tasks
from webtown.adapters.harbor.boxes import agents_box, verifiers_box
from webtown.adapters.harbor.job import job_in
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


def test_every_step_of_a_solution_reaches_browse_as_it_was(sweep):
    for item in load_tasks("all" if sweep else "permits"):
        for step in item.solution().steps:
            written = step_format().dump_json(step, exclude_defaults=True)
            assert step_format().validate_json(written) == step
