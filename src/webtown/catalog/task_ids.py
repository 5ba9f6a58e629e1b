"""A task's id, such as `market/add-to-cart/3`, or `market/add-to-cart/3@v7` in variant 7."""

import re
from collections.abc import Iterable
from fnmatch import fnmatchcase

_VARIANT = re.compile(r"(.+)@v([0-9]{1,18})", re.DOTALL)
_NUMBERED = re.compile(r"([^/*?\[]+)/([^/*?\[]+)/(0|[1-9][0-9]{0,17})")


def without_variant(task_id: str) -> str:
    return split_variant(task_id)[0]


def split_variant(name: str) -> tuple[str, int | None]:
    """An id or a selector without its `@vN`, and N if it has one."""
    found = _VARIANT.fullmatch(name)
    return (found[1], int(found[2])) if found else (name, None)


def in_variant(task_id: str, variant: int) -> str:
    is_named = split_variant(task_id)[1] == variant
    return task_id if is_named or not variant else f"{task_id[:175]}@v{variant}"


def numbered(name: str) -> tuple[str, str, int] | None:
    """The site, the family and the number, if it names one task of a family."""
    found = _NUMBERED.fullmatch(name)
    return found and (found[1], found[2], int(found[3]))


def matching(selector: str, ids: Iterable[str]) -> list[str]:
    """The selector is `all`, a site, a family, an id or a glob."""
    pattern = "*" if selector == "all" else selector.strip("/")
    return [each for each in ids if fnmatchcase(each, pattern) or fnmatchcase(each, f"{pattern}/*")]
