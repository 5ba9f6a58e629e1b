"""A page's `alert`, `confirm` or `prompt`, for an agent to read and answer.

The page stands still while one is open, and can be neither drawn nor asked. So the dialog is a page
of ours, in a tab that nobody sees as one, with the page's last screenshot behind it.
"""

from base64 import b64encode
from dataclasses import dataclass
from urllib.parse import urlsplit

from webtown.browser import actions
from webtown.browser.errors import ActionError
from webtown.browser.files import UserFiles
from webtown.browser.inputs import perform
from webtown.browser.page_scripts import FOLDER, function_in
from webtown.browser.tab import Tab

_LONGEST_MESSAGE = 2000
_ANSWER = """(() => {
  const { open, returnValue } = document.querySelector("dialog");
  return open ? null : [returnValue === "yes", document.querySelector("input")?.value ?? ""];
})"""
_OF_THE_BROWSER = actions.Goto | actions.Navigate | actions.SwitchTab | actions.ChangeTabs
_ANSWER_FIRST = "a dialog is open; answer it first"


@dataclass
class Dialog:
    asker: Tab
    tab: Tab  # where it is drawn

    async def draw(self, backdrop: bytes) -> str:
        """Returns a note that says what it asks."""
        asked = self.asker.dialog or {}
        message = asked["message"][:_LONGEST_MESSAGE]
        shown = {
            "type": asked["type"],
            "host": urlsplit(asked["url"]).hostname or "This page",
            "message": message,
            "defaultPrompt": asked.get("defaultPrompt", "")[:_LONGEST_MESSAGE],
        }
        html = (FOLDER / "dialog.html").read_text(encoding="utf-8")
        await self.tab.send("Page.setDocumentContent", frameId=self.tab.target, html=html)
        await self.tab.call(function_in(FOLDER / "dialog.js"), shown, b64encode(backdrop).decode())
        self.tab.mouse = self.asker.mouse
        await self.tab.settle()
        return f"a dialog is open: {message or 'Leave this page?'}"

    async def take(self, action: actions.Action) -> bool:
        """Returns whether that has answered it, in which case the page goes on."""
        if isinstance(action, _OF_THE_BROWSER | actions.Upload):
            raise ActionError(_ANSWER_FIRST)
        await perform(self.tab, action, UserFiles())
        await self.tab.settle()
        if self.tab.overlay.orders:
            self.tab.overlay.orders.clear()
            raise ActionError(_ANSWER_FIRST)
        if (answer := await self.tab.call(_ANSWER)) is None:
            return False
        self.asker.answer_dialog(*answer)
        return True
