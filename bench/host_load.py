"""Many clients on many live worlds of one `webtown host`, each checking that it sees only its own.

python bench/host_load.py [WORLDS CLIENTS SECONDS]
"""

import asyncio
import json
import re
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import quantiles
from urllib.parse import urlsplit

import httpx
import psutil

from webtown.service.keys import KeyFile


class Client:
    def __init__(self, url: str, key: str, seconds: list[float]) -> None:
        self._web = httpx.AsyncClient(base_url=url, trust_env=False, verify=False, timeout=60)
        self._key = {"Authorization": f"Bearer {key}"}
        self._seconds = seconds

    async def send(self, method: str, path: str, at: str = "", **content: object) -> httpx.Response:
        """To the API, or to the world that is `at` a URL."""
        headers = {"Host": urlsplit(at).netloc} if at else self._key
        started = time.perf_counter()
        reply = await self._web.request(method, path, headers=headers, **content)
        self._seconds.append(time.perf_counter() - started)
        assert reply.status_code < 400, f"{method} {path}: {reply.status_code} {reply.text[:200]}"
        return reply

    async def sign_up(self, world: dict[str, str], email: str) -> None:
        """Which changes its data, its mail and its events."""
        form = (await self.send("GET", "/register", world["url"])).text
        fields = {"first_name": "Ada", "last_name": "Byron", "password": "a long password 7"}
        token = re.search(r'name="csrf" value="(\w+)"', form)[1]
        await self.send(
            "POST", "/register", world["url"], data=fields | {"csrf": token, "email": email}
        )

    async def visit(self, world: dict[str, str], expected: set[str]) -> None:
        self._web.cookies.clear()
        expected.add(email := f"w{world['id']}n{len(expected)}@example.com")
        await self.sign_up(world, email)
        await self.send("GET", "/flights/list?from=SFO&to=JFK&depart=2026-01-15", world["url"])
        inbox = await self.send("GET", "/", world["inbox_url"])
        events = await self.send("GET", f"/v1/worlds/{world['id']}/events")
        for reply in (inbox, events):
            found = set(re.findall(r"w[0-9a-f]{16}n\d+@example\.com", reply.text))
            assert found == expected, f"{world['id']} has {found ^ expected} wrongly"


async def measure(url: str, keys: list[str], worlds: int, duration: float) -> list[float]:
    seconds: list[float] = []
    clients = [Client(url, key, seconds) for key in keys]

    async def make(client: Client) -> list[dict[str, str]]:
        wanted = {"task": "flights/one-way/0"}
        return [
            (await client.send("POST", "/v1/worlds", json=wanted)).json()
            for _ in range(worlds // len(keys))
        ]

    async def keep_busy(client: Client, own: list[dict[str, str]]) -> None:
        emails: dict[str, set[str]] = {world["id"]: set() for world in own}
        while time.monotonic() < deadline:
            for world in own:
                await client.visit(world, emails[world["id"]])
        listed = (await client.send("GET", "/v1/worlds")).json()
        assert {world["id"] for world in listed} == set(emails)

    made = await asyncio.gather(*map(make, clients))
    deadline = time.monotonic() + duration
    await asyncio.gather(*map(keep_busy, clients, made))
    return seconds


def main(worlds: int = 500, clients: int = 50, duration: int = 120) -> None:
    with tempfile.TemporaryDirectory() as folder:
        file, log = KeyFile(Path(folder, "keys.json")), Path(folder, "log")
        keys = [file.create(f"client-{number}", worlds, 1000) for number in range(clients)]
        command = [sys.executable, "-m", "webtown", "host", "--port", "0", "--keys", file.path]
        with log.open("w") as lines, subprocess.Popen(command, stdout=lines) as host:
            try:
                while "\n" not in log.read_text() and host.poll() is None:
                    time.sleep(0.1)
                url, process = (
                    json.loads(log.read_text().partition("\n")[0])["url"],
                    psutil.Process(host.pid),
                )
                idle, started, busy = (
                    process.memory_info().rss,
                    time.monotonic(),
                    sum(process.cpu_times()[:2]),
                )
                seconds = asyncio.run(measure(url, keys, worlds, duration))
                cuts = quantiles(seconds, n=100)
                figures = {
                    "worlds": worlds,
                    "clients": clients,
                    "seconds": round(time.monotonic() - started),
                    "requests": len(seconds),
                    "median_ms": round(1000 * cuts[49]),
                    "p99_ms": round(1000 * cuts[98]),
                    "host_cpu_ms_a_request": round(
                        1000 * (sum(process.cpu_times()[:2]) - busy) / len(seconds), 1
                    ),
                    "host_mb_at_start": idle >> 20,
                    "host_mb_at_end": process.memory_info().rss >> 20,
                }
            finally:
                host.terminate()
        assert host.returncode == 0
    print(json.dumps(figures, indent=2))


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
