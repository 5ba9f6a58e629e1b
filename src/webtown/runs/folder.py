"""A run's folder: what was planned, and a result for each attempt that has ended."""

import hashlib
import json
import os
import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Literal

from pydantic import BaseModel

from webtown.agents.llm.budget import Budget
from webtown.agents.llm.settings import LLM
from webtown.base.errors import UserError
from webtown.base.files import Json, write_whole
from webtown.base.validation import Model, validated
from webtown.base.versions import Version
from webtown.catalog.dataset import DatasetItem
from webtown.runs.disk import locked, read_json, write_json
from webtown.runs.provenance import provenance
from webtown.runs.result import Key, Result

FORMAT_VERSION = 1


class _Settings(BaseModel):
    """What every reader of `run.json` relies on."""

    benchmark: Literal["use", "rebuild"]
    agent: str
    model: str | None
    variant: int | None  # None if its tasks are of several
    repeats: int
    sites: dict[str, Version]
    browser: str
    planned: int
    partial: bool


def folder_name(task_id: str) -> str:
    """An id that is not shaped like ours gets a hash, so that no two share a folder."""
    name = "-".join(re.findall(r"[A-Za-z0-9_]+", task_id))[:100]
    if len(task_id) > 100 or not re.fullmatch(r"[a-z]+(/[a-z]+(-[a-z]+)*/[0-9]+)?", task_id):
        name += "_" + hashlib.sha256(task_id.encode(errors="replace")).hexdigest()[:8]
    return name


def place_of(key: Key) -> str:
    """An attempt's folder, within its run's."""
    return f"attempts/{folder_name(key[0])}.{key[1]}"


class RunFolder:
    """Whoever adds to one holds its lock."""

    def __init__(self, path: Path) -> None:
        if not (path / "run.json").is_file():
            inside = sorted(path.glob("*/run.json")) if path.is_dir() else []
            fix = f"Did you mean {inside[0].parent}?" if inside else "Name the --out of a run."
            raise UserError(f"{path} is not a run's folder: it has no run.json.", fix)
        self.path = path
        self.settings: Json = read_json(path / "run.json")
        if not isinstance(self.settings, dict) or self.settings.get("version") != FORMAT_VERSION:
            cause = f"{path} is not in format version {FORMAT_VERSION}."
            raise UserError(cause, "If it is from a newer webtown, upgrade to read it.")
        self._checked(_Settings, self.settings, "run.json")
        self.results = self._read_results()
        self._keys = {result.key for result in self.results}

    @classmethod
    def create(cls, path: Path, settings: Json) -> "RunFolder":
        write_json(path / "run.json", {"version": FORMAT_VERSION, **provenance(), **settings})
        (path / "results.jsonl").touch()
        return cls(path)

    @property
    def label(self) -> str:
        return " ".join(filter(None, (self.settings["agent"], self.settings["model"])))

    @property
    def planned(self) -> int:
        return int(self.settings["planned"])

    @property
    def is_use(self) -> bool:
        return bool(self.settings["benchmark"] == "use")

    def tasks(self) -> list[DatasetItem]:
        return [DatasetItem(**row) for row in self.settings["tasks"]]

    def folder_of(self, key: Key) -> Path:
        return self.path / place_of(key)

    def save_settings(self) -> None:
        write_json(self.path / "run.json", self.settings)

    def limit_cost(self, dollars: float) -> None:
        """Replace the limit on the whole run's cost."""
        if self.settings["agent"] != LLM:
            Budget(dollars).refuse_limits(self.settings["agent"])
        (self.settings if self.is_use else self.settings["agent_settings"])["max_cost"] = dollars
        self.save_settings()

    def reopen(self, keys: Iterable[Key]) -> dict[Key, list[str]]:
        """The attempts still to make, each with the faults of ours that it has met so far.

        Those include one that such a fault left with no score.
        """
        scored = {result.key for result in self.results if result.score is not None}
        crashes = {result.key: result.crashes for result in self.results}
        self.replace_results(self.results)  # without a line that was cut off
        return {key: crashes.get(key, []) for key in keys if key not in scored}

    def add(self, result: Result) -> None:
        """It is on disk when this returns. It replaces an earlier result of the same attempt."""
        with (self.path / "results.jsonl").open("a", encoding="utf-8") as file:
            file.write(json.dumps(result.as_json()) + "\n")
            file.flush()
            os.fsync(file.fileno())
        if result.key in self._keys:
            self.results = [each for each in self.results if each.key != result.key]
        self._keys.add(result.key)
        self.results.append(result)

    def put_in_order(self, keys: Iterable[Key]) -> None:
        """That of the plan, so that the file does not depend on which worker was quicker."""
        ranks = {key: rank for rank, key in enumerate(keys)}
        self.replace_results(sorted(self.results, key=lambda result: ranks[result.key]))

    def replace_results(self, results: list[Result]) -> None:
        lines = "".join(json.dumps(result.as_json()) + "\n" for result in results)
        write_whole(self.path / "results.jsonl", lines, sync=True)
        self.results = results

    def _read_results(self) -> list[Result]:
        path, results = self.path / "results.jsonl", {}
        text = path.read_text(encoding="utf-8-sig", errors="replace") if path.exists() else ""
        lines = text.split("\n")
        for number, line in enumerate(lines, start=1):
            try:
                row = json.loads(line)
            except ValueError:
                if number == len(lines) or not line.strip():
                    continue  # with no end, it was being written when the run was killed
                cause = f"{path}, line {number}, is damaged."
                raise UserError(
                    cause, "Delete that line; `webtown resume` makes it again."
                ) from None
            result = self._checked(Result, row, f"results.jsonl, line {number}")
            results[result.key] = result
        return list(results.values())

    def _checked(self, model: type[Model], data: object, place: str) -> Model:
        try:
            return validated(model, data)
        except UserError as error:
            raise UserError(f"{self.path}/{place}: {error.cause}") from None


@contextmanager
def opened_to_write(path: Path) -> Iterator[RunFolder]:
    RunFolder(path)  # for its errors; it is read again once nobody else can write
    with locked(path):
        yield RunFolder(path)
