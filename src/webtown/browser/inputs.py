"""Do an action in a tab, with real mouse and key events wherever a person would make them."""

import asyncio
import re
from urllib.parse import urljoin, urlsplit

from webtown.browser import actions, keystrokes, mouse, uploads
from webtown.browser.errors import ActionError
from webtown.browser.files import UserFiles
from webtown.browser.page_scripts import STEP_MS
from webtown.browser.tab import Tab

_HOST_FIRST = re.compile(
    r"(www\.[\w.-]+|([\w-]+\.)*localhost|[\w.-]+\.(com|org|net))(:\d+)?([/?]|$)"
)


async def perform(tab: Tab, action: actions.Action, files: UserFiles) -> None:
    match action:
        case actions.Click(button=button, count=count):
            async with keystrokes.holding(tab, action.modifiers):
                await mouse.click(tab, action, button, count)
        case actions.Hover():
            await mouse.move(tab, action)
            if tab.options.is_attended and tab.button == "none":
                await tab.overlay.tell("mouseMovedTo", *tab.mouse)
        case actions.MouseButton(type=kind, button=button):
            await mouse.move(tab, action)
            await (mouse.press if kind == "mouse_down" else mouse.release)(tab, button)
        case actions.Drag(path=path):
            async with keystrokes.holding(tab, action.modifiers):
                await mouse.drag(tab, path)
        case actions.Check(ref=ref, checked=wanted):
            if await tab.call("needsToggling", ref, wanted):
                await mouse.click(tab, actions.Pointing(ref=ref), "left", 1)
        case actions.Focus(ref=ref):
            await tab.call("focusOn", ref)
        case actions.Fill(ref=ref, text=text):
            await _fill(tab, ref, text)
        case actions.Select(ref=ref, option=option):
            await tab.call("choose", ref, [option] if isinstance(option, str) else option)
        case actions.Upload():
            await uploads.upload(tab, action, files)
        case actions.Type(text=text):
            await keystrokes.type_text(tab, text)
        case actions.Press(key=key, ref=ref, count=count):
            if ref is not None:
                await tab.call("focusOn", ref)
            for _ in range(count):
                await keystrokes.press(tab, key)
        case actions.Key(type=kind, key=key):
            events = (tab.keyboard.down if kind == "key_down" else tab.keyboard.up)(key)
            await keystrokes.send(tab, events)
        case actions.Scroll(dx=dx, dy=dy):
            await mouse.scroll(tab, action, dx, dy)
        case actions.ScrollTo(ref=ref):
            await tab.call("point", ref)
        case actions.Wait():
            await asyncio.sleep(STEP_MS / 1000 if tab.options.realtime else 0)
        case actions.Unread(reason=reason):
            raise ActionError(reason)
        case actions.PageRequest():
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
        case _:
            raise ActionError(f"{action.type} cannot be done here")


async def _fill(tab: Tab, ref: int, text: str) -> None:
    if not await tab.call("beginFill", ref, text):
        return
    await (tab.send("Input.insertText", text=text) if text else keystrokes.press(tab, "Delete"))


async def _goto(tab: Tab, address: str) -> None:
    address = address.strip()
    try:
        url = f"http://{address}" if _HOST_FIRST.match(address) else urljoin(tab.url, address)
        parts = urlsplit(url)
    except ValueError as error:
        raise ActionError(f"{address!r} is not a URL") from error
    if parts.scheme not in ("http", "https") or not parts.hostname:
        raise ActionError(f"only http and https addresses can be opened, not {address!r}")
    await tab.overlay.takes("dismiss")
    reply = await tab.send("Page.navigate", url=url)
    if reply.get("errorText") and not reply.get("isDownload"):
        hint = "; the sites here use http" if parts.scheme == "https" else ""
        tab.note(f"{url} could not be opened{hint}")
