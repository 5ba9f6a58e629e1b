"""Find the cases that a mutant could lose, the likeliest first.

A case whose every reply is the original's cannot fail, so most need no browser.
"""

import asyncio
import html
import json
import math
import re
import sys
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from itertools import zip_longest
from pathlib import Path

from webtown.audit.mutants import replay
from webtown.audit.mutants.drawing import Mutant
from webtown.audit.mutants.replay import forms_of, token_in, words_in
from webtown.audit.scope import Scope, family_of
from webtown.base.files import Json
from webtown.rebuild.cases.definitions import Case
from webtown.rebuild.cases.traces import Exchange, Traces

_REPLAY_SECONDS = 300
_SENT = ("host", "cookie", "content-type", "x-csrf-token", "accept", "referer")


class CrashError(Exception):
    """The site does not start, or raises in a request."""


@dataclass(frozen=True)
class Suspect:
    case: Case
    words: frozenset[str] = frozenset()  # that the mutant takes from its replies, or adds
    is_likely: bool = False  # it looks at some that are taken


class Suspects:
    def __init__(self, scope: Scope, cases: Sequence[Case], traces: Traces, shared: Path) -> None:
        self._scope = scope
        self._cases = cases
        self._shared = shared
        self._traces = {case.id: traces.of(case) for case in cases}
        self._looked_at = {case.id: _looked_at(case, traces) for case in cases}
        # Flat, since a walk is too deep for JSON. The second root is for the unseen data file.
        self._nodes: list[Json] = [{"children": {}}, {"children": {}}]
        for case in cases:
            self._add(case.id, self._traces[case.id].exchanges, unseen=case.unseen)
        for asset in traces.assets():
            if not asset.target.startswith("/static/"):
                self._add(asset.target, [asset])
        (shared / "requests.json").write_text(json.dumps(self._nodes), encoding="utf-8")

    async def learn(self, original: Path) -> list[str]:
        """Replay on the site as it is. Returns the names of all that its variant chose."""
        return list((await self._replay(original, "original"))["choices"])

    async def of(self, mutant: Mutant, tree: Path) -> list[Suspect]:
        if mutant.kind == "style":
            return _varied(self._showing(mutant.edit.selector))
        if mutant.kind == "script":
            return _varied(self._sharing_words(mutant))
        differences = (await self._replay(tree, "mutant"))["differences"]
        pictures = [name for name in differences if name.startswith("/")]
        ranked = []
        for case in self._cases:
            found = differences.get(case.id, [])
            if not found and not (case.checkpoints and self._shows_one(case, pictures)):
                continue
            looked_at = self._looked_at[case.id]
            gone = {word for each in found for word in each["gone"]}
            added = {word for each in found for word in each["added"]}
            share = max((_share(each["gone"], looked_at) for each in found), default=0)
            at_last = any(each["is_last"] for each in found)
            is_likely = bool(gone & looked_at)
            rank = (is_likely, at_last, is_likely or bool(case.checkpoints), round(share, 1))
            ranked.append((rank, Suspect(case, frozenset(gone | added), is_likely)))
        ranked.sort(key=lambda pair: len(pair[1].case.steps))
        ranked.sort(key=lambda pair: pair[0], reverse=True)
        # A word can mislead, as when it is elsewhere on the page too, and a checkpoint cannot.
        every = _varied([suspect for _, suspect in ranked])
        visual = [suspect for suspect in every if suspect.case.checkpoints]
        return list(
            {s.case.id: s for pair in zip_longest(every, visual) for s in pair if s}.values()
        )

    def _showing(self, selector: str) -> list[Suspect]:
        def plain(text: str) -> str:
            return re.sub(r"""[\s"'&*]""", "", text)

        shown = {
            case_id: sum(plain(selector) in map(plain, view.selectors) for view in trace.views)
            for case_id, trace in self._traces.items()
        }
        showing = sorted((c for c in self._cases if shown[c.id]), key=lambda c: -shown[c.id])
        return [Suspect(case, is_likely=True) for case in showing]

    def _sharing_words(self, mutant: Mutant) -> list[Suspect]:
        """No reply shows what a script does, so the rare words near its fault rank every case."""
        near = set(_names_in(f"{mutant.path.stem} {mutant.edit.around}"))
        scores = {case.id: 0.0 for case in self._cases}
        for words in (self._looked_at, self._received):
            for word in sorted(near):
                having = [case_id for case_id in scores if word in words[case_id]]
                for case_id in having:
                    scores[case_id] += math.log(len(scores) / len(having))
        return [Suspect(case) for case in sorted(self._cases, key=lambda case: -scores[case.id])]

    @cached_property
    def _received(self) -> dict[str, set[str]]:
        """By case: the words of its name, its requests and their replies, markup included."""
        return {
            name: set(_names_in(" ".join([name, *(f"{e.target} {e.reply}" for e in t.exchanges)])))
            for name, t in self._traces.items()
        }

    def _shows_one(self, case: Case, pictures: list[str]) -> bool:
        pages = [html.unescape(each.reply) for each in self._traces[case.id].exchanges if pictures]
        return any(picture in page for page in pages for picture in pictures)

    def _add(self, name: str, exchanges: list[Exchange], *, unseen: bool = False) -> None:
        """With a mark in place of each session's token, which depends on who came before."""
        node, marks = self._nodes[unseen], dict[str, str]()

        def marked(text: str) -> str:
            return re.sub("[0-9a-f]{32}", lambda token: marks.get(token[0], token[0]), text)

        for each in exchanges:
            headers = {key: marked(value) for key, value in each.headers.items() if key in _SENT}
            request = {"method": each.method, "target": each.target, "body": marked(each.body)}
            request["now"] = each.now
            token = token_in(each.reply_headers.get("set-cookie", ""))
            issues = [
                marks.setdefault(form, f"<{len(marks)}>") for form in forms_of(token) if token
            ]
            new = {**request, "headers": headers, "issues": issues, "cases": {}, "children": {}}
            key = json.dumps([request, headers.get("cookie")])
            if (index := node["children"].setdefault(key, len(self._nodes))) == len(self._nodes):
                self._nodes.append({**new, "id": str(index)})
            node = self._nodes[index]
            node["cases"][name] = each is exchanges[-1]

    async def _replay(self, tree: Path, role: str) -> Json:
        scope, pipe = self._scope, asyncio.subprocess.PIPE
        site = scope.kit_site.application_path
        # On standard input, since every user of a machine can read a command line.
        seed = f"{scope.variant.seed} {scope.variant.unlocked().key}".encode()
        command = "-I", "-S", "-B", replay.__file__, tree, site, self._shared, role
        process = await asyncio.create_subprocess_exec(
            sys.executable, *command, stdin=pipe, stdout=pipe, stderr=pipe, start_new_session=True
        )
        try:
            printed, said = await asyncio.wait_for(process.communicate(seed), _REPLAY_SECONDS)
        except TimeoutError:
            raise CrashError("it does not end") from None
        finally:
            with suppress(ProcessLookupError):
                process.kill()
        if process.returncode:
            raise CrashError(said.decode(errors="replace").strip().rpartition("\n")[2])
        return dict(json.loads(printed))


def _looked_at(case: Case, traces: Traces) -> set[str]:
    """The words that it reads, sees at a checkpoint, or finds elements by."""
    recording = traces.recordings.load(case)
    assert recording is not None
    seen = [word[0] for shot in recording.shots.values() for word in shot.words]
    named = [str(getattr(step, "target", None) or "") for step in case.steps]
    values = json.dumps(list(recording.values.values()), ensure_ascii=False).replace("\\n", " ")
    return set(words_in(" ".join([*seen, *named, values])))


def _names_in(text: str) -> list[str]:
    """With `showMissing` as two words."""
    return [word.lower() for word in re.findall(r"[A-Za-z][a-z]{2,}", text)]


def _share(words: list[str], looked_at: set[str]) -> float:
    return len(looked_at.intersection(words)) / max(1, len(words))


def _varied(suspects: list[Suspect]) -> list[Suspect]:
    """A family's third case comes after the second of each other one."""
    taken, turns = Counter[str](), []
    for suspect in suspects:
        turns.append((not suspect.is_likely, taken[family_of(suspect.case)] // 2))
        taken[family_of(suspect.case)] += 1
    return [each for _, each in sorted(zip(turns, suspects, strict=True), key=lambda pair: pair[0])]
