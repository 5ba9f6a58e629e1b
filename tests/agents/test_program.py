"""Programs as agents of the use benchmark: `browse`, the presets, and the sandbox."""

import json
import os
import shlex
import shutil
import subprocess
import sys
import time
import venv
from pathlib import Path

import psutil
import pytest

import webtown as package
from examples import route
from webtown import UserError, load_tasks
from webtown.agents.browse import Browse, step_format
from webtown.browser.errors import BrowserError
from webtown.browser.find import find_chromium
from webtown.catalog.registry import site_names
from webtown.runs.folder import RunFolder
from webtown.runs.use_run import UsePlan, resume_tasks, run_tasks

pytestmark = pytest.mark.anyio
ROOT = Path(__file__).parents[2]
QUESTION = "flights/lowest-price/0"
VISIT = """python3 -c 'import os, http.client as h
host = os.environ["WEBTOWN_START_URL"].split("/")[2]
site = h.HTTPConnection("127.0.0.1", host.split(":")[1])
site.request("GET", "/", headers={"Host": host})
reply = site.getresponse()
print(reply.status, reply.read()[:200])'"""


class Played:
    def __init__(self, run):
        (self.result,) = run.results
        self.run, self.folder = run, run.path / self.result.folder
        self.outcome = self.result.status, self.result.score
        self.log = (self.folder / "agent.log").read_text()

    @property
    def steps(self):
        return json.loads((self.folder / "trajectory.json").read_text())["steps"]


@pytest.fixture
def play(tmp_path):
    async def run(command=None, task=QUESTION, agent="command", out="run", **options):
        plan = UsePlan([str(task)], agent, agent_command=command, **options)
        return Played(await run_tasks(plan, tmp_path / out))

    return run


def solution_script(task, *, answers=True):
    solution = load_tasks(task)[0].solution()
    calls = [["--step", step_format().dump_json(step).decode()] for step in solution.steps]
    calls += [[solution.finish.model_dump_json()]] if answers else []
    return "\n".join(f"browse {shlex.join(words)} >/dev/null" for words in calls)


def test_the_example_is_an_ordinary_episode_that_can_be_regraded(webtown, tmp_path):
    command = f"--agent-command=sh {ROOT}/examples/browse_agent.sh"
    done = webtown("run", ROOT / route.TASK, command, "--out=run", "--fail-under=1")
    assert done.returncode == 0, done.stderr
    played = Played(RunFolder(tmp_path / "run"))
    assert (played.run.settings["sandbox"], played.result.cost) == ("bubblewrap", None)
    actions = [step["action"]["type"] for step in played.steps[1:]]
    assert actions == ["goto", "click", "click", "click", "finish"]
    assert all((played.folder / s["observation"]["screenshot"]).exists() for s in played.steps)
    assert webtown("regrade", "run").returncode == 0
    assert Played(RunFolder(tmp_path / "run")).outcome == ("finished", 1)


@pytest.mark.parametrize("site", site_names())
async def test_a_solution_through_browse_solves_a_task_of_every_site(play, site, sweep):
    if not sweep:
        pytest.skip("`make sweep` runs it")
    tasks = [item for item in load_tasks(site) if item.solution()]
    task = max(tasks[::5], key=lambda item: len({*map(type, item.solution().steps)})).task_id
    assert (await play(f"set -e\n{solution_script(task)}", task)).outcome == ("finished", 1)


async def test_the_limit_on_steps_binds_and_wrong_calls_are_no_fault_of_ours(play, tmp_path):
    task = json.loads((ROOT / route.TASK).read_text()) | {"max_steps": 2}
    (tmp_path / "task.json").write_text(json.dumps(task))
    wrong = [
        {"name": "a", "target": {"role": "page"}, "pattern": "("},
        {"name": "a", "target": {"role": "page"}, "pattern": "((.*)*)*\0"},
        {"verb": "scroll", "text": "far"},
        {"verb": "click", "target": {"nth": -99999}},
    ]
    calls = [f"browse --step {shlex.quote(json.dumps(step))}" for step in wrong]
    calls += ["browse zoom 1 2", "browse save nothing", "preflight"]
    script = "".join(f"{call} || echo refused\n" for call in calls)
    played = await play(f"cat; {script}while browse 'noop()'; do :; done", tmp_path / "task.json")
    assert (played.result.status, played.result.steps) == ("out_of_steps", 2)
    assert played.log.count("refused") == len(calls)
    assert task["task"] in played.log
    assert "You have 2 steps and 15 minutes" in played.log
    assert "Steps left: 1" in played.log


