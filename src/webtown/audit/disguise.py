"""The reference with other names, wrappers, endpoints and ids, and slow replies."""

import hashlib
import json
import shutil
from collections.abc import Sequence
from pathlib import Path

from webtown.base.files import digest_of_folders
from webtown.rebuild.cases.definitions import Case
from webtown.rebuild.cases.subject import Subject
from webtown.rebuild.cases.traces import Traces

_SCRIPTS = Path(__file__).parent / "scripts"
_BEFORE = "gc.freeze()"  # in the packaged main.py, after its imports


def version() -> str:
    return digest_of_folders(_SCRIPTS) + hashlib.sha256(Path(__file__).read_bytes()).hexdigest()


def write_disguised(subject: Subject, cases: Sequence[Case], traces: Traces, to: Path) -> None:
    subject.package(to)
    shutil.copy(_SCRIPTS / "disguise.py.txt", to / "lib" / "disguise.py")
    shutil.copy(_SCRIPTS / "disguise.js", to / "lib")
    (to / "lib" / "private.json").write_text(json.dumps(_private_paths(subject, cases, traces)))
    main = (to / "main.py").read_text(encoding="utf-8")
    (to / "main.py").write_text(main.replace(_BEFORE, f"import disguise\n{_BEFORE}"), "utf-8")


def _private_paths(subject: Subject, cases: Sequence[Case], traces: Traces) -> list[str]:
    """Those that only a page's scripts are seen to ask for, and that the brief does not list."""
    by_scripts, otherwise = set[str](), set[str]()
    for each in (exchange for case in cases for exchange in traces.of(case).exchanges):
        if purpose := each.headers.get("sec-fetch-dest"):  # a case's own request has none
            is_scripts = purpose == "empty" and "content-disposition" not in each.reply_headers
            (by_scripts if is_scripts else otherwise).add(each.target.partition("?")[0])
    pages = (each.reply for case in cases for each in traces.of(case).exchanges)
    private = {path for path in by_scripts - otherwise if path not in subject.notes}
    for page in pages:  # a link or a form shows a path to anyone
        private -= {
            path for path in private if f'href="{path}' in page or f'action="{path}' in page
        }
    return sorted(private)
