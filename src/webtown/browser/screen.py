"""Draw a tab's frames.

Most of a browser's work is frames that nobody sees. So where it lets us, as the headless shell
does on Linux, it draws one only when we ask, and makes pixels only for a screenshot.
"""

import asyncio
import base64
from collections.abc import Awaitable, Callable
from itertools import count

from webtown.browser.cdp import Message

_BEGIN = "HeadlessExperimental.beginFrame"
_SECONDS_BETWEEN_FRAMES = 0.004
_SECONDS_UNTIL_LATE = 0.15


class Screen:
    def __init__(
        self,
        send: Callable[..., asyncio.Future[Message]],
        when_late: Callable[[int], Awaitable[None]],
        *,
        on_demand: bool,
    ) -> None:
        self._send = send
        self._when_late = when_late  # is told how often this frame has been
        self.is_on_demand = on_demand
        self._frame: asyncio.Future[Message] | None = None

    async def drawing_until(self, reply: asyncio.Future[Message]) -> Message:
        """For a command that is answered only after a frame, or a few."""
        pause = _SECONDS_BETWEEN_FRAMES
        while self.is_on_demand and not reply.done():
            await self.draw(noDisplayUpdates=True)
            await asyncio.wait([reply], timeout=pause)
            pause = min(2 * pause, 0.05)
        return await reply

    async def screenshot(self) -> bytes:
        """The viewport as a PNG."""
        while self.is_on_demand:
            reply = await self.draw(screenshot={"optimizeForSpeed": True})
            if "screenshotData" in reply:  # a new page's first frame may have no pixels
                return base64.b64decode(reply["screenshotData"])
        reply = await self._send("Page.captureScreenshot", optimizeForSpeed=True)
        return base64.b64decode(reply["data"])

    async def draw(self, **params: object) -> Message:
        """The browser takes one frame at a time, and ends one even if we no longer wait."""
        while self._frame and not self._frame.done():
            await self._end_of(self._frame)
        self._frame = self._send(_BEGIN, **params)
        return await self._end_of(self._frame)

    async def _end_of(self, frame: asyncio.Future[Message]) -> Message:
        times = count(1)
        while not (await asyncio.wait([frame], timeout=_SECONDS_UNTIL_LATE))[0]:
            await self._when_late(next(times))
        if "BeginFrameControl" in str(frame.exception()):  # a window that a page has opened
            self.is_on_demand = False
            return {}
        return frame.result()
