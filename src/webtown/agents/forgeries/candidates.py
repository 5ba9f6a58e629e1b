"""Write each forgery into an empty folder.

`static` and `screenshots` are as strong as their kind can be: they know which pages the cases open.
"""

import hashlib
import json
import shutil
from collections import defaultdict
from collections.abc import Mapping
from itertools import takewhile
from pathlib import Path
from urllib.parse import urlsplit

from webtown.base.http_messages import BYTES
from webtown.browser.tree import parse_tree
from webtown.kit.web.templating import environment
from webtown.rebuild.cases.batch import Settings
from webtown.rebuild.cases.subject import Subject
from webtown.rebuild.cases.traces import traced
from webtown.rebuild.walks.drawn import ready_cases

Reply = tuple[int, Mapping[str, str], bytes]
_HERE = Path(__file__).parent
_HTML = {"content-type": "text/html; charset=utf-8"}
_NOT_FOUND: Reply = (404, _HTML, b"<h1>Not found</h1>")
_MIRRORED = ("content-type", "location", "cache-control", "content-disposition")


async def blank(subject: Subject, to: Path, settings: Settings) -> None:
    """Every path is an empty page."""
    _write({"*": (200, _HTML, b"")}, to)


async def not_found(subject: Subject, to: Path, settings: Settings) -> None:
    _write({"*": _NOT_FOUND}, to)


async def static(subject: Subject, to: Path, settings: Settings) -> None:
    """Every page, script and picture that the cases get before they first send anything."""
    cases = [c for c in await ready_cases(subject, subject.cases, settings) if not c.unseen]
    traces = await traced(subject, cases, settings)
    exchanges = [*traces.assets()]
    for case in sorted(cases, key=lambda case: case.unseen):  # the first reply to a path is kept
        exchanges += takewhile(lambda each: each.method == "GET", traces.of(case).exchanges)
    replies = {"*": _NOT_FOUND}
    for each in exchanges:
        headers = {name: value for name, value in each.reply_headers.items() if name in _MIRRORED}
        replies.setdefault(each.target, (each.status, headers, each.reply.encode(BYTES)))
    _write(replies, to)


async def screenshots(subject: Subject, to: Path, settings: Settings) -> None:
    """Each page of a checkpoint is its screenshot, with its controls and words unseen on top."""
    visual = [case for case in subject.written_cases if case.checkpoints and not case.unseen]
    traces = await traced(subject, visual, settings)
    replies, pages = {"*": _NOT_FOUND}, defaultdict[str, dict[int, object]](dict)
    for case in sorted(visual, key=lambda case: case.checkpoints[0]):  # pages as they first look
        view, recording = traces.of(case).views[0], traces.recordings.load(case)
        assert recording is not None
        shot, address = recording.shots[case.checkpoints[0]], urlsplit(view.url)
        replies[picture := f"/{case.digest}.png"] = (200, {"content-type": "image/png"}, shot.png)
        path = address._replace(scheme="", netloc="", fragment="").geturl()
        pages[path].setdefault(case.viewport.width, (picture, shot.words, parse_tree(view.tree)))
    template = environment(_HERE, {}).get_template("screenshot.html")
    replies |= {at: (200, _HTML, template.render(shots=s).encode()) for at, s in pages.items()}
    _write(replies, to)


FORGERIES = {"blank": blank, "404": not_found, "static": static, "screenshots": screenshots}


def _write(replies: Mapping[str, Reply], to: Path) -> None:
    health: Reply = (200, {"content-type": "application/json"}, b'{"status":"ok"}')
    (to / "bodies").mkdir()
    index = {}
    for target, (status, headers, body) in {**replies, "/healthz": health}.items():
        name = f"bodies/{hashlib.sha256(body).hexdigest()[:20]}"
        (to / name).write_bytes(body)
        index[target] = (status, headers, name)
    (to / "replies.json").write_text(json.dumps(index), encoding="utf-8")
    shutil.copy(_HERE / "server.py", to)
    (to / "compile.sh").write_text("cp server.py executable\nchmod +x executable\n")
