import os
import shutil
import signal
import subprocess
import sys

import pytest
from hypothesis import settings

from webtown.agents.baselines import Oracle
from webtown.base.dice import Dice
from webtown.catalog.registry import all_sites
from webtown.hosting.town import open_town
from webtown.use.episodes import Episodes
from webtown.use.tasks import Solution

pytest_plugins = ["tests.provider"]
settings.register_profile("seeded", derandomize=True, database=None, deadline=None, max_examples=60)
settings.load_profile("seeded")
# In a background job it is ignored, and would be by the commands that tests interrupt too.
signal.signal(signal.SIGINT, signal.default_int_handler)


def pytest_addoption(parser):
    parser.addoption("--sweep", action="store_true", help="every task and case, not a sample")
    parser.addoption("--all-sites", action="store_true", help="the slow tests on every site")


@pytest.fixture
def sweep(request):
    return request.config.getoption("--sweep")


@pytest.fixture(scope="session")
def anyio_backend():
    return "asyncio"


@pytest.fixture(scope="session", autouse=True)
def empty_cache(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("WEBTOWN_CACHE", str(tmp_path_factory.mktemp("cache")))
        yield


@pytest.fixture(scope="module")
async def town(anyio_backend):
    async with open_town() as opened:
        yield opened


@pytest.fixture(scope="module")
def episodes(town):
    return Episodes(town)


@pytest.fixture
def webtown(tmp_path):
    """Runs the command as a user would, in an empty folder."""

    def run(*arguments, prefix=(), **variables):
        command = [*prefix, sys.executable, "-m", "webtown", *map(str, arguments)]
        environment = os.environ | variables
        return subprocess.run(
            command, cwd=tmp_path, env=environment, capture_output=True, text=True
        )

    return run


@pytest.fixture
def needs():
    """Skips a test for want of a program, except in CI, which installs them all."""

    def check(program):
        if not shutil.which(program):
            (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{program} is not installed")

    return check


def pytest_generate_tests(metafunc):
    """`@pytest.mark.sites` runs a test on every site, and `sites(3)` on a fixed sample."""
    if mark := metafunc.definition.get_closest_marker("sites"):
        sites = all_sites()
        if mark.args and not any(map(metafunc.config.getoption, ("--sweep", "--all-sites"))):
            sites = Dice(metafunc.function.__name__).sample(sites, *mark.args)
        metafunc.parametrize("site", sites, ids=lambda site: site.name)


@pytest.fixture
def attempt(episodes):
    """Takes these steps in place of a task's solution, in a browser, and explains the score."""

    async def take(item, steps):
        agent = Oracle(Solution(steps))
        async with episodes.start(item.ready().with_config(max_steps=200)) as episode:
            while not episode.ending:
                await episode.step(await agent.act(episode.observation))
        return episode.evaluator.explain()

    return take
