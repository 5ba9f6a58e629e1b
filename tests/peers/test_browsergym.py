import asyncio
import json
import os
from pathlib import Path

import pytest

from bench.peers import browsergym_variables
from webtown import Episodes, load_tasks
from webtown.service.server import HostSettings, hosting

ROOT = Path(__file__).parents[2]
# Between them: a mailed code, a second tab, shadow roots and a frame, a single-page app, and
# an upload.
CHEATED = [
    "market/register/0",
    "travel/book-room/0",
    "electronics/checkout/0",
    "superstore/add-item/0",
    "permits/parking-permit/0",
]


async def in_browsergym(tmp_path, log, script, *arguments):
    async with hosting(HostSettings(keys=tmp_path / "none"), log.append) as url:
        process = await asyncio.create_subprocess_exec(
            ROOT / "build" / "browsergym" / "bin" / "python",
            Path(__file__).with_name(script),
            *arguments,
            env=os.environ
            | browsergym_variables()
            | {"WEBTOWN_URL": url, "PYTHONPATH": str(ROOT / "src")},
            stdout=asyncio.subprocess.PIPE,
        )
        return (await process.communicate())[0]


@pytest.mark.anyio
async def test_a_task_gets_the_score_there_that_it_gets_here(tmp_path):
    (item,) = load_tasks("flights/lowest-price/0")
    where = item.generate_task_config().evaluator["goals"][0]["check"]["where"]
    search = f"goto('/flights?from={where['origin']}&to={where['destination']}&depart=2026-02-01')"
    ends = [f"send_msg_to_user('{item.solution().finish.answer}')", "report_infeasible('No.')"]
    attempts, here = [(item.task_id, [search, end]) for end in ends], []
    async with Episodes() as episodes:
        for _, actions in attempts:
            async with episodes.start(item) as episode:
                await episode.step(actions)
                here.append(episode.evaluator.compute())

    log = []
    given = json.dumps([*attempts, *((task_id, None) for task_id in CHEATED)])
    printed = await in_browsergym(tmp_path, log, "browsergym_side.py", given)
    assert json.loads(printed) == [*here, *[1] * len(CHEATED)]
    assert here == [1, 0.125]
    assert sum("world deleted" in line for line in log) == len(here) + len(CHEATED)


@pytest.mark.anyio
async def test_an_agent_there_reads_the_users_files_and_a_download(tmp_path):
    seen = json.loads(await in_browsergym(tmp_path, [], "browsergym_files.py"))
    assert "lease-2025-2026.pdf" in seen["goal"]
    assert "Residential Lease" in seen["lease"]
    assert seen["note"].startswith(f"Downloaded {seen['folder']}/DS-101.txt.")
    assert "building permit" in seen["download"].lower()
    assert "DS-101.txt" in seen["names"]
    assert not Path(seen["folder"]).exists()


@pytest.mark.anyio
async def test_an_agent_that_is_cut_off_keeps_what_it_had_earned(tmp_path):
    (item,) = load_tasks("flights/lowest-price/0")
    where = item.generate_task_config().evaluator["goals"][0]["check"]["where"]
    search = f"goto('/flights?from={where['origin']}&to={where['destination']}&depart=2026-02-01')"
    async with Episodes() as episodes, episodes.start(item) as episode:
        await episode.step(search)
        earned = episode.evaluator.compute()
    given = json.dumps([(item.task_id, [search, "noop(0)"], 2)])
    assert json.loads(await in_browsergym(tmp_path, [], "browsergym_side.py", given)) == [earned]
    assert earned > 0
