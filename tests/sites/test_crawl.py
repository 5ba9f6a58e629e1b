"""Every kind of page in a real browser: no dead link, server error, console error or axe fault."""

import os
import re
import sys
from collections import Counter
from pathlib import Path
from urllib.parse import urldefrag, urljoin, urlsplit

import pytest

from webtown import load_tasks
from webtown.browser.actions import Goto
from webtown.browser.steps import interpret
from webtown.browser.tab import DESKTOP, PHONE, Tab
from webtown.browser.tree import parse_tree
from webtown.catalog.registry import site_named
from webtown.kit.domains.members import members

pytestmark = pytest.mark.anyio

AXE = Path(sys.prefix) / "node_modules" / "axe-core" / "axe.min.js"
# Only the rules that can find a critical fault, which saves most of the time.
AUDIT = """
axe.run({runOnly: axe._audit.rules.filter((rule) => rule.impact === "critical" && rule.enabled)
    .map((rule) => rule.id), resultTypes: ["violations"], iframes: false})
  .then(({violations}) => violations.map((each) => [each.id, each.nodes[0].html]))
"""


class Inspector:
    """Walks through a site, and notes what is wrong with the pages on the way."""

    def __init__(self, site, window, faults, audited):
        self.site, self.window, self.faults = site, window, faults
        self.links, self.audited = {}, audited

    def kind_of(self, url):
        for page in self.site.application.pages:
            if re.fullmatch(re.sub(r"\{[^}]*\}", "[^/]+", page.path), urlsplit(url).path):
                return page.path
        return url

    async def look(self):
        state = await self.window.observe(screenshot=False)
        page = parse_tree(state.tree)
        if urlsplit(state.url).hostname != self.site.application.hostname:
            return page
        for node in (node for node in page.descendants() if node.role == "link"):
            url = urldefrag(urljoin(state.url, node.states.get("url", ""))).url
            self.links.setdefault(url, state.url)
        roles = {node.role for node in page.descendants()}
        kind = self.kind_of(state.url), *sorted(roles & {"dialog", "listbox", "menu", "tabpanel"})
        if kind not in self.audited:
            self.audited.add(kind)
            await self.audit(state.url)
        return page

    async def audit(self, url):
        tab = self.window.tab
        tree = (await tab.send("Page.getFrameTree"))["frameTree"]
        for frame in [tree, *tree.get("childFrames", [])]:
            # A world of its own, where timers run by the wall clock.
            made = await tab.send("Page.createIsolatedWorld", frameId=frame["frame"]["id"])
            reply = await tab.send(
                "Runtime.evaluate",
                expression=f"{AXE.read_text()};{AUDIT}",
                contextId=made["executionContextId"],
                awaitPromise=True,
                returnByValue=True,
            )
            for rule, markup in reply["result"]["value"]:
                if rule not in self.site.deliberate_faults:
                    self.faults.append(f"{url}: {rule}: {markup[:200]}")
        excess = "document.documentElement.scrollWidth - document.documentElement.clientWidth"
        if (await tab.send("Runtime.evaluate", expression=excess))["result"]["value"] > 0:
            self.faults.append(f"{url}: wider than the room beside the scrollbar")
        await self.resize(PHONE)
        width = "document.documentElement.scrollWidth"
        if (await tab.send("Runtime.evaluate", expression=width))["result"]["value"] > PHONE.width:
            self.faults.append(f"{url}: wider than a phone")
        await self.resize(DESKTOP)

    async def resize(self, viewport):
        metrics = {"deviceScaleFactor": 1, "mobile": False, **vars(viewport)}
        await self.window.tab.send("Emulation.setDeviceMetricsOverride", **metrics)

    async def follow(self, steps):
        captured = {}
        for step in steps:
            if action := interpret(step, await self.look(), captured):
                await self.window.act(action)
        await self.look()

    async def crawl(self, of_each_kind):
        visits, done = Counter(), set()
        while waiting := [url for url in self.links if url not in done]:
            for url in waiting:
                done.add(url)
                visits[kind := self.kind_of(url)] += 1
                if visits[kind] <= of_each_kind:
                    await self.window.act(Goto(url=url))
                    await self.look()


@pytest.fixture
def faults(monkeypatch):
    """Gets whatever any tab reports as an error, a reply of 400 or more included."""
    if not AXE.exists():
        (pytest.fail if os.environ.get("CI") else pytest.skip)("axe-core needs `make axe`")
    found, prepare, on_event = [], Tab.prepare, Tab._on_event

    def prepare_to_listen(tab):
        tab.send("Runtime.enable")
        tab.send("Log.enable")
        prepare(tab)

    def listen(tab, method, event):
        level = event.get("entry", {}).get("level") or event.get("type")
        if method == "Runtime.exceptionThrown" or level == "error":
            found.append(f"{tab.url}: {str(event)[:1000]}")
        on_event(tab, method, event)

    monkeypatch.setattr(Tab, "prepare", prepare_to_listen)
    monkeypatch.setattr(Tab, "_on_event", listen)
    return found


@pytest.mark.sites(2)
async def test_a_crawl_finds_no_fault(site, auth_flows, town, visitor, faults, sweep):
    """Pages that no link leads to, such as the checkout, are reached by solving tasks."""
    solutions = [item.solution().steps for item in load_tasks(f"{site.name}/*/0")]
    audited = set()
    for steps in solutions if sweep else [max(solutions, key=len)]:
        with site.application.new_world() as world:
            async with town.visit({site.application: world}) as window:
                await window.start_at(site.url)
                inspector = Inspector(site, window, faults, audited)
                await inspector.follow(steps)

    with site.application.new_world() as world:
        async with town.visit({site.application: world}) as window:
            await window.start_at(site.url)
            inspector = Inspector(site, window, faults, audited)
            await inspector.follow(auth_flows.sign_in(members(world)[0]))
            await inspector.crawl(of_each_kind=4 if sweep else 1)

        client, checked = visitor(world), Counter()
        await client.sign_in(members(world)[0])
        for url, source in inspector.links.items():
            checked[kind := inspector.kind_of(url)] += 1
            if (sweep or checked[kind] <= 12) and (await client.get(url)).status_code != 200:
                faults.append(f"{source}: dead link to {url}")

    assert faults == []
    assert len({kind for kind, *_ in audited}) >= 12


async def test_the_crawl_notices_each_kind_of_fault(town, faults):
    site = site_named("flights")
    spoil = """document.body.innerHTML = '<img src="/gone" width="900"><a href="/nowhere">Lost</a>';
        console.error("logged"); setTimeout(() => missing())"""
    with site.application.new_world(size="small") as world:
        async with town.visit({site.application: world}) as window:
            await window.start_at(site.url)
            await window.tab.send("Runtime.evaluate", expression=spoil)
            await window.tab.settle()
            inspector = Inspector(site, window, faults, set())
            await inspector.look()
            await inspector.crawl(of_each_kind=1)
    for sign in ("logged", "missing is not", "/gone", "image-alt", "wider than", "/nowhere"):
        assert sign in str(faults)
