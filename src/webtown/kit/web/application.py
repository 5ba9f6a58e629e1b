"""The part of a site that runs: its pages and data, without its tasks and cases."""

import hashlib
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property, partial
from pathlib import Path

from jinja2 import Environment
from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import JSONResponse, RedirectResponse, Response
from starlette.routing import Mount, Route
from starlette.types import Receive, Scope, Send

from webtown.base.errors import UserError
from webtown.base.files import digest_of_folders
from webtown.base.variant import PUBLIC, Variant
from webtown.kit.ui.forms import Form
from webtown.kit.ui.icons import icon
from webtown.kit.variants.caches import per_variant
from webtown.kit.variants.edition import Edition, edition_of
from webtown.kit.web.days import Day, midnights
from webtown.kit.web.pages import Page, answer, check_csrf, read_form
from webtown.kit.web.sessions import session_days
from webtown.kit.web.static_files import KIT_STATIC, Static
from webtown.kit.web.templating import environment
from webtown.kit.web.visit import Visit
from webtown.kit.world.clock import EPOCH
from webtown.kit.world.data_file import DataFile
from webtown.kit.world.events import log_row_changes
from webtown.kit.world.mail import Mail
from webtown.kit.world.planting import spread_ids
from webtown.kit.world.world import Size, World, connect

KIT = Path(__file__).parents[1]
BASE = KIT.parent / "base"  # all else of webtown that an application runs on


