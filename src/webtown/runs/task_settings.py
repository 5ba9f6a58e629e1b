"""The variant and the conditions of a run's tasks, which a file's rows may each have their own."""

import json
from collections.abc import Iterable
from typing import NamedTuple

from webtown.base.files import Json


class TaskSetting(NamedTuple):
    variant: int
    conditions: frozenset[str]


def settings_by_task(settings: Json, ids: Iterable[str] = ()) -> dict[str, TaskSetting]:
    """From `run.json`. Where it lists no tasks, each of `ids` has the whole run's."""
    usual = TaskSetting(settings["variant"], frozenset(settings.get("conditions") or []))
    found = dict.fromkeys(ids, usual)
    for task in settings.get("tasks", []):
        target = json.loads(task["task_generation_config_json"])
        conditions = target.get("conditions") or target.get("config", {}).get("conditions", [])
        found[task["task_id"]] = TaskSetting(int(target.get("variant", 0)), frozenset(conditions))
    return found


def variants_of(settings: Json) -> list[int]:
    own = {each.variant for each in settings_by_task(settings).values()}
    return sorted(own) or [settings["variant"]]


def in_words(settings: Json) -> str:
    """Such as `variants 0, 3 · slow (some tasks)`."""
    variants = variants_of(settings)
    tasks = [*(settings_by_task(settings) or settings_by_task(settings, [""])).values()]
    conditions = [
        name if all(name in task.conditions for task in tasks) else f"{name} (some tasks)"
        for name in sorted({name for task in tasks for name in task.conditions})
    ]
    label = f"{'variants' if len(variants) > 1 else 'variant'} {', '.join(map(str, variants))}"
    return f"{label} · {', '.join(conditions)}" if conditions else label
