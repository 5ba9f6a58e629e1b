"""The word lists and tables in `data/`."""

from functools import cache
from pathlib import Path
from typing import Any

from webtown.kit import read_table, read_toml

_DATA = Path(__file__).parent / "data"


@cache
def words(name: str) -> dict[str, Any]:
    return read_toml(_DATA / f"{name}.toml")


@cache
def table(name: str) -> list[dict[str, str]]:
    return read_table(_DATA / f"{name}.csv")
