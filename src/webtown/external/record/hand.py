"""`webtown record --by-hand`: serve a copy with a bar on each page, and save what is done."""

import asyncio
import json
import re
import secrets
from collections.abc import Callable
from dataclasses import replace
from itertools import chain, count
from pathlib import Path

from webtown.base.errors import UserError
from webtown.base.files import decoded, write_whole
from webtown.base.http_messages import Head, Streams, respond
from webtown.browser import page_scripts
from webtown.external.case_file import cases_in
from webtown.external.case_text import case_text, file_text, step_text
from webtown.external.external_site import ExternalSite
from webtown.external.record.drafts import Draft
from webtown.external.record.flakiness import FlakinessCheck
from webtown.external.record.gestures import Gesture, steps_for
from webtown.external.record.private_copy import PrivateCopy, private_copy
from webtown.external.record.signing_in import personas_of
from webtown.external.schemas import beside
from webtown.hosting.server import listening
from webtown.rebuild.candidate.deployment import Deployment
from webtown.rebuild.cases.batch import Settings
from webtown.rebuild.cases.definitions import Case, CaseStep, Checkpoint, Reading
from webtown.rebuild.cases.front import Front
from webtown.sandbox.endpoint import accepting

_NOT_KEPT = [("Cache-Control", "no-store")]
_MAX_BYTES = 8 << 20
_SCRIPTS = Path(__file__).parent / "scripts"


class _Session:
    def __init__(
        self,
        copy: PrivateCopy,
        deployment: Deployment,
        out: Path,
        runs: int,
        say: Callable[[str], None],
    ) -> None:
        self.endpoint = f"/webtown-{secrets.token_hex(8)}"  # so that no other site can post to it
        self._copy, self._deployment, self._out, self._say = copy, deployment, out, say
        self._flakiness = FlakinessCheck(copy, runs)
        self._steps: list[CaseStep] = []
        self._said = "Use the site, then say what the case should read."
        self._is_over = False

    async def intercept(self, request: Head, streams: Streams) -> bool:
        reader, writer = streams
        if request.target == f"{self.endpoint}/bar.js":
            respond(writer, 200, self._script(), "text/javascript; charset=utf-8", _NOT_KEPT)
        elif request.target == f"{self.endpoint}/again":
            respond(writer, 303, fields=[*_NOT_KEPT, *await self._again(request)])
        elif request.target == self.endpoint:
            sent = await request.read_body(reader, _MAX_BYTES)
            await self._note(Gesture.model_validate_json(sent[:_MAX_BYTES]))
            respond(writer, 200, json.dumps({"said": self._said}), "application/json", _NOT_KEPT)
        else:
            return False
        await writer.drain()
        return True

    def _script(self) -> str:
        bar, hand = (
            (_SCRIPTS / name).read_text(encoding="utf-8") for name in ("bar.html", "hand.js")
        )
        given = f"{json.dumps(self.endpoint)}, {json.dumps(bar)}"
        body = f"{page_scripts.for_looking()}(() => {{{hand}}})()"  # its names are its own
        return f"if (window === top) ((ENDPOINT, BAR) => {{{body}}})({given})"

    async def _again(self, request: Head) -> list[tuple[str, str]]:
        """A case starts from the starting data, signed out. One that was not saved goes on."""
        if not self._is_over:
            return [("Location", request.headers.get("referer", "/"))]
        self._steps, self._is_over = [], False
        await self._deployment.refresh(always=True)
        names = re.findall(r"([^=;\s]+)=[^;]*", request.headers.get("cookie", ""))
        forgetting = [("Set-Cookie", f"{name}=; Max-Age=0; Path=/") for name in names]
        start = self._copy.site.file.pages[0]
        return [*forgetting, ("Clear-Site-Data", '"storage"'), ("Location", start)]

    async def _note(self, gesture: Gesture) -> None:
        if gesture.kind == "discard":
            self._is_over, self._said = True, "Discarded. The next case starts here."
        elif gesture.kind == "save":
            self._said = await self._save(gesture.text)
            self._say(self._said)
        for step in steps_for(gesture, is_first=not self._steps):
            if self._steps:
                self._said = f"{len(self._steps) + 1}. {step_text(step)}"
            self._steps.append(step)

    async def _save(self, wanted: str) -> str:
        site, case = self._copy.site, Case((*self._steps,))
        if not any(isinstance(step, Reading | Checkpoint) for step in case.steps):
            return "Not saved: it reads nothing yet."
        (result,) = await self._flakiness.results([Draft("page", "", case)])
        if not result.recording:
            return f"Not saved: {result.why}."
        paths = {path for path in (*site.case_files, self._out.resolve()) if path.exists()}
        try:
            taken = {each.id for each in cases_in(sorted(paths), site.name)}
        except UserError as error:
            return f"Not saved: {error}"
        stem = "-".join(re.findall(r"\w+", wanted.lower()))[:50] or "case"
        first = f"{site.name}/by-hand/{stem}"
        names = chain([first], (f"{first}-{number}" for number in count(2)))
        named = replace(result.draft.case, id=next(name for name in names if name not in taken))
        _append(self._out, named, site.name)
        self._is_over = True
        return f"Saved {named.id} in {self._out}. The next case starts here."


def _append(out: Path, case: Case, site: str) -> None:
    """A person's own lines stay as they are. If it cannot follow them, it gets a file beside."""
    old = decoded(out.read_bytes()) if out.exists() else beside(out) + file_text([], {})
    trial = out.with_name(f".{out.name}")
    write_whole(trial, f"{old.rstrip()}\n{case_text(case, {})}")
    try:
        fits = cases_in([trial], site)[-1].id == case.id
    except (UserError, IndexError):
        fits = False
    if fits:
        trial.replace(out)
    else:
        trial.unlink()
        _append(out.with_stem(f"{out.stem}-more"), case, site)


async def record_by_hand(
    site: ExternalSite,
    out: Path,
    port: int,
    runs: int,
    settings: Settings,
    say: Callable[[str], None],
) -> None:
    """Serves the copy until it is cancelled."""
    with listening(port) as listener:
        async with private_copy(site, settings) as copy:
            await personas_of(copy)
            async with await copy.reference.deployment() as deployment:
                await deployment.refresh()
                session = _Session(copy, deployment, out, runs, say)
                tag = f'<script src="{session.endpoint}/bar.js"></script>'.encode()
                front = Front({site.hostname: deployment.connect}, None, tag, session.intercept)
                address = f"http://{site.hostname}:{listener.getsockname()[1]}{site.file.pages[0]}"
                async with accepting(listener, front.handle):
                    say(f"Open {address}")
                    say("Press Ctrl-C to stop.")
                    await asyncio.Event().wait()
