import json
import shutil
from pathlib import Path

import pytest

from webtown import UserError
from webtown.runs.folder import RunFolder

STORED = Path(__file__).parents[1] / "promises/stored/1"


def with_first_row(path, **changes):
    first, *rest = (path / "results.jsonl").read_text().splitlines(keepends=True)
    (path / "results.jsonl").write_text(
        "".join([json.dumps(json.loads(first) | changes) + "\n", *rest])
    )
    return path


@pytest.mark.parametrize("benchmark", ["use", "rebuild"])
@pytest.mark.parametrize("changes", [{}, {"reason": "half \ud800 a pair", "my_own_key": [1]}])
def test_stored_rows_are_written_again_byte_for_byte(tmp_path, benchmark, changes):
    path = with_first_row(shutil.copytree(STORED / benchmark, tmp_path / "run"), **changes)
    before, run = (path / "results.jsonl").read_bytes(), RunFolder(path)
    run.replace_results([result.changed() for result in run.results])
    assert (path / "results.jsonl").read_bytes() == before


@pytest.mark.parametrize("changes", [{"goals": [{}]}, {"crashes": 3}, {"folder": "../x"}])
def test_a_damaged_row_is_refused_with_its_line_and_key(tmp_path, changes):
    path = with_first_row(shutil.copytree(STORED / "use", tmp_path / "run"), **changes)
    with pytest.raises(UserError, match=f"line 1: .*{next(iter(changes))}"):
        RunFolder(path)
