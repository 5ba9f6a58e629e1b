"""A run from before its site's goals and events changed."""

import re

import pytest

from webtown.runs.regrade import regrade
from webtown.runs.use_run import UsePlan, run_tasks

TASK = "tracker/not-allowed/0"


@pytest.mark.anyio
async def test_todays_goals_are_used_unless_they_need_what_the_site_did_not_log(tmp_path):
    run = await run_tasks(UsePlan([TASK], "oracle"), tmp_path / "run")
    folder = run.path / run.results[0].folder

    def forget_who_browsed(name):
        text, count = re.subn(
            r'("project": "\w+"),\s*"user_id": \d+', r"\1", (folder / name).read_text()
        )
        assert count
        (folder / name).write_text(text)

    def regraded():
        return regrade(run, [], lambda done: None).by_stored_goals, run.results[0].score

    today, run.settings["sites"] = run.settings["sites"], {"tracker": "older"}
    forget_who_browsed("task.json")
    assert regraded() == ([], 1)
    forget_who_browsed("trajectory.json")
    assert regraded() == ([TASK], 1)
    run.settings["sites"] = today
    assert regraded() == ([], 0)
