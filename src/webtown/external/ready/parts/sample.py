"""The starting content of the ready sites, which is the same on every machine."""

import hashlib
import tomllib
from collections.abc import Sequence
from pathlib import Path
from typing import TypeVar

T = TypeVar("T")
CONTENT = tomllib.loads(Path(__file__).with_suffix(".toml").read_text(encoding="utf-8"))
PEOPLE: list[str] = CONTENT["people"]


def number(low: int, high: int, *key: object) -> int:
    digest = hashlib.sha256(repr(key).encode()).digest()
    return low + int.from_bytes(digest[:6]) % (high - low + 1)


def pick(options: Sequence[T], *key: object) -> T:
    return options[number(0, len(options) - 1, *key)]


def login_of(person: str) -> str:
    return person.split()[0].lower()
