"""A run's folder: its settings, a result for each attempt, its summary and its report."""

import json
import re
from datetime import UTC, datetime
from importlib.metadata import version
from pathlib import Path
from statistics import fmean
from typing import Any

from webtown.kit.errors import UserError
from webtown.runs.report import write_run_report

FORMAT_VERSION = 1
Json = dict[str, Any]


def claim_folder(path: Path | None, name: str) -> Path:
    """Make the folder that results go into. It never holds an earlier run's."""
    if path is None:
        stem = f"{name}-{datetime.now().astimezone():%Y%m%d-%H%M%S}"
        numbered = (Path("runs", stem + (f"-{n}" if n > 1 else "")) for n in range(1, 1000))
        path = next(each for each in numbered if not each.exists())
    try:
        path.mkdir(parents=True, exist_ok=True)
        is_empty = not any(path.iterdir())
    except OSError as error:
        raise UserError(
            f"Cannot write to {path}: {error.strerror}.", "Choose another --out."
        ) from None
    if not is_empty:
        raise UserError(
            f"{path} is not empty.", "Choose another --out; results are never overwritten."
        )
    return path


def write_json(path: Path, content: object) -> None:
    path.write_text(json.dumps(content, indent=2) + "\n", encoding="utf-8")


class RunFolder:
    """Each result is on disk as soon as it is added, and leaving the `with` sums up what is."""

    def __init__(self, path: Path, settings: Json, *, planned: int, partial: bool) -> None:
        self.path = path
        self.results: list[Json] = []
        self.planned = planned
        self._partial = partial
        self._settings = {
            "version": FORMAT_VERSION,
            "webtown": version("webtown"),
            "started": datetime.now(UTC).isoformat(timespec="seconds"),
            **settings,
        }
        write_json(path / "run.json", self._settings)
        (path / "results.jsonl").touch()

    def __enter__(self) -> "RunFolder":
        return self

    def __exit__(self, *_: object) -> None:
        write_json(self.path / "summary.json", self.summary)
        write_run_report(self.path, self._settings, self.summary, self.results)

    def new_attempt(self, task_id: str, repeat: int) -> Path:
        name = "-".join(re.findall(r"[A-Za-z0-9_]+", task_id))[:100] or "task"
        folder = self.path / "attempts" / f"{name}.{repeat}"
        while folder.exists():  # two ids that differ only in what a file name cannot hold
            folder = folder.with_name(f"{folder.name}+")
        folder.mkdir(parents=True)
        return folder

    def add(self, result: Json, attempt: Path) -> None:
        result = result | {"folder": attempt.relative_to(self.path).as_posix()}
        self.results.append(result)
        with (self.path / "results.jsonl").open("a", encoding="utf-8") as file:
            file.write(json.dumps(result) + "\n")

    @property
    def summary(self) -> Json:
        """An attempt that a fault of ours ended has no score, and is counted as an error."""
        scored = [result for result in self.results if result["score"] is not None]
        return {
            "version": FORMAT_VERSION,
            "attempts": len(self.results),
            "planned": self.planned,
            "errors": len(self.results) - len(scored),
            "partial": self._partial or len(self.results) < self.planned,
            "successes": sum(result["success"] for result in scored),
            "mean_score": fmean(result["score"] for result in scored) if scored else None,
        }
