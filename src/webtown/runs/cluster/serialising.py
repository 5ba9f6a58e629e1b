"""A folder as a value, to send between machines."""

import os
from collections.abc import Iterable
from pathlib import Path

from webtown.base.files import write_whole

# By relative path: the content of a file and whether it can be run, or None for a folder.
PackedFolder = dict[str, tuple[bytes, bool] | None]


def pack(folder: Path) -> PackedFolder:
    """It must hold no links."""
    return {
        str(path.relative_to(folder)): (
            None if path.is_dir() else (path.read_bytes(), os.access(path, os.X_OK))
        )
        for path in sorted(folder.rglob("*"))
    }


def unpack(packed: PackedFolder, folder: Path, appended: Iterable[str] = ()) -> None:
    for name, file in packed.items():
        path = folder / name
        if Path(name).is_absolute() or ".." in Path(name).parts:
            raise ValueError(f"{name!r} leads out of the folder")
        if file is None:
            path.mkdir(parents=True, exist_ok=True)
        elif name in appended:
            with path.open("ab") as log:
                log.write(file[0])
        else:
            write_whole(path, file[0], sync=path.suffix == ".json")
            path.chmod(0o755 if file[1] else 0o644)
