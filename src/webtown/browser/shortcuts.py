"""The keys that work the browser itself, as in Chrome on Linux."""

import re

from webtown.browser import actions
from webtown.browser.tab import Tab


def _all(chords: str, meaning: actions.Action | str) -> dict[str, actions.Action | str]:
    return dict.fromkeys(chords.split(), meaning)


_MEANINGS = {
    **_all("Alt+ArrowLeft BrowserBack", actions.Navigate(type="back")),
    **_all("Alt+ArrowRight BrowserForward", actions.Navigate(type="forward")),
    **_all(
        "F5 Control+F5 Shift+F5 Control+r Control+Shift+r BrowserRefresh",
        actions.Navigate(type="reload"),
    ),
    **_all("Control+t Control+n", actions.ChangeTabs(type="new_tab")),
    **_all("Control+w Control+F4", actions.ChangeTabs(type="close_tab")),
    **_all("Control+Tab Control+PageDown", "next tab"),
    **_all("Control+Shift+Tab Control+PageUp", "previous tab"),
    **{f"Control+{number}": actions.SwitchTab(index=number - 1) for number in range(1, 9)},
    "Control+9": "last tab",
    **_all("Control+l Alt+d F6", "address"),
    "Control+f": "find",
    **_all("F3 Control+g", "find next"),
    **_all("Shift+F3 Control+Shift+g", "find previous"),
}
# A page can take any other for its own, but never hears of these.
RESERVED = {
    *("Control+t", "Control+n", "Control+w", "Control+F4"),
    *("Control+Tab", "Control+Shift+Tab", "Control+PageDown", "Control+PageUp"),
}
# What Chromium does inside the page: editing, and opening a control's popup.
_OF_THE_PAGE = re.compile(
    r"Control\+(Shift\+)?([abciuvxyz]|Arrow\w+|Home|End|Backspace|Delete|Insert|Enter)"
    r"|Alt\+Arrow(Down|Up)|F4"
)
_UNUSUAL = re.compile(r"(Control|Alt)\+.+|(Shift\+)?(F\d+|ContextMenu)|Browser\w+")


def is_known(chord: str) -> bool:
    return chord in _MEANINGS


def looks_like_one(chord: str) -> bool:
    return bool(_UNUSUAL.fullmatch(chord)) and not _OF_THE_PAGE.fullmatch(chord)


async def carry_out(tab: Tab, chord: str) -> None:
    meaning, (index, count) = _MEANINGS.get(chord), tab.place
    match meaning:
        case None:
            tab.note(f"{chord} is not a shortcut of this browser; only the page got the keys")
        case "next tab" | "previous tab" | "last tab":
            places = {"next tab": index + 1, "previous tab": index - 1, "last tab": -1}
            if count == 1:
                tab.note("there is no other tab")
            tab.overlay.orders.append(actions.SwitchTab(index=places[meaning] % count))
        case "address":
            await tab.overlay.tell("openAddressBar", tab.url)
        case str():
            by = {"find": 0, "find next": 1, "find previous": -1}[meaning]
            await tab.overlay.tell("openFindBar", by)
        case _:
            tab.overlay.orders.append(meaning)
