"""Memory that no process has mapped counts against the cap, or cannot be had."""

import pytest

from webtown.sandbox.limits import Caps
from webtown.sandbox.log import Log
from webtown.sandbox.process import confine
from webtown.sandbox.sandbox import Sandbox, base_python

pytestmark = pytest.mark.anyio
HOARD = """
import os, time
file = os.memfd_create("hoard")
for _ in range(80):
    os.write(file, b"x" * 2**20)
time.sleep(10)
"""
SEGMENTS = """
import ctypes, multiprocessing.shared_memory as shared
shared.SharedMemory(create=True, size=2**20).unlink()
print([ctypes.CDLL(None).shmget(0, ctypes.c_size_t(size), 0o600) >= 0 for size in (56, 2**20)])
"""


async def ended(tmp_path, script, **options):
    (scratch := tmp_path / "scratch").mkdir()
    log = Log(tmp_path / "log", 1)
    async with confine(Sandbox(), [], scratch, Caps(memory_mb=60), log, **options) as process:
        process.run([str(base_python()), "-c", script], "/", {})
        await process.wait(30)
    return process


async def test_a_candidate_gets_no_memfd(tmp_path):
    assert "Function not implemented" in (await ended(tmp_path, HOARD)).last_line


async def test_a_candidate_gets_shared_memory_only_where_it_is_measured(tmp_path):
    assert (await ended(tmp_path, SEGMENTS)).last_line == "[True, False]"


async def test_an_agents_memfds_count_as_its_memory(tmp_path):
    process = await ended(tmp_path, HOARD, is_agent=True)
    assert process.excess == "it used more than 60 MB of memory"
