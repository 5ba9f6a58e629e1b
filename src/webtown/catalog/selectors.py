"""Turn what a user types into tasks."""

import os
import warnings
from collections.abc import Sequence
from fnmatch import fnmatchcase
from pathlib import Path

from webtown.base.errors import UserError, unknown
from webtown.base.variant import Variant
from webtown.catalog.dataset import DatasetItem, drawn_item
from webtown.catalog.file_formats import SUFFIXES
from webtown.catalog.registry import site_named, sites_with_tasks
from webtown.catalog.task_files import read_task_file
from webtown.hosting.conditions import conditions_named

_GLOB = set("*?[")


def load_tasks(
    *selectors: str | Path, variant: int | str = 0, conditions: Sequence[str] = ()
) -> list[DatasetItem]:
    """Each selector is a site, a family, a task id, a glob, `all` or a task file.

    `variant` is a number or a secret phrase.
    """
    return select_tasks(*selectors, variant=variant, conditions=conditions)[0]


def select_tasks(
    *selectors: str | Path, variant: int | str = 0, conditions: Sequence[str] = ()
) -> tuple[list[DatasetItem], list[str]]:
    """The tasks, and why any of another benchmark's rows were left out. It warns of each too."""
    found: dict[str, DatasetItem] = {}
    left_out: list[str] = []
    drawn, hard = Variant.named(variant).unlocked(), conditions_named(conditions)
    for selector in selectors or ("all",):
        for item in _select(selector, drawn, left_out):
            if found.setdefault(item.task_id, item) != item:
                cause = f"Two different tasks have the id {item.task_id!r}."
                raise UserError(cause, "Give each an 'id' of its own in its file.")
    for reason in left_out:
        warnings.warn(f"Left out {reason}", stacklevel=3)
    if not found:
        raise UserError(f"No row could be mapped to our sites. {left_out[0]}")
    return [item.under(hard) for item in found.values()], left_out


def tasks_of_split(
    selectors: str | Sequence[str],
    split: str | None,
    variant: int | str,
    conditions: Sequence[str] = (),
) -> list[DatasetItem]:
    selected = load_tasks(
        *[selectors] if isinstance(selectors, str) else selectors,
        variant=variant,
        conditions=conditions,
    )
    if not (items := [item for item in selected if split in (None, item.suggested_split)]):
        raise unknown("split", str(split), {item.suggested_split or "" for item in selected})
    return items


def one_task(
    selector: str | Path, variant: int | str = 0, conditions: Sequence[str] = ()
) -> DatasetItem:
    first, *others = load_tasks(selector, variant=variant, conditions=conditions)
    if others:
        cause = f"{selector} stands for {len(others) + 1} tasks."
        raise UserError(cause, f"Name one, such as {first.task_id}.")
    return first


def _select(selector: str | Path, variant: Variant, left_out: list[str]) -> list[DatasetItem]:
    if (
        isinstance(selector, Path)
        or selector.lower().endswith(SUFFIXES)
        or os.path.isfile(selector)  # noqa: PTH113 - unlike Path's, it never raises
    ):
        return read_task_file(Path(selector), variant, left_out)
    pattern = "*" if selector == "all" else selector.strip("/")
    site_name = pattern.partition("/")[0]
    sites = sites_with_tasks() if _GLOB & set(site_name) else [site_named(site_name)]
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
