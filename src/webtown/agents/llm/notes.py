"""The notes that a model writes for itself, which outlast the turns in which it wrote them."""

import re

_TAG = re.compile(r"""<note(\s+replace=["']?all["']?)?\s*>(.*?)</note>""", re.DOTALL)


class Notes:
    def __init__(self) -> None:
        self._notes: list[str] = []

    def add(self, text: str, *, replace_all: bool = False) -> None:
        if replace_all:
            self._notes.clear()
        if (note := text.strip()) and note not in self._notes:
            self._notes.append(note)

    def take_from(self, reply: str) -> str:
        """Keeps those in the reply, and returns the rest of it."""
        for replace_all, text in _TAG.findall(reply):
            self.add(text, replace_all=bool(replace_all))
        return _TAG.sub("", reply)

    @property
    def size(self) -> int:
        return len(self._listed())

    def within(self, room: int) -> str:
        """Of too many, the first and the latest."""
        text = self._listed()
        if len(text) > room:
            gap = "(Notes are left out here for lack of room. Replace them all with fewer.)"
            text = f"{text[: room // 2]}\n{gap}\n{text[-(room // 2) :]}"
        return f"Your notes:\n{text}" if text else ""

    def _listed(self) -> str:
        return "\n".join(f"- {note}" for note in self._notes)
