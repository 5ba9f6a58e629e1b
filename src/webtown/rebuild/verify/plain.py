"""The obvious way to take a case, as a yardstick for the fast one.

Playwright acts through its own locators, keeps the page's time, and waits for `networkidle`. Only
the scripts that read a page are the fast verifier's.
"""

import asyncio
import base64
import mimetypes
import os
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, closing, suppress
from datetime import datetime, timedelta
from pathlib import Path
from typing import Any

from playwright import async_api as playwright

from webtown.base import pauses
from webtown.base.temporary import private_folder
from webtown.browser import actions, page_scripts
from webtown.browser.cdp import Message
from webtown.browser.chromium import environment_in, usual_flags
from webtown.browser.cookies import aged
from webtown.browser.downloads import Download
from webtown.browser.errors import ActionError, BrowserError
from webtown.browser.find import find_chromium
from webtown.browser.proxy import Proxy
from webtown.browser.tab import Viewport
from webtown.rebuild.candidate.deployment import Deployment
from webtown.rebuild.cases.visitors import Visitor, Visitors

_PLAYWRIGHTS_OWN = ("--headless", "--remote-debugging-pipe", "--no-startup-window")
_SLICES_OF_A_STEP = 8  # replies are awaited between them
_DOWNLOAD_SECONDS = 3
_LOOKING = f"""if (window === top) window.__webtown = (() => {{ {page_scripts.for_looking()}
  addEventListener("focusin", () => startAt(Date.now()), true);  // for the pickers
  const element = (ref) => handleOf(elementOf(nodeAt(+ref)));
  return {{ tree, words, box, point, hideType, repaint, scrollAt, element, mouseOnOurs }};
}})();"""
_MAY_REFUSE = "(e) => e.matches(':disabled, [type=radio], [type=checkbox]')"
_BY_REF = """({
  query: (root, ref) => top.__webtown.element(ref),
  queryAll: (root, ref) => [top.__webtown.element(ref)].filter((e) => e.ownerDocument == document),
})"""


