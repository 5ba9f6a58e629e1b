"""A step with tree and screenshot, beside the peers and the floor; and the size of the tree."""

import asyncio
import os
import sys
import time
from collections import defaultdict
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from statistics import median
from urllib.parse import urlsplit

from bench import peers
from bench.figures import Figure, ratio
from webtown import load_tasks
from webtown.authoring.site import Site
from webtown.base.sampling import spread
from webtown.browser import actions
from webtown.browser.keys import Keyboard
from webtown.browser.steps import Do
from webtown.browser.targets import Target
from webtown.browser.tree import parse_tree
from webtown.catalog.registry import all_sites, site_named
from webtown.hosting.town import Town, open_town
from webtown.use.episode import Episode
from webtown.use.episodes import Episodes

Seconds = dict[str, list[float]]
FLIGHTS = site_named("flights")
START = "/flights?from=SFO&to=JFK&depart=2026-01-15"
CLICKS = {
    "in-page step": ["Details", "Details", "Non-stop only", "Any number of stops"],
    "navigating step": ["Explore", "Help", "Flights"],
}
EPISODES = 4  # the first warms up, and is left out
SINGLE_STEPS = 30
PAGES_OF_A_SITE = 3
_CSS_PATH = """((ref) => {
  const place = (e) => (e ? 1 + place(e.previousElementSibling) : 0);
  const path = (e) =>
    e.parentElement ? `${path(e.parentElement)} > :nth-child(${place(e)})` : ":root";
  return path(handleOf(elementOf(nodeAt(ref))));
})"""


@asynccontextmanager
async def browsing(town: Town, site: Site, path: str) -> AsyncIterator[Episode]:
    task = load_tasks(site.name)[0].ready()
    browse = task.with_config(task="Browse.", start_url=site.url + path.lstrip("/"), max_steps=1000)
    async with Episodes(town).start(browse) as episode:
        yield episode


async def for_browsergym(episode: Episode, action: actions.Action) -> list[str | None]:
    if isinstance(action, actions.Finish):
        return ["send_msg_to_user", None, action.answer]
    if isinstance(action, actions.Goto):
        return ["goto", None, action.url]
    path = await episode._window.call(_CSS_PATH, action.ref)
    if isinstance(action, actions.Select):
        return ["select_option", path, action.option]
    return ["fill", path, action.text] if isinstance(action, actions.Fill) else ["click", path]


