import json
from pathlib import Path

import pytest
import yaml

from webtown import DatasetItem, UserError, instantiate, load_tasks

EXAMPLES = Path(__file__).parents[2] / "examples"
CSV = (EXAMPLES / "tasks.csv").read_text()


def rubrics(path):
    configs = {item.task_id: item.generate_task_config() for item in load_tasks(path)}
    return {
        id_: (c.task, c.max_steps, instantiate(c.evaluator).rubric) for id_, c in configs.items()
    }


@pytest.mark.parametrize(
    "content",
    [
        CSV.encode(),
        CSV.replace("\n", "\r\n").encode("utf-8-sig"),
        CSV.replace(",", "\t").encode("utf-16"),
        ("sep=;\nMy tasks;;\n\n" + CSV.replace(",", ";") + ";;;\n").encode("cp1252"),
        CSV.replace("id,task,start_url", "ID, Task ,Start URL").replace("true", "TRUE").encode(),
        CSV.replace("2026-02-20", "2/20/2026").replace("2026-03-14", "14.03.26").encode(),
        CSV.replace("2026-02-20", "20/02/2026 00:00").replace("03-14", "03-14 00:00:00").encode(),
    ],
    ids=["plain", "windows", "unicode text", "european excel", "headings", "dates", "times"],
)
def test_a_sheet_reads_like_the_yaml_however_it_was_saved(tmp_path, content):
    (tmp_path / "Tasks.CSV").write_bytes(content)
    assert rubrics(tmp_path / "Tasks.CSV") == rubrics(EXAMPLES / "tasks.yaml")


def test_pandas_files_and_yamls_surprises_read_as_meant(tmp_path):
    import pandas

    tasks = json.loads(
        json.dumps(yaml.safe_load((EXAMPLES / "tasks.yaml").read_text()), default=str)
    )
    frame = pandas.DataFrame(tasks, index=[7, 3]).fillna({"max_steps": 50})
    frame.to_parquet(tmp_path / "a.parquet")
    frame.assign(evaluator=frame.evaluator.map(json.dumps)).to_csv(tmp_path / "a.csv")
    assert (
        rubrics(tmp_path / "a.parquet")
        == rubrics(tmp_path / "a.csv")
        == rubrics(EXAMPLES / "tasks.yaml")
    )
    (tmp_path / "a.yaml").write_text(
        (EXAMPLES / "tasks.yaml").read_text().replace("to-denver", "010")
    )
    (tmp_path / "a.tsv").write_text(CSV.replace(",", "\t").replace("Search", '"Search"'))
    assert load_tasks(tmp_path / "a.yaml")[0].task_id == "010"
    assert rubrics(tmp_path / "a.tsv")["to-denver"][0].startswith('"Search" for')


BOMB = "a0: &a0 [x, x]\n" + "".join(
    f"a{n + 1}: &a{n + 1} {{<<: [*a{n}, *a{n}]}}\n" for n in range(60)
)


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("a.csv", CSV.replace("2026-03-14", "3/4/2026"), "line 3: .*could be two dates"),
        (
            "a.csv",
            CSV.replace("for 3 adults", "for 3, adults").replace(",3,\n", ",3,true\n"),
            "line 2: .*under no heading",
        ),
        ("a.csv", CSV.replace("max_steps", "max_step"), "Did you mean 'max_steps'"),
        ("a.csv", CSV.replace("max_steps", "remarks"), "Remove it, or use: .*max_steps"),
        ("a.csv", CSV.replace("2026-03-14", "46095"), "line 3: .*'46095' is not a date"),
        ("a.csv", "a,b\n1,2", "no header"),
        ("a.csv", CSV.replace("2026-03-14", "2026-03-14 to 2026-03-20"), "is not one date"),
        ("a.csv", 'task,evaluator\nGo,"{""a"": 1, ""a"": 2}"', "line 2: .*'a' is there twice"),
        ("a.csv", "task,evaluator,evaluator.type\nGo,A,B", "two columns give .* 'type'"),
        ("a.csv", "task,conditions\nGo,slo", "Did you mean 'slow'"),
        ("a.json", '{"task": "a",\n "task": "b"}', "the key 'task' is there twice.*'b'"),
        ("a.jsonl", '{}\n{"evaluator": {"x": 1, "x": 1}}', "line 2: the key 'x' is there twice"),
        ("a.json", json.dumps({"task_generation_config_json": '{"a": 1, "a": 2}'}), "twice"),
        ("a.yaml", "- task: a\n  start_url: [\n", "line 3: not valid YAML"),
        ("a.yaml", "task: a\ntask: b\n", "line 2: The key 'task' is there twice"),
        ("a.yaml", "!!python/object/apply:os.getcwd []", "not valid YAML"),
        ("a.yaml", "[" * 3000, "nest"),
        ("a.yaml", BOMB, "aliases"),
        ("a.parquet", "text", "not a Parquet file"),
    ],
    ids=lambda value: value[:20],
)
def test_a_bad_file_is_told_its_fault(tmp_path, name, text, message):
    (tmp_path / name).write_text(text)
    with pytest.raises(UserError, match=message):
        load_tasks(tmp_path / name)


@pytest.mark.parametrize(
    ("name", "reader"), [("t.jsonl", "from_json"), ("t.parquet", "from_parquet")]
)
def test_an_export_loads_in_hugging_face_datasets_and_comes_back(
    webtown, tmp_path, monkeypatch, name, reader
):
    monkeypatch.setenv("HF_HUB_OFFLINE", "1")
    monkeypatch.setenv("HF_HOME", str(tmp_path))
    import datasets

    selectors = ["flights/one-way", str(EXAMPLES / "tasks.yaml")]
    assert webtown("export", "tasks", *selectors, "--variant", 3, "--out", name).returncode == 0
    items = load_tasks(*selectors, variant=3)
    rows = getattr(datasets.Dataset, reader)(str(tmp_path / name), cache_dir=str(tmp_path))
    assert list(rows["task"]) == [item.generate_task_config().task for item in items]
    rows.to_csv(tmp_path / "again.csv")
    assert load_tasks(tmp_path / name) == load_tasks(tmp_path / "again.csv") == items
    assert DatasetItem(**rows[0]).generate_task_config() == items[0].generate_task_config()


@pytest.mark.parametrize(
    "day", ["03/04/2026 00:00", "3/4/26 12:00:00 AM", "Fri 03.04.2026", "03-04-2026T09:30", "3/4"]
)
def test_a_date_that_could_be_two_is_refused_whatever_stands_around_it(tmp_path, day):
    (tmp_path / "a.csv").write_text(CSV.replace("2026-03-14", day))
    with pytest.raises(UserError, match="could be two dates"):
        load_tasks(tmp_path / "a.csv")


@pytest.mark.parametrize(
    "cell", ["slow,popup", "slow; popup", '["slow", "popup"]', "['slow' 'popup']", "Slow\nPopup"]
)
def test_a_sheet_gives_conditions(tmp_path, cell):
    import pandas

    pandas.read_csv(EXAMPLES / "tasks.csv").assign(conditions=[cell, ""]).to_csv(tmp_path / "a.csv")
    configs = [item.generate_task_config() for item in load_tasks(tmp_path / "a.csv")]
    assert [sorted(config.conditions) for config in configs] == [["popup", "slow"], []]
