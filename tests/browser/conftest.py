import pytest
from starlette.requests import Request
from starlette.responses import HTMLResponse, Response

from webtown.browser.actions import Click
from webtown.browser.proxy import Upstream, loopback
from webtown.browser.targets import Target
from webtown.browser.tree import parse_tree
from webtown.browser.window import open_window
from webtown.hosting.server import serving


class Browser:
    """A real window on pages that the test writes."""

    def __init__(self):
        self.pages = {}

    async def serve(self, scope, receive, send):
        page = self.pages.get(Request(scope).url.path, "")
        await (page if isinstance(page, Response) else HTMLResponse(page))(scope, receive, send)

    async def open(self, html, **others):
        self.pages = {"/": html} | {f"/{name}": page for name, page in others.items()}
        self.routes = {"site.localhost": Upstream(loopback(self.port))}
        await self.window.reset(self.routes)
        await self.window.start_at("http://site.localhost/")

    async def page(self):
        return parse_tree((await self.window.observe(screenshot=False)).tree)

    async def text(self):
        return (await self.page()).text

    async def ref(self, name, role=""):
        return Target(role, name).one_in(await self.page()).ref

    async def click(self, name):
        return await self.window.act(Click(ref=await self.ref(name)))


@pytest.fixture(scope="module")
async def browser(anyio_backend):
    made = Browser()
    async with serving(made.serve) as made.port, open_window() as made.window:
        yield made
