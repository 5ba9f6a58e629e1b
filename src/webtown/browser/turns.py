"""One action from start to end: the input, the page's answer, and what the browser adds."""

from contextlib import suppress
from dataclasses import dataclass

from webtown.browser import actions, uploads
from webtown.browser.downloads import Download, Downloads
from webtown.browser.errors import ActionError, ProtocolError
from webtown.browser.files import UserFiles
from webtown.browser.inputs import perform
from webtown.browser.keys import Keyboard
from webtown.browser.tab import Tab
from webtown.browser.tabs import Tabs


@dataclass(frozen=True)
class Turn:
    tabs: Tabs
    downloads: Downloads
    files: UserFiles
    notes: list[str]

    async def take(self, action: actions.Action) -> None:
        try:
            await self._do(action)
        except ActionError:
            await self._finish()  # what failed halfway may have changed the page
            raise
        await self._finish()

    async def _do(self, action: actions.Action) -> None:
        match action:
            case actions.SwitchTab(index=index):
                self.tabs.switch_to(index)
            case actions.ChangeTabs(type="new_tab"):
                tab = await self.tabs.open()
                if tab.options.is_attended:
                    await tab.overlay.tell("openAddressBar", tab.url)
            case actions.ChangeTabs(type="close_tab", index=index):
                tab = self.tabs.current if index is None else self.tabs.at(index)
                if len(self.tabs) == 1:
                    raise ActionError("the last tab cannot be closed")
                await self.tabs.close(tab)
            case _:
                await self._do_in(self.tabs.current, action)
                return
        await self.tabs.current.send("Page.bringToFront")

    async def _do_in(self, tab: Tab, action: actions.Action) -> None:
        tab.wants_a_tab, had = False, [*self.tabs]
        self.tabs.watch_for_a_new_one()
        try:
            await perform(tab, action, self.files)
            orders = [*tab.overlay.orders]
        except ProtocolError:
            if not tab.closed:  # a button may well close its own tab
                raise
            orders = []
        finally:
            tab.overlay.orders.clear()
        for order in orders:
            await self._do(order)
        if orders:
            return
        await tab.settle()
        if tab.wants_a_tab:
            await self.tabs.wait_for_a_new_one()
        if (current := self.tabs.current) is not tab:
            await current.settle()
            self._collect_notes(tab)
            if current.wants_a_download and current not in had:  # it was opened for that alone
                await self.tabs.close(current)
                tab.wants_a_download = True
            elif current not in had and _opens_behind(action) and not tab.closed:
                self.tabs.switch_to(self.tabs.index(tab))
                await tab.send("Page.bringToFront")
                tab.note(f"the link opened behind this tab, at index {current.place[0]}")
            elif current not in had:
                current.note(f"the page opened tab {current.place[0]}, which is now in front")

    async def _finish(self) -> None:
        """Our popups, the tabs and the downloads, once the page has settled."""
        tab = self.tabs.current
        is_attended = tab.options.is_attended
        await tab.overlay.replace_native("afterSettling", is_attended)
        with suppress(ProtocolError):  # in real time, the page may be moving on
            await uploads.show_chooser(tab, self.files)
            if is_attended and (len(self.tabs) > 1 or tab.overlay.is_shown):
                titles = [await _title_of(each) for each in self.tabs]
                await tab.overlay.tell("showTabs", titles, tab.place[0])
        self._collect_notes(tab)
        is_expected = tab.wants_a_download or tab.overlay.saw_a_download
        tab.wants_a_download = tab.overlay.saw_a_download = False
        if is_attended:
            self.notes.extend(
                map(self._save_download, await self.downloads.news(is_expected=is_expected))
            )

    def _collect_notes(self, tab: Tab) -> None:
        self.notes.extend(tab.notes)
        tab.notes = []

    def _save_download(self, news: Download | str) -> str:
        if isinstance(news, str):
            return news
        name = self.files.add(news.name, news.content)
        return f"downloaded {name!r} ({len(news.content):,} bytes) into the user's files"


def _opens_behind(action: actions.Action) -> bool:
    """A middle click does, and so does one with Control."""
    if not isinstance(action, actions.Click):
        return False
    held = {event["key"] for key in action.modifiers for event in Keyboard().down(key)}
    return "Shift" not in held and (action.button == "middle" or "Control" in held)


async def _title_of(tab: Tab) -> str:
    with suppress(ProtocolError):
        tab.title = (await tab.call("title"))["title"]
    return tab.title or ("New tab" if tab.url == "about:blank" else tab.url)
