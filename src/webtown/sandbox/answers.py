"""Find what would give answers away. A sandbox covers whatever is found here.

A folder that the user mounts is searched by what its files hold, once a run. What that cannot find
is looked for by its place: copies in the system's folders, and runs that have begun since.
"""

import os
import re
import tomllib
import zipfile
from collections.abc import Collection, Iterable, Iterator
from contextlib import suppress
from functools import cache
from importlib.metadata import PathDistribution
from pathlib import Path

from webtown.base.errors import UserError
from webtown.sandbox.plugins import GROUP, plugin_sources, source_in

_HEAD_BYTES = 1 << 16
_TASK = ('"start_url"', '"evaluator"')
_ROWS = ('"task_generation_config_json"',)
_RESULTS = ('"task_id"', '"repeat"', '"attempts/')
_VERDICTS = ('"case_id"', '"passed"', '"reason"')
# A folder is known by a file that has all these words, and by another name beside it.
_FOLDERS = (
    ("run.json", ('"benchmark"', '"agent"', '"repeats"'), None),
    ("results.jsonl", _RESULTS, "attempts"),
    ("results.jsonl", _RESULTS, "report.html"),
    ("task.json", _TASK, "trajectory.json"),  # an attempt
    ("eval.json", ('"websitebench.harbor.eval"',), None),  # a verification
    ("audit.json", ('"probes"', '"exhaustive"', '"variant"'), None),
    ("task.toml", ('name = "webtown/',), None),  # for Harbor
    ("site.py", ("from webtown", "Site("), "__init__.py"),
)
_SUFFIXES = (".json", ".jsonl", ".whl", ".zip", ".tar.gz")
_PACKAGE_FOLDERS = ("lib/python*/*-packages", "*/lib/python*/*-packages")


def answers_in(mount: Path) -> list[Path]:
    """It walks the whole mount, so call it once a run. Raises if nothing would be left to see."""
    mount = mount.resolve()
    found = set(_search(str(mount), may_be_whole=False))
    if (
        mount in found
        or (mount.is_file() and _is_answer_file(mount))
        or any(_is_webtown(parent, _entries(str(parent))) for parent in mount.parents)
    ):
        cause = f"{mount} cannot be mounted: it holds answers, which the sandbox must not see."
        raise UserError(cause, "Mount a narrower folder, or move the agent elsewhere.")
    return sorted(path for path in found if found.isdisjoint(path.parents))


def answers_near(run: Path, selectors: Iterable[str]) -> list[Path]:
    """A run, the runs beside it and under `runs/`, and the selectors that are task files."""
    others = [*run.resolve().parent.glob("*/run.json"), *Path("runs").glob("*/run.json")]
    files = [Path(each) for each in selectors if os.path.isfile(each)]  # noqa: PTH113
    return [path.resolve() for path in (run, *(each.parent for each in others), *files)]


@cache
def answers_installed_in(system: Path) -> list[Path]:
    """Copies of webtown and of plug-in sites, in a folder that is too big to walk."""
    names = "webtown", *plugin_sources()
    patterns = (f"{folder}/{name}" for folder in _PACKAGE_FOLDERS for name in names)
    return [found.resolve() for pattern in patterns for found in system.glob(pattern)]


def _search(place: str, *, may_be_whole: bool = True) -> list[Path]:
    """A link is not followed: what it leads to is found in its own place, or is not mounted."""
    folder, entries = Path(place), _entries(place)
    if _is_answer_folder(folder, entries):
        return [folder]
    found = [*_plugins_in(folder, entries)]
    for name, entry in entries.items():
        if entry.is_dir(follow_symlinks=False) and name not in (".git", "__pycache__"):
            found += _search(entry.path)
        elif name.endswith(_SUFFIXES) and entry.is_file(follow_symlinks=False):
            found += filter(_is_answer_file, [folder / name])
    if not found:
        return []
    if ".git" in entries:  # its history has them too
        found.append((folder / ".git").resolve())
    # One cover for a thousand Harbor tasks: bubblewrap takes only so many.
    is_whole = may_be_whole and {folder / name for name in entries} <= {*found}
    return [folder] if is_whole else found


def _entries(place: str) -> dict[str, os.DirEntry[str]]:
    try:
        with os.scandir(place) as entries:
            return {entry.name: entry for entry in entries}
    except OSError:
        return {}


def _is_answer_folder(folder: Path, names: Collection[str]) -> bool:
    for file, words, beside in _FOLDERS:
        if file in names and (beside or file) in names and _has(_head(folder / file), words):
            return True
    return _is_webtown(folder, names) or any(
        str(folder).endswith(f"/{name}")
        and any(file.name in names for file in source.glob("[!_]*.py"))
        for name, source in plugin_sources().items()
    )


def _is_webtown(folder: Path, names: Collection[str]) -> bool:
    """Under any name. A user's own package may be called webtown too."""
    if folder.name == "webtown" and ("kit" in names or folder.parent.name.endswith("-packages")):
        return True
    return all(name in names for name in ("kit", "sites", "use", "rebuild", "__main__.py"))


def _plugins_in(folder: Path, names: Collection[str]) -> Iterator[Path]:
    """Those that a project or an installation here declares, and copies of a lone module."""
    modules = []
    if "pyproject.toml" in names and GROUP in (text := _head(folder / "pyproject.toml")):
        with suppress(tomllib.TOMLDecodeError, LookupError):
            modules += tomllib.loads(text)["project"]["entry-points"][GROUP].values()
    for name in names:
        is_about = name.endswith((".dist-info", ".egg-info"))
        if is_about and GROUP in _head(folder / name / "entry_points.txt"):
            points = PathDistribution(folder / name).entry_points.select(group=GROUP)
            modules += [point.value for point in points]
    sources = {folder / name for name in plugin_sources() if name.endswith(".py") and name in names}
    for module in modules:
        for root in (folder, folder / "src"):
            sources.update(source_in(root, module.partition(":")[0].strip()))
    for source in sources:
        yield source.resolve()
        yield from source.parent.glob(f"__pycache__/{source.stem}.*.pyc")


def _is_answer_file(file: Path) -> bool:
    if file.suffix in (".json", ".jsonl"):
        head = _head(file)
        return any(_has(head, words) for words in (_TASK, _ROWS, _RESULTS, _VERDICTS))
    if file.suffix in (".whl", ".zip"):
        with suppress(OSError, zipfile.BadZipFile, RuntimeError), zipfile.ZipFile(file) as archive:
            return any(
                "webtown/kit/" in name
                or (name.endswith("/entry_points.txt") and GROUP.encode() in archive.read(name))
                for name in archive.namelist()
            )
    packages = "|".join(re.escape(name.split("/")[0]) for name in ("webtown", *plugin_sources()))
    return bool(re.fullmatch(rf"({packages})-\d.*\.tar\.gz", file.name))  # a source distribution


def _head(file: Path) -> str:
    with suppress(OSError):
        if file.is_file():  # a pipe would never answer
            with file.open("rb") as opened:
                return opened.read(_HEAD_BYTES).decode(errors="replace")
    return ""


def _has(text: str, words: Collection[str]) -> bool:
    return all(word in text for word in words)
