"""Package a site's application, with every library that it needs, as a candidate."""

import shutil
from collections.abc import Iterable
from importlib import import_module, metadata
from pathlib import Path

from packaging.requirements import Requirement

from webtown.base.variant import Variant
from webtown.kit.web.application import BASE, KIT

_LIBRARIES = ("jinja2", "starlette", "uvicorn")
_SCRIPTS = Path(__file__).parent / "scripts"
_NOT_COPIED = shutil.ignore_patterns("__pycache__")


def package_application(application_path: str, variant: Variant, to: Path) -> None:
    """`to` is an empty folder. It gets the kit and the application, and no task or case."""
    module, _, name = application_path.partition(":")
    folder: Path = getattr(import_module(module), name).folder
    lib = to / "lib"
    packages = {"webtown.base": BASE, "webtown.kit": KIT, module.rpartition(".")[0]: folder}
    for package, source in packages.items():
        target = lib.joinpath(*package.split("."))
        shutil.copytree(source, target, ignore=_NOT_COPIED)
    for library in _with_requirements(_LIBRARIES):
        _copy_library(library, lib)
    shutil.copy(_SCRIPTS / "compile.sh", to)
    main = (_SCRIPTS / "main.py.txt").read_text(encoding="utf-8")
    drawn = variant.unlocked()
    (to / "main.py").write_text(
        main.format(module=module, name=name, seed=drawn.seed, key=drawn.key)
    )


def _with_requirements(names: Iterable[str]) -> list[metadata.Distribution]:
    found: dict[str, metadata.Distribution] = {}
    waiting = list(names)
    while waiting:
        library = metadata.distribution(waiting.pop())
        if found.setdefault(library.name, library) is library:
            requirements = map(Requirement, library.requires or [])
            waiting += [
                r.name for r in requirements if not r.marker or r.marker.evaluate({"extra": ""})
            ]
    return list(found.values())


def _copy_library(library: metadata.Distribution, lib: Path) -> None:
    """With its licence and metadata, but not the records of how it was installed here."""
    for file in library.files or []:
        is_local = file.name in ("RECORD", "direct_url.json") or file.suffix == ".pyc"
        if ".." not in file.parts and not is_local:
            (lib / file).parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(file.locate(), lib / file)
