import re
import subprocess
import sys
from pathlib import Path

from webtown import load_tasks

ROOT = Path(__file__).parent.parent


def first_example(page, language):
    return re.search(rf"```{language}\n(.*?)```", (ROOT / "docs" / page).read_text(), re.DOTALL)[1]


def test_the_example_of_gymnasium_runs():
    program = first_example("agents.md", "python") + "print(info)"
    assert "'steps': 1" in subprocess.check_output([sys.executable, "-c", program], text=True)


def test_the_example_task_file_loads(tmp_path):
    (tmp_path / "task.json").write_text(first_example("tasks.md", "json"))
    assert len(load_tasks(tmp_path / "task.json")) == 1


def test_links_between_pages_lead_somewhere():
    for page in [ROOT / "README.md", *(ROOT / "docs").glob("*.md")]:
        for target in re.findall(r"\]\((?!https:)([^)#]+)", page.read_text()):
            assert (page.parent / target).exists(), f"{page.name}: {target}"


def test_the_example_settings_run_the_example_agent(tmp_path):
    (tmp_path / "webtown.toml").write_text(first_example("ci.md", "toml"))
    options = ["--config", tmp_path / "webtown.toml", "--out", tmp_path / "run"]
    printed = subprocess.check_output([sys.executable, "-m", "webtown", "run", *options], cwd=ROOT)
    assert b"of 4 attempts succeeded" in printed
