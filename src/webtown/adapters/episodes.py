"""Many episodes at once, from one process and one event loop."""

from contextlib import AbstractAsyncContextManager, AsyncExitStack
from dataclasses import replace
from typing import Self

from webtown.catalog.dataset import DatasetItem
from webtown.catalog.registry import instantiate
from webtown.catalog.selectors import one_task
from webtown.hosting.town import open_town
from webtown.use.driven import DrivenEpisode, open_driven_episode
from webtown.use.episode import USUAL_SENSES, Episode, Senses, open_episode


class Episodes:
    """Use it with `async with`. Each open episode has a browser, which later ones use again."""

    def __init__(self, *, realtime: bool = False) -> None:
        self._realtime = realtime
        self._open = AsyncExitStack()

    async def __aenter__(self) -> Self:
        town = await self._open.enter_async_context(open_town())
        self._town = replace(town, realtime=self._realtime)
        return self

    async def __aexit__(self, *_: object) -> None:
        await self._open.aclose()

    def start(
        self, task: str | DatasetItem, senses: Senses = USUAL_SENSES
    ) -> AbstractAsyncContextManager[Episode]:
        """An episode to take actions in."""
        item = one_task(task) if isinstance(task, str) else task
        config, application = item.generate_task_config(), item.site.application
        evaluator = instantiate(config.evaluator)
        return open_episode(self._town, application, config, evaluator, item.variant, senses)

    def hand_out(self, task: str | DatasetItem) -> AbstractAsyncContextManager[DrivenEpisode]:
        """An episode for an agent that drives a browser itself."""
        item = one_task(task) if isinstance(task, str) else task
        config, application = item.generate_task_config(), item.site.application
        evaluator = instantiate(config.evaluator)
        return open_driven_episode(self._town, application, config, evaluator, item.variant)
