"""Move a tab's mouse and work its buttons."""

import asyncio
from collections.abc import Sequence

from webtown.browser.actions import Pointing
from webtown.browser.cdp import Message
from webtown.browser.tab import Tab

# A page tells a drag from a click by the first few pixels, and so needs more than one move.
_MOVES_OF_A_DRAG = 4


async def move(tab: Tab, place: Pointing) -> None:
    (from_x, from_y), (x, y) = tab.mouse, await _point_of(tab, place)
    if tab.button == "none":
        tab.mouse = (x, y)
        await _send_move(tab)
        return
    for left in reversed(range(_MOVES_OF_A_DRAG)):
        share = left / _MOVES_OF_A_DRAG
        tab.mouse = (x + (from_x - x) * share, y + (from_y - y) * share)
        if not tab.dragged:
            await _send_move(tab)
            await tab.send("Runtime.evaluate", expression="0")  # by then we have heard of a drag
        if tab.dragged:
            await _send_drag(tab, "dragEnter")
            await _send_drag(tab, "dragOver")


async def click(tab: Tab, place: Pointing, button: str, count: int) -> None:
    sent = []
    if tab.button == "none":
        tab.mouse = await _point_of(tab, place)
        sent.append(_send(tab, "mouseMoved"))  # it needs no frame, as the press brings it along
    else:
        await move(tab, place)
    kinds = ("mousePressed", "mouseReleased")
    tab.button = button
    sent += [_send(tab, kind, n) for n in range(1, count + 1) for kind in kinds]
    tab.button = "none"
    await asyncio.gather(*sent)


async def press(tab: Tab, button: str) -> None:
    """The browser hands a page's own drag and drop to us, having no desktop to hand it to."""
    await tab.send("Input.setInterceptDrags", enabled=True)
    tab.button = button
    await _send(tab, "mousePressed", 1)


async def release(tab: Tab, button: str) -> None:
    tab.button = button
    sent = _send_drag(tab, "drop") if tab.dragged else _send(tab, "mouseReleased", 1)
    tab.button, tab.dragged = "none", None
    await sent


async def drag(tab: Tab, path: Sequence[Pointing]) -> None:
    await move(tab, path[0])
    await press(tab, "left")
    try:
        for place in path[1:]:
            await move(tab, place)
    finally:
        await release(tab, "left")


async def _point_of(tab: Tab, place: Pointing) -> tuple[float, float]:
    if place.x is not None and place.y is not None:
        return place.x, place.y
    if place.ref is None:
        return tab.mouse
    point = await tab.call("point", place.ref)
    if not point["clear"]:
        tab.notes.append(f"another element covers [{place.ref}], and the mouse met that")
    return point["x"], point["y"]


async def _send_move(tab: Tab) -> None:
    await tab.screen.drawing_until(_send(tab, "mouseMoved"))  # a page hears of one with a frame


def _send(tab: Tab, kind: str, count: int = 0) -> asyncio.Future[Message]:
    pressing = {"button": tab.button, "clickCount": count}
    return tab.send("Input.dispatchMouseEvent", type=kind, **pressing, **_state(tab))


def _send_drag(tab: Tab, kind: str) -> asyncio.Future[Message]:
    return tab.send("Input.dispatchDragEvent", type=kind, data=tab.dragged, **_state(tab))


def _state(tab: Tab) -> Message:
    return {"x": tab.mouse[0], "y": tab.mouse[1], "modifiers": tab.keyboard.modifiers}