async def steps() -> list[Figure]:
    async with open_town() as town:
        ours, taken = await _our_episodes(town)
        single, floor = await _single_steps(town)
    figures = []
    async with peers.worlds_for_a_peer() as new_world:
        for name, settings, least in [
            ("BrowserGym", {}, 15),
            ("BrowserGym with no delays", peers.NO_DELAYS, 4),
        ]:
            urls = [new_world(FLIGHTS.application)[0] + START for _ in range(EPISODES)]
            played = await peers.browsergym(
                [{"url": u, "actions": taken} for u in urls], **settings
            )
            theirs = _by_kind([episode["seconds"] for episode in played])
            for kind in ours:
                bound = {"at_least": least} if kind == "in-page step" else {}
                figures.append(
                    _against(f"{kind}, against {name}", theirs[kind], ours[kind], **bound)
                )
        for name, options in [("", []), (" with no delay", ["--timeout-settle=0"])]:
            url = new_world(FLIGHTS.application)[0] + START
            theirs = await peers.playwright_mcp(url, "Details", SINGLE_STEPS // 2, *options)
            for kind in single:
                title = f"{kind}, against Playwright MCP{name}"
                figures.append(_against(title, theirs[kind], single[kind], at_least=1.5))
    for kind in single:
        own, bare = (1000 * median(each[kind]) for each in (single, floor))
        figures.append(
            ratio(f"{kind}, over the floor", ("ours ms", own), ("floor ms", bare), at_most=1.3)
        )
    return figures


def _against(name: str, theirs: list[float], ours: list[float], **bound: float) -> Figure:
    sides = ("theirs ms", 1000 * median(theirs)), ("ours ms", 1000 * median(ours))
    return ratio(name, *sides, **bound)


def _by_kind(episodes: list[list[float]]) -> Seconds:
    kinds = ["reset", *(kind for kind, names in CLICKS.items() for _ in names)]
    seconds: Seconds = defaultdict(list)
    for episode in episodes[1:]:
        for kind, each in zip(kinds, episode, strict=True):
            seconds[kind].append(each)
    return seconds


def _click_on(episode: Episode, name: str) -> actions.Click:
    return actions.Click(ref=Target(name=name).one_in(parse_tree(episode.observation.tree)).ref)


async def _timed_step(episode: Episode, action: actions.Action) -> float:
    before, started = episode.observation, time.perf_counter()
    after = await episode.step(action)
    seconds = time.perf_counter() - started
    if after.notes or after.screenshot == before.screenshot:
        sys.exit(f"{action} did nothing: {after.notes}")
    return seconds


async def _our_episodes(town: Town) -> tuple[Seconds, list[list[str | None]]]:
    episodes = []
    for _ in range(EPISODES):
        started, taken = time.perf_counter(), []
        async with browsing(town, FLIGHTS, START) as episode:
            episodes.append([time.perf_counter() - started])
            for name in (name for names in CLICKS.values() for name in names):
                taken.append(await for_browsergym(episode, _click_on(episode, name)))
                episodes[-1].append(await _timed_step(episode, _click_on(episode, name)))
    return _by_kind(episodes), taken


async def _single_steps(town: Town) -> tuple[Seconds, Seconds]:
    """Ours, and the floor: the same input, screenshot and tree with nothing awaited between."""
    ours: Seconds = defaultdict(list)
    floor: Seconds = defaultdict(list)
    async with browsing(town, FLIGHTS, START) as own, browsing(town, FLIGHTS, START) as bare:
        click, tab = _click_on(own, "Details"), bare._window.tab
        point = await tab.call("point", click.ref)
        mouse = {"x": point["x"], "y": point["y"], "button": "left", "clickCount": 1}
        pressing = [{"type": kind, **mouse} for kind in ("mousePressed", "mouseReleased")]
        for kind, action, method, events in [
            ("click", click, "Input.dispatchMouseEvent", pressing),
            (
                "key press",
                actions.Press(key="Tab"),
                "Input.dispatchKeyEvent",
                Keyboard().press("Tab"),
            ),
        ]:
            for _ in range(SINGLE_STEPS):
                ours[kind].append(await _timed_step(own, action))
                started = time.perf_counter()
                await asyncio.gather(*(tab.send(method, **event) for event in events))
                await asyncio.gather(tab.screen.screenshot(), tab.call("tree"))
                floor[kind].append(time.perf_counter() - started)
    return ours, floor


async def tokens() -> list[Figure]:
    """Of each site's home page, and two that list things."""
    os.environ["LITELLM_LOCAL_MODEL_COST_MAP"] = "True"
    from litellm import encoding  # cl100k_base, which it ships

    figures = []
    async with open_town() as town, peers.worlds_for_a_peer() as new_world:
        for site in all_sites():
            paths, ours = _pages_of(site), 0
            for path in paths:
                async with browsing(town, site, path) as episode:
                    ours += len(encoding.encode(episode.observation.tree))
            loaded, origin = [["noop", None, 1000]], new_world(site.application)[0]
            episodes = [{"url": origin + path, "actions": loaded} for path in paths]
            played = await peers.browsergym(episodes, **peers.NO_DELAYS)
            theirs = sum(len(encoding.encode(each["tree"])) for each in played)
            sides = ("ours", ours / len(paths)), ("BrowserGym's", theirs / len(paths))
            figures.append(ratio(f"tokens in a tree of {site.name}, over BrowserGym's", *sides))
    return figures


def _pages_of(site: Site) -> list[str]:
    firsts = (case.steps[0] for case in site.subject().cases if case.checkpoints)
    paths = {urlsplit(step.text).path: step.text for step in firsts if isinstance(step, Do)}
    return ["/", *spread([each for each in paths.values() if "?" in each], PAGES_OF_A_SITE - 1)]