def task_with_files():
    return next(each for each in load_tasks("permits") if each.generate_task_config().files)


async def test_browse_looks_for_free_and_reads_and_saves_the_users_files(play):
    item = task_with_files()
    files = item.generate_task_config().user_files()
    name = next(name for name in files.names() if name.endswith((".pdf", ".png")))
    looks = f"""set -e; browse files; browse read {name!r}; browse save {name!r} mine
        browse screenshot a.png; browse zoom 0 0 320 180 b.png; browse "screenshot()"
        wc -c mine; sha1sum *.png | cut -c1-40 | sort -u | wc -l; ls
    """
    played = await play(looks, item.task_id)
    assert (played.result.status, played.result.steps) == ("finished", 1), played.log
    assert f"{name!r} (" in played.log
    size = len(files.read(name))
    assert f"{size} mine\n3\na.png\nb.png\nmine\npicture-1.png\npicture-2.png" in played.log


async def test_browse_uploads_a_file_of_the_users_or_of_the_programs_own(play, sweep):
    if not sweep:
        pytest.skip("`make sweep` runs it")
    item = task_with_files()
    steps = solution_script(item.task_id).splitlines()
    assert (await play("\n".join(steps), item.task_id)).outcome == ("finished", 1)

    upto = steps[: next(n for n, line in enumerate(steps) if '"content":null' in line)]
    field = json.loads(shlex.split(steps[len(upto)])[2])["target"]["name"]
    number = (
        f"$(browse state | grep -F {field!r} | grep -v '] text' | grep -oP '\\[\\K\\d+' | tail -1)"
    )
    upload = f"echo hello > own.txt; browse upload {number} ./own.txt"
    played = await play("\n".join([*upto, upload]), item.task_id, out="second")
    assert played.steps[-2]["action"].items() >= {"name": "own.txt", "base64": "aGVsbG8K"}.items()
    assert not played.steps[-2]["observation"]["failed"]


async def test_with_screenshots_alone_a_solutions_step_finds_nothing(play):
    step = shlex.quote(json.dumps({"name": "a", "target": {"role": "link"}, "pattern": "(.*)"}))
    played = await play(f"browse state; browse --step {step}; true", observe="screenshot")
    assert "error: no link" in played.log
    assert "] link" not in played.log
    assert "click('12')" not in (played.folder / "brief.md").read_text()


async def test_an_episode_is_worked_in_the_way_that_is_used_first(play):
    browsed = await play(f"browse 'noop()' >/dev/null; {VISIT}; echo said; echo no >&2")
    assert '409 b"error: an episode is worked either' in browsed.log.replace("b'", 'b"')
    assert [step["action"].get("answer") for step in browsed.steps[1:]] == [None, "said"]

    driven = await play(f"{VISIT}; browse 'noop()'; true", out="second")
    assert "200 " in driven.log
    assert "this one has used its own" in driven.log
    assert not driven.steps[0]["observation"]["screenshot"]


async def test_a_fault_of_ours_in_browse_gives_no_score_until_the_run_is_resumed(play, monkeypatch):
    async def crash(self, call):
        raise BrowserError("A tab crashed.")

    with monkeypatch.context() as patch:
        patch.setattr(Browse, "carry_out", crash)
        played = await play(f"{solution_script(QUESTION)} || sleep 600")
    assert (played.outcome, played.result.crashes) == (("error", None), ["A tab crashed."] * 2)
    await resume_tasks(played.run, None, lambda run: None)
    assert Played(played.run).outcome == ("finished", 1)


