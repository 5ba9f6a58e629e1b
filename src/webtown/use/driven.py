"""An episode whose agent has its own browser, scored from the world's events and its answer."""

import asyncio
import re
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import urlsplit

from webtown.browser.actions import Finish, Request
from webtown.browser.lent import LentBrowser, lend_browser
from webtown.browser.proxy import Upstream, loopback
from webtown.hosting.host import INBOX, AnyWorld, events_of, hostnames_of, keyed
from webtown.hosting.remote import HostError
from webtown.hosting.town import Town
from webtown.kit.application import Application
from webtown.kit.clock import EPOCH
from webtown.kit.variant import PUBLIC, Variant
from webtown.use.evaluator import Evaluator
from webtown.use.record import Record
from webtown.use.tasks import TaskConfig


@dataclass(frozen=True)
class Handout:
    """All that such an agent gets."""

    task: str
    url: str  # the start page, for any browser on this machine
    cdp_url: str  # a Chromium that is at the start page, and can reach this world alone
    inbox_url: str
    max_steps: int  # for the agent to keep to, since we cannot count its actions
    today: str = str(EPOCH.date())  # the town's, which a browser's own clock does not know
    files: Path | None = None  # the user's folder: what that Chromium may upload, and its downloads


class DrivenEpisode(Record):
    """Its steps are the requests in which something happened."""

    handout: Handout
    browser: LentBrowser

    def __init__(self, config: TaskConfig, evaluator: Evaluator, world: AnyWorld) -> None:
        super().__init__(config, evaluator)
        self.ended = asyncio.Event()
        self._world = world
        self._in_turn = asyncio.Lock()
        self._add(None, [], url=config.start_url)

    async def finish(self, answer: str = "", *, impossible: bool = False) -> None:
        """It does nothing once the episode has ended."""
        answer = answer[:10_000].encode(errors="replace").decode()
        await self._note(Finish(answer=answer, impossible=impossible), self.trajectory[-1][0].url)

    async def check_world(self) -> None:
        """Raises HostError if a remote host has failed the agent."""
        await events_of(self._world, self._events_seen)

    async def on_request(self, method: str, url: str) -> None:
        with suppress(HostError):  # `finish` raises it, if it lasts
            await self._note(Request(method=method[:20], url=url[:2000]), url[:2000])

    async def _note(self, action: Finish | Request, url: str) -> None:
        async with self._in_turn:
            if not self.ending and (
                (events := await self._new_events()) or action.type == "finish"
            ):
                self._add(action, events, url=url)
            if self.ending:
                self.ended.set()


@asynccontextmanager
async def open_driven_episode(
    town: Town,
    application: Application,
    config: TaskConfig,
    evaluator: Evaluator,
    variant: Variant = PUBLIC,
) -> AsyncIterator[DrivenEpisode]:
    """Its addresses cannot be guessed, and lead nowhere afterwards."""
    async with town.new_world(application, variant) as world:
        episode = DrivenEpisode(config, evaluator, world)
        conditions = config.new_conditions()
        with town.host.admit({application: world}, episode.on_request, conditions) as key:
            own = {name: f"{keyed(name, key)}:{town.port}" for name in hostnames_of([application])}
            url = urlsplit(config.start_url)._replace(netloc=own[application.hostname]).geturl()
            routes = dict.fromkeys(own.values(), Upstream(loopback(town.port)))
            async with lend_browser(routes, url, config.user_files()) as episode.browser:
                task = re.sub(r"[\w-]+\.localhost", lambda m: own.get(m[0], m[0]), config.task)
                episode.handout = Handout(
                    task,
                    url,
                    episode.browser.cdp_url,
                    f"http://{own[INBOX]}/",
                    config.max_steps,
                    files=episode.browser.files.folder,
                )
                yield episode
