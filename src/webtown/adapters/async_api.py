"""`webtown.Episodes`: many episodes at once, of tasks that are named by an id or a row."""

from contextlib import AbstractAsyncContextManager, AsyncExitStack
from typing import Self

from webtown.catalog.dataset import DatasetItem
from webtown.catalog.selectors import one_task
from webtown.use.driven import DrivenEpisode
from webtown.use.episode import USUAL_SENSES, Episode, Senses
from webtown.use.episodes import open_episodes
from webtown.use.ready_task import ReadyTask


class Episodes:
    """Use it with `async with`. Each open episode has a browser, which later ones use again."""

    def __init__(self, *, realtime: bool = False) -> None:
        self._realtime = realtime
        self._open = AsyncExitStack()

    async def __aenter__(self) -> Self:
        self._pool = await self._open.enter_async_context(open_episodes(realtime=self._realtime))
        return self

    async def __aexit__(self, *_: object) -> None:
        await self._open.aclose()

    def start(
        self, task: str | DatasetItem, senses: Senses = USUAL_SENSES
    ) -> AbstractAsyncContextManager[Episode]:
        """An episode to take actions in."""
        return self._pool.start(_ready(task), senses)

    def hand_out(self, task: str | DatasetItem) -> AbstractAsyncContextManager[DrivenEpisode]:
        """An episode for an agent that drives a browser itself."""
        return self._pool.hand_out(_ready(task))


def _ready(task: str | DatasetItem) -> ReadyTask:
    return (one_task(task) if isinstance(task, str) else task).ready()
