"""Where the sites that others have installed keep their pages, tasks and cases."""

from functools import cache
from importlib.metadata import entry_points
from importlib.util import find_spec
from pathlib import Path

GROUP = "webtown.sites"


@cache
def plugin_sources() -> dict[str, Path]:
    """The package that holds each one's record, by its path from `site-packages`."""
    found = {}
    for point in entry_points(group=GROUP):
        top, *inner = point.module.split(".")
        spec = None if top == "webtown" else find_spec(top)  # which imports nothing
        if spec and spec.submodule_search_locations:
            for root in map(Path, spec.submodule_search_locations):
                parts = inner if root.joinpath(*inner).is_dir() else inner[:-1]
                if root.joinpath(*parts).is_dir():
                    found["/".join([top, *parts])] = root.joinpath(*parts)
        elif spec and spec.origin:
            found[Path(spec.origin).name] = Path(spec.origin)
    return found


def source_in(root: Path, module: str) -> list[Path]:
    """The package under `root` that holds a module, or the module if it stands alone."""
    path = root.joinpath(*module.split("."))
    if path.is_dir():
        return [path]
    if not (file := path.with_suffix(".py")).is_file():
        return []
    return [file if path.parent == root else path.parent]
