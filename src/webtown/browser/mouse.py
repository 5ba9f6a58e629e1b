"""Move a tab's mouse and work its buttons."""

import asyncio
from collections.abc import Sequence

from webtown.browser.actions import Pointing
from webtown.browser.cdp import Message
from webtown.browser.errors import ActionError
from webtown.browser.tab import Tab

# A page tells a drag from a click by the first few pixels, and so needs more than one move.
_MOVES_OF_A_DRAG = 4
# A page that is being left takes no questions, so this is how long it has to send its form again.
_SECONDS_TO_POST_AGAIN = 0.5
_SECONDS_FOR_A_REPLY = 15


async def move(tab: Tab, place: Pointing, *, is_dragging: bool = False) -> None:
    may_leave = is_dragging or tab.button != "none"
    (from_x, from_y), (x, y) = tab.mouse, await _point_of(tab, place, may_leave=may_leave)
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
    is_held = tab.button != "none"
    if is_held:
        await move(tab, place)
    else:
        tab.mouse = await _point_of(tab, place)
    if (tab.overlay.is_shown or place.ref is None) and await _is_for_us(tab, "click"):
        return
    # A move needs no frame here, as the press brings it along.
    moved = [] if is_held else [_send(tab, "mouseMoved")]
    if (button, count) == ("left", 2):
        await asyncio.gather(*moved, _double_click(tab))
    else:
        await asyncio.gather(*moved, *_send_clicks(tab, button, *range(1, count + 1)))
    await _after_a_button(tab)
    if button == "right" and tab.options.is_attended and await tab.ask("wasClaimed") is False:
        tab.note("this browser has no context menu; only the page got the right click")


async def _double_click(tab: Tab) -> None:
    """As on a slow network: the server has the first click, and its reply waits for the second."""
    gate, interruptions, posts = tab.options.gate, tab.interruptions, tab.posts
    with gate.shut(on_page=tab.wake):
        await asyncio.gather(*_send_clicks(tab, "left", 1))
        heard = tab.send("Runtime.evaluate", expression="0")  # by then we know if it is leaving
        heard.add_done_callback(lambda _: tab.wake())
        await tab.until(lambda: heard.done() or tab.is_loading)
        await tab.until(lambda: gate.pages > 0 or not tab.is_loading, _SECONDS_FOR_A_REPLY)
        if tab.interruptions != interruptions:
            return
        has_posted, posts, pages = tab.is_loading and tab.posts > posts, tab.posts, gate.pages
        await asyncio.gather(*_send_clicks(tab, "left", 2))
        if has_posted and await tab.until(lambda: tab.posts > posts, _SECONDS_TO_POST_AGAIN):
            await tab.until(lambda: gate.pages > pages or tab.interruptions != interruptions)


def _send_clicks(tab: Tab, button: str, *counts: int) -> list[asyncio.Future[Message]]:
    tab.button = button
    sent = [_send(tab, kind, n) for n in counts for kind in ("mousePressed", "mouseReleased")]
    tab.button = "none"
    return sent


async def press(tab: Tab, button: str) -> None:
    """The browser hands a page's own drag and drop to us, having no desktop to hand it to."""
    if await _is_for_us(tab, "down"):
        return
    await tab.send("Input.setInterceptDrags", enabled=True)
    tab.button = button
    await _send(tab, "mousePressed", 1)
    await _after_a_button(tab)


async def release(tab: Tab, button: str) -> None:
    if await _is_for_us(tab, "up"):
        return
    tab.button = button
    sent = _send_drag(tab, "drop") if tab.dragged else _send(tab, "mouseReleased", 1)
    tab.button, tab.dragged = "none", None
    await sent
    await _after_a_button(tab)


async def scroll(tab: Tab, place: Pointing, dx: float, dy: float) -> None:
    if place.ref is not None or place.x is not None:
        await move(tab, place)
    if await tab.overlay.takes("wheelOnOurs", *tab.mouse, dy):
        return
    if not await tab.call("scrollAt", *tab.mouse, dx, dy):
        tab.note("nothing under the mouse scrolls any further that way")


async def drag(tab: Tab, path: Sequence[Pointing]) -> None:
    await move(tab, path[0])
    await press(tab, "left")
    try:
        for place in path[1:]:
            await move(tab, place, is_dragging=True)
    finally:
        await release(tab, "left")


async def _point_of(tab: Tab, place: Pointing, *, may_leave: bool = False) -> tuple[float, float]:
    if place.x is not None and place.y is not None:
        screen = tab.options.viewport
        if not (may_leave or (0 <= place.x < screen.width and 0 <= place.y < screen.height)):
            size = f"{screen.width}x{screen.height}"
            raise ActionError(f"x={place.x:g}, y={place.y:g} is outside the screen of {size}")
        return place.x, place.y
    if place.ref is None:
        return tab.mouse
    point = await tab.call("point", place.ref)
    tab.overlay.is_shown = point["isOurs"]  # an element that is named is met, even under our tabs
    if not point["clear"]:
        tab.note(f"another element covers [{place.ref}], and the mouse met that")
    return point["x"], point["y"]


async def _is_for_us(tab: Tab, kind: str) -> bool:
    """Whether a popup of ours, or a scrollbar, has taken it."""
    if tab.dragged or tab.is_loading:
        return False
    return await tab.overlay.offer("mouseOnOurs", kind, *tab.mouse)


async def _after_a_button(tab: Tab) -> None:
    if not tab.is_loading:
        await tab.overlay.replace_native()


async def _send_move(tab: Tab) -> None:
    await tab.screen.drawing_until(_send(tab, "mouseMoved"))  # a page hears of one with a frame


def _send(tab: Tab, kind: str, count: int = 0) -> asyncio.Future[Message]:
    pressing = {"button": tab.button, "clickCount": count}
    return tab.send("Input.dispatchMouseEvent", type=kind, **pressing, **_state(tab))


def _send_drag(tab: Tab, kind: str) -> asyncio.Future[Message]:
    return tab.send("Input.dispatchDragEvent", type=kind, data=tab.dragged, **_state(tab))


def _state(tab: Tab) -> Message:
    return {"x": tab.mouse[0], "y": tab.mouse[1], "modifiers": tab.keyboard.modifiers}
