"""The rows of `webtown tasks`, from the cache if they are there: drawing them takes seconds."""

import hashlib
import os
from collections.abc import Callable, Sequence
from contextlib import suppress
from importlib.metadata import entry_points
from importlib.util import find_spec
from pathlib import Path

from webtown.base.cache import cache_folder
from webtown.base.checksums import read_checked, write_checked

Row = dict[str, str | None]


def task_rows(
    selectors: Sequence[str], variant: int, before_drawing: Callable[[], None] = lambda: None
) -> list[Row]:
    """A task file is read anew each time."""
    if any("." in each or os.path.isfile(each) for each in selectors):  # noqa: PTH113 - never raises
        return _drawn(selectors, variant)
    key = hashlib.sha256(ascii(([*selectors], variant, _installed())).encode()).hexdigest()[:20]
    path = cache_folder() / "tasks" / f"{key}.json"
    with suppress(OSError, ValueError):
        return list(read_checked(path)["rows"])
    before_drawing()
    rows = _drawn(selectors, variant)
    with suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
        write_checked(path, {"rows": rows})
    return rows


def _installed() -> list[object]:
    """The sites, and the size and time of each file in their packages, without importing any."""
    points = sorted((point.name, point.value) for point in entry_points(group="webtown.sites"))
    found: list[object] = [points]
    for package in sorted({"webtown", *(value.split(":")[0].split(".")[0] for _, value in points)}):
        spec = find_spec(package)
        for place in map(
            Path, (spec.submodule_search_locations or [str(spec.origin)]) if spec else []
        ):
            files = (path for path in [place, *place.rglob("*")] if "__pycache__" not in path.parts)
            stats = ((str(path), path.stat()) for path in files if path.is_file())
            found += sorted((name, stat.st_size, stat.st_mtime_ns) for name, stat in stats)
    return found


def _drawn(selectors: Sequence[str], variant: int) -> list[Row]:
    from webtown.catalog.selectors import load_tasks

    return [
        {
            "id": item.task_id,
            "site": item.domain,
            "family": item.l2_category,
            "task": item.generate_task_config().task,
            "difficulty": item.suggested_difficulty,
            "split": item.suggested_split,
        }
        for item in load_tasks(*selectors, variant=variant)
    ]
