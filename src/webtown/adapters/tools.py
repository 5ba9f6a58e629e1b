"""An episode as the tools of a model, for MCP and for Inspect. Their docstrings are for it."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Any, Protocol

from webtown.use.page_text import ENDED, page_in_words
from webtown.use.trajectory import Observation

INSTRUCTIONS = (
    "Do the errand in the web browser that these tools work. A page is a tree with a line for each"
    " element, and its number in brackets. Each action uses a step, and each page says how many"
    " steps are left. `observe`, `screenshot`, `zoom`, `list_files` and `read_file` use none. The"
    " user's files include what you download, and `upload_file` gives them to a page. Call"
    " `finish`, which uses a step too, when the errand is done."
)


class Stage(Protocol):
    """Both give None once the episode has ended."""

    async def look(self) -> Observation | None: ...

    async def step(self, action: object) -> Observation | None: ...


@dataclass(frozen=True)
class Tools:
    stage: Stage
    as_picture: Callable[[bytes, str], Any]  # a PNG and any text, as the framework wants them

    def all(self) -> list[Callable[..., Awaitable[Any]]]:
        return [
            self.observe,
            self.screenshot,
            self.zoom,
            self.list_files,
            self.read_file,
            self.click,
            self.fill,
            self.select,
            self.press,
            self.goto,
            self.upload_file,
            self.act,
            self.finish,
        ]

    async def observe(self) -> str:
        """Read the errand and the current page. It costs no step."""
        seen = await self.stage.look()
        return f"Errand: {seen.task}\n\n{page_in_words(seen)}" if seen else ENDED

    async def screenshot(self) -> Any:
        """See the current page, at 1280x720. It costs no step."""
        return await self._look({"type": "screenshot"})

    async def zoom(self, x0: int, y0: int, x1: int, y1: int) -> Any:
        """See a region of the screenshot enlarged. It costs no step.

        Args:
            x0: Its left edge, in pixels.
            y0: Its top edge.
            x1: Its right edge.
            y1: Its bottom edge.
        """
        return await self._look({"type": "zoom", "x0": x0, "y0": y0, "x1": x1, "y1": y1})

    async def list_files(self) -> str:
        """List the user's files, with what has been downloaded. It costs no step."""
        seen = await self.stage.step({"type": "list_files"})
        return "\n".join(seen.notes) if seen else ENDED

    async def read_file(self, name: str, page: int = 1) -> Any:
        """Read one of the user's files: text, CSV, a PDF or a picture. It costs no step.

        Args:
            name: The file's name.
            page: Which page of a PDF or of a long text, from 1.
        """
        return await self._look({"type": "read_file", "name": name, "page": page})

    async def click(self, ref: int) -> str:
        """Click an element.

        Args:
            ref: The element's number.
        """
        return await self._take({"type": "click", "ref": ref})

    async def fill(self, ref: int, text: str) -> str:
        """Replace what a field holds.

        Args:
            ref: The field's number.
            text: What it is to hold.
        """
        return await self._take({"type": "fill", "ref": ref, "text": text})

    async def select(self, ref: int, option: str) -> str:
        """Choose an option of a list.

        Args:
            ref: The list's number.
            option: The option's label.
        """
        return await self._take({"type": "select", "ref": ref, "option": option})

    async def press(self, key: str) -> str:
        """Press a key.

        Args:
            key: Such as Enter, ArrowDown or Control+a, or several with spaces between.
        """
        return await self._take({"type": "press", "key": key})

    async def goto(self, url: str) -> str:
        """Open an address.

        Args:
            url: A URL, or a path on the current site.
        """
        return await self._take({"type": "goto", "url": url})

    async def upload_file(self, ref: int, names: list[str]) -> str:
        """Give some of the user's files to a file field, or to a button that asks for a file.

        Args:
            ref: The field's or the button's number.
            names: The files' names, as `list_files` has them.
        """
        return await self._take({"type": "upload", "ref": ref, "name": names})

    async def act(self, action: str) -> str:
        """Take any other action: scroll(0, 600), go_back(), hover('12'), tab_focus(0), tab_close(),
        keyboard_type('text'), mouse_click(x, y), drag_and_drop('3', '9') or noop().

        Args:
            action: One such call.
        """
        return await self._take(action)

    async def finish(self, answer: str = "", impossible: bool = False) -> str:
        """End the episode. If the answer cannot be read, a note asks for it once more.

        Args:
            answer: The answer, if the errand asks for one.
            impossible: Whether the errand cannot be done.
        """
        return await self._take({"type": "finish", "answer": answer, "impossible": impossible})

    async def _look(self, look: object) -> Any:
        if not (seen := await self.stage.step(look)):
            return ENDED
        text = "\n".join(seen.notes)
        return self.as_picture(seen.screenshot, text) if seen.shows_look else text

    async def _take(self, action: object) -> str:
        seen = await self.stage.step(action)
        return page_in_words(seen) if seen else ENDED
