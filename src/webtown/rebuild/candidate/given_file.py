"""The file that the contract's `WEBTOWN_DATA` names."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from webtown.sandbox.sandbox import Mount

VARIABLE = "WEBTOWN_DATA"
FOLDER = "/input"


@dataclass(frozen=True)
class GivenFile:
    name: str
    text: Callable[[bool], str]  # given whether it is the unseen one

    def write(self, folder: Path, *, unseen: bool = False) -> Mount:
        """Alone in a new folder, with the mount that shows it read-only."""
        folder.mkdir()
        (file := folder / self.name).write_bytes(self.text(unseen).encode())
        file.chmod(0o444)
        return Mount(file, f"{FOLDER}/{self.name}")
