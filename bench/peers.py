"""Drive BrowserGym and Playwright MCP, on our Chromium binary and our sites."""

import asyncio
import json
import os
import re
import shlex
import sys
import tempfile
import time
from collections.abc import AsyncIterator, Callable
from contextlib import ExitStack, asynccontextmanager
from pathlib import Path
from typing import Any

from webtown.browser.find import find_chromium
from webtown.hosting.host import Host, keyed
from webtown.hosting.server import serving
from webtown.kit.web.application import Application
from webtown.kit.world.world import World

BUILD = Path(__file__).parent.parent / "build"
NO_DELAYS = {"slow_mo": 0, "pre_observation_delay": 0}
_FLAGS = [
    "--window-size=1280,720",  # a recent Chromium falls back to this after its screenshots
    "--host-resolver-rules=MAP *.localhost 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
]
_LAUNCHER = BUILD / "browsers" / "chromium-1117" / "chrome-linux" / "chrome"


def browsergym_variables() -> dict[str, str]:
    """With which the Playwright that it pins finds our Chromium."""
    _LAUNCHER.parent.mkdir(parents=True, exist_ok=True)
    _LAUNCHER.unlink(missing_ok=True)
    _LAUNCHER.write_text(f'#!/bin/sh\nexec {shlex.join([str(find_chromium()), *_FLAGS])} "$@"\n')
    _LAUNCHER.chmod(0o755)
    return {"PLAYWRIGHT_BROWSERS_PATH": str(BUILD / "browsers")}


@asynccontextmanager
async def worlds_for_a_peer() -> AsyncIterator[Callable[[Application], tuple[str, World]]]:
    """Yields a function that makes a world, and gives its origin too."""

    def new(application: Application) -> tuple[str, World]:
        world = application.new_world()
        key = admitted.enter_context(host.admit({application: world}))
        return f"http://{keyed(application.hostname, key)}:{port}", world

    host = Host()
    with ExitStack() as admitted:
        async with serving(host) as port:
            yield new


async def browsergym(episodes: list[dict[str, Any]], **settings: int) -> list[dict[str, Any]]:
    """Each episode has a `url` and `actions`; see browsergym_side.py."""
    process = await asyncio.create_subprocess_exec(
        BUILD / "browsergym" / "bin" / "python",
        Path(__file__).with_name("browsergym_side.py"),
        stdin=asyncio.subprocess.PIPE,
        stdout=asyncio.subprocess.PIPE,
        env=os.environ | browsergym_variables(),
    )
    plan = {"episodes": episodes, "settings": settings}
    printed, _ = await process.communicate(json.dumps(plan).encode())
    if process.returncode:
        sys.exit("BrowserGym failed; see above.")
    return list(json.loads(printed))


async def playwright_mcp(
    url: str, button: str, count: int, *options: str
) -> dict[str, list[float]]:
    """Seconds for an action, which comes with a snapshot, and then a screenshot."""
    from mcp import Client, StdioServerParameters

    browsergym_variables()
    program = BUILD / "playwright-mcp" / "node_modules" / "@playwright" / "mcp" / "cli.js"
    flags = ["--headless", "--isolated", "--no-sandbox", "--viewport-size=1280x720", *options]
    arguments = [str(program), *flags, f"--executable-path={_LAUNCHER}"]

    async def call(tool: str, **values: str) -> str:
        reply = await client.call_tool(f"browser_{tool}", values)
        if reply.is_error:
            raise RuntimeError(f"Playwright MCP failed: {reply.content}")
        return reply.content[0].text

    with tempfile.TemporaryDirectory() as folder:
        server = StdioServerParameters(command="node", args=arguments, cwd=folder)
        async with Client(server) as client:
            await call("navigate", url=url)
            await call("wait_for", text=button)
            ref = re.findall(rf"(?m)^(?=.*\b{button}\b).*\[ref=(\w+)", await call("snapshot"))[0]
            seconds: dict[str, list[float]] = {"click": [], "key press": []}
            for kind, tool, values in [
                *[("click", "click", {"target": ref})] * count,
                *[("key press", "press_key", {"key": "Tab"})] * count,
            ]:
                started = time.perf_counter()
                if "Snapshot" not in await call(tool, **values):
                    await call("snapshot")
                await call("take_screenshot", type="png", scale="css")
                seconds[kind].append(time.perf_counter() - started)
    return seconds
