"""What we draw over a page in the place of the browser's popups and bars.

Chromium draws its popups in windows of their own, which no screenshot has and which hold up our
frames. So it decides when one opens, and we close it at once and open ours in the page.
"""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Any

from pydantic import TypeAdapter

from webtown.browser import actions
from webtown.browser.cdp import Message
from webtown.browser.errors import ProtocolError
from webtown.browser.page_scripts import OUR_KEY

Order = actions.Goto | actions.SwitchTab | actions.ChangeTabs | actions.Upload
_ORDER: TypeAdapter[Order] = TypeAdapter(Order, config={"defer_build": True})
_ESCAPE = {"type": "rawKeyDown", "key": "Escape", "code": OUR_KEY, "windowsVirtualKeyCode": 27}
# A frame that is late this often, while the page answers, waits for a popup that we cannot find.
_LATE_TOO_OFTEN = 20


class Overlay:
    def __init__(
        self,
        call: Callable[..., Awaitable[Any]],
        send: Callable[..., asyncio.Future[Message]],
        note: Callable[[str], None],
    ) -> None:
        self.is_shown = False  # while it is, input is offered to it first
        self.saw_a_download = False  # a link that says `download` has been followed
        self.orders: list[actions.Action] = []  # what its buttons and the shortcuts ask for
        self._call = call
        self._send = send
        self._note = note

    async def tell(self, function: str, *arguments: object) -> Message:
        """Call one of the scripts' functions that end with `report`."""
        return self.hear(await self._call(function, *arguments))

    def hear(self, report: Message) -> Message:
        self.is_shown = report["isShown"]
        self.saw_a_download |= report.get("isDownloading", False)
        for note in report.get("notes", []):
            self._note(note)
        if "order" in report:
            self.orders.append(_ORDER.validate_python(report["order"]))
        return report

    async def takes(self, function: str, *arguments: object) -> bool:
        """Offer it some input. If it does not take it, that is for the page."""
        return self.is_shown and await self.offer(function, *arguments)

    async def offer(self, function: str, *arguments: object) -> bool:
        """As `takes`, even if nothing of ours is shown."""
        with suppress(ProtocolError):  # the page has just moved on
            return bool((await self.tell(function, *arguments))["isUsed"])
        return False

    async def replace_native(self, function: str = "afterInput", *arguments: object) -> None:
        """Put our popup in the place of the browser's, if one has opened."""
        with suppress(ProtocolError):  # the page has moved on, and its popups with it
            if (await self.tell(function, *arguments))["needsEscape"]:
                await self._send("Input.dispatchKeyEvent", **_ESCAPE)

    async def on_late_frame(self, times: int) -> None:
        """A page's script may open a popup at any time."""
        await self.replace_native("whileStalled" if times % _LATE_TOO_OFTEN else "giveUpOnPopup")
