"""`browse compare`: a page of the copy beside the reference's, as a case would see them."""

from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager
from dataclasses import dataclass
from urllib.parse import unquote, urlsplit

from webtown.browser import actions
from webtown.browser.errors import ActionError
from webtown.browser.tree import parse_tree
from webtown.browser.window import Window
from webtown.rebuild.cases import visual
from webtown.rebuild.cases.visitors import WindowVisitor
from webtown.rebuild.workspace.gateway import policy
from webtown.rebuild.workspace.gateway.answers import Answer
from webtown.rebuild.workspace.gateway.browsers import FIRST, Browsers, View
from webtown.rebuild.workspace.gateway.tree_differences import differences

_FOLDER = "/tmp/compare"
_DIFFERENCES_SHOWN = 30
_NEW_VISITORS = (
    "note: both were new visitors. For a page behind a sign-in, sign in on both and run "
    f"`browse --as {FIRST} compare URL`"
)


@dataclass(frozen=True)
class _Seen:
    url: str
    status: int
    tree: str
    shot: visual.Shot


async def compare(
    reference: Browsers, copy: Browsers, view: View, name: str | None, path: str | None
) -> Answer:
    """With no path, of the pages that are open. With one, nobody's own page is touched."""
    visitor, url = name or FIRST, reference.url_of(path) if path else None
    as_newcomers = url is not None and name is None
    if not as_newcomers and reference.view_of(visitor) != copy.view_of(visitor):
        raise ActionError("the two browsers differ in width; `browse reset WIDTH` sets both")
    if view.has_scrollbars:
        raise ActionError("cases are judged with no scrollbars; first `browse reset desktop`")

    async def look(side: Browsers) -> _Seen:
        if url is None:
            return await _as_a_case_sees(await side.of(visitor))
        if as_newcomers:
            visit = side.newcomer(view, attended=False)
        else:
            visit = _in_a_spare_tab(await side.of(visitor))
        async with visit as window:
            await window.act(actions.Goto(url=url))
            return await _as_a_case_sees(window)

    ours = await look(reference)
    policy.raise_if_refused(ours.status, ours.tree)
    if ours.url == "about:blank":
        raise ActionError("no page of the reference is open; open one, or give a URL")
    answer = _judged(ours, await look(copy), url, view)
    if url and as_newcomers and _path_of(ours.url) != _path_of(url):
        return Answer(f"{answer.text}\n{_NEW_VISITORS}", answer.files)
    return answer


@asynccontextmanager
async def _in_a_spare_tab(window: Window) -> AsyncIterator[Window]:
    _refuse_a_dialog(window)
    own = window.tab
    spare = await window.tabs.open()
    try:
        yield window
    finally:
        if window.has_a_dialog:  # the spare tab's, which would outlive it
            await window.act(actions.Press(key="Escape"))
        await window.tabs.close(spare)
        await window.act(actions.SwitchTab(index=window.tabs.index(own)))


async def _as_a_case_sees(window: Window) -> _Seen:
    _refuse_a_dialog(window)
    await window.call("showPageAlone", True)
    try:
        shot = await WindowVisitor(window).shoot()
        tree = (await window.call("tree", True))["tree"]
    finally:
        await window.call("showPageAlone", False)
    return _Seen(window.tab.url, window.tab.status, tree, shot)


def _refuse_a_dialog(window: Window) -> None:
    if window.has_a_dialog:
        raise ActionError("a dialog is open; `open` the page on both, answer it, and `compare`")


def _judged(ours: _Seen, theirs: _Seen, asked: str | None, view: View) -> Answer:
    likeness = visual.compare(ours.shot, theirs.shot)
    changes = differences(parse_tree(ours.tree), parse_tree(theirs.tree))
    doubts = [*_doubts(ours, theirs, asked), *(["the trees differ"] if changes else [])]
    verdict = "fail" if not likeness.passes else "doubtful" if doubts else "pass"
    files = {
        "reference.png": ours.shot.png,
        "copy.png": theirs.shot.png,
        "difference.png": visual.difference_image(ours.shot.png, theirs.shot.png),
        "tree-differences.txt": "".join(f"{c}\n" for c in changes).encode(errors="replace"),
    }
    left_out = len(changes) - _DIFFERENCES_SHOWN
    lines = [
        "; ".join([f"{verdict}: SSIM {likeness.ssim:.4f} at {view}", *doubts]),
        f"reference: {ours.url} (status {ours.status})",
        f"copy: {theirs.url} (status {theirs.status})",
        f"gate: {likeness.objection or 'no objection'}",
        f"tree: {'only the reference has (-), only your copy has (+)' if changes else 'the same'}",
        *(f"  {change}" for change in changes[:_DIFFERENCES_SHOWN]),
        *([f"  and {left_out} more"] if left_out > 0 else []),
        f"saved {', '.join(f'{_FOLDER}/{name}' for name in files)}",
    ]
    return Answer("\n".join(lines), {f"{_FOLDER}/{name}": file for name, file in files.items()})


def _doubts(ours: _Seen, theirs: _Seen, asked: str | None) -> Iterator[str]:
    """Why two pictures that agree may say nothing of the page that was meant."""
    if _path_of(ours.url) != _path_of(theirs.url):
        yield "the paths differ"
    elif asked and _path_of(ours.url) != _path_of(asked):
        yield f"both were redirected, so this is {_path_of(ours.url)} and not {_path_of(asked)}"
    if ours.status != theirs.status:
        yield "the statuses differ"
    elif ours.status >= 400:
        yield f"both are error pages, with status {ours.status}"


def _path_of(url: str) -> str:
    return unquote(urlsplit(url).path).rstrip("/") or "/"
