"""What a run keeps of each attempt, whoever's fault ends it, and what can be done with it later."""

import asyncio
import json
import random
import subprocess
import sys
import time
from pathlib import Path

import psutil
import pytest

from webtown import UserError, load_tasks
from webtown.browser.actions import Finish, Wait
from webtown.browser.screen import Screen
from webtown.runs import use_plan
from webtown.runs.disk import claimed
from webtown.runs.folder import RunFolder
from webtown.runs.regrade import regrade
from webtown.runs.use_run import UsePlan, resume_tasks, run_tasks

pytestmark = [pytest.mark.anyio, pytest.mark.usefixtures("agents")]
TASK = Path(__file__).parents[2] / "examples" / "round-trip.json"


def lines_of(folder):
    path = folder / "results.jsonl"
    return path.read_text().split("\n")[:-1] if path.exists() else []


def test_killed_at_random_moments_and_resumed_it_ends_like_an_unbroken_run(
    webtown, tmp_path, sweep
):
    tasks, kills = (50, 8) if sweep else (8, 2)
    call = ["run", "flights", "--agent", "mine:Searcher", "--limit", str(tasks), "--repeats", "2"]
    assert webtown(*call, "--out", "whole").returncode == 0

    broken, dice, kept = tmp_path / "broken", random.Random(6), set()
    for number in range(kills):
        command = [sys.executable, "-m", "webtown", *(["resume"] if number else [*call, "--out"])]
        with subprocess.Popen([*command, broken], cwd=tmp_path, stderr=subprocess.DEVNULL) as run:
            enough = len(kept) + dice.randint(1, tasks // kills)
            while len(lines_of(broken)) < enough:
                assert run.poll() is None
                time.sleep(0.02)
            time.sleep(dice.random() * 0.4)
            run.kill()
        assert kept <= set(lines_of(broken))
        kept = set(lines_of(broken))
        with (broken / "results.jsonl").open("a") as results:
            results.write('{"task_id": "flights/one-w')  # as if it had been cut off in a line
    assert len(kept) < 2 * tasks
    assert webtown("resume", broken).returncode == 0

    def outcomes(folder):
        return [json.loads(line) | {"seconds": None} for line in lines_of(folder)]

    assert kept <= set(lines_of(broken))  # with their times, so none was made again
    assert outcomes(broken) == outcomes(tmp_path / "whole")
    assert len(outcomes(broken)) == 2 * tasks
    assert len(list((broken / "screenshots").glob("*.png"))) <= 4
    calls = sum(len(log.read_text().splitlines()) for log in broken.glob("*/*/model-calls*"))
    assert json.loads((broken / "summary.json").read_text())["cost"]["dollars"] == calls * 0.25


def test_a_run_records_its_settings_from_a_file_and_every_model_call(webtown, tmp_path):
    settings = f'selectors = "{TASK}"\nagent = "mine:Searcher"\nrepeats = 5\n[run]\nModel = "m-1"\n'
    saved = (settings + "fail_under = 0.9\n[run.set]\nprice = 0.5\n").replace("\n", "\r\n")
    (tmp_path / "ci.toml").write_text(saved, encoding="utf-8-sig", newline="")
    done = webtown("run", "--config", "ci.toml", "--repeats", 1, "--out", "run")
    run = RunFolder(tmp_path / "run")
    (result,) = run.results
    calls = (run.path / result.folder / "model-calls.jsonl").read_text().splitlines()

    assert (done.returncode, "0.5000 is under 0.9" in done.stderr) == (1, True)
    assert (run.settings["model"], run.settings["agent_settings"]) == ("m-1", {"price": 0.5})
    assert (result.cost, result.input_tokens) == (1, 200)
    assert [(json.loads(c)["step"], json.loads(c)["model"]) for c in calls] == [
        (1, "m-1"),
        (2, "m-1"),
    ]

    (tmp_path / "ci.toml").write_text("repeat = 2")
    assert "Did you mean 'repeats'?" in webtown("run", "--config", "ci.toml").stderr


@pytest.mark.parametrize(
    ("how", "status", "reason"),
    [
        ("hangs", "agent_timeout", "more than 2 s"),
        ("exits", "agent_error", "SystemExit"),
    ],
)
def test_an_agents_failure_is_its_own_and_keeps_its_score(webtown, tmp_path, how, status, reason):
    options = ["--set", f"how={how}", "--agent-seconds", 2, "--out", "run"]
    assert webtown("run", TASK, "--agent", "mine:Misbehaving", *options).returncode == 0
    (result,) = RunFolder(tmp_path / "run").results
    assert (result.status, result.score, result.crashes) == (status, 0.5, [])
    assert reason in result.reason
    assert result.cost is None  # it reported no calls, which does not make it free


class Saboteur:
    """Kills a part of its own run's browser in the first few episodes."""

    def __init__(self, victims, spared):
        self.victim, self.spared = victims.pop() if victims else None, spared

    async def act(self, observation):
        if self.victim is None:
            return Finish()
        for process in set(psutil.Process().children(recursive=True)) - self.spared:
            try:
                if self.victim in " ".join(process.cmdline()):
                    process.kill()
            except psutil.Error:
                continue
        await asyncio.sleep(0.3)
        return Wait()


@pytest.mark.parametrize("victims", [["--type=renderer"], ["--remote-debugging-pipe"] * 2])
async def test_a_browsers_crash_is_ours_and_is_tried_again(tmp_path, monkeypatch, victims):
    count, waiting, spared = len(victims), [*victims], set(psutil.Process().children(True))
    monkeypatch.setattr(use_plan, "agent_named", lambda *_: lambda *_: Saboteur(waiting, spared))
    run = await run_tasks(UsePlan([str(TASK)], "saboteur"), tmp_path / "run")
    (result,) = run.results
    assert len(result.crashes) == count
    assert (result.status, result.score) == [("finished", 0), ("error", None)][count - 1]

    await resume_tasks(run, None, lambda run: None)
    (result,) = RunFolder(run.path).results
    assert (result.status, len(result.crashes)) == ("finished", count)


async def test_a_stalled_screenshot_is_ours_too(tmp_path, monkeypatch):
    screenshot, stalls = Screen.screenshot, [60]

    async def stall_once(screen):
        await asyncio.sleep(stalls.pop() if stalls else 0)
        return await screenshot(screen)

    monkeypatch.setattr(Screen, "screenshot", stall_once)
    monkeypatch.setattr("webtown.browser.window.ACTION_SECONDS", 4)
    (result,) = (await run_tasks(UsePlan([str(TASK)], "noop"), tmp_path / "run")).results
    assert result.crashes == ["The browser stalled: the page did not respond in 4 s."]
    assert result.status == "finished"


def test_two_runs_never_share_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with claimed(None, "use") as first, claimed(None, "use") as second:
        assert first != second
        with pytest.raises(UserError, match="Another webtown"), claimed(first, "use"):
            pass


def test_a_run_whose_site_has_changed_goes_on_only_if_told_to_and_says_so(webtown, tmp_path):
    webtown("run", TASK, "--agent", "noop", "--out", "run")
    stored = tmp_path / "run" / "run.json"
    older = {"engine": 0, "sites": {"flights": "old"}}
    stored.write_text(json.dumps(json.loads(stored.read_text()) | older))
    refused = webtown("resume", "run")
    assert (refused.returncode, "the version of flights differs" in refused.stderr) == (1, True)
    assert "the version of the engine differs (0 and" in refused.stderr
    assert "resumed although the version" in webtown("resume", "run", "--anyway").stdout


def test_regrading_needs_no_browser_and_keeps_the_old_scores(webtown, tmp_path):
    task = json.loads(TASK.read_text()) | {"id": "mine"}
    (tmp_path / "task.json").write_text(json.dumps(task))
    webtown("run", "task.json", "--agent", "mine:Searcher", "--out", "run")
    before = lines_of(tmp_path / "run")
    task["evaluator"]["must_reach_checkout"] = False
    (tmp_path / "task.json").write_text(json.dumps(task))

    no_browser = {"WEBTOWN_CHROMIUM": "/no/such/browser"}
    assert "0 scores changed" in webtown("regrade", "run", **no_browser).stdout
    assert (
        "mine: 0.50 to 1.00"
        in webtown("regrade", "run", "--tasks", "task.json", **no_browser).stdout
    )
    (result,) = RunFolder(tmp_path / "run").results
    assert (result.score, result.earlier_scores) == (1, [0.5, 0.5])
    assert (tmp_path / "run" / "results.1.jsonl").read_text().splitlines() == before
    assert json.loads((tmp_path / "run" / "summary.json").read_text())["successes"] == 1


async def test_an_episode_that_only_the_old_goals_stopped_is_played_again(tmp_path):
    def written(**more):
        searched = {"type": "happened", "event": "search", "where": {"origin": "SFO"}}
        goals = {"type": "GoalEvaluator", "goals": [{"name": "searched", "check": searched}]}
        task = {"task": "Search.", "start_url": "flights.localhost", "evaluator": goals | more}
        (tmp_path / "task.json").write_text(json.dumps(task))
        return str(tmp_path / "task.json")

    plan = UsePlan([written()], "tests.runs.agents:Wanderer")
    run = await run_tasks(plan, tmp_path / "run")
    outcomes = [(run.results[0].status, run.results[0].score)]
    regrade(run, load_tasks(written(hosts=["news.localhost"])), lambda done: None)
    outcomes.append((run.results[0].status, run.results[0].score))
    await resume_tasks(run := RunFolder(run.path), 1, lambda run: None)
    outcomes.append((run.results[0].status, run.results[0].score))
    assert outcomes == [("stopped", 0), ("error", None), ("finished", 1)]


def test_a_resumed_rebuild_verifies_the_agents_work_and_does_not_ask_for_it_again(
    webtown, tmp_path
):
    call = ["rebuild", "flights", "--agent-command", "date +%N > note", "--limit", 1]
    assert webtown(*call, "--repeats", 2, "--out", "run").returncode == 0
    notes = [tmp_path / f"run/attempts/flights.{repeat}/candidate/note" for repeat in (0, 1)]
    written = [note.read_text() for note in notes]
    # The first was being verified, and the second was still being written.
    (tmp_path / "run" / "results.jsonl").write_text("")
    (tmp_path / "run/attempts/flights.1/work.json").unlink()

    assert webtown("resume", "run").returncode == 0
    assert len(lines_of(tmp_path / "run")) == 2
    assert [note.read_text() == old for note, old in zip(notes, written, strict=True)] == [
        True,
        False,
    ]
    assert (
        tmp_path / "run/attempts/flights.1.interrupted-1/candidate/note"
    ).read_text() == written[1]
