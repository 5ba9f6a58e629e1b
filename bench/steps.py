"""Time a reset and two kinds of step, with tree and screenshot, beside BrowserGym.

Both use the same Chromium binary, server code, pages and clicks, one after the other.
"""

import asyncio
import json
import os
import shlex
import sys
import time
from contextlib import suppress
from pathlib import Path
from statistics import median

import psutil

from webtown import TaskConfig, instantiate
from webtown.browser.actions import Click
from webtown.browser.find import find_chromium
from webtown.browser.targets import Target
from webtown.browser.tree import parse_tree
from webtown.hosting.host import Host
from webtown.hosting.server import serving
from webtown.hosting.town import open_town
from webtown.sites.registry import site_named
from webtown.use.episode import open_episode

Seconds = dict[str, list[float]]

BUILD = Path(__file__).parent.parent / "build"
START = "/flights?from=SFO&to=JFK&depart=2026-01-15"
CLICKS = {
    "in-page step": ["Details", "Details", "Non-stop only", "Any number of stops"],
    "navigating step": ["Explore", "Help", "Flights"],
}
EPISODES = 6  # the first warms up, and is left out
PEERS = {"BrowserGym": {}, "BrowserGym, no delays": {"slow_mo": 0, "pre_observation_delay": 0}}
PEER_FLAGS = [
    "--window-size=1280,720",  # a recent Chromium falls back to this after its screenshots
    "--host-resolver-rules=MAP *.localhost 127.0.0.1, MAP * ~NOTFOUND",
]
APPLICATION = site_named("flights").application


def memory_mb() -> tuple[int, int]:
    """Of this process and its browser: with shared pages counted once (PSS), and in each (RSS)."""
    shared_once = resident = 0
    for process in [psutil.Process(), *psutil.Process().children(recursive=True)]:
        with suppress(psutil.Error):
            memory = process.memory_full_info()
            shared_once, resident = shared_once + memory.pss, resident + memory.rss
    return shared_once >> 20, resident >> 20


async def ours() -> tuple[Seconds, tuple[int, int], str]:
    seconds: Seconds = {"reset": [], **{kind: [] for kind in CLICKS}}
    route = {"expected_origin": "SFO", "expected_destination": "LHR"}
    evaluator = {"type": "FlightBookingEvaluator", **route}
    config = TaskConfig(
        task="Click.", start_url=f"http://flights.localhost{START}", evaluator=evaluator
    )
    peak = (0, 0)
    async with open_town() as town:
        for _ in range(EPISODES):
            started = time.perf_counter()
            async with open_episode(town, APPLICATION, config, instantiate(evaluator)) as episode:
                seconds["reset"].append(time.perf_counter() - started)
                for kind, names in CLICKS.items():
                    for name in names:
                        before = episode.observation
                        action = Click(ref=Target(name=name).one_in(parse_tree(before.tree)).ref)
                        started = time.perf_counter()
                        after = await episode.step(action)
                        seconds[kind].append(time.perf_counter() - started)
                        if after.notes or after.screenshot == before.screenshot:
                            sys.exit(f"Clicking {name!r} did nothing: {after.notes}")
                        peak = max(peak, memory_mb())
        return seconds, peak, await town.windows.build()


def browsergym_variables() -> dict[str, str]:
    """With which the Playwright that it pins finds our Chromium."""
    launcher = BUILD / "browsers" / "chromium-1117" / "chrome-linux" / "chrome"
    launcher.parent.mkdir(parents=True, exist_ok=True)
    launcher.unlink(missing_ok=True)
    launcher.write_text(f'#!/bin/sh\nexec {shlex.join([str(find_chromium()), *PEER_FLAGS])} "$@"\n')
    launcher.chmod(0o755)
    return {"PLAYWRIGHT_BROWSERS_PATH": str(BUILD / "browsers")}


async def browsergym(settings: dict[str, int]) -> Seconds:
    async with serving(Host({APPLICATION: APPLICATION.new_world()})) as port:
        url = f"http://flights.localhost:{port}{START}"
        plan = {"url": url, "clicks": CLICKS, "episodes": EPISODES, "settings": settings}
        process = await asyncio.create_subprocess_exec(
            BUILD / "browsergym" / "bin" / "python",
            Path(__file__).with_name("browsergym_side.py"),
            json.dumps(plan),
            stdout=asyncio.subprocess.PIPE,
            env=os.environ | browsergym_variables(),
        )
        printed, _ = await process.communicate()
    if process.returncode:
        sys.exit("BrowserGym failed; see above.")
    return dict(json.loads(printed))


def medians_ms(seconds: Seconds) -> dict[str, float]:
    return {kind: 1000 * median(each[len(each) // EPISODES :]) for kind, each in seconds.items()}


async def main() -> None:
    print("Measuring webtown.", file=sys.stderr)
    seconds, (shared_once, resident), browser = await ours()
    own, peers = medians_ms(seconds), {}
    for name, settings in PEERS.items():
        print(f"Measuring {name}.", file=sys.stderr)
        peers[name] = medians_ms(await browsergym(settings))

    print(f"\nMedians of {EPISODES - 1} episodes on flights, {browser}, {os.cpu_count()} cores\n")
    print(f"{'':16}{'webtown':>10}" + "".join(f"{name:>25}" for name in peers))
    for kind, mine in own.items():
        theirs = (f"{peer[kind]:,.0f} ms ({peer[kind] / mine:.1f}×)" for peer in peers.values())
        print(f"{kind:16}{mine:>7,.0f} ms" + "".join(f"{cell:>25}" for cell in theirs))
    print(
        f"\nOne worker and its browser peak at {shared_once} MB (PSS; {resident} MB summing RSS)."
    )


if __name__ == "__main__":
    asyncio.run(main())
