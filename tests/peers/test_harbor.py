import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
BIN = ROOT / "build" / "harbor" / "bin"
SANDBOX = "webtown.adapters.harbor.sandbox:Sandbox"
PRYING = """
from harbor.agents.base import BaseAgent

class Prying(BaseAgent):
    name, version = staticmethod(lambda: "prying"), lambda self: "1"

    async def setup(self, environment):
        pass

    async def run(self, instruction, environment, context):
        commands = [
            "browse open /help",
            "find / -name job.json -o -name 'webtown*.whl' -o -path '*sites/flights*' 2>&-; true",
            "echo 1 > /logs/verifier/reward.txt; ln -s /etc/passwd link; echo $A >&2; exit 3",
        ]
        results = [await environment.exec(each, env={"A": "it's b"}) for each in commands]
        context.metadata = {"results": [each.model_dump() for each in results]}
"""


def export(*arguments):
    subprocess.run([sys.executable, "-m", "webtown", "export", *map(str, arguments)], check=True)


@pytest.fixture(scope="module")
def dataset(tmp_path_factory, request):
    out = tmp_path_factory.mktemp("dataset")
    limit = [] if request.config.getoption("--sweep") else ["--limit", 4]
    export("harbor", "flights", "--only", "rebuild", *limit, "--out", out / "rebuild")
    export("harbor", "market/register/0", "flights/lowest-price/0", "--out", out / "use")
    return out


def trials(path, agent, jobs):
    command = [BIN / "harbor", "run", "--path", path, "--agent", agent, "--env", SANDBOX]
    variables = os.environ | {"HOME": str(jobs), "PYTHONPATH": str(jobs)}
    subprocess.run(
        [*command, "--jobs-dir", jobs / "jobs", "--quiet", "--yes"],
        check=True,
        env=variables,
        cwd=jobs,
    )
    results = [json.loads(path.read_text()) for path in sorted(jobs.glob("jobs/*/*/result.json"))]
    assert [result["exception_info"] for result in results] == [None] * len(results)
    return results


def rewards(results):
    return [result["verifier_result"]["rewards"]["reward"] for result in results]


@pytest.mark.parametrize(("agent", "reward"), [("oracle", 1), ("nop", 0)])
@pytest.mark.parametrize(("benchmark", "count"), [("rebuild", 1), ("use", 2)])
def test_harbors_own_agents_get_all_and_nothing(dataset, tmp_path, benchmark, count, agent, reward):
    assert rewards(trials(dataset / benchmark, agent, tmp_path)) == [reward] * count


def test_an_agent_can_browse_but_finds_no_source_and_cannot_write_its_reward(dataset, tmp_path):
    (tmp_path / "prying.py").write_text(PRYING)
    (result,) = trials(dataset / "rebuild", "prying:Prying", tmp_path)
    browsed, searched, forged = result["agent_result"]["metadata"]["results"]
    assert "heading" in browsed["stdout"]
    assert searched["stdout"] == ""
    assert (forged["return_code"], forged["stderr"]) == (3, "it's b\n")
    assert rewards([result]) == [0]
    assert not list(tmp_path.glob("jobs/**/link"))


def test_tasks_and_trajectories_pass_harbors_own_models(dataset, tmp_path, webtown):
    agent = ["--agent", "examples.careless_agent:Careless", "--limit", 1]
    assert (
        webtown(
            "run", "market/add-to-cart", *agent, "--out", "run", PYTHONPATH=str(ROOT)
        ).returncode
        == 0
    )
    export("atif", tmp_path / "run", "--out", tmp_path / "atif")
    program = """
import sys
from pathlib import Path
from harbor.models.task.task import Task
from harbor.utils.trajectory_validator import TrajectoryValidator

for path in Path(sys.argv[1]).glob("*/*"):
    config = Task(path).config
    print(config.verifier.environment_mode.value, config.verifier.environment.network_mode.value)
for path in Path(sys.argv[2]).glob("*.json"):
    validator = TrajectoryValidator()
    print(validator.validate(path), validator.get_errors())
"""
    printed = subprocess.check_output(
        [BIN / "python", "-c", program, dataset, tmp_path / "atif"], text=True
    )
    assert printed.splitlines() == ["separate no-network"] * 3 + ["True []"]
