"""Carry out each `browse` command, on the reference or on the copy."""

from argparse import Namespace
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, replace

from webtown.base.http_messages import Head, Streams
from webtown.browser.compound import carry_out
from webtown.browser.errors import ActionError
from webtown.browser.proxy import Upstream
from webtown.browser.window import Window
from webtown.kit.world.clock import EPOCH
from webtown.rebuild.candidate.deployment import Deployment
from webtown.rebuild.candidate.mailbox import Mailbox
from webtown.rebuild.workspace.gateway import clock, grammar, policy
from webtown.rebuild.workspace.gateway.answers import Answer, listed, saved
from webtown.rebuild.workspace.gateway.assets import Assets, content_of
from webtown.rebuild.workspace.gateway.browsers import FIRST, Browsers, view_named
from webtown.rebuild.workspace.gateway.comparison import compare
from webtown.rebuild.workspace.gateway.page_actions import action_of

_COOKIE_FACTS = ("name", "value", "path", "httpOnly", "sameSite")
_AFTER_WAITING = (
    "The reference has restarted then; open pages were not reloaded. To compare, restart your own "
    "server with that value. A bare `browse reset` takes the clock and the data back to the start."
)


@dataclass(frozen=True)
class Copy:
    """The agent's own server, while it is being built."""

    connect: Callable[[int], Awaitable[Streams]]  # to a port
    mailbox: Mailbox | None = None  # None where we cannot serve it a mail endpoint


class Gateway:
    """Every browser uses the site's host name, and can reach one of the two servers alone."""

    def __init__(self, hostname: str, reference: Deployment, copy: Copy) -> None:
        self._reference = reference
        self._copy = copy
        self._copy_port = 0
        self._assets = Assets()
        # Nothing may be cached, or it could be opened as a page without passing the policy.
        screened = replace(
            reference.upstream, objection=self._screen, reply_headers={"Cache-Control": "no-store"}
        )
        self._on_reference = Browsers(hostname, screened, lambda: reference.now)
        own = Upstream(lambda: copy.connect(self._copy_port))
        self._on_copy = Browsers(hostname, own, lambda: reference.now)
        self._both = self._on_reference, self._on_copy

    async def start(self) -> None:
        """So that a browser that cannot start is found before the agent's time runs."""
        await self._on_reference.of(FIRST)

    async def aclose(self) -> None:
        try:
            await self._on_copy.aclose()
        finally:
            await self._on_reference.aclose()

    async def browse(self, words: list[str], file: str = "") -> Answer:
        """Raises ActionError for what is refused or cannot be done."""
        given = grammar.parse(words)
        if given.help or not given.command:
            return Answer(grammar.usage())
        self._copy_port = given.copy or self._copy_port
        side, name = self._on_copy if given.copy else self._on_reference, given.visitor or FIRST
        match given.command:
            case "mail":
                return self._mail(side)
            case "assets":
                return listed({"asset": k, "type": v} for k, v in self._assets.types.items())
            case "save":
                window = await self._on_reference.of(name)
                return saved(given.file, await content_of(given.asset, window, self._on_reference))
            case "time":
                return Answer(clock.time_of(self._reference))
            case "wait" if given.days is not None:
                return await self._wait(side, f"{given.days} {given.unit or ''}".strip())
            case "reset":
                return await self._reset(given, name)
            case "reset-data":
                return await self._reset_data(side)
            case "compare" if not self._copy_port:
                raise ActionError("say where your server is: browse --copy PORT compare")
            case "compare":
                return await compare(*self._both, side.view_of(name), given.visitor, given.url)
        return await self._in_a_browser(side, await side.of(name), given, file)

    async def _in_a_browser(
        self, side: Browsers, window: Window, given: Namespace, file: str
    ) -> Answer:
        if action := action_of(given, file, side.url_of):
            notes = await carry_out(window, action, tree="")
            return await _state(window, notes, with_tree=not given.quiet)
        match given.command:
            case "screenshot":
                return saved(given.file, (await window.observe()).screenshot)
            case "measure":
                return listed(await window.call("measure", given.ref))
            case "cookies":
                return listed({k: c.get(k) for k in _COOKIE_FACTS} for c in await window.cookies())
            case "download":
                got = await window.downloads.take()
                return Answer(f"Saved {got.name} as {given.file}", {given.file: got.content})
        return await _state(window, [], with_tree=True)

    def _mail(self, side: Browsers) -> Answer:
        mailbox = self._copy.mailbox if side is self._on_copy else self._reference.mailbox
        if mailbox is None:
            raise ActionError("your copy has no mail endpoint in this harness until it is verified")
        return listed(map(vars, mailbox.mails))

    async def _wait(self, side: Browsers, duration: str) -> Answer:
        if side is self._on_copy:
            raise ActionError("wait without --copy, then restart your server with that WEBTOWN_NOW")
        await clock.advance(self._reference, self._both, clock.duration_in(duration))
        return Answer(f"{clock.time_of(self._reference)}\n{_AFTER_WAITING}")

    async def _reset(self, given: Namespace, name: str) -> Answer:
        if self._reference.now != EPOCH and not (given.width or given.visitor or given.copy):
            return await self._reset_data(self._on_reference)
        view = view_named(given.width) if given.width else None
        await self._on_copy.forget(name, view)
        if given.copy:
            return Answer(f"A new visitor on your copy, at {self._on_copy.view_of(name)}.")
        await self._on_reference.forget(name, view)
        return Answer(f"A new visitor on both sides, at {self._on_reference.view_of(name)}.")

    async def _reset_data(self, side: Browsers) -> Answer:
        if side is self._on_copy:
            raise ActionError("to reset your copy's data, start it again on an empty DATA_DIR")
        for browsers in self._both:
            await browsers.forget_all()
        await self._reference.refresh(always=True)
        return Answer("The reference's data and clock are as at the start. Every visitor is new.")

    def _screen(self, request: Head, reply: Head) -> str | None:
        self._assets.note(request, reply)
        return policy.objection(request, reply)


async def _state(window: Window, notes: list[str], *, with_tree: bool) -> Answer:
    page = await window.observe(screenshot=False)
    policy.raise_if_refused(window.tab.status, page.tree)
    lines = [f"url: {page.url}", f"status: {window.tab.status}", f"title: {page.title}"]
    if len(page.tabs) > 1:
        lines += [f"tab {index}: {url}" for index, url in enumerate(page.tabs)]
    lines += [f"note: {note}" for note in notes]
    return Answer("\n".join([*lines, page.tree] if with_tree else lines))
