"""Time limits that leave out the time in which webtown itself was paused.

Pages, candidates and agents are all served by our event loop. While it stands still, because the
process is stopped or something blocks it, they cannot be blamed for being slow.
"""

import asyncio
import time
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from typing import Self

_TICK_SECONDS = 0.25
_SHORTEST_PAUSE_SECONDS = 1


class Stopwatch:
    """A context manager, for use inside an event loop. A tick that comes late shows a pause."""

    def __enter__(self) -> Self:
        self._started = self._last_seen = time.monotonic()
        self._paused = 0.0
        self._tick()
        return self

    def __exit__(self, *_: object) -> None:
        self._timer.cancel()

    @property
    def paused(self) -> float:
        """In seconds, so far."""
        self._notice_a_pause()
        return self._paused

    @property
    def seconds(self) -> float:
        """Since it started, without the pauses."""
        paused = self.paused
        return self._last_seen - self._started - paused

    def _notice_a_pause(self) -> None:
        now = time.monotonic()
        if now - self._last_seen > _TICK_SECONDS + _SHORTEST_PAUSE_SECONDS:
            self._paused += now - self._last_seen - _TICK_SECONDS
        self._last_seen = now

    def _tick(self) -> None:
        self._notice_a_pause()
        self._timer = asyncio.get_running_loop().call_later(_TICK_SECONDS, self._tick)


@asynccontextmanager
async def timeout(
    seconds: float | None, progress: Callable[[], object] = lambda: None
) -> AsyncIterator[asyncio.Timeout]:
    """As `asyncio.timeout`, but a pause does not count, and it starts again on any `progress`."""
    loop = asyncio.get_running_loop()
    timer: asyncio.TimerHandle | None = None
    seen, since = progress(), 0.0

    def check(allowed: float) -> None:
        nonlocal timer, seen, since
        if progress() != seen:
            seen, since = progress(), stopwatch.seconds
        if (left := since + allowed - stopwatch.seconds) > 0:
            timer = loop.call_later(min(left, _TICK_SECONDS), check, allowed)
        else:
            limit.reschedule(loop.time())

    async with asyncio.timeout(None) as limit:
        with Stopwatch() as stopwatch:
            if seconds is not None:
                check(seconds)
            try:
                yield limit
            finally:
                if timer:
                    timer.cancel()


async def until(holds: Callable[[], object], changed: asyncio.Event, seconds: float) -> bool:
    """Wait for a condition, looking again whenever `changed` is set. False if time runs out."""
    with suppress(TimeoutError):
        async with timeout(seconds):
            while not holds():
                changed.clear()
                await changed.wait()
            return True
    return False
