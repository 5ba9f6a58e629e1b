"""Do an action in a tab, with real mouse and key events wherever a person would make them."""

import asyncio
import mimetypes
from pathlib import PurePath
from urllib.parse import urljoin, urlsplit

from webtown.browser import actions
from webtown.browser.errors import ActionError
from webtown.browser.keys import key_events
from webtown.browser.tab import Tab


async def perform(tab: Tab, action: actions.Action) -> None:
    match action:
        case actions.Click(button=button, count=count):
            x, y = await _move_mouse(tab, action)
            await asyncio.gather(
                *(
                    tab.send(
                        "Input.dispatchMouseEvent", type=kind, x=x, y=y, button=button, clickCount=n
                    )
                    for n in range(1, count + 1)
                    for kind in ("mousePressed", "mouseReleased")
                )
            )
        case actions.Hover():
            await _move_mouse(tab, action)
        case actions.Fill(ref=ref, text=text):
            if await tab.call("beginFill", ref, text):
                await (tab.send("Input.insertText", text=text) if text else _press(tab, "Delete"))
        case actions.Select(ref=ref, option=option):
            await tab.call("choose", ref, option)
        case actions.Upload(ref=ref, name=name, base64=content):
            kind = mimetypes.types_map.get(PurePath(name).suffix.lower(), "")
            await tab.call("upload", ref, name, kind, content)
        case actions.Type(text=text):
            for character in text:
                await _press(tab, character)
        case actions.Press(key=key):
            await _press(tab, key)
        case actions.Scroll(dx=dx, dy=dy):
            await tab.call("scrollAt", *tab.mouse, dx, dy)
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


async def _move_mouse(tab: Tab, action: actions.Pointing) -> tuple[float, float]:
    if action.x is not None and action.y is not None:
        tab.mouse = (action.x, action.y)
    else:
        point = await tab.call("point", action.ref)
        tab.mouse = (point["x"], point["y"])
        if not point["clear"]:
            tab.notes.append(f"another element covers [{action.ref}], and the mouse met that")
    await tab.send("Input.dispatchMouseEvent", type="mouseMoved", x=tab.mouse[0], y=tab.mouse[1])
    return tab.mouse


async def _press(tab: Tab, chord: str) -> None:
    await asyncio.gather(*(tab.send("Input.dispatchKeyEvent", **e) for e in key_events(chord)))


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
