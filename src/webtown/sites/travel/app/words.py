"""The word lists and tables in `data/`."""

import tomllib
from functools import cache
from pathlib import Path
from typing import Any

from webtown.kit.files import read_table

_DATA = Path(__file__).parent / "data"


@cache
def words(name: str) -> dict[str, Any]:
    return tomllib.loads((_DATA / f"{name}.toml").read_text(encoding="utf-8"))


@cache
def table(name: str) -> list[dict[str, str]]:
    return read_table(_DATA / f"{name}.csv")
