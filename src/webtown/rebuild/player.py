"""Take a case's steps against a deployment. The reference and a candidate get the same."""

import asyncio
import hashlib
import re
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from urllib.parse import urljoin

from webtown.browser import actions
from webtown.browser.errors import ActionError
from webtown.browser.pool import WindowPool
from webtown.browser.steps import Step, interpret
from webtown.browser.targets import Target
from webtown.browser.tree import Node, parse_tree
from webtown.browser.window import Window
from webtown.rebuild import cases, readings
from webtown.rebuild.deployment import Deployment
from webtown.rebuild.readings import Value
from webtown.rebuild.requests import read_replies
from webtown.rebuild.visual import Box, Shot

FIRST_ACTOR = "first"
_MAIL_SECONDS = 3


async def shoot(window: Window, *, hovering: bool = False) -> Shot:
    """The mouse goes to the corner first, so that where a click left it does not show."""
    if not hovering and window.tab.mouse != (0, 0):
        await window.act(actions.Hover(x=0, y=0))
    state, words = await asyncio.gather(window.observe(), window.call("words"))
    return Shot(state.screenshot, [tuple(word) for word in words])


class _Visitor:
    def __init__(self, window: Window) -> None:
        self.window = window
        self.hovering = False
        self._page: Node | None = None
        self.cookies_before: set[str] = set()

    async def page(self) -> Node:
        if self._page is None:
            self._page = parse_tree((await self.window.observe(screenshot=False)).tree)
        return self._page

    async def act(self, action: actions.Action) -> None:
        self._page, self.hovering = None, isinstance(action, actions.Hover)
        await self.window.act(action)

    async def shoot(self) -> Shot:
        self._page = None
        return await shoot(self.window, hovering=self.hovering)

    async def box_of(self, target: Target) -> Box:
        box = await self.window.call("box", target.one_in(await self.page()).ref)
        return box["x"], box["y"], box["width"], box["height"]


class Player:
    def __init__(
        self, case: cases.Case, hostname: str, deployment: Deployment, windows: WindowPool
    ) -> None:
        self._case = case
        self._hostname = hostname
        self._origin = f"http://{hostname}"
        self._deployment = deployment
        self._windows = windows
        self._borrowed = AsyncExitStack()
        self._visitors: dict[str, _Visitor] = {}
        self._captured: dict[str, str] = {}
        self._reads_cookies = any(isinstance(step, cases.ReadCookie) for step in case.steps)

    async def take(self, step: cases.CaseStep, *, measuring: bool = False) -> Value | Shot:
        """What the step read, if anything. `measuring` gives a shot its regions and masks."""
        match step:
            case cases.Actor(name=name):
                await self._become(name)
            case cases.Restart(fresh_data=fresh):
                await (
                    self._deployment.refresh(always=True) if fresh else self._deployment.restart()
                )
            case cases.Checkpoint(regions=regions, masks=masks):
                shot = await self._visitor.shoot()
                boxes = [await self._visitor.box_of(t) for t in regions + masks if measuring]
                return Shot(
                    shot.png, shot.words, (*boxes[: len(regions)],), (*boxes[len(regions) :],)
                )
            case _ if isinstance(step, cases.Reading):
                return await self._read(step)
            case _:
                await self._do(self._visitor, step)
        return None

    async def last_look(self) -> bytes | None:
        """A screenshot of where the case stands, if the page can still give one."""
        with suppress(ActionError, TimeoutError):
            async with asyncio.timeout(2):
                if self._visitor.window.tab.url != "about:blank":
                    return (await self._visitor.window.observe()).screenshot
        return None

    async def _become(self, name: str) -> None:
        if name not in self._visitors:
            window = await self._borrowed.enter_async_context(self._windows.borrow())
            self._borrowed.callback(window.proxy.route, {})
            window.action_seconds = self._deployment.limits.action_seconds
            await window.reset({self._hostname: self._deployment.upstream}, self._case.viewport)
            self._visitors[name] = _Visitor(window)
        self._visitor = self._visitors[name]

    async def _do(self, visitor: _Visitor, step: Step) -> None:
        page = await visitor.page() if step.target else Node(0, "page")
        action = interpret(step, page, self._captured)
        if isinstance(action, actions.Goto):
            action = actions.Goto(url=urljoin(self._origin, action.url))
        if action and self._reads_cookies:
            visitor.cookies_before = readings.sign_in_cookies(await visitor.window.cookies())
        try:
            if action:
                await visitor.act(action)
        except ActionError as error:  # a reference number would mean nothing in a report
            named = re.sub(r"(element )?\[\d+\]", lambda _: f"the {step.target}", str(error))
            raise ActionError(named) from error

    async def _read(self, step: cases.Reading) -> Value:
        value = readings.without_captured(await self._value_of(step), self._captured)
        return (
            readings.in_no_order(value) if isinstance(step, cases.Parallel | cases.Race) else value
        )

    async def _value_of(self, step: cases.Reading) -> Value:
        visitor = self._visitor
        match step:
            case cases.Read():
                return readings.read_element(step, await visitor.page())
            case cases.ReadUrl():
                return readings.read_url(step, visitor.window.tab.url)
            case cases.ReadDownload():
                file = await visitor.window.downloads.take()
                return {"name": file.name, "sha256": hashlib.sha256(file.content).hexdigest()}
            case cases.ReadCookie(change=change):
                now = readings.sign_in_cookies(await visitor.window.cookies())
                before = visitor.cookies_before
                return bool(now - before if change == "issued" else before - now)
            case cases.ReadMail():
                return await self._read_mail(step)
            case cases.Request():
                return (await self._send((step,)))[0]
            case cases.Parallel(requests=requests):
                return await self._send(requests)
            case cases.Race():
                racers = [self._visitors[name] for name in step.actors]
                await asyncio.gather(*(racer.page() for racer in racers))
                await asyncio.gather(*(self._do(racer, step.step) for racer in racers))
                return [readings.read_element(step.read, await racer.page()) for racer in racers]

    async def _send(self, requests: tuple[cases.Request, ...]) -> list[Value]:
        proxy, seconds = self._visitor.window.proxy.url, self._deployment.limits.action_seconds
        return await read_replies(requests, proxy, self._origin, self._captured, seconds)

    async def _read_mail(self, step: cases.ReadMail) -> Value:
        mail = await self._deployment.mailbox.take(step.to, _MAIL_SECONDS)
        if mail is None:
            raise ActionError("no mail was sent")
        if not step.capture:
            return [mail.subject, mail.text]
        if not (found := re.search(step.pattern, mail.text)):
            raise ActionError(f"nothing like /{step.pattern}/ in the mail")
        self._captured[step.capture] = found[1]
        return None


@asynccontextmanager
async def playing(
    case: cases.Case, hostname: str, deployment: Deployment, windows: WindowPool
) -> AsyncIterator[Player]:
    player = Player(case, hostname, deployment, windows)
    async with player._borrowed:
        await player._become(FIRST_ACTOR)
        yield player
