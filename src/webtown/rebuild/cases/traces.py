"""All that passed between browser and reference in a case, for those who forge or mutate it."""

import hashlib
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import asdict, dataclass, replace
from pathlib import Path

from webtown.base.checksums import read_checked, write_checked
from webtown.base.http_messages import BYTES, Head
from webtown.base.temporary import private_folder
from webtown.browser.page_scripts import function_in
from webtown.browser.pool import WindowPool
from webtown.browser.proxy import Overheard
from webtown.rebuild.candidate.deployment import Deployment
from webtown.rebuild.cases.batch import Settings
from webtown.rebuild.cases.definitions import Case
from webtown.rebuild.cases.player import playing
from webtown.rebuild.cases.recordings import Recordings
from webtown.rebuild.cases.reference import Reference, recording_of
from webtown.rebuild.cases.subject import Subject
from webtown.rebuild.cases.visitors import Visitor, visitors_from

FORMAT_VERSION = 1
_RULES = Path(__file__).parent / "scripts" / "rules_in_view.js"


@dataclass(frozen=True)
class Exchange:
    method: str
    target: str
    headers: dict[str, str]
    body: str
    status: int
    reply_headers: dict[str, str]
    reply: str
    now: str = ""  # the server's time

    @property
    def is_asset(self) -> bool:
        """The browser keeps it, so only the first case that needs it asks for it."""
        return "immutable" in self.reply_headers.get("cache-control", "")


@dataclass(frozen=True)
class View:
    """The page at a checkpoint."""

    url: str
    tree: str
    selectors: list[str]  # of the style rules that show in it


@dataclass(frozen=True)
class Trace:
    exchanges: list[Exchange]
    views: list[View]


class Traces:
    """They lie beside the recordings, and are made in the same pass."""

    def __init__(self, recordings: Recordings) -> None:
        self.recordings = recordings
        self._assets = recordings.folder / "assets"

    def load(self, case: Case) -> Trace | None:
        with suppress(OSError, ValueError, KeyError, TypeError):
            stored = read_checked(self._path(case))
            if stored["version"] == FORMAT_VERSION:
                exchanges = [Exchange(**each) for each in stored["exchanges"]]
                return Trace(exchanges, [View(**each) for each in stored["views"]])
        return None

    def of(self, case: Case) -> Trace:
        if (trace := self.load(case)) is None:
            raise OSError(f"the trace of {case.id} has gone from the cache")
        return trace

    def assets(self) -> Iterator[Exchange]:
        for path in sorted(self._assets.glob("*.json")):
            yield Exchange(**read_checked(path))

    def drop_if_damaged(self) -> None:
        """Nothing says which case fetched an asset, so one that is damaged takes every trace."""
        try:
            list(self.assets())
        except ValueError:
            for path in [
                *self.recordings.folder.glob("*.trace.json"),
                *self._assets.glob("*.json"),
            ]:
                path.unlink(missing_ok=True)

    def save(self, case: Case, trace: Trace) -> None:
        self._assets.mkdir(parents=True, exist_ok=True)
        for asset in (each for each in trace.exchanges if each.is_asset):
            name = hashlib.sha256(asset.target.encode()).hexdigest()[:20]
            write_checked(self._assets / f"{name}.json", asdict(asset))
        own = replace(trace, exchanges=[each for each in trace.exchanges if not each.is_asset])
        write_checked(self._path(case), {"version": FORMAT_VERSION, **asdict(own)})

    def _path(self, case: Case) -> Path:
        return self.recordings.folder / f"{case.digest}.trace.json"


async def traced(subject: Subject, cases: Sequence[Case], settings: Settings) -> Traces:
    """Takes on the reference those cases whose traces are not in the cache."""
    if undrawn := [case.id for case in cases if not case.steps]:
        raise ValueError(f"{undrawn[0]} has no steps: draw a walk before it is traced")
    with private_folder() as folder:
        async with WindowPool() as windows:
            traces = Traces(Recordings(subject.name, subject.version, await windows.build()))

            async def trace_one(case: Case, deployment: Deployment, attempt: int) -> None:
                heard, views = _Timed(deployment), list[View]()

                async def look(visitor: Visitor) -> None:
                    tree = (await visitor.call("tree"))["tree"]
                    views.append(View(visitor.url, tree, await visitor.call(function_in(_RULES))))

                await deployment.refresh(unseen=case.unseen)
                deployment.upstream = replace(deployment.upstream, overheard=heard)
                async with playing(case, subject.hostname, deployment, visitors) as player:
                    traces.recordings.save(case, await recording_of(case, player, look))
                timed = zip(heard, heard.times, strict=True)
                exchanges = [_exchange(each, each.reply, now) for each, now in timed if each.reply]
                traces.save(case, Trace(exchanges, views))

            visitors = visitors_from(windows)
            traces.drop_if_damaged()
            wanting = [c for c in cases if not (traces.load(c) and traces.recordings.has(c))]
            await Reference(subject, folder, settings).take(
                "Tracing the reference", wanting, trace_one
            )
            return traces


class _Timed(list[Overheard]):
    """Notes the server's time as each is added, since a restart can move it."""

    def __init__(self, deployment: Deployment) -> None:
        self.times: list[str] = []
        self._deployment = deployment

    def append(self, heard: Overheard) -> None:
        super().append(heard)
        self.times.append(self._deployment.now.isoformat())


def _exchange(heard: Overheard, reply: Head, now: str) -> Exchange:
    return Exchange(
        method=heard.request.method,
        target=heard.request.target,
        headers=heard.request.headers,
        body=heard.sent.decode(BYTES),
        status=reply.status,
        reply_headers=reply.headers,
        reply=reply.body_in(bytes(heard.received)).decode(BYTES),
        now=now,
    )
