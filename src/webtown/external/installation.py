"""Install and seed an application once, into the cache, and package it as a candidate."""

import hashlib
import json
import os
import secrets
import shutil
import subprocess
import sys
import tempfile
import warnings
from collections.abc import Mapping, Sequence
from datetime import timedelta
from functools import cached_property
from pathlib import Path

from webtown.base.cache import cache_folder
from webtown.base.errors import UserError
from webtown.base.files import digest_of_folders
from webtown.base.temporary import locking, private_folder
from webtown.external import launcher
from webtown.external.site_file import SiteFile
from webtown.kit.world.clock import EPOCH
from webtown.rebuild.candidate.build import TREE
from webtown.sandbox.sandbox import Mount, Sandbox, sandbox_named, search_path

APP = "app"
_CLOCK = Path(__file__).with_name("clock.c")
_SEEDED_AT = EPOCH - timedelta(days=2)
# The clock creeps, so an age of whole days or minutes would be read now as 1 and now as 2.
_SECONDS_AHEAD = 20
_COMMAND_SECONDS = 30 * 60
_OUTPUT_BYTES = 4000
_NOT_COPIED = (".git", "__pycache__")


class Installation:
    def __init__(self, file: SiteFile, sources: Sequence[Path]) -> None:
        self._file = file
        self._sources = sources

    @cached_property
    def digest(self) -> str:
        """Of all that makes its pages, and the same on every machine."""
        return _digest(self._recipe, self._launching, Path(launcher.__file__).read_bytes())

    def install(self) -> Path:
        """Now, and not when `folder` is first needed."""
        return self.folder

    @cached_property
    def folder(self) -> Path:
        """It is installed there, unless the cache has it whole."""
        name = f"{self._file.name}-{_digest(self._recipe, sys.version)}"
        folder = cache_folder().resolve() / "applications" / name
        if not _is_whole(folder):
            folder.parent.mkdir(parents=True, exist_ok=True)
            with locking(folder.parent, wait=True), private_folder(folder.parent) as partial:
                if not _is_whole(folder):  # or another command has just done it
                    warnings.warn(f"Installing {self._file.name} into {folder}.", stacklevel=1)
                    self._make(partial / "made")
                    shutil.rmtree(folder, ignore_errors=True)
                    (partial / "made").rename(folder)
        return folder

    @property
    def stamp(self) -> str:
        """Two seedings may differ, so each has its own recordings."""
        return str(json.loads((self.folder / "stamp.json").read_bytes())["id"])

    def package(self, to: Path) -> None:
        for part in (APP, "data"):
            shutil.copytree(self.folder / part, to / part, ignore_dangling_symlinks=True)
        if self._file.clock == "fixed":
            shutil.copy(self.folder / "clock.so", to)
        self._add_launcher(to)

    @cached_property
    def _recipe(self) -> str:
        file, contents = self._file, []
        for source in self._sources:
            for path in sorted([source, *source.rglob("*")]):
                name = path.relative_to(source.parent)
                if path.is_file() and not {*name.parts} & {*_NOT_COPIED}:
                    contents.append((name.as_posix(), _digest(path.read_bytes())))
        clock = _CLOCK.read_bytes()
        return _digest(file.install, file.seed, file.environment, file.clock, contents, clock)

    @property
    def _launching(self) -> str:
        file, is_fixed = self._file, self._file.clock == "fixed"
        given = file.model_dump(include={"seed", "start", "environment", "ready", "ready_seconds"})
        more = {
            "hostname": f"{file.name}.localhost",
            "seconds_ahead": _SECONDS_AHEAD if is_fixed else None,
            "seeded_at": f"{_SEEDED_AT.timestamp():.0f}" if is_fixed else "",
        }
        return json.dumps(given | more, indent=2)

    def _add_launcher(self, tree: Path) -> None:
        shutil.copyfile(launcher.__file__, tree / "launcher.py")
        (tree / "launcher.json").write_text(self._launching, encoding="utf-8")
        (tree / "compile.sh").write_text("cp launcher.py executable\nchmod +x executable\n")

    def _make(self, tree: Path) -> None:
        for part in (APP, "data"):
            (tree / part).mkdir(parents=True)
        if self._file.clock == "fixed":
            self._compile_clock(tree)
        copy_sources(self._sources, tree / APP)
        # The sandbox's runtimes come first, since what is installed must fit them.
        path = os.pathsep.join([search_path(), os.environ.get("PATH", "")])
        self._run(
            "install", ["sh", "-ec", self._file.install], tree / APP, os.environ | {"PATH": path}
        )
        self._add_launcher(tree)
        self._seed(tree)
        stamp = {"version": 2, "id": secrets.token_hex(8), "contents": _contents_of(tree)}
        (tree / "stamp.json").write_text(json.dumps(stamp), encoding="utf-8")

    def _compile_clock(self, tree: Path) -> None:
        if not shutil.which("cc"):
            fix = "Install gcc, or put `clock: real` in the site file."
            raise UserError("The fixed clock needs a C compiler.", fix, wrong_call=False)
        self._run("cc", ["cc", "-shared", "-fPIC", "-o", "clock.so", str(_CLOCK)], tree, os.environ)

    def _seed(self, tree: Path) -> None:
        try:
            sandbox = sandbox_named("bubblewrap")
        except UserError:  # a command that wants the sandbox has already said so
            sandbox = Sandbox("none")
        root, data = Mount(tree, TREE, True), Mount(tree / "data", "/data", True)
        with private_folder() as scratch:
            home = sandbox.path_of(Mount(scratch, "/tmp"))
            variables = {"PATH": search_path(), "HOME": home, "LANG": "C.UTF-8", "TZ": "UTC"}
            variables |= {"DATA_DIR": sandbox.path_of(data), "WEBTOWN_NOW": EPOCH.isoformat()}
            seeding = ["python3", "-I", "-S", f"{sandbox.path_of(root)}/launcher.py", "seed"]
            self._run("seed", [*sandbox.wrapper([root, data], scratch), *seeding], tree, variables)

    def _run(
        self, key: str, command: list[str], folder: Path, variables: Mapping[str, str]
    ) -> None:
        with tempfile.TemporaryFile() as output:
            try:
                status = subprocess.call(
                    command,
                    cwd=folder,
                    env=variables,
                    stdin=subprocess.DEVNULL,
                    stdout=output,
                    stderr=output,
                    timeout=_COMMAND_SECONDS,
                )
                ending = f"exited with status {status}" if status else ""
            except subprocess.TimeoutExpired:
                ending = f"did not end in {_COMMAND_SECONDS // 60} minutes"
            if ending:
                output.seek(max(0, output.tell() - _OUTPUT_BYTES))
                cause, said = f"{self._file.name}: `{key}` {ending}.", output.read()
                raise UserError(cause, wrong_call=False, output=said.decode(errors="replace"))


def copy_sources(sources: Sequence[Path], to: Path) -> None:
    to.mkdir(parents=True, exist_ok=True)
    for source in sources:
        if source.is_dir():
            shutil.copytree(source, to / source.name, ignore=shutil.ignore_patterns(*_NOT_COPIED))
        else:
            shutil.copy(source, to)


def _is_whole(folder: Path) -> bool:
    try:
        stamp = json.loads((folder / "stamp.json").read_bytes())
        return bool(stamp["contents"] == _contents_of(folder))
    except (OSError, ValueError, KeyError, TypeError):
        return False


def _contents_of(tree: Path) -> str:
    clock = [path.read_bytes() for path in tree.glob("clock.so")]
    return _digest(digest_of_folders(tree / APP, tree / "data"), clock)


def _digest(*parts: object) -> str:
    return hashlib.sha256(ascii(parts).encode()).hexdigest()[:12]