@dataclass(frozen=True, eq=False)
class Application:
    """`folder` holds `schema.sql`, `static/` and `templates/`. The kit adds files to both folders.

    Templates can also use `static`, the URL of that folder; `icon(name)`; `site_name`; and `look`,
    `arrangement` and `arranged` from `data/variants.toml`.
    """

    name: str
    folder: Path
    pages: Sequence[Page]
    populate: Callable[[World], None]
    # The names that every template of a variant can use, such as its brand.
    template_names: Callable[[Variant], Mapping[str, object]]
    # Those of the kit's schemas that its own builds on, such as the shops'.
    schemas: Sequence[Path] = ()
    # Takes in a mail that another site has sent, in a world that spans both.
    receive_mail: Callable[[World, Mail], None] | None = None
    # The tables whose ids show on its pages, and in which a task's parts plant rows.
    plantable: Sequence[str] = ()
    # Does what falls due, once for each day that begins when time passes.
    each_day: Callable[[Day], None] = lambda day: None
    # The input of its small world, if it has one.
    data_file: DataFile | None = None

    @property
    def hostname(self) -> str:
        return f"{self.name}.localhost"

    @property
    def parts(self) -> list["Application"]:
        """Those that its worlds serve: itself, unless it spans several sites."""
        return [self]

    @property
    def hostnames(self) -> list[str]:
        return [part.hostname for part in self.parts]

    def edition(self, variant: Variant) -> Edition:
        return edition_of(self.folder, variant)

    @cached_property
    def digest(self) -> str:
        """Changes whenever a file that makes its pages does."""
        return digest_of_folders(BASE, KIT, *(part.folder for part in self.parts))[:12]

    def new_world(self, variant: Variant = PUBLIC, size: Size = "full") -> World:
        """Fork the variant's data, which is built on first use."""
        text = self.data_file.text(variant) if self.data_file and size == "small" else ""
        return World.restore(self._snapshot(variant, size, text), variant, size)

    def world_from(self, text: str, variant: Variant = PUBLIC) -> World:
        """A small world whose data file has this text."""
        return World.restore(self._snapshot(variant, "small", text), variant, "small")

    def unseen_world(self, variant: Variant = PUBLIC) -> World:
        if self.data_file is None:
            fix = "Give its `Application` a `data_file`."
            raise UserError(f"{self.name} has no unseen data.", fix)
        return self.world_from(self.data_file.text(variant, unseen=True), variant)

    def bring_forward(self, world: World, until: datetime) -> None:
        """Let time pass a day at a time, so that one long wait does what many short ones do."""
        if until < world.now:
            raise ValueError(f"The clock cannot go back from {world.now} to {until}.")
        day = Day(world, self.templates(world.variant), self.edition(world.variant).wording)
        with world.transaction():
            for midnight in midnights(world.now, until):
                world.advance(midnight - world.now)
                self.each_day(day)
            world.advance(until - world.now)

    def make_room(self, world: World) -> None:
        """Leave gaps between the ids of its `plantable` tables, in a world that is still new."""
        if self.plantable:
            world.db.deserialize(self._snapshot_with_room(world.variant, world.size))

    def place(self, name: str) -> str:
        """One of its tables, `table.column` or `+table`, as a world across sites calls it."""
        return f"+{self.name}/{name[1:]}" if name.startswith("+") else f"{self.name}/{name}"

    async def serve(self, world: World, scope: Scope, receive: Receive, send: Send) -> None:
        """Answer one ASGI request from one world."""
        path = self.edition(world.variant).wording.route(scope["path"])
        await self._asgi({**scope, "world": world, "path": path}, receive, send)

    @per_variant
    def _snapshot(self, variant: Variant, size: Size, data_file: str) -> bytes:
        with World(connect(), variant, size) as world:
            for schema in (KIT / "world/schema.sql", *self.schemas, self.folder / "schema.sql"):
                world.db.executescript(schema.read_text(encoding="utf-8"))
            with world.transaction():
                world.insert("_clock", now=EPOCH)
                if data_file:
                    world.insert("_data_file", text=data_file)
                self.populate(world)
                world.forget_events()
                log_row_changes(world.db)
            return world.snapshot()

    @per_variant
    def _snapshot_with_room(self, variant: Variant, size: Size) -> bytes:
        with self.new_world(variant, size) as world:
            for table in self.plantable:
                spread_ids(world, table)
            world.forget_events()
            world.execute("VACUUM")  # of the pages that the events took
            return world.snapshot()

    @cached_property
    def _static_digest(self) -> str:
        return digest_of_folders(self.folder / "static", KIT_STATIC)

    def _static_path(self, variant: Variant) -> str:
        """It follows from what the files hold, and so tells nothing more of the variant."""
        edition = self.edition(variant)
        content = ascii((self._static_digest, edition.wording, edition.spacing))
        return f"/static/{hashlib.sha256(content.encode()).hexdigest()[:8]}"

    @cached_property
    def _asgi(self) -> Starlette:
        application = Starlette(
            routes=[
                Route("/healthz", lambda _: JSONResponse({"status": "ok"})),
                Mount("/static/{digest}", Static(self.folder, self._static_path)),
                *map(self._route, self.pages),
                Route("/{path:path}/", _without_last_slash),
            ],
            exception_handlers={HTTPException: self._error_page},
        )
        application.router.redirect_slashes = False
        return application

    def _route(self, page: Page) -> Route:
        def handle(visit: Visit) -> Response:
            if page.checks_csrf:
                check_csrf(visit)
            return page.handler(visit, **visit.request.path_params)

        async def endpoint(request: Request) -> Response:
            return self._answer(handle, request, await read_form(request))

        return Route(page.path, endpoint, methods=page.methods)

    async def _error_page(self, request: Request, error: Exception) -> Response:
        assert isinstance(error, HTTPException)
        code = error.status_code
        response = self._answer(
            lambda visit: visit.render("error.html", status=code, code=code), request, Form()
        )
        response.headers.update(error.headers or {})
        return response

    @per_variant
    def templates(self, variant: Variant) -> Environment:
        edition = self.edition(variant)
        names = {
            "static": self._static_path(variant),
            "look": edition.look,
            "arrangement": edition.arrangement,
            "arranged": edition.classes,
            "icon": partial(icon, folder=self.folder),
            "site_name": edition.look.get("name", self.name),
            "session_days": partial(session_days, variant),
            **self.template_names(variant),
        }
        return environment(self.folder / "templates", names, edition.wording)

    def _answer(
        self, handler: Callable[[Visit], Response], request: Request, form: Form
    ) -> Response:
        world: World = request.scope["world"]
        wording = self.edition(world.variant).wording
        return answer(handler, request, form, world, self.templates(world.variant), wording)


def _without_last_slash(request: Request) -> Response:
    """Starlette's own redirect would lead to the path as written, which a variant has renamed."""
    path, query = request.scope["raw_path"].decode("latin-1").strip("/"), request.url.query
    return RedirectResponse(f"/{path}{'?' if query else ''}{query}")
