"""Put an observation into words and a picture, leaving out what the model has just been shown."""

import re
from statistics import median_low

from webtown.agents.llm.conversation import Turn, paragraphs
from webtown.agents.llm.marks import with_marks
from webtown.agents.llm.native_tools import See
from webtown.use.page_text import tabs_in_words
from webtown.use.trajectory import Observation

_FILES_SHOWN = 20


class PageView:
    def __init__(self, see: See, *, is_native: bool) -> None:
        self._see = see
        self._is_native = is_native
        self.forget()

    def forget(self) -> None:
        """For when the turns that showed the page are dropped."""
        self._tree, self._screenshot = "", b""
        self._files: tuple[str, ...] = ()

    def turn(
        self, seen: Observation, room: int, *, with_tree: bool = True, with_picture: bool = True
    ) -> Turn:
        """`room` is for the tree."""
        lines = [f"Page: {seen.title} ({seen.url})"]
        if len(seen.tabs) > 1:
            lines += tabs_in_words(seen)
        if seen.files != self._files:
            more = " and more" if len(seen.files) > _FILES_SHOWN else ""
            names = ", ".join(map(repr, seen.files[:_FILES_SHOWN]))
            lines.append(f"The user's files: {names}{more}")
            self._files = seen.files
        tree = self._tree_of(seen, room) if with_tree and self._see != "screenshot" else ""
        png = b""
        if with_picture and seen.screenshot != self._screenshot:
            png = self.picture(seen)
        elif with_picture and self._see == "screenshot":
            lines.append("The screen looks the same as before.")
        return Turn(paragraphs("\n".join(lines), tree, f"Steps left: {seen.steps_left}."), png)

    def picture(self, seen: Observation) -> bytes:
        """Empty for a model that is shown none."""
        self._screenshot = seen.screenshot
        if self._see == "tree":
            return b""
        return with_marks(seen) if self._see == "both" and not self._is_native else seen.screenshot

    def _tree_of(self, seen: Observation, room: int) -> str:
        tree = _part_in_view(seen, room)
        if tree == self._tree:
            return "Its elements are the same as before."
        self._tree = tree
        return re.sub(r"(?m)^( *)\[(\d+)\]", r"\1[ref_\2]", tree) if self._is_native else tree


def _part_in_view(seen: Observation, room: int) -> str:
    """Of a tree that is too long, the lines around those on the screen."""
    if len(seen.tree) <= room:
        return seen.tree
    shown = {box[0] for box in seen.boxes}
    lines = re.finditer(r"^ *\[(\d+)\]", seen.tree, re.MULTILINE)
    middle = median_low([line.start() for line in lines if int(line[1]) in shown] or [0])
    start = max(0, min(middle - room // 2, len(seen.tree) - room))
    start = seen.tree.rfind("\n", 0, start) + 1
    part = seen.tree[start : start + room]
    is_last = start + room >= len(seen.tree)
    part = part if is_last else f"{part.rpartition(chr(10))[0]}\n(scroll down for more)"
    return f"(scroll up for more)\n{part}" if start else part
