import json
import os
import subprocess
import sys
from functools import partial
from http.server import HTTPServer, SimpleHTTPRequestHandler
from pathlib import Path
from threading import Thread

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
CALLING = """
from harbor.agents.nop import NopAgent

class Calling(NopAgent):
    async def call(self, environment):
        curl = "curl -so /dev/null -w '%{http_code} ' http://127.0.0.$n/"
        return (await environment.exec(f"for n in 2 3 4; do {curl}; done")).stdout.split()

    async def setup(self, environment):
        self.before = await self.call(environment)

    async def run(self, instruction, environment, context):
        context.metadata = {"setup": self.before, "run": await self.call(environment)}
"""
DYING = """
from harbor.agents.nop import NopAgent
from webtown.adapters.harbor.sandbox import Sandbox

class Stepping(NopAgent):
    async def run(self, instruction, environment, context):
        await environment.exec("browse 'scroll(0, 100)'")

class Dying(Sandbox):
    async def service_exec(self, command, **others):
        raise RuntimeError("the service is not running")
"""
FILTERED = """
import json, sys
from pathlib import Path
from harbor.environments.docker.docker import DockerEnvironment
from harbor.models.task.task import Task
from harbor.models.trial.paths import TrialPaths
from webtown.adapters.harbor.__main__ import _FILTER

class Docker(DockerEnvironment):
    _egress_control_kernel_support = classmethod(lambda cls: True)  # it would ask an engine

for path in Path(sys.argv[1]).glob("*/*"):
    task = Task(path)
    policy = task.config.agent.explicit_phase_policy()
    docker = Docker(
        task.paths.environment_dir, "name", "id", TrialPaths(Path(sys.argv[2])),
        task.config.environment, phase_network_policies=[policy],
    )
    services = json.loads(docker._write_egress_control_services_compose_file().read_text())
    moved = {name: each["network_mode"] for name, each in services["services"].items()}
    print(policy.network_mode.value, policy.allowed_hosts, moved == {"main": f"service:{_FILTER}"})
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


def trials(path, agent, jobs, *more, env=SANDBOX, error=None):
    command = [BIN / "harbor", "run", "--path", path, "--agent", agent, "--env", env, *more]
    variables = os.environ | {"HOME": str(jobs), "PYTHONPATH": str(jobs)}
    subprocess.run(
        [*command, "--jobs-dir", jobs / "jobs", "--quiet", "--yes"],
        check=True,
        env=variables,
        cwd=jobs,
    )
    results = [json.loads(path.read_text()) for path in sorted(jobs.glob("jobs/*/*/result.json"))]
    for problem in (result["exception_info"] for result in results):
        assert (problem and problem["exception_type"]) == error, problem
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


def test_an_agent_reaches_only_the_hosts_that_are_named(dataset, tmp_path):
    (tmp_path / "calling.py").write_text(CALLING)
    try:
        server = HTTPServer(("", 80), partial(SimpleHTTPRequestHandler, directory=tmp_path))
    except PermissionError:
        pytest.skip("Harbor names no ports, and only root may listen on port 80.")
    hosts = ["--ek", "allow_hosts=127.0.0.2", "--allow-agent-host", "127.0.0.3"]
    with server:
        Thread(target=server.serve_forever, daemon=True).start()
        (result,) = trials(next(dataset.glob("use/*flights*")), "calling:Calling", tmp_path, *hosts)
        server.shutdown()
    assert result["agent_result"]["metadata"] == {
        "setup": ["200", "403", "403"],
        "run": ["200", "200", "403"],
    }


def test_harbors_docker_filters_the_agent_and_keeps_the_gateway_apart(dataset, tmp_path):
    printed = subprocess.check_output(
        [BIN / "python", "-c", FILTERED, dataset, tmp_path], text=True
    )
    assert printed.splitlines() == ["allowlist [] True"] * 3


@pytest.mark.parametrize("benchmark", ["use", "rebuild"])
def test_a_gateway_that_is_gone_when_harbor_collects_gives_no_reward(dataset, tmp_path, benchmark):
    (tmp_path / "dying.py").write_text(DYING)
    task = next(dataset.glob(f"{benchmark}/*flights*"))
    (result,) = trials(
        task, "dying:Stepping", tmp_path, env="dying:Dying", error="RewardFileNotFoundError"
    )
    assert result["verifier_result"] is None
    (said,) = tmp_path.glob("jobs/*/*/verifier/test-stdout.txt")
    assert "The gateway stopped before the agent did." in said.read_text()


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
