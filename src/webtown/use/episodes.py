"""The one way to open an episode."""

from collections.abc import AsyncIterator
from contextlib import AbstractAsyncContextManager, asynccontextmanager
from dataclasses import dataclass

from webtown.hosting.town import Town, open_town
from webtown.use.driven import DrivenEpisode
from webtown.use.episode import USUAL_SENSES, Episode, Senses
from webtown.use.ready_task import ReadyTask


@dataclass(frozen=True)
class Episodes:
    """Any number can be open at once. They share the town's server and its pool of browsers."""

    town: Town

    def start(
        self, task: ReadyTask, senses: Senses = USUAL_SENSES
    ) -> AbstractAsyncContextManager[Episode]:
        """An episode to take actions in, at its first observation."""
        return Episode.opened(self.town, task, senses)

    def hand_out(self, task: ReadyTask) -> AbstractAsyncContextManager[DrivenEpisode]:
        """An episode for an agent that drives a browser itself."""
        return DrivenEpisode.opened(self.town, task)


@asynccontextmanager
async def open_episodes(
    *, realtime: bool = False, always_local: bool = False
) -> AsyncIterator[Episodes]:
    """Their worlds are in this process, unless `WEBTOWN_URL` names a host."""
    async with open_town(realtime=realtime, always_local=always_local) as town:
        yield Episodes(town)
