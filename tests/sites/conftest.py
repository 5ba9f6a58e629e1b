import re
from contextlib import ExitStack
from importlib import import_module

import httpx
import pytest

from webtown.hosting.host import KEY_HEADER, Host


class Visitor(httpx.AsyncClient):
    """A browser's cookies and forms, with no browser."""

    def __init__(self, host, key, site, paths):
        super().__init__(
            transport=httpx.ASGITransport(host),
            base_url=site.url,
            headers={KEY_HEADER: key},
            follow_redirects=True,
        )
        self.paths = paths

    async def token(self):
        return re.search(r'name="csrf" value="(\w+)"', (await self.get(self.paths.forgot)).text)[1]

    async def submit(self, path, /, **fields):
        return await self.post(path, data={"csrf": await self.token(), **fields})

    async def sign_in(self, member, query=""):
        path = self.paths.sign_in + query
        return await self.submit(path, email=member.email, password=member.password)


@pytest.fixture
def auth_flows(site):
    return import_module(f"webtown.sites.{site.name}.flows").auth_flows


@pytest.fixture
def world(site):
    with site.application.new_world(size="small") as new:
        yield new


@pytest.fixture
def visitor(site, auth_flows):
    """Makes a new visitor of a world. One host serves them all."""
    host = Host()
    with ExitStack() as admitted:

        def new(world):
            key = admitted.enter_context(host.admit({site.application: world}))
            return Visitor(host, key, site, auth_flows.paths)

        yield new


@pytest.fixture
def client(world, visitor):
    return visitor(world)
