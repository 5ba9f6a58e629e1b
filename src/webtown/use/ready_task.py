"""A task with all that is needed to play it."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass, field, replace
from typing import Any, Self

from webtown.base.variant import Variant
from webtown.hosting.host import AnyWorld
from webtown.hosting.remote import RemoteHost
from webtown.kit.web.application import Application
from webtown.kit.world.world import Setup, World
from webtown.use.goals import Rubric
from webtown.use.tasks import Solution, TaskConfig


@dataclass(frozen=True)
class ReadyTask:
    id: str
    application: Application
    variant: Variant
    config: TaskConfig
    rubric: Rubric
    # The engine's and its sites', which a remote host must have too.
    versions: dict[str, Any] = field(default_factory=lambda: {"sites": {}}, kw_only=True)
    solution: Solution | None = None  # the oracle's, if it is known
    setup: Setup | None = None  # what `config.setup` stands for

    def new_world(self) -> World:
        """The world in which every episode of this task starts."""
        world = self.application.new_world(self.variant)
        world.salt = self.config.salt
        world.set_up(self.setup)
        return world

    @asynccontextmanager
    async def open_world(self, remote: RemoteHost | None) -> AsyncIterator[AnyWorld]:
        """That world, on the remote host if there is one."""
        if remote:
            salt, setup = self.config.salt, self.config.setup
            async with remote.world(self.application, self.variant, salt, setup) as leased:
                leased.require_versions(self.versions)
                yield leased
        else:
            with self.new_world() as world:
                yield world

    def with_config(self, **changes: Any) -> Self:
        """The same task with other settings, such as `max_steps`."""
        return replace(self, config=self.config.model_copy(update=changes))
