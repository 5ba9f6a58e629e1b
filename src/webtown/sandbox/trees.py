"""Copy and measure folders that untrusted code has written, and may still be writing."""

import os
import shutil
import stat
from collections.abc import Iterable
from pathlib import Path

from webtown.base.temporary import run_plainly
from webtown.sandbox.limits import MB, CandidateError, Limits

_MAX_DEPTH = 64


def disarm(folder: Path) -> None:
    """What a sandbox writes belongs to whoever ran webtown, so it must keep no set-user-id bit."""
    run_plainly("chmod", "-R", "ug-s", folder)


def kilobytes_in(folders: Iterable[Path]) -> int | None:
    """None if a part has been made unreadable."""
    measured = run_plainly("du", "-sk", *folders)
    if "Permission denied" in measured.stderr:
        return None
    return sum(int(line.split()[0]) for line in measured.stdout.splitlines())


def state_of_files(folder: Path) -> str:
    """It changes with any write. SQLite makes empty files and a `-shm` when it only reads."""
    wanted = ["-type", "f", "!", "-empty", "!", "-name", "*-shm", "!", "-path", "*/.tmp/*"]
    return run_plainly("find", folder, *wanted, "-printf", r"%i %s %T@\n").stdout


class _Copier:
    """Opens everything relative to its open folder, so that no link is ever followed."""

    def __init__(self, limits: Limits) -> None:
        self.refused: list[str] = []
        self._limits = limits
        self._files = self._bytes = 0

    def copy(self, folder: int, to: Path, shown: Path) -> None:
        to.mkdir()
        for name in sorted(os.listdir(folder)):
            mode = os.stat(name, dir_fd=folder, follow_symlinks=False).st_mode
            if not stat.S_ISDIR(mode) and not stat.S_ISREG(mode):
                self.refused.append(str(shown / name))
            elif name != ".git":
                entry = os.open(name, os.O_RDONLY | os.O_NOFOLLOW | os.O_NONBLOCK, dir_fd=folder)
                try:
                    self._copy_entry(entry, to / name, shown / name)
                finally:
                    os.close(entry)

    def _copy_entry(self, entry: int, to: Path, shown: Path) -> None:
        found, limits = os.fstat(entry), self._limits
        self._files, self._bytes = self._files + 1, self._bytes + found.st_size
        if self._files > limits.tree_files or self._bytes > limits.tree_mb * MB:
            raise CandidateError(
                f"its tree is over {limits.tree_mb} MB or {limits.tree_files} files"
            )
        if len(shown.parts) > _MAX_DEPTH:
            raise CandidateError(f"its tree is more than {_MAX_DEPTH} folders deep")
        if stat.S_ISDIR(found.st_mode):
            self.copy(entry, to, shown)
        elif stat.S_ISREG(found.st_mode):
            with open(entry, "rb", closefd=False) as source, to.open("wb") as target:
                shutil.copyfileobj(source, target)
            os.utime(to, ns=(found.st_atime_ns, found.st_mtime_ns))  # build tools go by these
            to.chmod(0o755 if found.st_mode & stat.S_IXUSR else 0o644)


def copy_tree(source: Path, to: Path, limits: Limits) -> list[str]:
    """Copies files and folders, but for `.git`. Returns the links and special files left out."""
    copier, root = _Copier(limits), os.open(source, os.O_RDONLY | os.O_DIRECTORY)
    try:
        copier.copy(root, to, Path())
    except (PermissionError, FileNotFoundError, NotADirectoryError) as error:
        raise CandidateError(f"{error.filename} cannot be read: {error.strerror}") from error
    finally:
        os.close(root)
    return copier.refused
