"""An episode whose agent has its own browser, scored from the world's events and its answer."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass
from urllib.parse import urlsplit

from webtown.browser.actions import Finish, Request
from webtown.browser.lent import LentBrowser, lend_browser
from webtown.browser.proxy import Upstream, loopback
from webtown.hosting.host import INBOX, keyed
from webtown.hosting.town import Town
from webtown.kit.application import Application
from webtown.kit.variant import PUBLIC, Variant
from webtown.kit.world import World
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


class DrivenEpisode(Record):
    """Its steps are the requests in which something happened."""

    handout: Handout
    browser: LentBrowser

    def __init__(self, config: TaskConfig, evaluator: Evaluator, world: World) -> None:
        super().__init__(config, evaluator)
        self.ended = asyncio.Event()
        self._world = world
        self._add(None, url=config.start_url)

    def finish(self, answer: str = "", *, impossible: bool = False) -> None:
        """It does nothing once the episode has ended."""
        if not self.ending:
            finish = Finish(answer=answer[:10_000], impossible=impossible)
            self._add(finish, url=self.trajectory[-1][0].url)
            self.ended.set()

    def _on_request(self, method: str, url: str) -> None:
        if not self.ending and self._world.events(skip=self._events_seen):
            self._add(Request(method=method, url=url[:2000]), url=url[:2000])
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
    with application.new_world(variant) as world:
        episode = DrivenEpisode(config, evaluator, world)
        with town.host.admit({application: world}, episode._on_request) as key:
            site, inbox = (
                f"{keyed(name, key)}:{town.port}" for name in (application.hostname, INBOX)
            )
            url = urlsplit(config.start_url)._replace(netloc=site).geturl()
            routes = dict.fromkeys((site, inbox), Upstream(loopback(town.port)))
            async with lend_browser(routes, url) as episode.browser:
                task = config.task.replace(INBOX, inbox).replace(application.hostname, site)
                episode.handout = Handout(
                    task, url, episode.browser.cdp_url, f"http://{inbox}/", config.max_steps
                )
                yield episode
