"""The `files` of a task that a user writes."""

import json
import os
import re
from pathlib import Path

import pytest
import yaml

from webtown import UserError, load_tasks
from webtown.browser.steps import Upload
from webtown.browser.targets import Target
from webtown.catalog import files_beside
from webtown.catalog.task_files import write_task_file
from webtown.kit.domains.members import members
from webtown.sites.mail import flows

TASK = {
    "task": "Fly.",
    "start_url": "http://flights.localhost/",
    "evaluator": {
        "type": "FlightBookingEvaluator",
        "expected_origin": "BOS",
        "expected_destination": "DEN",
    },
}
FILES = [{"path": "papers/a b.bin"}, {"name": "Café.txt", "text": "é\n"}]
CONTENTS = {"a b.bin": bytes(range(256)), "Café.txt": "é\n".encode()}


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "tasks" / "papers").mkdir(parents=True)
    (tmp_path / "tasks" / "papers" / "a b.bin").write_bytes(CONTENTS["a b.bin"])
    (tmp_path / "outside.txt").write_text("not the task's")
    return tmp_path / "tasks"


def contents(path):
    files = load_tasks(path)[0].generate_task_config().user_files()
    return {name: files.read(name) for name in files.names()}


def written(folder, files):
    (path := folder / "tasks.json").write_text(json.dumps(TASK | {"files": files}))
    return path


def test_every_format_gives_the_same_files_and_an_export_carries_them(folder, tmp_path):
    import pandas

    task = TASK | {"files": FILES}
    (folder / "a.yaml").write_text(yaml.safe_dump(task))
    pandas.DataFrame([task]).to_parquet(folder / "a.parquet")
    cells = {key: json.dumps(task[key]) for key in ("evaluator", "files")}
    pandas.DataFrame([task | cells]).to_csv(folder / "a.csv")
    write_task_file(exported := tmp_path / "out.jsonl", load_tasks(written(folder, FILES)))
    for path in (*folder.glob("*.*"), exported):
        assert contents(path) == CONTENTS, path.name


def test_paths_may_be_bare_from_windows_renamed_or_several_in_a_cell(folder):
    (folder / "b.txt").write_text("b")
    assert contents(written(folder, "b.txt")) == {"b.txt": b"b"}
    (folder / "e\u0301.txt").touch()
    for spelling in ("e\u0301.txt", "é.txt"):
        assert [*contents(written(folder, spelling))] == ["é.txt"]
    files = [".\\papers\\a b.bin", {"path": "b.txt", "name": "c.txt"}]
    assert [*contents(written(folder, files))] == ["a b.bin", "c.txt"]
    (sheet := folder / "a.csv").write_text(
        "task,start_url,evaluator,evaluator.expected_origin,evaluator.expected_destination,Files\n"
        "Fly.,http://flights.localhost/,FlightBookingEvaluator,BOS,DEN,papers/a b.bin; b.txt;\n"
    )
    assert [*contents(sheet)] == ["a b.bin", "b.txt"]


def test_a_task_with_no_files_is_stored_without_the_key(folder):
    (item,) = load_tasks(written(folder, []))
    assert "files" not in item.task_generation_config_json
    assert "files" not in item.generate_task_config().model_dump()


@pytest.mark.parametrize(
    ("files", "cause"),
    [
        (["../outside.txt"], "not a path inside"),
        (["link.txt"], "not a path inside"),
        (["C:\\papers\\a.txt"], "not a path inside"),
        (["/papers/a b.bin"], "not a path inside"),
        ([{"path": ".env", "name": "a.txt"}], "is hidden"),
        (["papers/a_b.bin"], "Did you mean 'a b.bin'"),
        (["papers"], "It is a folder"),
        (["pipe"], "is not a file"),
        (["a\0"], "cannot be read"),
        (["large"], "is over 5 MB"),
        ([{"path": "most", "name": name} for name in "abc"], "together they are over 10 MB"),
        ([{"name": str(n), "text": ""} for n in range(21)], "may have 20 files"),
        ([{"name": name, "text": ""} for name in "aA"], "two files are named 'a'"),
        ([{"name": "../a", "text": ""}], "cannot be a file's name"),
        ([{"name": "a"}], "needs exactly one of"),
        ([{"name": "a", "txt": ""}], "Did you mean 'text'"),
        ([{"name": "a", "base64": "%"}], "base64 of 'a' is damaged"),
        ([{"path": "most", "text": ""}], "has a content too"),
        ({"a.txt": "text"}, "an object with a 'path'"),
    ],
)
def test_a_file_that_cannot_be_given_is_refused_with_the_cause(folder, files, cause):
    (folder / "link.txt").symlink_to(folder.parent / "outside.txt")
    (folder / ".env").touch()
    os.mkfifo(folder / "pipe")
    for name, size in (("most", 5 << 20), ("large", (5 << 20) + 1)):
        (folder / name).touch()
        os.truncate(folder / name, size)
    with pytest.raises(UserError, match=cause):
        load_tasks(written(folder, files))


def test_a_files_key_is_not_suggested_for_a_task(folder):
    (path := folder / "a.json").write_text(json.dumps(TASK | {"name": "Flying"}))
    with pytest.raises(UserError, match=r"Unknown key 'name'\. Remove it, or use: conditions"):
        load_tasks(path)


def test_the_files_of_all_its_tasks_are_bounded_together(folder, monkeypatch):
    monkeypatch.setattr(files_beside, "MAX_BYTES", 300)
    (path := folder / "two.json").write_text(json.dumps([TASK | {"files": FILES}] * 2))
    with pytest.raises(UserError, match="task 2: The tasks so far have over"):
        load_tasks(path)


@pytest.mark.anyio
async def test_the_manuals_task_can_be_done(folder, attempt):
    manual = (Path(__file__).parents[2] / "docs" / "files.md").read_text()
    (path := folder / "a.yaml").write_text(re.search(r"```yaml\n(.*?)```", manual, re.DOTALL)[1])
    for name in ("receipt.pdf", "scan-0042.png"):
        (folder / "papers" / name).write_text(name)
    writing = flows.compose("sam@example.com", "Receipt", "Here it is.")
    attaching = Upload(Target("button", "Attach a file"), "receipt.pdf")
    (item,) = load_tasks(path)
    with item.site.application.new_world() as world:
        (member,) = (
            each for each in members(world) if f"{each.email} with {each.password}" in manual
        )
    result = await attempt(
        item, [*flows.auth_flows.sign_in(member), *writing, attaching, flows.SEND]
    )
    assert result.success, str(result)
