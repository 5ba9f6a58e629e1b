import json
from contextlib import AsyncExitStack
from urllib.parse import urlsplit

import httpx
import pytest

from webtown.service.keys import KeyFile
from webtown.service.server import HostSettings, hosting


class Hosted:
    """A host in this event loop, with a key named `ada` unless it is to have none."""

    async def start(self, stack, folder, *, keyed=True, **settings):
        self.keys, self.log = KeyFile(folder / "keys.json"), []
        self.key = self.keys.create("ada", 100, 10_000) if keyed else "any"
        await stack.enter_async_context(
            hosting(HostSettings(keys=self.keys.path, **settings), self.log.append)
        )
        self.url = f"http://127.0.0.1:{json.loads(self.log[0])['port']}"
        client = httpx.AsyncClient(base_url=self.url, trust_env=False, verify=False)
        self.web = await stack.enter_async_context(client)
        return self

    async def call(self, method, path, body=None, key=None, **more):
        headers = {"Authorization": f"Bearer {key or self.key}", **more}
        return await self.web.request(method, f"/v1{path}", json=body, headers=headers)

    async def world(self, key=None, **wanted):
        reply = await self.call("POST", "/worlds", wanted or {"site": "flights"}, key)
        assert reply.status_code == 201, reply.text
        return reply.json()

    async def page(self, url, path="/", **headers):
        return await self.web.get(path, headers={"Host": urlsplit(url).netloc, **headers})


@pytest.fixture
async def start_host(tmp_path):
    async with AsyncExitStack() as stack:
        yield lambda **settings: Hosted().start(stack, tmp_path, **settings)


@pytest.fixture
async def host(start_host):
    return await start_host()
