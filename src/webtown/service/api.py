"""The routes of the API."""

import asyncio
from collections.abc import Collection
from dataclasses import dataclass
from importlib.metadata import version
from typing import Annotated, Any

from fastapi import APIRouter, Depends, FastAPI, Query, Request
from fastapi.exceptions import RequestValidationError
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer
from starlette.exceptions import HTTPException
from starlette.responses import JSONResponse, PlainTextResponse, Response

from webtown.base.errors import UserError
from webtown.base.validation import validated
from webtown.base.variant import Variant
from webtown.browser.errors import ActionError
from webtown.browser.steps import interpret
from webtown.browser.tree import parse_tree
from webtown.catalog.generation import setup_named
from webtown.catalog.lookup import version_of, versions_of
from webtown.catalog.registry import site_named
from webtown.catalog.selectors import item_with_id, load_tasks
from webtown.catalog.task_ids import split_variant
from webtown.hosting.host import SiteError
from webtown.service import file_pages, shapes
from webtown.service.front import Front
from webtown.service.gate import Gate
from webtown.service.keys import Key
from webtown.service.leases import Lease, Leases
from webtown.service.watch import Watch
from webtown.use.driven import DrivenEpisode
from webtown.use.given_files import GivenFile

_PROBLEMS: dict[int | str, dict[str, Any]] = {
    status: {"model": shapes.Problem, "description": meaning}
    for status, meaning in {
        400: "The body is not text.",
        401: "No valid key.",
        404: "No such task, site, variant, world or file; or the world is another key's.",
        409: "The world has no task, or the page lacks what the oracle needs.",
        413: "The body is too large, or the world has no room for the file.",
        422: "The body is not JSON, or a value is wrong.",
        429: "Over the key's quota or rate. `Retry-After` gives the seconds to wait.",
    }.items()
}


@dataclass
class Service:
    gate: Gate
    leases: Leases
    front: Front
    watch: Watch
    variants: Collection[int]


# All are async, so that they run one at a time, like the sites' handlers.
async def _service(request: Request) -> Service:
    service: Service = request.app.state.service
    return service


Hosted = Annotated[Service, Depends(_service)]
_Bearer = Annotated[HTTPAuthorizationCredentials | None, Depends(HTTPBearer(auto_error=False))]


async def _caller(request: Request, service: Hosted, bearer: _Bearer) -> Key:
    key = service.gate.admit(request, bearer.credentials if bearer else None)
    request.scope["state"]["key"] = key.name
    return key


Caller = Annotated[Key, Depends(_caller)]


async def _own(world_id: str, service: Hosted, caller: Caller) -> Lease:
    return service.leases.with_id(world_id, caller)


Own = Annotated[Lease, Depends(_own)]
router = APIRouter(prefix="/v1", dependencies=[Depends(_caller)], responses=_PROBLEMS)


@router.get("/tasks")
async def list_tasks() -> list[shapes.TaskInfo]:
    """The published ones. Each is in every variant, and a family takes any higher number too."""
    return [
        shapes.TaskInfo(
            id=item.task_id,
            site=item.domain,
            family=item.l2_category,
            difficulty=item.suggested_difficulty,
            split=item.suggested_split,
            max_steps=item.suggested_max_steps,
        )
        for item in load_tasks()
    ]


@router.post("/worlds", status_code=201)
async def create_world(
    wanted: shapes.NewWorld, service: Hosted, caller: Caller
) -> shapes.WorldInfo:
    name, named = split_variant(wanted.task or "")
    if named is not None and wanted.variant not in (0, named):
        raise HTTPException(422, f"That task is of variant {named}.")
    if (variant := Variant(named or wanted.variant)).seed not in service.variants:
        raise HTTPException(404, f"This host serves the variants {sorted(service.variants)}.")
    service.leases.make_room_for(caller)
    try:
        # An id is never read as a selector, which could name a file.
        item = None if wanted.task is None else item_with_id(name, variant)
        site = site_named(item.domain if item else str(wanted.site))
        task, setup = item.ready() if item else None, setup_named(wanted.setup, site, variant)
    except UserError as error:
        raise HTTPException(404, str(error)) from None
    lease = Lease(caller, site, variant, task, wanted.idle_seconds, wanted.salt, setup)
    service.leases.add(lease)
    service.watch.world("created", lease)
    return _described(lease, service.front)


@router.get("/worlds")
async def list_worlds(service: Hosted, caller: Caller) -> list[shapes.WorldInfo]:
    return [_described(lease, service.front) for lease in service.leases.owned_by(caller)]


@router.get("/worlds/{world_id}")
async def get_world(lease: Own, service: Hosted) -> shapes.WorldInfo:
    return _described(lease, service.front)


@router.delete("/worlds/{world_id}", status_code=204)
async def delete_world(lease: Own, service: Hosted) -> None:
    service.leases.remove(lease)
    service.watch.world("deleted", lease)


@router.post("/worlds/{world_id}/reset")
async def reset_world(lease: Own, service: Hosted) -> shapes.WorldInfo:
    """Put it back as it was at the start, at the same URLs."""
    lease.reset()
    return _described(lease, service.front)


@router.post("/worlds/{world_id}/answer")
async def submit_answer(said: shapes.Answer, lease: Own) -> shapes.Score:
    """End the episode. Once it has ended, nothing changes its score but a reset."""
    try:
        await _episode_in(lease).finish(said.answer, impossible=said.impossible)
    except SiteError as error:
        raise HTTPException(500, f"There is no score: {error}. Reset the world.") from None
    return await get_score(lease)


