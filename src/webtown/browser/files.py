"""The user's files: what a task gave them, and what they have downloaded since."""

from collections.abc import Iterator, Mapping
from itertools import count
from pathlib import PurePosixPath

from webtown.base.errors import nearest
from webtown.browser.errors import ActionError


def numbered(name: str) -> Iterator[str]:
    """The names to try for a new file: `a.csv`, `a (1).csv`, and so on."""
    yield name
    path = PurePosixPath(name)
    yield from (f"{path.stem} ({number}){path.suffix}" for number in count(1))


class UserFiles:
    """Kept in memory. A name is text, and never a path of this machine."""

    def __init__(self, contents: Mapping[str, bytes] | None = None) -> None:
        self._contents = dict(contents or {})

    def names(self) -> list[str]:
        return sorted(self._contents, key=str.casefold)

    def add(self, name: str, content: bytes) -> str:
        """Returns its name in the folder, which is `a (1).csv` if `a.csv` is taken."""
        name = next(each for each in numbered(name) if each not in self._contents)
        self._contents[name] = content
        return name

    def find(self, name: str) -> str:
        """The file's own name. Agents often put a folder before it."""
        for spelling in (name, PurePosixPath(name).name):
            if spelling in self._contents:
                return spelling
        guess = nearest(name, self._contents)
        hint = f"did you mean {guess!r}?" if guess else "the folder is empty"
        raise ActionError(f"the user has no file {name[:200]!r}; {hint}")

    def read(self, name: str) -> bytes:
        return self._contents[self.find(name)]
