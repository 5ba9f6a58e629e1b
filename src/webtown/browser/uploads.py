"""Give files to a page: to a file field, or through the file chooser."""

import mimetypes
from base64 import b64encode
from pathlib import PurePath

from webtown.browser import actions, mouse
from webtown.browser.errors import ActionError
from webtown.browser.files import UserFiles
from webtown.browser.tab import Tab


async def upload(tab: Tab, action: actions.Upload, folder: UserFiles) -> None:
    """An element that is no file field is clicked, for the chooser that it opens."""
    files = _files_of(action, folder)
    if action.x is None and await _give(tab, action.ref, files):
        return
    if await _give(tab, None, files):
        return
    if action.ref is None and action.x is None:
        raise ActionError("no file chooser is open; name a file field, or click one first")
    await mouse.click(tab, action, "left", 1)
    await tab.settle()
    await show_chooser(tab, folder)
    if not await _give(tab, None, files):
        place = "that point" if action.ref is None else f"element [{action.ref}]"
        raise ActionError(f"{place} is no file field, and a click on it opened no file chooser")
    tab.notes = [note for note in tab.notes if "file chooser" not in note]


async def show_chooser(tab: Tab, folder: UserFiles) -> None:
    """If the page has asked for one."""
    asked, tab.chooser = tab.chooser, None
    if asked and "backendNodeId" in asked:
        tab.overlay.hear(await tab.call_on(asked["backendNodeId"], "openChooser", folder.names()))
    elif asked:
        tab.note("the page asked for access to the file system, which this browser does not give")


async def _give(tab: Tab, ref: int | None, files: list[tuple[str, str, str]]) -> bool:
    return bool((await tab.overlay.tell("upload", ref, files))["isUsed"])


def _files_of(action: actions.Upload, folder: UserFiles) -> list[tuple[str, str, str]]:
    """Each one's name, media type and content in base64."""
    names = [action.name] if isinstance(action.name, str) else action.name
    if action.base64 is None:
        contents = {name: b64encode(folder.read(name)).decode() for name in map(folder.find, names)}
    else:
        contents = {names[0]: action.base64}
    return [
        (name, mimetypes.types_map.get(PurePath(name).suffix.lower(), ""), content)
        for name, content in contents.items()
    ]