@router.get("/worlds/{world_id}/score")
async def get_score(lease: Own) -> shapes.Score:
    """The score so far."""
    episode = _episode_in(lease)
    result = episode.evaluator.explain()
    return shapes.Score(
        status=episode.ending or "running",
        score=result.score,
        success=result.success,
        goals=[shapes.GoalInfo.model_validate(goal, from_attributes=True) for goal in result.goals],
        faults=list(result.faults),
        unreadable=result.unreadable,
        explanation=str(result),
    )


@router.get("/worlds/{world_id}/events")
async def list_events(
    lease: Own, skip: Annotated[int, Query(ge=0, le=1 << 31)] = 0
) -> list[shapes.EventInfo]:
    """What has happened in it, for an evaluator of your own."""
    return [shapes.EventInfo(**vars(event)) for event in lease.world.events(skip)]


@router.get("/worlds/{world_id}/files")
async def list_files(lease: Own) -> list[shapes.FileInfo]:
    """The user's files: those of its task, and those added since."""
    return file_pages.listed(lease.files)


@router.get(
    "/worlds/{world_id}/files/{name}",
    response_class=Response,
    responses={200: {"content": {"application/octet-stream": {}}}},
)
async def get_file(lease: Own, name: str) -> Response:
    return file_pages.attachment(lease.files, name)


@router.post("/worlds/{world_id}/files", status_code=201)
async def add_file(sent: shapes.NewFile, lease: Own) -> shapes.FileInfo:
    """Such as one that your browser has downloaded. A name that is taken gets a number."""
    try:
        content = validated(GivenFile, sent.model_dump(), "body").content
    except UserError as error:
        raise HTTPException(422, error.cause) from None
    return shapes.FileInfo(name=lease.add_file(sent.name, content), size=len(content))


@router.post("/worlds/{world_id}/oracle")
async def ask_oracle(
    asked: shapes.OracleQuestion, lease: Own, service: Hosted
) -> shapes.OracleMove:
    """The next action of the task's solution."""
    if not (solution := lease.task and lease.task.solution):
        raise HTTPException(409, "This world has no task.")
    captured, action, done = dict(asked.captured), None, asked.step
    try:
        page = await asyncio.to_thread(parse_tree, asked.tree)
        while action is None and done < len(solution.steps):
            action, done = interpret(solution.steps[done], page, captured), done + 1
    except (ActionError, ValueError, RecursionError) as error:
        raise HTTPException(409, f"The oracle cannot go on from this page: {error}") from None
    fields = (action or solution.finish).model_dump()
    if "url" in fields:
        fields["url"] = service.front.with_its_urls(fields["url"], lease)
    return shapes.OracleMove(action=fields, step=done, captured=captured)


def _episode_in(lease: Lease) -> DrivenEpisode:
    if lease.episode is None:
        raise HTTPException(409, "This world has no task.")
    return lease.episode


def _described(lease: Lease, front: Front) -> shapes.WorldInfo:
    config, inbox = lease.task and lease.task.config, front.url_of(lease, inbox=True)
    return shapes.WorldInfo(
        id=lease.id,
        url=front.url_of(lease),
        inbox_url=inbox,
        files_url=front.files_url_of(lease),
        token=lease.token,
        site=lease.site.name,
        site_version=str(version_of(lease.site)),
        versions=versions_of([lease.site]),
        variant=lease.variant.seed,
        task_id=lease.task.id if lease.task else None,
        task=front.with_its_urls(config.task, lease) if config else None,
        max_steps=config.max_steps if config else None,
        expires_in=round(lease.seconds_left, 1),
    )


async def _refusal(request: Request, error: Exception) -> Response:
    """It may quote text that is not valid Unicode."""
    if isinstance(error, HTTPException):
        status, detail, headers = error.status_code, error.detail, error.headers
    else:
        assert isinstance(error, RequestValidationError)
        first = error.errors()[0]
        status, detail, headers = 422, f"{'.'.join(map(str, first['loc']))}: {first['msg']}", None
        if "json" not in request.headers.get("Content-Type", "") and first["loc"][0] == "body":
            detail = "Send JSON, with 'Content-Type: application/json'."
    return JSONResponse({"detail": detail.encode(errors="replace").decode()[:500]}, status, headers)


def make_api(service: Service) -> FastAPI:
    api = FastAPI(
        title="webtown",
        summary="Make short-lived worlds, and score what an agent does in them.",
        version=version("webtown"),
        docs_url=None,  # those pages load their scripts from another host
        redoc_url=None,
        redirect_slashes=False,
        # A world's address is its secret, so no exporter gets to see requests.
        telemetry={"auto_configure": False, "tracing": False, "metrics": False, "logs": False},
        generate_unique_id_function=lambda route: route.name,
        exception_handlers={HTTPException: _refusal, RequestValidationError: _refusal},
    )
    api.state.service = service
    api.include_router(router)

    @api.get("/healthz")
    async def health() -> dict[str, str]:
        return {"status": "ok"}

    @api.get("/metrics", response_class=PlainTextResponse, responses=_PROBLEMS)
    async def metrics(caller: Caller) -> bytes:
        """For Prometheus."""
        return service.watch.metrics()

    return api
