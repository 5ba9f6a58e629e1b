"""Files as people save them."""

import pytest

from webtown.base.files import read_toml


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
def test_toml_is_read_however_it_was_saved(tmp_path, encoding, line_end):
    text = f'name = "Café €5"{line_end}size = 2{line_end}'
    (tmp_path / "a.toml").write_bytes(text.encode(encoding))
    assert read_toml(tmp_path / "a.toml") == {"name": "Café €5", "size": 2}
