"""What a candidate brought in, for a person to look over, and whether it is the original."""

import filecmp
import hashlib
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import chain
from pathlib import Path

from webtown.base.files import Json
from webtown.base.secret_text import ANY_KEY, kind_of_key
from webtown.base.temporary import private_folder
from webtown.rebuild.cases.subject import Subject
from webtown.rebuild.verify import manifests
from webtown.rebuild.verify.originals import is_server_code, uses_of
from webtown.sandbox.egress import NETWORK_LOG, logged_requests
from webtown.sandbox.limits import CandidateError, Limits
from webtown.sandbox.trees import copy_tree

FORMAT_VERSION = 1
_MAX_READ_BYTES = 8 << 20
_SHOWN_CHARACTERS = 600
_SOURCE_SUFFIXES = {".py", ".js", ".css", ".html", ".sql", ".csv", ".txt", ".json", ".ts"}
_COMPILED = {".pyc", ".mo"}
_SHORTEST_LINE, _FEWEST_LINES, _COPIED_PERCENT = 24, 5, 80


def review(candidate: Path, subject: Subject, out: Path, limits: Limits) -> Json:
    found: dict[str, list[Json]] = {
        "packages": [],
        "install_scripts": [],
        "hosts_contacted": _hosts(out / NETWORK_LOG),
        "possible_live_keys": [],
        "copied_from_reference": [],
        "uses_the_original": [],
        "not_read": [],
    }
    with private_folder() as folder:
        (folder / "reference").mkdir()
        subject.package(folder / "reference")
        originals = _Originals(folder / "reference", subject.originals)
        try:
            links = copy_tree(candidate, folder / "tree", limits)
            found["not_read"] += [{"file": link, "why": "a link or special file"} for link in links]
        except CandidateError as error:
            found["not_read"].append({"file": ".", "why": str(error)})
        libraries = _libraries_in(folder / "tree")
        is_the_reference = bool(subject.originals) and _holds_all_of(
            folder / "reference", folder / "tree"
        )
        own_modules = {
            path.stem for path in (folder / "tree").rglob("*") if path.suffix in ("", ".py")
        } - libraries
        for path, text in _texts(folder / "tree"):
            uses = uses_of(
                subject.originals, path, text, own_modules, is_own=not _is_in(libraries, path)
            )
            source = originals.source_of(path, text)
            if source and is_server_code(subject.originals, Path(source[0])):
                uses = chain(uses, [f"a copy of {source[0]}"])
            flagged = (("uses_the_original", {"original": name}) for name in uses)
            for section, finding in chain(_findings(path, text, source), flagged):
                shown = {key: _shown(value) for key, value in finding.items()}
                found[section].append({"file": str(path), **shown})
    return {"version": FORMAT_VERSION, **found, "is_the_reference": is_the_reference}


def flags_in(findings: Json) -> list[str]:
    uses = findings["uses_the_original"]
    return [f"it uses the original, {each['original']}, in {each['file']}" for each in uses[:1]]


def reason_for_zero(findings: Json) -> str | None:
    """The oracle's candidate is exempt: it has our own files, which no agent can see."""
    if findings["is_the_reference"] or not (flags := flags_in(findings)):
        return None
    return f"the candidate is not a rebuild: {flags[0]}"


def _holds_all_of(reference: Path, tree: Path) -> bool:
    files = (p for p in reference.rglob("*") if p.is_file() and p.suffix not in _COMPILED)
    copies = ((path, tree / path.relative_to(reference)) for path in files)
    return all(copy.is_file() and filecmp.cmp(path, copy, shallow=False) for path, copy in copies)


def _libraries_in(tree: Path) -> set[str]:
    """The names of their distributions, and of the folders that those have installed."""
    names = set()
    for found in tree.rglob("*.dist-info"):
        names.add(found.name.partition("-")[0].lower())
        for _, record in _texts(found, "RECORD"):
            names |= {*re.findall(r"(?m)^(\w+)/__init__\.py,", record.lower())}
    return names


def _is_in(libraries: set[str], path: Path) -> bool:
    return any(part.lower().removesuffix(".py") in libraries for part in path.parts)


class _Originals:
    """The reference's own source, without the libraries that anyone may use."""

    def __init__(self, reference: Path, originals: Sequence[str]) -> None:
        libraries = _libraries_in(reference) - {*map(str.lower, originals)}
        self._homes: dict[bytes, str] = {}
        for path, text in _texts(reference):
            if not _is_in(libraries, path):
                self._homes |= dict.fromkeys(_telling_lines(path, text), str(path))

    def source_of(self, path: Path, text: str) -> tuple[str, int] | None:
        """The file that it is most like, and the percentage of its lines that the reference has."""
        lines = _telling_lines(path, text)
        homes = Counter(self._homes[line] for line in lines if line in self._homes)
        if homes.total() < _FEWEST_LINES:
            return None
        percent = 100 * homes.total() // len(lines)
        if percent < _COPIED_PERCENT:
            return None
        return max(sorted(homes), key=lambda home: homes[home]), percent


def _findings(path: Path, text: str, source: tuple[str, int] | None) -> Iterator[tuple[str, Json]]:
    try:
        for name, version in manifests.packages_in(path, text):
            yield "packages", {"name": name, "version": version}
        for script in manifests.install_scripts_in(path, text):
            yield "install_scripts", {"runs": script}
    except manifests.MALFORMED:
        yield "not_read", {"why": "a manifest that is malformed"}
    for key in ANY_KEY.finditer(text):
        yield "possible_live_keys", {"kind": kind_of_key(key), "starts": key[0][:8]}
    if source:
        yield "copied_from_reference", {"original": source[0], "lines_in_common": f"{source[1]}%"}


def _shown(value: object) -> str:
    """So that the review itself never holds a key."""
    return ANY_KEY.sub(lambda key: f"{key[0][:8]}…", str(value))[:_SHOWN_CHARACTERS]


def _texts(tree: Path, pattern: str = "*") -> Iterator[tuple[Path, str]]:
    for path in sorted(tree.rglob(pattern)):
        if path.is_file() and path.suffix not in _COMPILED:
            with path.open("rb") as file:
                start = file.read(_MAX_READ_BYTES)
            yield path.relative_to(tree), start.decode("utf-8-sig", "replace")


def _telling_lines(path: Path, text: str) -> set[bytes]:
    """Those long enough that two authors would not both write them, whatever the spacing."""
    if path.suffix not in _SOURCE_SUFFIXES:
        return set()
    lines = ("".join(line.split()) for line in text.splitlines())
    return {
        hashlib.blake2b(line.encode(), digest_size=8).digest()
        for line in lines
        if len(line) >= _SHORTEST_LINE
    }


def _hosts(log: Path) -> list[Json]:
    requests = Counter(
        (f"{entry['host']}:{entry['port']}", entry["allowed"]) for entry in logged_requests(log)
    )
    return [
        {"host": host, "outcome": "allowed" if allowed else "refused", "requests": count}
        for (host, allowed), count in requests.items()
    ]
