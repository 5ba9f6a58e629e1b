"""Carry out `browse` commands, in one browser for the reference and another for the copy."""

import json
from argparse import Namespace
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field, replace
from pathlib import PurePosixPath
from urllib.parse import urljoin

from webtown.base.http_messages import Head, Streams
from webtown.browser import actions
from webtown.browser.compound import carry_out
from webtown.browser.errors import ActionError
from webtown.browser.proxy import Upstream
from webtown.browser.tab import DESKTOP, PHONE
from webtown.browser.window import Window
from webtown.rebuild.candidate.deployment import Deployment
from webtown.rebuild.cases import visual
from webtown.rebuild.cases.requests import fetch
from webtown.rebuild.cases.visitors import WindowVisitor
from webtown.rebuild.workspace.gateway import grammar, policy

MAX_ASSET_BYTES = 32 << 20
_VIEWPORTS = {"desktop": DESKTOP, "phone": PHONE, "scrollbars": DESKTOP}
_COMPARISONS = "/tmp/compare"
_COOKIE_FACTS = ("name", "value", "path", "httpOnly", "sameSite")


@dataclass(frozen=True)
class Answer:
    text: str
    files: dict[str, bytes] = field(default_factory=dict)


class Gateway:
    """Both browsers use the site's host name, and each can reach one server alone."""

    def __init__(
        self,
        hostname: str,
        reference: Deployment,
        windows: tuple[Window, Window],
        connect_to_copy: Callable[[int], Awaitable[Streams]],
    ) -> None:
        self._hostname = hostname
        self._reference = reference
        self._original, self._copy = windows
        self._copy_port = 0
        self._assets: dict[str, str] = {}
        self._view = "desktop"
        self._upstreams = {
            # Nothing may be cached, or it could be opened as a page without passing the policy.
            self._original: replace(
                reference.upstream,
                objection=self._screen,
                reply_headers={"Cache-Control": "no-store"},
            ),
            self._copy: Upstream(lambda: connect_to_copy(self._copy_port)),
        }

    async def reset(self) -> None:
        for window, upstream in self._upstreams.items():
            routes, has_scrollbars = {self._hostname: upstream}, self._view == "scrollbars"
            await window.reset(routes, _VIEWPORTS[self._view], scrollbars=has_scrollbars)

    async def browse(self, words: list[str], file: str = "") -> Answer:
        """Raises ActionError for what is refused or cannot be done."""
        given = grammar.parse(words)
        if given.help or not given.command:
            return Answer(grammar.usage())
        if given.copy is not None:
            if not 0 < given.copy < 1 << 16:
                raise ActionError(f"{given.copy} is not a port")
            self._copy_port = given.copy
        window = self._original if given.copy is None else self._copy
        if action := self._action(given, file):
            notes = await carry_out(window, action, tree="")
            return await self._state(window, notes, with_tree=not given.quiet)
        return await self._other(window, given)

    def _action(self, given: Namespace, file: str) -> actions.Action | None:
        match given.command:
            case "open":
                return actions.Goto(url=self._absolute(given.url))
            case "click" | "hover":
                place = {"ref": given.ref} if given.y is None else {"x": given.ref, "y": given.y}
                return (actions.Click if given.command == "click" else actions.Hover)(**place)
            case "drag":
                x, y, to_x, to_y = given.x, given.y, given.to_x, given.to_y
                ends = actions.Pointing(x=x, y=y), actions.Pointing(x=to_x, y=to_y)
                return actions.Drag(path=ends)
            case "fill":
                return actions.Fill(ref=given.ref, text=given.text)
            case "select":
                return actions.Select(ref=given.ref, option=given.option)
            case "upload":
                return actions.Upload(
                    ref=given.ref, name=PurePosixPath(given.file).name, base64=file
                )
            case "type":
                return actions.Type(text=given.text)
            case "press":
                return actions.Press(key=given.key)
            case "scroll":
                return actions.Scroll(dy=given.down, dx=given.right or 0)
            case "back" | "forward" | "reload":
                return actions.Navigate(type=given.command)
            case "wait":
                return actions.Wait()
            case "tab":
                return actions.SwitchTab(index=given.index)
            case "new-tab" | "close-tab":
                return actions.ChangeTabs(type=given.command.replace("-", "_"))
        return None

    async def _other(self, window: Window, given: Namespace) -> Answer:
        match given.command:
            case "screenshot":
                return _saved(given.file, (await window.observe()).screenshot)
            case "measure":
                return _lines(await window.call("measure", given.ref))
            case "cookies":
                return _lines(
                    [{k: c.get(k) for k in _COOKIE_FACTS} for c in await window.cookies()]
                )
            case "mail":
                return _lines([vars(mail) for mail in self._reference.mailbox.mails])
            case "assets":
                return _lines(
                    [{"asset": path, "type": kind} for path, kind in self._assets.items()]
                )
            case "save":
                return _saved(given.file, await self._asset(given.asset))
            case "download":
                download = await window.downloads.take()
                return Answer(
                    f"Saved {download.name} as {given.file}", {given.file: download.content}
                )
            case "reset" | "reset-data":
                return await self._start_again(given)
            case "compare":
                return await self._compare(given.url)
        return await self._state(window, [], with_tree=True)

    async def _start_again(self, given: Namespace) -> Answer:
        if given.command == "reset-data":
            await self._reference.refresh(always=True)
        elif given.width:
            if given.width not in _VIEWPORTS:
                raise ActionError(f"the widths are {', '.join(_VIEWPORTS)}")
            self._view = given.width
        await self.reset()
        size = _VIEWPORTS[self._view]
        return Answer(f"Both browsers are new, at {size.width}×{size.height}.")

    async def _state(self, window: Window, notes: list[str], *, with_tree: bool) -> Answer:
        page = await window.observe(screenshot=False)
        if window is self._original and window.tab.status == 403 and policy.REFUSED in page.tree:
            raise ActionError(f"refused. {policy.REFUSED}")
        lines = [f"url: {page.url}", f"status: {window.tab.status}", f"title: {page.title}"]
        if len(page.tabs) > 1:
            lines += [f"tab {index}: {url}" for index, url in enumerate(page.tabs)]
        lines += [f"note: {note}" for note in notes]
        return Answer("\n".join([*lines, page.tree] if with_tree else lines))

    async def _asset(self, name: str) -> bytes:
        kind, _, ref = name.partition(":")
        if kind == "drawing" and ref.isdecimal():
            return str(await self._original.call("drawing", int(ref))).encode(errors="replace")
        url = self._absolute(name)
        if url.startswith(self._absolute("/")):
            reply = await fetch(self._original.proxy.url, url, None, MAX_ASSET_BYTES)
            if reply.status_code == 404:
                raise ActionError(f"the reference has no {name}; see `browse assets`")
            if reply.is_success and policy.is_media(reply.headers.get("Content-Type", "")):
                return reply.content
        raise ActionError(f"refused. {policy.REFUSED}")

    async def _compare(self, url: str | None) -> Answer:
        """With a URL both are new visitors, as in a case; without, each stays where it is."""
        if not self._copy_port:
            raise ActionError("say where your server is: browse --copy PORT compare")
        if self._view == "scrollbars":
            raise ActionError("cases are judged with no scrollbars; first `browse reset desktop`")
        if url:
            await self.reset()
            for window in self._upstreams:
                await window.act(actions.Goto(url=self._absolute(url)))
        ours, theirs = [await _as_a_case_sees(w) for w in (self._original, self._copy)]
        likeness = visual.compare(ours, theirs)
        difference = visual.difference_image(ours.png, theirs.png)
        images = {"reference": ours.png, "copy": theirs.png, "difference": difference}
        files = {f"{_COMPARISONS}/{name}.png": png for name, png in images.items()}
        lines = [
            f"{'pass' if likeness.passes else 'fail'}: SSIM {likeness.ssim:.4f}",
            f"gate: {likeness.objection or 'no objection'}",
            f"saved {', '.join(files)}",
        ]
        return Answer("\n".join(lines), files)

    def _screen(self, request: Head, reply: Head) -> str | None:
        if reply.status == 200 and policy.is_media(content_type := reply.get("content-type")):
            self._assets[request.target] = content_type
        return policy.objection(request, reply)

    def _absolute(self, url: str) -> str:
        try:
            return urljoin(f"http://{self._hostname}/", url.strip())
        except ValueError as error:
            raise ActionError(f"{url!r} is not a URL") from error


async def _as_a_case_sees(window: Window) -> visual.Shot:
    if window.has_a_dialog:
        raise ActionError("a dialog is open; answer it first")
    await window.call("showPageAlone", True)
    try:
        return await WindowVisitor(window).shoot()
    finally:
        await window.call("showPageAlone", False)


def _saved(path: str, content: bytes) -> Answer:
    return Answer(f"Saved {path}", {path: content})


def _lines(rows: list[dict[str, object]]) -> Answer:
    return Answer("\n".join(json.dumps(row, ensure_ascii=False) for row in rows) or "None yet.")