class PlainVisitor(Visitor):
    def __init__(self, context: playwright.BrowserContext, proxy: Proxy) -> None:
        super().__init__()
        self.proxy_url = proxy.url
        self._proxy = proxy
        self._context = context
        self._mouse_has_moved = False
        self._open: set[playwright.Request] = set()
        self._downloads: asyncio.Queue[playwright.Download] = asyncio.Queue()
        context.on("request", lambda request: self._open.add(request))
        context.on("requestfinished", lambda request: self._open.discard(request))
        context.on("requestfailed", lambda request: self._open.discard(request))
        context.on("dialog", lambda dialog: dialog.accept())
        context.on(
            "page", lambda page: page.on("download", lambda d: self._downloads.put_nowait(d))
        )

    @property
    def url(self) -> str:
        return self._tab.url

    @property
    def has_moved_the_mouse(self) -> bool:
        return self._mouse_has_moved

    async def perform(self, action: actions.Action) -> None:
        async with self._blaming_the_page():
            await self._do(action)
            await self._wait_for_the_network()
            for _ in range(_SLICES_OF_A_STEP):
                with suppress(playwright.Error):  # a timer has navigated, or thrown
                    await self._context.clock.run_for(page_scripts.STEP_MS // _SLICES_OF_A_STEP)
                await self._wait_for_the_network()

    async def call(self, function: str, *arguments: object) -> Any:
        async with self._blaming_the_page():
            return await self._tab.evaluate(f"(all) => __webtown.{function}(...all)", arguments)

    async def screenshot(self) -> bytes:
        async with self._blaming_the_page():
            return await self._tab.screenshot(animations="disabled")

    async def cookies(self) -> list[Message]:
        return [dict(cookie) for cookie in await self._context.cookies()]

    async def download(self) -> Download:
        with suppress(TimeoutError):
            async with pauses.timeout(_DOWNLOAD_SECONDS):
                file = await self._downloads.get()
            async with self._blaming_the_page():
                return Download(file.suggested_filename, Path(await file.path()).read_bytes())
        raise ActionError("nothing was downloaded")

    async def set_clock(self, now: datetime) -> None:
        if by := now - self._proxy.now:
            self._proxy.now = now
            cookies: list[Any] = aged(await self.cookies(), by)
            async with self._blaming_the_page():
                await self._context.clock.set_system_time(now)
                await self._context.add_cookies(cookies)

    @property
    def _tab(self) -> playwright.Page:
        if not self._context.pages:
            raise ActionError("the page has crashed or closed itself")
        return self._context.pages[-1]

    async def _do(self, action: actions.Action) -> None:
        tab = self._tab
        if isinstance(action, actions.Click | actions.Hover | actions.Drag):
            self._mouse_has_moved = action != actions.Hover(
                x=0, y=0
            )  # else it goes back to the corner
        match action:
            case actions.Goto(url=url):
                try:
                    await tab.goto(url)
                except playwright.Error as error:
                    if "Download is starting" not in error.message:
                        raise
            case actions.Click(ref=int(ref), count=count):
                # A person can click what is disabled or covered, if only by its own label.
                # Playwright would wait instead.
                point = await self.call("point", ref)
                if point["isOurs"]:  # an option of a list, which Playwright cannot click
                    await self.call("mouseOnOurs", "click", point["x"], point["y"])
                    return
                locator = await self._locator(ref)
                force = not point["clear"] or await locator.evaluate(_MAY_REFUSE)
                await locator.click(force=force, click_count=count)
            case actions.Hover(ref=int(ref)):
                await (await self._locator(ref)).hover()
            case actions.Hover(x=float(x), y=float(y)):
                await tab.mouse.move(x, y)
            case actions.Drag(path=(actions.Pointing(ref=int(ref)), actions.Pointing(ref=int(to)))):
                await (await self._locator(ref)).drag_to(await self._locator(to, scrolling=False))
            case actions.Fill(ref=ref, text=text):
                await (await self._locator(ref)).fill(text)
            case actions.Select(ref=ref, option=option):
                await (field := await self._locator(ref)).focus()
                await field.select_option(option)
            case actions.Upload(ref=int(ref), name=str(name), base64=str(content)):
                kind, file = mimetypes.guess_type(name)[0] or "", base64.b64decode(content)
                field = await self._locator(ref, scrolling=False)
                await field.set_input_files({"name": name, "mimeType": kind, "buffer": file})
            case actions.Type(text=text):
                await tab.keyboard.type(text)
            case actions.Press(key=key):
                await tab.keyboard.press(key)
            case actions.Scroll(dx=dx, dy=dy):
                await self.call("scrollAt", 0, 0, dx, dy)  # a wheel may stop between two pixels
            case actions.Navigate(type=where):
                await (tab.reload() if where == "reload" else tab.go_back())
            case actions.ChangeTabs(type="new_tab"):
                await tab.context.new_page()
            case actions.ChangeTabs(type="close_tab"):
                await tab.close()
            case _:
                raise NotImplementedError(f"no case takes the action {action.type}")

    async def _locator(self, ref: int, *, scrolling: bool = True) -> playwright.Locator:
        if scrolling:
            await self.call("point", ref)  # how far a step scrolls shows in a checkpoint
        for frame in self._tab.frames[1:]:
            with suppress(playwright.Error):  # one from another origin
                if await frame.locator(f"ref={ref}").count():
                    return frame.locator(f"ref={ref}")
        return self._tab.locator(f"ref={ref}")

    async def _wait_for_the_network(self) -> None:
        """`networkidle` comes once a page, so later requests are awaited apart."""
        with suppress(TimeoutError):
            async with pauses.timeout(page_scripts.PATIENCE_SECONDS):
                while self._open:  # noqa: ASYNC110 - the obvious way
                    await asyncio.sleep(0.01)
                await self._tab.wait_for_load_state("networkidle")
        self._open.clear()

    @asynccontextmanager
    async def _blaming_the_page(self) -> AsyncIterator[None]:
        try:
            yield
        except playwright.Error as error:
            if not (self._context.browser and self._context.browser.is_connected()):
                raise BrowserError("The browser has closed.") from error
            raise ActionError(error.message.partition("\n")[0]) from error


@asynccontextmanager
async def plain_visitors() -> AsyncIterator[Visitors]:
    """Each has a new context of one browser."""

    @asynccontextmanager
    async def visitor(
        hostname: str, deployment: Deployment, viewport: Viewport
    ) -> AsyncIterator[Visitor]:
        with closing(Proxy()) as proxy:
            await proxy.start()
            proxy.route({hostname: deployment.upstream})
            proxy.now = deployment.now
            async with await browser.new_context(
                proxy={"server": proxy.url},
                viewport={"width": viewport.width, "height": viewport.height},
                timezone_id="UTC",
            ) as context:
                context.set_default_timeout(1000 * deployment.limits.action_seconds)
                await context.clock.install(time=deployment.now - timedelta(minutes=1))
                await context.clock.pause_at(deployment.now)
                await context.add_init_script(_LOOKING)
                made = PlainVisitor(context, proxy)
                await context.new_page()
                yield made

    with private_folder() as home:
        async with playwright.async_playwright() as driver:
            await driver.selectors.register("ref", _BY_REF)
            async with await _launch(driver, home) as browser:
                yield visitor


async def _launch(driver: playwright.Playwright, home: Path) -> playwright.Browser:
    settings: dict[str, Any] = {
        "executable_path": find_chromium(),
        "args": [flag for flag in usual_flags() if flag not in _PLAYWRIGHTS_OWN],
        "env": environment_in(home),
    }
    with suppress(playwright.Error):  # its own sandbox cannot run everywhere
        if os.geteuid():
            return await driver.chromium.launch(chromium_sandbox=True, **settings)
    return await driver.chromium.launch(**settings)
