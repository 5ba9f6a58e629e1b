"""The manual's commands and examples are run, or at least parsed."""

import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from webtown import cases, kit, load_tasks, tasks
from webtown.cli.main import app

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def examples(page, language):
    return re.findall(rf"```{language}\n(.*?)```", (ROOT / "docs" / page).read_text(), re.DOTALL)


def commands_in(page):
    return re.findall(r"(?m)^webtown (.*(?:\n    \[.*)?)", "".join(examples(page, "sh")))


@pytest.mark.parametrize("part", ["use", "rebuild"])
def test_the_first_run_goes_as_the_page_says(webtown, tmp_path, sweep, part):
    if part == "rebuild" and not sweep:
        pytest.skip("`make sweep` runs it; test_commands.py has the same agent once")
    (tmp_path / "examples").symlink_to(ROOT / "examples")
    printed = ""
    for line in commands_in("first-run.md"):
        if line.startswith(("rebuild", "verify")) == (part == "rebuild"):
            done = webtown(*shlex.split(line))
            assert done.returncode == 0, f"{line}: {done.stderr}"
            printed += done.stdout
    if part == "use":
        assert all(told in printed for told in ("1 of 1 attempt succeeded", "pass^2", "noise"))
    else:
        first, *others = re.findall(r"flights: reward (\S+)", printed)
        assert (others, "functional" in printed) == ([first, first], True)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_command_and_option_that_a_page_shows_exists(page):
    for line in commands_in(page):
        command, words = app, line.partition(" #")[0].split()
        while hasattr(command, "commands"):
            command = command.commands[words.pop(0)]
        known = {name for option in command.params for name in option.opts}
        assert {*re.findall(r"--[a-z-]+", " ".join(words))} <= known, line


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_between_pages_lead_somewhere(page):
    for target, _, part in re.findall(r"\]\((?!https:)([^)#]*)(#([^)]*))?\)", page.read_text()):
        path = page.parent / (target or page.name)
        assert path.exists(), target
        headings = re.findall(r"(?m)^#+ (.*)", path.read_text().lower()) if part else [""]
        assert part in [re.sub(r"[^\w -]", "", each).replace(" ", "-") for each in headings]


def test_the_readme_leads_to_every_page():
    assert [
        page.name for page in PAGES[1:] if f"docs/{page.name}" not in PAGES[0].read_text()
    ] == []


def test_the_example_of_gymnasium_runs():
    program = examples("agents.md", "python")[0] + "print(info)"
    assert "'steps': 1" in subprocess.check_output([sys.executable, "-c", program], text=True)


def test_the_example_of_scoring_again_runs(webtown, tmp_path):
    webtown("run", "flights/round-trip/0", "--agent", "oracle", "--out", "runs/mine")
    program = examples("scoring.md", "python")[0] + "print(evaluator.compute())"
    assert subprocess.check_output([sys.executable, "-c", program], cwd=tmp_path) == b"1.0\n"


def test_the_example_task_file_loads(tmp_path):
    (tmp_path / "task.json").write_text(examples("tasks.md", "json")[0])
    assert len(load_tasks(tmp_path / "task.json")) == 1


def test_the_example_site_file_and_its_cases_pass(webtown, tmp_path):
    shutil.copytree(ROOT / "examples" / "pinboard", tmp_path / "app", ignore=lambda *_: ["cases"])
    (tmp_path / "app" / "cases").mkdir()
    (tmp_path / "app" / "site.yaml").write_text(examples("any-application.md", "yaml")[0])
    (tmp_path / "app" / "cases" / "a.yaml").write_text(examples("case-files.md", "yaml")[0])
    assert "reward 1.0000 (2 of 2" in webtown("rebuild", "app", "--agent", "oracle").stdout


def test_the_example_settings_run_the_example_agent(tmp_path):
    (tmp_path / "webtown.toml").write_text(examples("ci.md", "toml")[0])
    options = ["--config", tmp_path / "webtown.toml", "--out", tmp_path / "run"]
    printed = subprocess.check_output([sys.executable, "-m", "webtown", "run", *options], cwd=ROOT)
    assert b"of 4 attempts succeeded" in printed


@pytest.mark.parametrize("module", [kit, tasks, cases], ids=lambda module: module.__name__)
def test_the_manual_lists_the_names_that_a_site_may_import(module):
    page = (ROOT / "docs" / "site-api.md").read_text()
    table = page.partition(f"## `{module.__name__}`")[2].partition("\n## ")[0]
    listed = [row.split(" | ")[1] for row in table.splitlines() if row.startswith("| [")]
    assert set(re.findall(r"`(\w+)`", " ".join(listed))) == set(module.__all__)
