import shutil
from pathlib import Path

import pytest

PINBOARD = Path(__file__).parents[2] / "examples" / "pinboard"
ONE_CASE = """\
version: 1
cases:
  - name: home/1
    steps:
      - goto: /
      - {read: list, of: listitem}
"""


@pytest.fixture
def pinboard(tmp_path):
    """A site file with one case, in a folder whose name needs quoting."""
    folder = shutil.copytree(PINBOARD, tmp_path / "my café", ignore=lambda *_: ["cases"])
    (folder / "cases").mkdir()
    (folder / "cases" / "own.yaml").write_text(ONE_CASE)
    return folder / "site.yaml"
