"""Do an action in a tab, with real mouse and key events wherever a person would make them."""

import asyncio
import mimetypes
from base64 import b64encode
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from pathlib import PurePath
from typing import Any
from urllib.parse import urljoin, urlsplit

from webtown.browser import actions, mouse
from webtown.browser.errors import ActionError
from webtown.browser.files import UserFiles
from webtown.browser.tab import STEP_MS, Tab


async def perform(tab: Tab, action: actions.Action, files: UserFiles) -> None:
    match action:
        case actions.Click(button=button, count=count):
            async with _holding(tab, action.modifiers):
                await mouse.click(tab, action, button, count)
        case actions.Hover():
            await mouse.move(tab, action)
        case actions.MouseButton(type=kind, button=button):
            await mouse.move(tab, action)
            await (mouse.press if kind == "mouse_down" else mouse.release)(tab, button)
        case actions.Drag(path=path):
            async with _holding(tab, action.modifiers):
                await mouse.drag(tab, path)
        case actions.FindMouse():
            tab.notes.append("the mouse is at x={:.0f}, y={:.0f}".format(*tab.mouse))
        case actions.Check(ref=ref, checked=wanted):
            if await tab.call("needsToggling", ref, wanted):
                await perform(tab, actions.Click(ref=ref), files)
        case actions.Focus(ref=ref):
            await tab.call("focusOn", ref)
        case actions.Fill(ref=ref, text=text):
            if await tab.call("beginFill", ref, text):
                await (tab.send("Input.insertText", text=text) if text else _press(tab, "Delete"))
        case actions.Select(ref=ref, option=option):
            await tab.call("choose", ref, option)
        case actions.Upload(ref=ref, name=str(name), base64=content):
            if content is None:
                name, content = files.find(name), b64encode(files.read(name)).decode()
            media_type = mimetypes.types_map.get(PurePath(name).suffix.lower(), "")
            await tab.call("upload", ref, name, media_type, content)
        case actions.ScrollTo(ref=ref):
            await tab.call("point", ref)
        case actions.Type(text=text):
            for character in text:
                await _press(tab, character)
        case actions.Press(key=key, ref=ref, count=count):
            if ref is not None:
                await tab.call("focusOn", ref)
            for _ in range(count):
                await _press(tab, key)
        case actions.Key(type=kind, key=key):
            await _send_keys(
                tab, (tab.keyboard.down if kind == "key_down" else tab.keyboard.up)(key)
            )
        case actions.Scroll(dx=dx, dy=dy):
            if action.ref is not None or action.x is not None:
                await mouse.move(tab, action)
            await tab.call("scrollAt", *tab.mouse, dx, dy)
        case actions.Wait() if tab.manner.realtime:
            await asyncio.sleep(STEP_MS / 1000)
        case actions.Unread(reason=reason):
            raise ActionError(reason)
        case actions.Request():
            raise ActionError("an agent that acts in this browser cannot send requests itself")
        case actions.Goto(url=url):
            await _goto(tab, url)
        case actions.Navigate(type="reload"):
            tab.expect_navigation()
            await tab.send("Page.reload")
        case actions.Navigate(type=direction):
            history = await tab.send("Page.getNavigationHistory")
            index = history["currentIndex"] + (1 if direction == "forward" else -1)
            if not 0 <= index < len(history["entries"]):
                raise ActionError(f"there is no page to go {direction} to")
            tab.expect_navigation()
            await tab.send("Page.navigateToHistoryEntry", entryId=history["entries"][index]["id"])


@asynccontextmanager
async def _holding(tab: Tab, keys: Sequence[str]) -> AsyncIterator[None]:
    if keys:
        await _send_keys(tab, tab.keyboard.down("+".join(keys)))
    try:
        yield
    finally:
        if keys:
            await _send_keys(tab, tab.keyboard.up("+".join(keys)))


async def _press(tab: Tab, chord: str) -> None:
    await _send_keys(tab, tab.keyboard.press(chord))


async def _send_keys(tab: Tab, events: list[dict[str, Any]]) -> None:
    await asyncio.gather(*(tab.send("Input.dispatchKeyEvent", **event) for event in events))


async def _goto(tab: Tab, address: str) -> None:
    try:
        url = urljoin(tab.url, address.strip())
        parts = urlsplit(url)
    except ValueError as error:
        raise ActionError(f"{address!r} is not a URL") from error
    if parts.scheme not in ("http", "https") or not parts.hostname:
        raise ActionError(f"only http and https addresses can be opened, not {address!r}")
    reply = await tab.send("Page.navigate", url=url)
    if reply.get("errorText") and not reply.get("isDownload"):
        tab.notes.append(f"{url} could not be opened")
