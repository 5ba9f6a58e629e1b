"""An episode as the tools of a model, for MCP and for Inspect. Their docstrings are for it."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Any, Protocol

from webtown.use.page_text import ENDED, page_in_words
from webtown.use.trajectory import Observation

INSTRUCTIONS = (
    "Do the errand in the web browser that these tools work. A page is a tree with a line for each"
    " element, and its number in brackets. Call `finish` when the errand is done."
)


class Stage(Protocol):
    """Both give None once the episode has ended."""

    async def look(self) -> Observation | None: ...

    async def step(self, action: object) -> Observation | None: ...


@dataclass(frozen=True)
class Tools:
    stage: Stage
    as_picture: Callable[[bytes], Any]  # a PNG as the framework wants it

    def all(self) -> list[Callable[..., Awaitable[Any]]]:
        looking = [self.observe, self.screenshot]
        return [
            *looking,
            self.click,
            self.fill,
            self.select,
            self.press,
            self.goto,
            self.act,
            self.finish,
        ]

    async def observe(self) -> str:
        """Read the errand and the current page. It costs no step."""
        seen = await self.stage.look()
        return f"Errand: {seen.task}\n\n{page_in_words(seen)}" if seen else ENDED

    async def screenshot(self) -> Any:
        """See the current page, at 1280x720. It costs no step."""
        seen = await self.stage.look()
        return self.as_picture(seen.screenshot) if seen else ENDED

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
            key: Such as Enter, ArrowDown or Control+a.
        """
        return await self._take({"type": "press", "key": key})

    async def goto(self, url: str) -> str:
        """Open an address.

        Args:
            url: A URL, or a path on the current site.
        """
        return await self._take({"type": "goto", "url": url})

    async def act(self, action: str) -> str:
        """Take any other action: scroll(0, 600), go_back(), hover('12'), tab_focus(0), tab_close(),
        keyboard_type('text'), mouse_click(x, y), drag_and_drop('3', '9') or noop().

        Args:
            action: One such call.
        """
        return await self._take(action)

    async def finish(self, answer: str = "", impossible: bool = False) -> str:
        """End the episode.

        Args:
            answer: The answer, if the errand asks for one.
            impossible: Whether the errand cannot be done.
        """
        return await self._take({"type": "finish", "answer": answer, "impossible": impossible})

    async def _take(self, action: object) -> str:
        seen = await self.stage.step(action)
        return page_in_words(seen) if seen else ENDED
