"""Tell whether a candidate's file installs or runs the application that it was to rebuild."""

import re
from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress
from pathlib import PurePath

from webtown.rebuild.verify import manifests

_CODE = {".py", ".js", ".mjs", ".cjs", ".ts", ".sh"}
_COMMENT = re.compile(r"(?<!\S)(#|//).*")


def uses_of(
    originals: Sequence[str],
    path: PurePath,
    text: str,
    own_modules: Collection[str],
    *,
    is_own: bool,
) -> Iterator[str]:
    """A library may hold one unused, as Django holds its admin, so only own code is searched.

    A candidate may give a module of its own the original's name, and import that.
    """
    packages: list[str] = []
    with suppress(*manifests.MALFORMED):
        packages += (_plain(name) for name, _ in manifests.packages_in(path, text))
    for name in originals:
        may_run = is_own and path.suffix in _CODE and name not in own_modules
        if _plain(name) in packages or (may_run and _runs(name, _COMMENT.sub("", text))):
            yield name


def is_server_code(originals: Sequence[str], path: PurePath) -> bool:
    """Of a file of the reference: whether a candidate can have it only from the original itself.

    Any visitor can save style sheets and scripts, and a framework writes a project's template.
    """
    names = {_plain(part) for part in path.with_suffix("").parts}
    is_inside = bool(names & {*map(_plain, originals)})
    return (
        is_inside
        and path.suffix == ".py"
        and not any("template" in name.split("-") for name in names)
    )


def _plain(package: str) -> str:
    return re.sub(r"[-_.]+", "-", str(package)).lower()


def _runs(name: str, text: str) -> bool:
    whole, (outer, _, last) = re.escape(name), name.rpartition(".")
    ways = [rf"""(?:^\s*(?:import|from) |\s-m |require\(['"]|\bfrom ['"]){whole}(?![\w-])"""]
    if outer:
        ways += [rf"""['"]{whole}\b""", rf"from {re.escape(outer)} import [\w, ]*\b{last}\b"]
    return last in text and bool(re.search("|".join(ways), text, re.MULTILINE))
