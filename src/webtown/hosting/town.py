"""A running host with browsers to visit it: all that episodes need from this machine."""

from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, nullcontext
from dataclasses import dataclass

from webtown.base.http_messages import Head
from webtown.browser.pool import WindowPool
from webtown.browser.proxy import Overheard, Upstream, loopback
from webtown.browser.window import Window
from webtown.hosting.conditions import Conditions
from webtown.hosting.host import KEY_HEADER, Host, Worlds, hostnames_of
from webtown.hosting.remote import RemoteHost, remote_host
from webtown.hosting.server import serving


@dataclass(frozen=True)
class Town:
    host: Host
    port: int
    windows: WindowPool
    remote: RemoteHost | None = None
    realtime: bool = False  # pages' timers run by the wall clock, and steps do not wait for them
    on_request: Callable[[Head], None] = lambda request: None
    overheard: list[Overheard] | None = None  # gets each request that a window sends, and its reply

    @asynccontextmanager
    async def visit(
        self, worlds: Worlds, conditions: Conditions | None = None
    ) -> AsyncIterator[Window]:
        """A clean window that reaches these worlds and their inbox, and nothing else."""
        with self.host.admit(worlds, conditions=conditions) as key:
            async with self.windows.borrow() as window:
                upstream = Upstream(
                    loopback(self.port),
                    {KEY_HEADER: key},
                    on_request=self.on_request,
                    overheard=self.overheard,
                )
                # Pictures differ between variants, and their URLs do not.
                drawn_from = {(world.variant.seed, world.size) for world in worlds.values()}
                routes = dict.fromkeys(hostnames_of(worlds), upstream)
                await window.reset(routes, cache=repr(drawn_from), realtime=self.realtime)
                yield window


@asynccontextmanager
async def open_town(*, realtime: bool = False, always_local: bool = False) -> AsyncIterator[Town]:
    """Its worlds are in this process, unless `WEBTOWN_URL` names a host."""
    host = Host()
    elsewhere = nullcontext() if always_local else remote_host()
    async with elsewhere as remote, serving(host) as port, WindowPool() as windows:
        yield Town(host, port, windows, remote, realtime)
