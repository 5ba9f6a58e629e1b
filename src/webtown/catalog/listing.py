"""The rows of `webtown tasks`. Those of the frozen list need no site to be loaded."""

import os
from collections.abc import Callable, Sequence
from importlib.metadata import entry_points

from webtown.catalog.published import published_tasks
from webtown.catalog.task_ids import matching
from webtown.sandbox.plugins import GROUP

Row = dict[str, str | None]


def task_rows(
    selectors: Sequence[str], variant: int, on_progress: Callable[[int, int], None]
) -> list[Row]:
    points = entry_points(group=GROUP)
    sites = [*sorted(points.names), "town"]
    frozen = {
        each.id: _row(each.id, site, each.id.split("/")[1], each.task, each.difficulty, each.split)
        for site in sites
        for each in published_tasks(site).values()
    }
    selected = [matching(each, frozen) for each in selectors or ["all"]]
    is_all_frozen = all(selected) and all(map(published_tasks, sites))
    if is_all_frozen and not variant and not any(map(os.path.isfile, selectors)):
        return [frozen[each] for each in dict.fromkeys(id_ for ids in selected for id_ in ids)]

    from webtown.catalog.selectors import load_tasks

    items, rows = load_tasks(*selectors, variant=variant), list[Row]()
    for item in items:
        on_progress(len(rows), len(items))
        known = frozen.get(item.task_id) if item.is_drawn else None
        words = known["task"] if known else item.generate_task_config().task
        about = item.suggested_difficulty, item.suggested_split
        rows.append(_row(item.task_id, item.domain, item.l2_category, words, *about))
    return rows


def _row(*values: str | None) -> Row:
    return dict(zip(("id", "site", "family", "task", "difficulty", "split"), values, strict=True))
