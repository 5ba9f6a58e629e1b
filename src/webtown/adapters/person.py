"""A page on which a person does a task, with the errand and its goals beside the site."""

import asyncio
from collections.abc import Callable
from contextlib import AsyncExitStack, suppress
from pathlib import Path
from urllib.parse import urlsplit

from starlette.applications import Starlette
from starlette.middleware import Middleware
from starlette.middleware.trustedhost import TrustedHostMiddleware
from starlette.requests import Request
from starlette.responses import HTMLResponse, Response
from starlette.routing import Route

from webtown.hosting.server import serving
from webtown.kit.web.pages import read_form
from webtown.kit.web.templating import environment
from webtown.service.file_pages import attachment
from webtown.use.driven import DrivenEpisode

_FAREWELL_SECONDS = 3


class Person:
    """Goals are shown by name. What they expect is shown only once the episode has ended."""

    def __init__(self, task_id: str, on_ready: Callable[[str], None]) -> None:
        self._task_id = task_id
        self._on_ready = on_ready
        self._templates = environment(Path(__file__).parent / "templates", {})
        self._serving = AsyncExitStack()
        self._has_seen_the_end = asyncio.Event()

    async def drive(self, episode: DrivenEpisode) -> None:
        self._episode, self._files = episode, episode.config.user_files()
        # Beside the site's name, or the browser would keep its cookies from the frame.
        hostname = f"demo.{str(urlsplit(episode.handout.url).hostname).partition('.')[2]}"
        routes = [
            Route("/", self._page),
            Route("/progress", self._progress, methods=["GET", "POST"]),
            Route("/files/{name}", self._file),
        ]
        guard = Middleware(TrustedHostMiddleware, allowed_hosts=[hostname])
        port = await self._serving.enter_async_context(
            serving(Starlette(routes=routes, middleware=[guard]))
        )
        self._on_ready(f"http://{hostname}:{port}/")
        await episode.ended.wait()

    async def close(self) -> None:
        async with self._serving:
            with suppress(TimeoutError):
                if self._episode.ending:
                    await asyncio.wait_for(self._has_seen_the_end.wait(), _FAREWELL_SECONDS)

    async def _page(self, request: Request) -> Response:
        return self._render("demo.html")

    async def _file(self, request: Request) -> Response:
        return attachment(self._files, request.path_params["name"])

    async def _progress(self, request: Request) -> Response:
        if request.method == "POST":
            form = await read_form(request)
            await self._episode.finish(form.get("answer"), impossible=bool(form.get("impossible")))
        if self._episode.ending:
            self._has_seen_the_end.set()
        return self._render("progress.html")

    def _render(self, template: str) -> Response:
        episode = self._episode
        page = self._templates.get_template(template).render(
            task_id=self._task_id,
            handout=episode.handout,
            files=self._files.names(),
            result=episode.evaluator.explain(),
            ended=bool(episode.ending),
        )
        return HTMLResponse(page, headers={"Cache-Control": "no-store"})
