"""Where the monkey begins: part of the way through a task's solution, or through a case."""

from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass, replace
from itertools import takewhile

from webtown.agents.baselines import solution_of
from webtown.audit.scope import Scope
from webtown.authoring.site import Site
from webtown.base.dice import Dice
from webtown.base.http_messages import Head
from webtown.base.temporary import private_folder
from webtown.browser.proxy import Overheard
from webtown.browser.steps import Flow, Step
from webtown.browser.tab import DESKTOP
from webtown.browser.window import Window
from webtown.catalog.dataset import drawn_item
from webtown.external.site_file import starts_like
from webtown.hosting.town import Town
from webtown.rebuild.candidate.deployment import Deployment
from webtown.rebuild.cases.definitions import Actor, ReadMail, Restart
from webtown.rebuild.cases.reference import Reference
from webtown.use.ready_task import ReadyTask


@dataclass(frozen=True)
class Start:
    source: str  # the id of a task or a case
    steps: Flow
    taken: int  # how many of them come before the monkey
    task: ReadyTask | None = None


class FromTasks:
    """For a site that is made with the kit."""

    def __init__(self, scope: Scope, town: Town) -> None:
        self._site, self._variant, self._town = scope.kit_site, scope.variant, town
        self._families = Dice("monkey", scope.seed).shuffled(self._site.families)

    def start(self, number: int, dice: Dice) -> Start:
        family = self._families[number % len(self._families)]
        item = drawn_item(self._site, family, dice.below(family.count), self._variant)
        steps = solution_of(item).steps
        return Start(item.task_id, steps, dice.between(0, len(steps)), item.ready())

    @asynccontextmanager
    async def window(self, start: Start, heard: list[Overheard]) -> AsyncIterator[Window]:
        assert start.task is not None
        town = replace(self._town, overheard=heard)
        with start.task.new_world() as world:
            async with town.visit({start.task.application: world}) as window:
                await window.start_at(self._site.url)
                yield window

    async def death(self) -> str | None:
        return None  # its server is this process


class FromCases:
    """For a site file, whose application runs in the sandbox."""

    def __init__(
        self, scope: Scope, town: Town, deployment: Deployment, avoid: Sequence[str]
    ) -> None:
        self._hostname, self._town = scope.subject.hostname, town
        self._deployment, self._avoid = deployment, avoid
        cases = scope.subject.written_cases
        self._cases = [case for case in cases if case.viewport == DESKTOP and _flow_of(case.steps)]
        self._cases = self._cases or cases

    def start(self, number: int, dice: Dice) -> Start:
        case = dice.pick(self._cases)
        steps = _flow_of(case.steps)
        # In the later half, since most cases begin by signing in.
        return Start(case.id, steps, dice.between((len(steps) + 1) // 2, len(steps)))

    @asynccontextmanager
    async def window(self, start: Start, heard: list[Overheard]) -> AsyncIterator[Window]:
        deployment = self._deployment
        await deployment.refresh()
        upstream = replace(deployment.upstream, on_request=self._check, overheard=heard)
        async with self._town.windows.borrow() as window:
            try:
                await window.reset({self._hostname: upstream}, cache=deployment.program)
                await window.start_at(f"http://{self._hostname}/")
                yield window
            finally:
                window.proxy.route({})

    async def death(self) -> str | None:
        return await self._deployment.death()

    def _check(self, request: Head) -> None:
        if starts_like(request.target, self._avoid):
            raise ConnectionRefusedError  # and the proxy drops the request
        self._deployment.upstream.on_request(request)


Starts = FromTasks | FromCases


def _flow_of(steps: Sequence[object]) -> Flow:
    """What a case's first visitor does, for as long as it needs only the browser."""
    first = takewhile(lambda step: not isinstance(step, Actor | Restart | ReadMail), steps)
    return [step for step in first if isinstance(step, Step)]


@asynccontextmanager
async def starts_on(scope: Scope, town: Town) -> AsyncIterator[Starts]:
    if isinstance(scope.site, Site):
        yield FromTasks(scope, town)
        return
    with private_folder() as folder:
        reference = Reference(scope.subject, folder, scope.settings)
        async with await reference.deployment() as deployment:
            yield FromCases(scope, town, deployment, scope.site.file.avoid)