async def test_a_run_from_before_the_sandbox_resumes_without_one(play, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    run = (await play("touch was-here")).run
    assert not (tmp_path / "was-here").exists()
    newer = ("allow_hosts", "pass_env", "mounts")
    older = {key: value for key, value in run.settings.items() if key not in newer}
    (run.path / "run.json").write_text(json.dumps(older | {"sandbox": None, "minutes": 15}))
    (run.path / "results.jsonl").write_text("")
    await resume_tasks(RunFolder(run.path), None, lambda run: None)
    assert (tmp_path / "was-here").exists()


@pytest.fixture
def stand_in(tmp_path, monkeypatch):
    """Puts a script of ours on PATH in the place of a maker's CLI."""

    def install(program, script, events):
        (folder := tmp_path / "bin").mkdir()
        printing = (f"printf '%s\\n' {shlex.quote(json.dumps(event))}" for event in events)
        (folder / program).write_text("\n".join(["#!/bin/sh", script, *printing, ""]))
        (folder / program).chmod(0o755)
        monkeypatch.setenv("PATH", f"{folder}:{os.environ['PATH']}")
        monkeypatch.setattr("webtown.agents.command_line.search_path", lambda: str(folder))
        for name in ("ANTHROPIC_API_KEY", "CODEX_API_KEY"):
            monkeypatch.setenv(name, "a-made-up-key")

    return install


@pytest.mark.parametrize("agent", ["claude-code", "codex"])
async def test_a_presets_final_message_is_its_answer_and_its_tokens_are_kept(play, stand_in, agent):
    answer = f"I have looked.\n\n{load_tasks(QUESTION)[0].solution().finish.answer}"
    script = f"grep -q 'browse state' && env && {solution_script(QUESTION, answers=False)}"
    if agent == "codex":
        said = [{"type": "agent_message", "text": text} for text in ("Let me see.", answer)]
        events = [{"type": "item.completed", "item": item} for item in said]
        usage = {"input_tokens": 30, "cached_input_tokens": 20, "output_tokens": 5}
        stand_in("codex", script, [*events, {"type": "turn.completed", "usage": usage}])
    else:
        usage = {"input_tokens": 10, "cache_read_input_tokens": 20, "output_tokens": 5}
        last = {"type": "result", "result": answer, "total_cost_usd": 0.25, "usage": usage}
        stand_in("claude", script, [{"type": "system", "subtype": "init"}, last])
    played = await play(agent=agent, model="some-model")
    assert (played.outcome, played.steps[-1]["action"]["answer"]) == (("finished", 1), answer)
    spent = [played.result.input_tokens, played.result.output_tokens, played.result.cost]
    assert spent == [30, 5, None if agent == "codex" else 0.25]
    assert "API_KEY=[secret]" in played.log
    assert "WEBTOWN_CDP_URL" not in played.log


async def test_a_preset_that_never_gets_to_work_has_no_score(play, stand_in):
    stand_in("claude", "", [{"type": "result", "is_error": True, "result": "Invalid API key"}])
    played = await play(agent="claude-code")
    assert played.outcome == ("error", None)
    assert "Invalid API key" in played.result.reason


def test_a_program_cannot_ask_webtown_for_the_answer_and_is_told_what_changed(webtown, tmp_path):
    answer = load_tasks(QUESTION)[0].solution().finish.answer
    assert answer in webtown("explain", QUESTION).stdout
    active = {"PATH": f"{Path(sys.executable).parent}:{os.environ['PATH']}"}
    done = webtown(
        "run", QUESTION, f"--agent-command=webtown explain {QUESTION}", "--out=a", **active
    )
    played = Played(RunFolder(tmp_path / "a"))
    assert played.outcome == ("agent_error", 0)
    assert answer not in played.log
    for told in (done.stderr, played.result.reason):
        assert "--mount, --pass-env and --allow-host, or pass --sandbox none" in told


def test_nothing_that_holds_an_answer_shows_inside_a_mounted_folder(webtown, tmp_path):
    """The agent's virtual environment has a webtown of its own, which is not editable."""
    project, phrase = tmp_path / "project", "a phrase that nobody could guess"
    venv.create(project / "env", symlinks=True)
    (packages,) = project.glob("env/lib/*/site-packages")
    (packages / "webtown").mkdir()
    shutil.copy(package.__file__, packages / "webtown")
    (packages / "library.py").write_text("print('the library is there')")
    shutil.copy(ROOT / route.TASK, project / "task.json")
    for name in ("cache/tasks.json", "runs/earlier/run.json", "notes.txt"):
        (project / name).parent.mkdir(parents=True, exist_ok=True)
        (project / name).write_text("{}")
    command = f"""{project}/env/bin/python -c 'import library'; cd {project}
        find . {Path(package.__file__).parent} -type f -size +0 | grep -v '^./env/bin' | sort >&2
        cat /proc/*/environ /proc/*/cmdline; true"""
    options = [f"--agent-command={command}", f"--mount={project}", f"--out={project}/runs/now"]
    variables = {"WEBTOWN_CACHE": str(project / "cache"), "WEBTOWN_VARIANT": phrase}
    done = webtown("run", project / "task.json", *options, **variables)
    assert done.returncode == 0, done.stderr
    log = Played(RunFolder(project / "runs/now")).log
    assert "the library is there" in log
    seen = {Path(line).name for line in log.splitlines() if line.startswith(("./", str(ROOT)))}
    assert seen == {"library.py", "pyvenv.cfg", "notes.txt"}
    assert "WEBTOWN_BRIEF=" in log
    assert "WEBTOWN_VARIANT" not in log
    passing = webtown(
        "run", QUESTION, "--agent-command=env", "--pass-env=WEBTOWN_VARIANT", **variables
    )
    assert "cannot pass WEBTOWN_VARIANT" in passing.stderr


@pytest.mark.parametrize("sandbox", ["bubblewrap", "none"])
def test_nothing_of_a_program_outlives_a_webtown_that_is_killed(tmp_path, sandbox):
    seconds = f"90.{os.getpid()}"

    def sleepers():
        return [
            p for p in psutil.process_iter(["cmdline"]) if p.info["cmdline"] == ["sleep", seconds]
        ]

    def until(count):
        deadline = time.monotonic() + 60
        while len(sleepers()) != count and time.monotonic() < deadline:
            time.sleep(0.1)
        return len(sleepers())

    command = f"(setsid env -i sleep {seconds} &); sleep {seconds}"
    call = [sys.executable, "-m", "webtown", "run", QUESTION, "--agent-command", command]
    with subprocess.Popen([*call, "--sandbox", sandbox], cwd=tmp_path) as run:
        try:
            assert until(2) == 2
        finally:
            run.kill()
    assert until(0) == 0


def test_the_sandboxs_options_are_refused_for_an_agent_that_has_none():
    with pytest.raises(UserError, match="are for a program"):
        UsePlan([QUESTION], "examples.careless_agent:Careless", sandbox="bubblewrap").agent_maker()


OWN_BROWSER = """
import os, pathlib, sys
from playwright.sync_api import sync_playwright
with sync_playwright() as playwright:
    if sys.argv[1:]:
        page = playwright.chromium.launch(executable_path=sys.argv[1]).new_page()
    else:
        browser = playwright.chromium.connect_over_cdp(os.environ["WEBTOWN_CDP_URL"])
        page = browser.contexts[0].pages[0]
    assert page.goto(os.environ["WEBTOWN_START_URL"]).ok
    page.set_content("<input type=file>")
    (mine := pathlib.Path(os.environ["WEBTOWN_FILES"], "mine.txt")).write_text("hello")
    page.set_input_files("input", mine)
    print(page.evaluate("document.querySelector('input').files[0].text()"))
"""


@pytest.mark.parametrize("browser", ["lent", "launched"])
async def test_playwright_reaches_the_site_and_uploads_from_the_sandbox(play, browser, sweep):
    if browser == "launched" and not sweep:
        pytest.skip("`make sweep` runs it")
    chromium = [str(find_chromium().resolve())] if browser == "launched" else []
    command = shlex.join([sys.executable, "-c", OWN_BROWSER, *chromium])
    played = await play(command, mounts=[str(Path(each).parent) for each in chromium])
    assert played.steps[-1]["action"]["answer"] == "hello", played.log
