"""Take a case's steps against a deployment. The reference and a candidate get the same."""

import asyncio
import hashlib
import re
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from dataclasses import replace
from urllib.parse import urljoin

from webtown.browser import actions
from webtown.browser.errors import ActionError, CrashError
from webtown.browser.steps import Step, interpret
from webtown.browser.tree import Node
from webtown.rebuild.candidate.deployment import Deployment
from webtown.rebuild.cases import definitions, readings
from webtown.rebuild.cases.readings import Value
from webtown.rebuild.cases.requests import read_replies
from webtown.rebuild.cases.visitors import Visitor, Visitors
from webtown.rebuild.cases.visual import Shot

FIRST_ACTOR = "first"
_MAIL_SECONDS = 3


class Player:
    def __init__(
        self, case: definitions.Case, hostname: str, deployment: Deployment, visitors: Visitors
    ) -> None:
        self._case = case
        self._hostname = hostname
        self._origin = f"http://{hostname}"
        self._deployment = deployment
        self._new_visitor = visitors
        self._borrowed = AsyncExitStack()
        self._visitors: dict[str, Visitor] = {}
        self._captured: dict[str, str] = {}
        self._reads_cookies = any(isinstance(step, definitions.ReadCookie) for step in case.steps)

    async def take(self, step: definitions.CaseStep, *, measuring: bool = False) -> Value | Shot:
        """What the step read, if anything. `measuring` gives a shot its regions and masks."""
        match step:
            case definitions.Actor(name=name):
                await self._become(name)
            case definitions.Restart():
                await self._restart(step)
            case definitions.EmptyMailbox():
                self._deployment.mailbox.mails.clear()
            case definitions.IfThere(step=wanted):
                try:
                    await self._do(self.visitor, wanted)
                except ActionError as error:
                    if isinstance(error, CrashError):
                        raise
            case definitions.Checkpoint(regions=regions, masks=masks):
                shot = await self.visitor.shoot()
                if not measuring:
                    return shot
                boxes = [await self.visitor.box_of(target) for target in regions + masks]
                count = len(regions)
                return replace(shot, regions=(*boxes[:count],), masks=(*boxes[count:],))
            case _ if isinstance(step, definitions.Reading):
                return await self._read(step)
            case _:
                await self._do(self.visitor, step)
        return None

    async def last_look(self) -> bytes | None:
        """A screenshot of where the case stands, if the page can still give one."""
        with suppress(ActionError, TimeoutError):
            async with asyncio.timeout(2):
                if self.visitor.url != "about:blank":
                    return await self.visitor.screenshot()
        return None

    async def _restart(self, step: definitions.Restart) -> None:
        if step.fresh_data:
            await self._deployment.refresh(always=True, unseen=self._case.unseen)
        if step.later or not step.fresh_data:
            await self._deployment.restart(step.later)
        for visitor in self._visitors.values():
            await visitor.set_clock(self._deployment.now)

    async def _become(self, name: str) -> None:
        if name not in self._visitors:
            new = self._new_visitor(self._hostname, self._deployment, self._case.viewport)
            self._visitors[name] = await self._borrowed.enter_async_context(new)
        self.visitor = self._visitors[name]

    async def _do(self, visitor: Visitor, step: Step) -> None:
        page = await visitor.page() if step.target else Node(0, "page")
        action = interpret(step, page, self._captured)
        if isinstance(action, actions.Goto):
            action = actions.Goto(url=urljoin(self._origin, action.url))
        if action is None:
            return
        if self._reads_cookies:
            visitor.cookies_before = readings.sign_in_cookies(await visitor.cookies())
        try:
            await visitor.act(action)
        except ActionError as error:  # a reference number would mean nothing in a report
            named = re.sub(r"(element )?\[\d+\]", lambda _: f"the {step.target}", str(error))
            raise type(error)(named) from error

    async def _read(self, step: definitions.Reading) -> Value:
        value = readings.without_captured(await self._value_of(step), self._captured)
        value = readings.ignoring(value, self._case.generated)
        is_unordered = isinstance(step, definitions.Parallel | definitions.Race)
        return readings.in_no_order(value) if is_unordered else value

    async def _value_of(self, step: definitions.Reading) -> Value:
        visitor = self.visitor
        match step:
            case definitions.Read():
                return readings.read_element(step, await visitor.page())
            case definitions.ReadUrl():
                return readings.read_url(step, visitor.url)
            case definitions.ReadDownload():
                file = await visitor.download()
                return {"name": file.name, "sha256": hashlib.sha256(file.content).hexdigest()}
            case definitions.ReadCookie(change=change):
                now = readings.sign_in_cookies(await visitor.cookies())
                before = visitor.cookies_before
                return bool(now - before if change == "issued" else before - now)
            case definitions.ReadMail():
                return await self._read_mail(step)
            case definitions.Request():
                return (await self._send((step,)))[0]
            case definitions.Parallel(requests=requests):
                return await self._send(requests)
            case definitions.Race():
                racers = [self._visitors[name] for name in step.actors]
                await asyncio.gather(*(racer.page() for racer in racers))
                await asyncio.gather(*(self._do(racer, step.step) for racer in racers))
                return [readings.read_element(step.read, await racer.page()) for racer in racers]

    async def _send(self, requests: tuple[definitions.Request, ...]) -> list[Value]:
        proxy, seconds = self.visitor.proxy_url, self._deployment.limits.action_seconds
        return await read_replies(requests, proxy, self._origin, self._captured, seconds)

    async def _read_mail(self, step: definitions.ReadMail) -> Value:
        mail = await self._deployment.mailbox.take(step.to, _MAIL_SECONDS)
        if mail is None:
            raise ActionError("no mail was sent")
        if not step.capture:
            return [mail.subject, mail.text]
        if not (found := re.search(step.pattern, mail.text)):
            raise ActionError(f"nothing like /{step.pattern}/ in the mail")
        self._captured[step.capture] = found[1]
        return [mail.subject, mail.text] if step.reads_the_rest else None


@asynccontextmanager
async def playing(
    case: definitions.Case, hostname: str, deployment: Deployment, visitors: Visitors
) -> AsyncIterator[Player]:
    assert deployment.is_unseen == case.unseen, "refresh the deployment for this case"
    player = Player(case, hostname, deployment, visitors)
    async with player._borrowed:
        await player._become(FIRST_ACTOR)
        yield player
