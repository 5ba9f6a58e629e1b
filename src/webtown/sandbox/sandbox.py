"""What a sandbox can see: the system's programs, the runtimes, and the folders given to it."""

import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Literal

from webtown.base.cache import cache_folder
from webtown.base.errors import UserError, unknown
from webtown.sandbox.answers import answers_installed_in
from webtown.sandbox.plugins import plugin_sources

Kind = Literal["bubblewrap", "none"]

_PACKAGE = Path(__file__).resolve().parents[1]
_SYSTEM = ("/usr", "/bin", "/sbin", "/lib", "/lib32", "/lib64")
_SETTINGS = (
    "alternatives",
    "fonts",
    "ld.so.cache",
    "mime.types",
    "ssl/certs",
    "ssl/openssl.cnf",
    "pki/tls/certs",
)
_ETC = Path(__file__).parent / "etc"
_USER = "1000"  # as in etc/passwd
_OR_NONE = "Or pass --sandbox none to run the code with all your rights."


@dataclass(frozen=True)
class Mount:
    host: Path
    inside: str
    writable: bool = False


def base_python() -> Path:
    """This interpreter without its virtual environment."""
    return Path(getattr(sys, "_base_executable", sys.executable)).resolve()


@cache
def runtime_folders() -> dict[Path, Path]:
    """The `bin` folder of Python and of Node, each with the installation that holds it."""
    found = {base_python().parent: Path(sys.base_prefix).resolve()}
    if node := shutil.which("node"):
        programs = Path(node).resolve().parent
        is_installation = (programs.parent / "lib" / "node_modules").is_dir()
        found.setdefault(programs, programs.parent if is_installation else programs / "node")
    return found


def is_always_visible(path: Path) -> bool:
    return any(
        path.is_relative_to(top) for top in [*map(Path, _SYSTEM), *runtime_folders().values()]
    )


def search_path() -> str:
    folders = [*map(str, runtime_folders()), "/usr/local/bin", "/usr/bin", "/bin"]
    return os.pathsep.join(dict.fromkeys(folders))


@dataclass(frozen=True)
class Sandbox:
    kind: Kind = "bubblewrap"
    hidden: tuple[Path, ...] = ()  # kept out of sight even inside a folder that is mounted

    def hiding(self, *paths: Path) -> "Sandbox":
        return Sandbox(self.kind, (*self.hidden, *paths))

    def path_of(self, mount: Mount) -> str:
        return mount.inside if self.kind == "bubblewrap" else str(mount.host)

    def wrapper(
        self, mounts: Sequence[Mount], scratch: Path | None = None, seccomp: int | None = None
    ) -> list[str]:
        """The start of a command line. `scratch` is what the sandbox has for `/tmp`."""
        if self.kind == "none":
            return []
        line = [shutil.which("bwrap") or "bwrap", "--unshare-all", "--unshare-user"]
        line += ["--die-with-parent", "--new-session", "--cap-drop", "ALL"]
        line += ["--uid", _USER, "--gid", _USER, "--hostname", "sandbox"]
        if seccomp:
            line += ["--seccomp", str(seccomp)]
        line += ["--proc", "/proc", "--dev", "/dev"]
        for folder in map(Path, _SYSTEM):
            if folder.is_symlink():
                line += ["--symlink", str(folder.readlink()), str(folder)]
        for name in _SETTINGS:
            line += ["--ro-bind-try", f"/etc/{name}", f"/etc/{name}"]
        for file in sorted(_ETC.iterdir()):
            line += ["--ro-bind", str(file), f"/etc/{file.name}"]
        system = [
            Path(name) for name in _SYSTEM if Path(name).is_dir() and not Path(name).is_symlink()
        ]
        shown = [Mount(path, str(path)) for path in (*system, *runtime_folders().values())]
        temporary = [Mount(scratch, inside, True) for inside in ("/tmp", "/dev/shm") if scratch]
        line += self._layers([*shown, *temporary, *mounts])
        return [*line, "--remount-ro", "/dev", "--remount-ro", "/", "--chdir", "/", "--"]

    def check_mountable(self, path: Path) -> None:
        for secret in self._secrets():
            if path == secret or (path.is_relative_to(secret) and secret not in _private_folders()):
                cause = f"{path} cannot be mounted: the sandbox must not see {secret}."
                raise UserError(cause, "Mount a narrower folder, or move the agent elsewhere.")

    def _secrets(self) -> list[Path]:
        sources = _PACKAGE, *plugin_sources().values()
        return [
            path.resolve() for path in (*sources, cache_folder(), *_private_folders(), *self.hidden)
        ]

    def _layers(self, mounts: Iterable[Mount]) -> list[str]:
        """Outer ones first, with something empty over each secret that a mount would show."""
        layers: dict[Path, list[str]] = {}
        covers: dict[Path, Path] = {}
        secrets = self._secrets()
        for mount in mounts:
            flag = "--bind" if mount.writable else "--ro-bind"
            layers[Path(mount.inside)] = [flag, str(mount.host), mount.inside]
            source = mount.host.resolve()  # a virtual environment may be named through a link
            copies = answers_installed_in(source) if is_always_visible(source) else []
            for secret in [*secrets, *copies]:
                if secret.is_relative_to(source):
                    covers[Path(mount.inside) / secret.relative_to(source)] = secret
        folders = [cover for cover, secret in covers.items() if secret.is_dir()]
        files = [cover for cover, secret in covers.items() if secret.is_file()]
        layers |= {cover: ["--tmpfs", str(cover)] for cover in folders}
        layers |= {cover: ["--ro-bind", os.devnull, str(cover)] for cover in files}
        ordered = sorted(layers, key=lambda path: len(path.parts))
        sealed = [word for cover in folders for word in ("--remount-ro", str(cover))]
        return [word for path in ordered for word in layers[path]] + sealed


def _private_folders() -> list[Path]:
    """Hidden as a whole, though something inside them may be mounted by name.

    The reference is built in the folder for temporary files.
    """
    folders = [Path.home().resolve(), Path(tempfile.gettempdir()).resolve()]
    checkout = _PACKAGE.parents[1]
    return [*folders, checkout] if (checkout / "pyproject.toml").exists() else folders


def sandbox_named(name: str) -> Sandbox:
    """Raises if it cannot run on this machine."""
    if name not in ("bubblewrap", "none"):
        raise unknown("sandbox", name, ["bubblewrap", "none"])
    if name == "none":
        return Sandbox("none")
    if not shutil.which("bwrap"):
        fix = f"Install it, on Debian or Ubuntu with `sudo apt-get install bubblewrap`. {_OR_NONE}"
        raise UserError("bubblewrap is not installed.", fix, wrong_call=False)
    sandbox = Sandbox()
    command = [*sandbox.wrapper([]), str(base_python()), "-I", "-S", "-c", ""]
    trial = subprocess.run(command, capture_output=True, text=True, env={}, check=False)
    if trial.returncode:
        said = " ".join(trial.stderr.split()).rstrip(".")
        blocked = "setting up uid map" in said or "RTM_NEWADDR" in said
        fix = (
            "Give bwrap an AppArmor profile, as docs/sandbox.md shows."
            if blocked
            else "Allow user namespaces."
        )
        raise UserError(
            f"bubblewrap cannot run here: {said}.", f"{fix} {_OR_NONE}", wrong_call=False
        )
    return sandbox
