"""An episode whose agent has its own browser, scored from the world's events and its answer."""

import asyncio
import re
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Self
from urllib.parse import urlsplit

from webtown.browser.actions import Finish, PageRequest
from webtown.browser.lent import LentBrowser, lend_browser
from webtown.browser.proxy import Upstream, loopback
from webtown.hosting.host import INBOX, AnyWorld, Served, SiteError, events_of, hostnames_of, keyed
from webtown.hosting.remote import HostError
from webtown.hosting.town import Town
from webtown.kit.world.clock import EPOCH
from webtown.use.ready_task import ReadyTask
from webtown.use.record import Ending, Record
from webtown.use.request_steps import RequestSteps


@dataclass(frozen=True)
class Handout:
    """All that such an agent gets."""

    task: str
    url: str  # the start page, for any browser on this machine
    cdp_url: str  # a Chromium that is at the start page, and can reach this world alone
    inbox_url: str
    max_steps: int  # the episode ends when its requests show that it has taken more
    today: str = str(EPOCH.date())  # the town's, which a browser's own clock does not know
    files: Path | None = None  # the user's folder: what that Chromium may upload, and its downloads


class DrivenEpisode(Record):
    """Its steps are the requests in which something happened."""

    handout: Handout
    browser: LentBrowser

    def __init__(self, task: ReadyTask, world: AnyWorld) -> None:
        super().__init__(task)
        self.ended = asyncio.Event()
        self._world = world
        self._in_turn = asyncio.Lock()
        self._request_steps = RequestSteps()
        self._add(None, [], url=task.config.start_url)

    @classmethod
    @asynccontextmanager
    async def opened(cls, town: Town, task: ReadyTask) -> AsyncIterator[Self]:
        """With a browser. Its addresses cannot be guessed, and lead nowhere afterwards."""
        application, config = task.application, task.config
        async with task.open_world(town.remote) as world:
            episode = cls(task, world)
            conditions = config.new_conditions()
            with town.host.admit({application: world}, episode.on_request, conditions) as key:
                names = hostnames_of([application])
                own = {name: f"{keyed(name, key)}:{town.port}" for name in names}
                url = urlsplit(config.start_url)._replace(netloc=own[application.hostname]).geturl()
                routes = dict.fromkeys(own.values(), Upstream(loopback(town.port)))
                async with lend_browser(routes, url, config.user_files()) as episode.browser:
                    episode.handout = Handout(
                        task=re.sub(
                            r"[\w-]+\.localhost", lambda m: own.get(m[0], m[0]), config.task
                        ),
                        url=url,
                        cdp_url=episode.browser.cdp_url,
                        inbox_url=f"http://{own[INBOX]}/",
                        max_steps=config.max_steps,
                        files=episode.browser.files.folder,
                    )
                    yield episode

    @property
    def ending(self) -> Ending | None:
        is_over = self._request_steps.used > self.config.max_steps
        return super().ending or ("out_of_steps" if is_over else None)

    async def finish(self, answer: str = "", *, impossible: bool = False) -> None:
        """It does nothing once the episode has ended."""
        answer = answer[:10_000].encode(errors="replace").decode()
        async with self._in_turn:
            if not self.ending:
                action = Finish(answer=answer, impossible=impossible)
                self._add(action, await self._new_events(), url=self.trajectory[-1][0].url)
            self.ended.set()

    async def check_for_our_faults(self) -> None:
        """Raises if the browser, a site or a remote host has failed the agent before its end."""
        if not self.ending:
            await self.browser.check()
            await events_of(self._world, self._events_seen)

    async def on_request(self, request: Served) -> None:
        async with self._in_turn:
            if self.ending:
                return
            with suppress(HostError, SiteError):  # `finish` raises it, if it lasts
                events, url = await self._new_events(), request.url[:2000]
                self._request_steps.count(request, has_events=bool(events))
                if events and not self.ending:  # what it does past its limit earns nothing
                    self._add(PageRequest(method=request.method[:20], url=url), events, url=url)
            if self.ending:
                self.ended.set()
