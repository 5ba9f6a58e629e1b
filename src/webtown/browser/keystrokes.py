"""Send keys to whatever has them: one of our popups, the page, or the browser."""

import asyncio
import re
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager

from webtown.browser import shortcuts
from webtown.browser.cdp import Message
from webtown.browser.tab import Tab

_MODIFIERS = {"Control": 2, "Alt": 1, "Shift": 8}
_PIECES = re.compile(r"\s|\S{1,50}")
_MAY_OPEN_A_POPUP = {" ", "Enter", "F4", "ArrowDown", "ArrowUp"}


async def type_text(tab: Tab, text: str) -> None:
    had_a_field = await tab.ask("takesText")
    for piece in _PIECES.findall(text):
        if piece.isspace() or tab.is_loading or tab.overlay.is_shown or tab.keyboard.modifiers:
            for character in piece:
                await press(tab, character)
        else:  # a word opens no popup and is no shortcut, so its keys can go all at once
            events = [event for character in piece for event in tab.keyboard.press(character)]
            await asyncio.gather(*(_send_event(tab, event) for event in events))
        if tab.overlay.orders:  # Enter in the address bar
            return
    if text.strip() and had_a_field is False and await tab.ask("takesText") is False:
        tab.note("no field has the focus, so the keys went to the page itself")


async def press(tab: Tab, chord: str) -> None:
    if tab.is_loading:  # the key before it led to a page, and this one is for that page
        await tab.settle()
    await send(tab, tab.keyboard.press(chord))


@asynccontextmanager
async def holding(tab: Tab, keys: Sequence[str]) -> AsyncIterator[None]:
    if keys:
        await send(tab, tab.keyboard.down("+".join(keys)))
    try:
        yield
    finally:
        if keys:
            await send(tab, tab.keyboard.up("+".join(keys)))


async def send(tab: Tab, events: list[Message]) -> None:
    """The page hears of no key that was not for it, going down or coming up."""
    for event in events:
        if event["type"] == "keyUp" and event["code"] in tab.keys_kept:
            tab.keys_kept.remove(event["code"])
        elif event["type"] == "keyUp" or event["key"] in _MODIFIERS:
            await _dispatch(tab, event)
        elif await _give_to_the_page(tab, event):
            tab.keys_kept.discard(event["code"])
        else:
            tab.keys_kept.add(event["code"])


async def _give_to_the_page(tab: Tab, event: Message) -> bool:
    chord = _chord_of(event)
    is_browsers = tab.options.is_attended and shortcuts.is_known(chord)
    if is_browsers and (chord in shortcuts.RESERVED or await tab.overlay.takes("takesKeys")):
        await shortcuts.carry_out(tab, chord)
        return False
    if await tab.overlay.takes("keyOnOurs", chord):
        return False
    await _dispatch(tab, event)
    is_shortcut = tab.options.is_attended and shortcuts.looks_like_one(chord)
    if is_shortcut and await tab.ask("wasClaimed") is False:
        await shortcuts.carry_out(tab, chord)
    return True


async def _dispatch(tab: Tab, event: Message) -> None:
    await _send_event(tab, event)
    if event["key"] in _MAY_OPEN_A_POPUP and not tab.is_loading:
        await tab.overlay.replace_native()


def _send_event(tab: Tab, event: Message) -> asyncio.Future[Message]:
    return tab.send("Input.dispatchKeyEvent", **event, timestamp=tab.next_key_time())


def _chord_of(event: Message) -> str:
    """`A`, `Shift+Tab` or `Control+Shift+t`"""
    held = [name for name, bit in _MODIFIERS.items() if event["modifiers"] & bit]
    if event.get("text", "") not in ("", "\r"):
        return str(event["text"])
    return "+".join([*held, event["key"].lower() if len(event["key"]) == 1 else event["key"]])
