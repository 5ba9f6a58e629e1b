"""A world's files for whoever has its URL: a list, each file, and each of its pages to read."""

import asyncio
from base64 import b64encode
from functools import cache
from pathlib import Path
from urllib.parse import quote

from jinja2 import Environment
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import HTMLResponse, JSONResponse, Response

from webtown.browser.errors import ActionError
from webtown.browser.files import UserFiles
from webtown.kit.ui.forms import parse_int
from webtown.kit.web.templating import environment
from webtown.service import shapes
from webtown.use.file_views import view_of

_HEADERS = {"Cache-Control": "no-store", "X-Content-Type-Options": "nosniff"}


def listed(files: UserFiles) -> list[shapes.FileInfo]:
    return [shapes.FileInfo(name=name, size=len(files.read(name))) for name in files.names()]


def attachment(files: UserFiles, name: str) -> Response:
    """Never shown as a page, whatever it holds."""
    headers = _HEADERS | {"Content-Disposition": f"attachment; filename*=UTF-8''{quote(name)}"}
    return Response(_content(files, name), headers=headers, media_type="application/octet-stream")


class FilePages:
    def __init__(self) -> None:
        self._drawing = asyncio.Semaphore(2)  # each PDF or picture takes a process

    async def answer(self, request: Request, files: UserFiles, name: str) -> Response:
        if request.method not in ("GET", "HEAD"):
            raise HTTPException(405, "The files can only be read here.", {"Allow": "GET, HEAD"})
        if not name and "text/html" in request.headers.get("Accept", ""):
            return _page(files=listed(files))
        if not name:
            return JSONResponse([file.model_dump() for file in listed(files)], headers=_HEADERS)
        if "page" not in request.query_params:
            return attachment(files, name)
        content, number = _content(files, name), parse_int(request.query_params["page"]) or 0
        try:
            async with self._drawing:
                view = await asyncio.to_thread(view_of, name, content, number)
        except ActionError as error:
            raise HTTPException(422, f"{error}.") from None
        return _page(name=name, view=view, page=number, png=b64encode(view.png).decode())


def _content(files: UserFiles, name: str) -> bytes:
    try:
        return files.read(name)
    except ActionError as error:
        raise HTTPException(404, str(error)) from None


@cache
def _templates() -> Environment:
    return environment(Path(__file__).parent / "templates", {})


def _page(**context: object) -> Response:
    return HTMLResponse(_templates().get_template("files.html").render(context), headers=_HEADERS)
