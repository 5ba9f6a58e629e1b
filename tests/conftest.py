import os
import shutil
import signal
import subprocess
import sys

import pytest
from hypothesis import settings

from webtown.hosting.town import open_town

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
