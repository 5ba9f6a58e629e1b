"""Nothing that gives an answer away shows in a mounted folder, however deep it lies."""

import shutil
import zipfile
from pathlib import Path

import pytest

from webtown import UserError
from webtown.adapters.harbor.export import export_harbor
from webtown.adapters.harbor.wheel import write_wheel
from webtown.agents import launch
from webtown.base.variant import Variant
from webtown.catalog.selectors import select_tasks
from webtown.runs.use_run import UsePlan, run_tasks
from webtown.sandbox.answers import answers_in, answers_near

STORED = Path(__file__).parents[1] / "promises/stored/1"
TASK = "market/warranty/0"
POINTS = "[webtown.sites]\npets = pets.record:site\n"
SHOWN = {
    "agent.py": "import webtown",
    "ours/webtown/__init__.py": "# the agent's adapter",
    "ours/.git/HEAD": "a history with no answers",
    "training/run.json": '{"agent": "ours"}',
    "training/results.jsonl": '{"task_id": 1}',
    "training/task.toml": 'name = "other/task"',
    "dist/broken.whl": "no archive",
    "vendor/town/README.md": "webtown",
    "pets/pyproject.toml": '[project.entry-points."webtown.sites"]\npets = "pets.record:site"',
    "a/b/env/pets-1.dist-info/entry_points.txt": POINTS,
    "a/b/env/library.py": "pass",
}
HIDDEN = [
    ".git/objects/ab",
    "vendor/town/.git/objects/ab",
    *(f"vendor/town/src/renamed/{part}/a.py" for part in ("kit", "sites", "use", "rebuild")),
    "vendor/town/src/renamed/__main__.py",
    "a/b/lib/python3.12/site-packages/webtown/__init__.py",
    "a/b/env/pets/record.py",
    "pets/src/pets/record.py",
    "pets/src/pets/tasks.py",
    "dist/webtown-0.1.0.tar.gz",
]


@pytest.fixture
def project(tmp_path):
    root = tmp_path / "project"
    for name, text in (SHOWN | dict.fromkeys(HIDDEN, "an answer")).items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_text(text)
    shutil.copytree(STORED / "use", root / "r1")
    shutil.copytree(STORED / "use/attempts", root / "training/attempts")
    shutil.copytree(STORED / "rebuild", root / "old/deep/rebuild")
    shutil.copytree(STORED / "rebuild/attempts/pinboard.0", root / "old/verified")
    kept = shutil.ignore_patterns("attempts", "summary.*", "*.csv", "*.xml")
    shutil.copytree(STORED / "use", root / "ci/baseline", ignore=kept)
    shutil.copy(STORED / "use/results.jsonl", root / "last.jsonl")
    shutil.copy(STORED / "tasks.jsonl", root)
    with zipfile.ZipFile(root / "dist/pets-1-py3-none-any.whl", "w") as wheel:
        wheel.writestr("pets-1.dist-info/entry_points.txt", POINTS)
    (root / "loop").symlink_to(root)
    return root


def listing(project):
    return f"find {project} -type f -size +0 -printf 'sees %P\\n' >&2"


def seen_in(attempt):
    lines = (attempt / "agent.log").read_text().splitlines()
    return {line.removeprefix("sees ") for line in lines if line.startswith("sees ")}


@pytest.mark.anyio
async def test_a_browsing_agent_sees_no_answer_and_each_run_searches_once(
    project, tmp_path, monkeypatch
):
    searched = []
    monkeypatch.setattr(
        launch, "answers_in", lambda path: searched.append(path) or answers_in(path)
    )
    plan = UsePlan(
        [TASK], "command", repeats=2, agent_command=listing(project), mounts=[str(project)]
    )
    for out in (project / "x/first", tmp_path / "second"):
        run = await run_tasks(plan, out)
        assert [seen_in(run.folder_of((TASK, n))) for n in (0, 1)] == [set(SHOWN)] * 2
    assert searched == [project] * 2


def test_a_rebuilding_agent_sees_no_answer(webtown, project, tmp_path):
    options = [f"--agent-command={listing(project)}", f"--mount={project}", "--limit=1"]
    done = webtown("rebuild", "permits", *options, "--workers=1", f"--out={tmp_path}/out")
    assert done.returncode == 0, done.stderr
    assert seen_in(tmp_path / "out/attempts/permits.0") == set(SHOWN)


def test_runs_that_have_begun_since_the_search_and_task_files_are_found(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in ("out/beside/run.json", "runs/other/run.json", "out/notes/a.txt", "mine.csv"):
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).touch()
    found = answers_near(tmp_path / "out/own", ["flights", "mine.csv"])
    assert found == [
        tmp_path / name for name in ("out/own", "out/beside", "runs/other", "mine.csv")
    ]


def test_our_wheel_and_all_exported_tasks_take_one_cover_each(tmp_path):
    (tmp_path / "harbor").mkdir()
    items, _ = select_tasks(TASK, "market/warranty/1")
    export_harbor([], items, tmp_path / "harbor", Variant(0), None, lambda done: None)
    wheel = write_wheel(tmp_path).rename(tmp_path / "renamed.zip")
    assert set(answers_in(tmp_path)) == {tmp_path / "harbor", wheel}


@pytest.mark.parametrize("name", ["r1", "tasks.jsonl", "vendor/town/src/renamed/sites"])
def test_a_mount_that_is_itself_an_answer_is_refused(project, name):
    with pytest.raises(UserError, match="cannot be mounted: it holds answers"):
        answers_in(project / name)
