"""Turn what a user types into tasks."""

import os
from fnmatch import fnmatchcase
from pathlib import Path

from webtown.kit.errors import UserError, unknown
from webtown.kit.variant import Variant
from webtown.sites.dataset import DatasetItem, drawn_item
from webtown.sites.registry import all_sites, site_named
from webtown.sites.task_files import read_task_file

_GLOB = set("*?[")


def load_tasks(*selectors: str | Path, variant: int = 0) -> list[DatasetItem]:
    """Each selector is a site, a family, a task id, a glob, `all` or a task file."""
    found: dict[str, DatasetItem] = {}
    for selector in selectors or ("all",):
        for item in _select(selector, Variant(variant)):
            if found.setdefault(item.task_id, item) != item:
                cause = f"Two different tasks have the id {item.task_id!r}."
                raise UserError(cause, "Give each an 'id' of its own in its file.")
    return list(found.values())


def _select(selector: str | Path, variant: Variant) -> list[DatasetItem]:
    if (
        isinstance(selector, Path)
        or selector.lower().endswith((".json", ".jsonl"))
        or os.path.isfile(selector)  # noqa: PTH113 - unlike Path's, it never raises
    ):
        return read_task_file(Path(selector), variant)
    pattern = "*" if selector == "all" else selector.strip("/")
    site_name = pattern.partition("/")[0]
    sites = all_sites() if _GLOB & set(site_name) else [site_named(site_name)]
    items = [
        drawn_item(site, family, index, variant)
        for site in sites
        for family in site.families
        for index in range(family.count)
    ]
    patterns = (pattern, f"{pattern}/*")
    if matching := [item for item in items if any(fnmatchcase(item.task_id, p) for p in patterns)]:
        return matching
    if pattern.count("/") < 2:
        raise unknown("family", selector, {f"{i.domain}/{i.l2_category}": i for i in items})
    raise unknown("task", selector, [item.task_id for item in items])
