"""Turn what a user types into tasks."""

import os
import warnings
from collections.abc import Sequence
from pathlib import Path

from webtown.base.errors import UserError, unknown
from webtown.base.variant import Variant
from webtown.catalog.dataset import DatasetItem, drawn_item
from webtown.catalog.file_formats import SUFFIXES
from webtown.catalog.generation import family_named
from webtown.catalog.registry import site_named, sites_with_tasks
from webtown.catalog.task_files import read_task_file
from webtown.catalog.task_ids import matching, numbered, split_variant
from webtown.hosting.conditions import conditions_named

_GLOB = set("*?[")
_FORM_OF_AN_ID = (
    "An id ends in a plain number of up to 18 digits, such as /3, or /3@v7 in variant 7."
)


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


def item_with_id(task_id: str, variant: Variant) -> DatasetItem:
    if not (found := numbered(task_id)):
        raise unknown("task", task_id, [item.task_id for item in load_tasks()])
    site = site_named(found[0])
    return drawn_item(site, family_named(site, found[1]), found[2], variant)


def _select(selector: str | Path, variant: Variant, left_out: list[str]) -> list[DatasetItem]:
    if (
        isinstance(selector, Path)
        or selector.lower().endswith(SUFFIXES)
        or os.path.isfile(selector)  # noqa: PTH113 - unlike Path's, it never raises
    ):
        return read_task_file(Path(selector), variant, left_out)
    name, named = split_variant(selector)
    if name.lower().endswith(SUFFIXES):
        raise UserError("A task file takes no @v.", f"Pass {name} with --variant {named}.")
    if named is not None and variant.seed not in (0, named):
        raise UserError(f"{selector} is of variant {named}.", "Leave out --variant.")
    return _drawn_items(name, variant if named is None else Variant(named).unlocked())


def _drawn_items(selector: str, variant: Variant) -> list[DatasetItem]:
    """A site, a family and a glob stand for published tasks, and an id for one of any number."""
    if numbered(selector.strip("/")):
        return [item_with_id(selector.strip("/"), variant)]
    site_name = "*" if selector == "all" else selector.strip("/").partition("/")[0]
    sites = sites_with_tasks() if _GLOB & set(site_name) else [site_named(site_name)]
    published = {
        f"{site.name}/{family.name}/{number}": (site, family, number)
        for site in sites
        for family in site.families
        for number in range(family.count)
    }
    if found := matching(selector, published):
        return [drawn_item(*published[each], variant) for each in found]
    if selector.strip("/").count("/") < 2:
        raise unknown("family", selector, {each.rpartition("/")[0]: each for each in published})
    raise unknown("task", selector, published, _FORM_OF_AN_ID)
